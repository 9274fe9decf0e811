"""Sums that nobody drew: those that the rule of 45 leaves, and the pieces of split cages."""

from collections.abc import Iterator
from itertools import combinations

from grader import Grid
from grader.toolkit import (
    CellSet,
    HiddenSum,
    Sum,
    bitset,
    check_time,
    hidden_sums,
    per_grid,
    sum_over,
    sums_of,
)

from ..clues.clue import Clue, Stated
from .arithmetic import open_part, weights_of
from .reasons import RuleOf45, Split

MOST_CELLS = 5  # in a hidden sum; longer ones are for innies-outies alone


def all_hidden_sums(grid: Grid) -> list[HiddenSum]:
    return hidden_sums(grid.board, grid.placed, len(grid.board.houses), MOST_CELLS)


@per_grid
def hidden_clues(grid: Grid) -> list[Clue]:
    return [*map(RuleOf45, all_hidden_sums(grid)), *(clue for clue, _ in split_cages(grid))]


@per_grid
def split_cages(grid: Grid) -> list[tuple[Clue, Sum]]:
    """What is left of each sum once one or two smaller sums are taken out of it."""
    board = grid.board
    known: list[tuple[Clue, Sum]] = [(Stated(clue), clue) for clue in sums_of(board)]
    wholes = len(known)
    known += [(RuleOf45(found), found.sum) for found in all_hidden_sums(grid)]
    parts = [(clue, *open_part(grid, weights_of(total), total.total)) for clue, total in known]
    seen = {frozenset(weights.items()) for _, weights, _ in parts}
    plain = [(bitset(w), total, clue) for clue, w, total in parts if set(w.values()) == {1}]
    found: list[tuple[Clue, Sum]] = []
    for whole, weights, total in parts[:wholes]:
        counted_once = bitset(cell for cell, weight in weights.items() if weight == 1)
        for taken, amount, pieces in _pieces([p for p in plain if not p[0] & ~counted_once]):
            check_time()
            rest = {cell: weight for cell, weight in weights.items() if not taken >> cell & 1}
            if 0 < len(rest) <= MOST_CELLS and frozenset(rest.items()) not in seen:
                seen.add(frozenset(rest.items()))
                left = sum_over(board, "the split sum", rest, total - amount)
                found.append((Split(whole, pieces, left), left))
    return found


def overlaps(grid: Grid) -> Iterator[tuple[Clue, Sum]]:
    """The difference of each two sums that overlap so far that it is shorter than they are."""
    parts = [(c, *open_part(grid, weights_of(c), c.total)) for c in sums_of(grid.board)]
    for (first, weights, total), (second, others, amount) in combinations(parts, 2):
        check_time()
        if len(weights.items() & others.items()) > 1 and first.name != second.name:
            rest = {c: weights.get(c, 0) - others.get(c, 0) for c in sorted(weights | others)}
            rest = {cell: weight for cell, weight in rest.items() if weight}
            if 0 < len(rest) < max(len(weights), len(others)):
                left = sum_over(grid.board, "the difference", rest, total - amount)
                yield Split(Stated(first), (Stated(second),), left), left


def _pieces(
    inside: list[tuple[CellSet, int, Clue]],
) -> Iterator[tuple[CellSet, int, tuple[Clue, ...]]]:
    yield from ((cells, total, (clue,)) for cells, total, clue in inside)
    for (a, a_total, a_clue), (b, b_total, b_clue) in combinations(inside, 2):
        if not a & b:
            yield a | b, a_total + b_total, (a_clue, b_clue)
