"""Tries every way to fill two or three cells, against the cells that see them all."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from grader import Grid, strategy
from grader.toolkit import (
    Cell,
    CellSet,
    DigitSet,
    Findings,
    bitset,
    check_time,
    digits_in,
    each,
    union,
)

from .reasons import AlignedExclusion, Apart, apart_in

Base = tuple[Cell, ...]


@strategy(
    "aligned-pair-exclusion",
    options={"size": 2},
    lesson="""Take two cells, and list the ways to fill them. Strike out any that repeats a digit
    where they see each other, or that takes both candidates of a cell that sees them both. A
    candidate that appears in none of the remaining ways is false.""",
)
@strategy(
    "aligned-triple-exclusion",
    options={"size": 3},
    costly=True,
    lesson="""Take three cells, and list the ways to fill them. Strike out any that repeats a
    digit in cells that see each other, or that takes every candidate of a cell that sees all
    three. A candidate that appears in none of the remaining ways is false.""",
)
def aligned_exclusion(grid: Grid, size: int) -> Findings:
    board, digit_sets = grid.board, grid.digit_sets
    for base, witnesses in _bases(grid, size):
        choices = tuple([digit_sets[cell] for cell in base])
        offered = union(choices)
        limits = frozenset(
            [d for cell in each(witnesses) if not (d := digit_sets[cell]) & ~offered]
        )
        if limits and any(excluded := _excluded(choices, apart_in(grid, base), limits)):
            removes = union(map(board.marks, base, excluded))
            yield grid.finding(AlignedExclusion(base, witnesses, removes), removes)


def _bases(grid: Grid, size: int) -> Iterator[tuple[Base, CellSet]]:
    """Each set of cells with two or more *witnesses*: small cells that see all of them."""
    counts = [digits.bit_count() for digits in grid.digit_sets]
    small = bitset(cell for cell, count in enumerate(counts) if 1 < count <= size)
    seen = {cell: grid.board.peers[cell] & small for cell, count in enumerate(counts) if count > 1}
    tried: set[CellSet] = set()
    for second in seen:
        check_time()
        for first in (cell for cell in seen if cell < second):
            witnesses, pair = seen[first] & seen[second], 1 << first | 1 << second
            if witnesses.bit_count() < 2:
                continue
            if size == 2:
                yield (first, second), witnesses
                continue
            for third in each((seen[first] | seen[second]) & ~pair):
                common = witnesses & seen[third]
                if common.bit_count() > 1 and (cells := pair | 1 << third) not in tried:
                    tried.add(cells)
                    yield tuple(each(cells)), common


@lru_cache(maxsize=8192)  # most bases are as they were in the position before
def _excluded(
    choices: tuple[DigitSet, ...], apart: Apart, limits: frozenset[DigitSet]
) -> list[DigitSet]:
    """For each cell, the digits that no possible filling gives it."""
    excluded = list(choices)
    for filling in product(*map(digits_in, choices)):
        used = bitset(filling)
        if all(limit & ~used for limit in limits) and all(
            filling[a] != filling[b] for a, b in apart
        ):
            excluded = [digits & ~(1 << d) for digits, d in zip(excluded, filling, strict=True)]
            if not any(excluded):
                break
    return excluded
