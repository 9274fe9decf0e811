"""Why a sandwich's ends cannot stand in a pair of cells, or anywhere."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from grader import Grid
from grader.toolkit import DigitSet, Sandwich, Sum, counted, digit_range, listed, union

from ..sums.arithmetic import added, combinations_of
from ..sums.reach import can_differ, crowded, misfit, shortfall


def distances(clue: Sandwich) -> str:
    """3 or 4 cells"""
    gaps = clue.gaps
    return counted(gaps[0], "cell") if len(gaps) == 1 else f"{listed(gaps, 'or')} cells"


def ends_of(clue: Sandwich, options: Sequence[DigitSet]) -> Iterator[tuple[int, int]]:
    """The places that have the two end digits, at a distance that suits the total."""
    low, high = 1 << 1, 1 << len(options)
    needs_an_end = {n for n, digits in enumerate(options) if not digits & ~(low | high)}
    for a, b in combinations(range(len(options)), 2):
        has_both = (options[a] & low and options[b] & high) or (
            options[a] & high and options[b] & low
        )
        if has_both and b - a - 1 in clue.gaps and not needs_an_end - {a, b}:
            yield a, b


def fault_of(grid: Grid, clue: Sandwich, options: Sequence[DigitSet], ends: tuple[int, int]) -> str:
    """With its ends in r1c2 and r1c5, r1c3 + r1c4 would have to be 9, but ..."""
    names, cells, (a, b) = grid.board.names, clue.cells, ends
    plain = digit_range(2, len(cells) - 1)
    left = {cell: own & plain for cell, own in zip(cells, options, strict=True)}
    inside = {cell: left[cell] for cell in cells[a + 1 : b]}
    outside = {cell: left[cell] for cell in (*cells[:a], *cells[b + 1 :])}
    filling = Sum(clue.name, tuple(inside), (1,) * len(inside), clue.total, "cage")
    if not can_differ(inside | outside):
        why = crowded(grid, inside | outside)
    elif inside and not all(filling.narrow(list(inside.values()))):
        why = shortfall(grid, filling, list(inside.values()))
    else:
        why = ", and ".join(
            f"with {added([own])} between them, {misfit(grid, outside, plain ^ own)}"
            for own in combinations_of(union(inside.values()), len(inside), clue.total)
            if can_differ({cell: digits & own for cell, digits in inside.items()})
        )
    why = why or "the other digits would not fit"
    return f"with its ends in {names.cell(cells[a])} and {names.cell(cells[b])}, {why}"


def no_sandwich(grid: Grid, clue: Sandwich, options: Sequence[DigitSet]) -> str:
    """Why a sandwich cannot be met with these digits left, as a clause."""
    faults = "; ".join(fault_of(grid, clue, options, ends) for ends in ends_of(clue, options))
    crusts = grid.board.names.digits(clue.crusts)
    return faults or f"{crusts} would have no places with {distances(clue)} between them"
