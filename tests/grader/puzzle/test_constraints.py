"""Each constraint's `narrow`, against a plain listing of every way to fill its cells."""

import random
from collections import Counter
from itertools import product

import pytest

from grader.base.bits import bitset, each
from grader.rules.constraints.sums import Sum
from grader.rules.dots.quadruples import Contains
from grader.rules.lines.between import Between
from grader.rules.outside.sandwiches import Sandwich


def cage(chance, size):
    digits = chance.sample(range(1, size + 1), chance.randint(1, 4))
    total = sum(digits) + chance.choice([0, 0, 0, 1])
    constraint = Sum("", tuple(range(len(digits))), (1,) * len(digits), total, "cage")
    return constraint, digits, lambda ds: sum(ds) == total and len(set(ds)) == len(ds)


def weighted(chance, size):
    digits = [*chance.sample(range(1, size + 1), 2), *chance.choices(range(1, size + 1), k=2)]
    weights = (1, 1, *chance.choices([-10, -1, 1, 2], k=2))

    def value(ds):
        return sum(weight * digit for weight, digit in zip(weights, ds, strict=True))

    total = value(digits) + chance.choice([0, 0, 0, 1])
    constraint = Sum("", (0, 1, 2, 3), weights, total, "arrow", apart=(0b11,))
    return constraint, digits, lambda ds: value(ds) == total and ds[0] != ds[1]


def sandwich(chance, size):
    def filling(ds):
        start, end = sorted((ds.index(1), ds.index(size)))
        return sum(ds[start + 1 : end])

    digits = chance.sample(range(1, size + 1), size)
    total = filling(digits) + chance.choice([0, 0, 0, 1])
    constraint = Sandwich("", tuple(range(size)), total)
    return constraint, digits, lambda ds: len(set(ds)) == size and filling(ds) == total


def between(chance, size):
    def holds(ds):
        return all(min(ds[0], ds[-1]) < digit < max(ds[0], ds[-1]) for digit in ds[1:-1])

    return Between("", (0, 1, 2, 3)), chance.choices(range(1, size + 1), k=4), holds


def contains(chance, size):
    digits = chance.choices(range(1, size + 1), k=4)
    needed = tuple(chance.choices(digits, k=chance.randint(1, 4)))
    return Contains("", (0, 1, 2, 3), needed), digits, lambda ds: Counter(needed) <= Counter(ds)


def cases(make, size):
    chance = random.Random(size)
    for _ in range(120):
        constraint, digits, holds = make(chance, size)
        spare = 4 if len(digits) < 7 else 1
        extras = [chance.sample(range(1, size + 1), chance.randint(0, spare)) for _ in digits]
        options = [bitset([digit, *extra]) for digit, extra in zip(digits, extras, strict=True)]
        ways = [way for way in product(*map(each, options)) if holds(way)]
        supported = [bitset(way[index] for way in ways) for index in range(len(digits))]
        yield list(constraint.narrow(options)), supported
        assert all(constraint.narrow([1 << digit for digit in digits])) == holds(digits)


@pytest.mark.parametrize(
    ("make", "size"),
    [
        *product([cage, weighted], [4, 9, 16]),
        *product([between, contains], [4, 9, 25]),
        *product([sandwich], [4, 6, 9]),
    ],
)
def test_narrow_keeps_exactly_the_digits_that_can_be_used(make, size):
    for kept, supported in cases(make, size):
        assert kept == supported


@pytest.mark.parametrize(("make", "size"), [(cage, 25), (weighted, 25), (sandwich, 12)])
def test_narrow_keeps_every_usable_digit_on_large_grids(make, size):
    for kept, supported in cases(make, size):
        assert all(ours & needed == needed for ours, needed in zip(kept, supported, strict=True))


@pytest.mark.parametrize("total", [-5, 0, 46, 10**12])
def test_a_total_out_of_reach_cannot_be_met(total):
    cells, options = tuple(range(9)), [0b1111111110] * 9
    assert not any(Sum("", cells, (1,) * 9, total, "cage").narrow(options))
    assert not any(Sandwich("", cells, total or 1).narrow(options))
