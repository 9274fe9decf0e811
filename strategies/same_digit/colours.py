"""Cells that are known to hold the same digit, by a rule or by an earlier step, and to differ."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, product
from operator import and_
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    Cell,
    CellSet,
    Constraint,
    Digit,
    DigitSet,
    Memo,
    Relation,
    bitset,
    check_time,
    constraints_of,
    digits_in,
    each,
    per_board,
    per_grid,
    union,
)

MOST_IN_CLUE = 7  # open cells, if a colour is to be tried in it


class SameDigit(NamedTuple):
    """A learnt fact."""

    cells: CellSet

    def said(self, board: Board) -> str:
        return f"{board.names.cells(self.cells)} hold the same digit"

    def holds(self, solution: Sequence[Digit]) -> bool:
        return len({solution[cell] for cell in each(self.cells)}) == 1


def learnt_colours(grid: Grid) -> list[SameDigit]:
    return [fact for fact in grid.learnt if isinstance(fact, SameDigit)]


@per_board
def equalities(board: Board) -> list[Relation]:
    """The relations of palindromes, clones and the like."""
    pairs = list(product(board.digits, repeat=2))
    tests = {relation.allows for relation in board.relations}
    equal = {test for test in tests if not any(test(x, y) for x, y in pairs if x != y)}
    return [relation for relation in board.relations if relation.allows in equal]


@per_grid
def colours_of(grid: Grid) -> list[CellSet]:
    """For each cell, all that are known to hold its digit."""
    colours = [1 << cell for cell in grid.board.cells]
    ties = [1 << own.first | 1 << own.second for own in equalities(grid.board)]
    for cells in ties + [fact.cells for fact in learnt_colours(grid)]:
        joined = union(colours[cell] for cell in each(cells))
        for cell in each(joined):
            colours[cell] = joined
    return colours


def shared_digits(grid: Grid, cells: CellSet) -> DigitSet:
    return reduce(and_, map(grid.options.__getitem__, each(cells)))


def with_digit(grid: Grid, clue: Constraint, cells: CellSet, digit: Digit) -> Sequence[DigitSet]:
    """What a clue allows if those of these cells that are in it hold a digit."""
    options = grid.options
    return clue.narrow([1 << digit if cells >> cell & 1 else options[cell] for cell in clue.cells])


@per_grid
def open_clues(grid: Grid) -> list[tuple[Constraint, CellSet]]:
    unfilled = union(grid.cell_sets)
    found = ((clue, bitset(clue.cells) & unfilled) for clue in constraints_of(grid.board))
    return [(clue, cells) for clue, cells in found if 1 < cells.bit_count() <= MOST_IN_CLUE]


@per_grid
def parted(grid: Grid) -> dict[Cell, dict[Cell, Constraint]]:
    """Cells that a clue keeps from matching, though they do not see each other."""
    found: dict[Cell, dict[Cell, Constraint]] = {}
    known = _known_partings(grid.board)
    for clue, _ in open_clues(grid):
        for a, b in known[clue, tuple([grid.options[cell] for cell in clue.cells])]:
            found.setdefault(a, {})[b] = found.setdefault(b, {})[a] = clue
    return found


@per_board
def _known_partings(
    board: Board,
) -> Memo[tuple[Constraint, tuple[DigitSet, ...]], list[tuple[Cell, Cell]]]:
    return Memo(lambda key: list(_partings(board, *key)), 1024)


def _partings(
    board: Board, clue: Constraint, options: tuple[DigitSet, ...]
) -> Iterator[tuple[Cell, Cell]]:
    check_time()
    for (m, a), (n, b) in combinations(enumerate(clue.cells), 2):
        if (shared := options[m] & options[n]) and not board.peers[a] >> b & 1:
            trials = (
                [1 << digit if place in (m, n) else own for place, own in enumerate(options)]
                for digit in digits_in(shared)
            )
            if not any(all(clue.narrow(trial)) for trial in trials):
                yield a, b
