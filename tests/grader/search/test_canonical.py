import random
from itertools import permutations, product

import pytest
from attrs import evolve

import grader
from grader.puzzle.disguise import disguised
from grader.search.canonical import canonical
from tests.batches import CLASH, EASY, POINTING, XY_WING
from tests.support import classic


def line_orders(per_band, size):
    bands = [range(start, start + per_band) for start in range(0, size, per_band)]
    for order in permutations(bands):
        yield from (sum(lines, ()) for lines in product(*map(permutations, order)))


def by_brute_force(puzzle):
    size, (height, width) = puzzle.layout.size, puzzle.layout.box
    steps = [(size, 1), (1, size)][: 1 + (height == width)]
    forms = []
    for rows, columns, (down, across) in product(
        line_orders(height, size), line_orders(width, size), steps
    ):
        labels = {0: 0}
        digits = (puzzle.givens[r * down + c * across] for r in rows for c in columns)
        forms.append([labels.setdefault(digit, len(labels)) for digit in digits])
    return "".join(map(str, min(forms))).replace("0", ".")


@pytest.mark.parametrize(("size", "count"), [(4, 60), (6, 8)])
def test_it_is_the_smallest_of_all_disguises(size, count):
    chance = random.Random(size)
    for puzzle in grader.generate(count, size=size, seed=1):
        share, solution = chance.random(), map(int, grader.grade(puzzle).solution)
        thinned = evolve(puzzle, givens=tuple(d * (chance.random() < share) for d in solution))
        assert canonical(thinned) == by_brute_force(thinned)


def test_disguises_share_a_form_which_is_one_of_them():
    chance, forms = random.Random(0), set()
    for puzzle in map(classic, [EASY, POINTING, XY_WING, "." * 80 + "7"]):
        (form,) = {canonical(disguised(puzzle, chance)) for _ in range(6)}
        assert canonical(classic(form)) == form <= str(puzzle)
        assert grader.grade(classic(form)).effort == grader.grade(puzzle).effort
        forms.add(form)
    assert len(forms) == 4 and "." * 80 + "1" in forms


def test_other_puzzles_have_none():
    assert canonical(classic(CLASH)) is None
    assert canonical(classic("." * 256)) is None
    assert canonical(next(grader.read(EASY, rules="diagonal"))) is None
