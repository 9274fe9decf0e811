"""Each clue's table of ways, listed once and kept while the solve narrows it."""

from collections.abc import Callable
from math import prod

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    Constraint,
    DigitSet,
    Sum,
    bitset,
    check_time,
    digits_in,
    per_board,
)

from .clue import Premise, options_of
from .way_table import TooManyWaysError
from .way_table import WaySet as WaySet
from .way_table import WayTable as WayTable

_MOST_TABLES = 2_048
_MOST_RAW_SUM = 20_000  # ways before any rule is heeded; a sum keeps about one in twenty
_MOST_RAW = 600_000


def _completions(
    constraint: Constraint | None, options: list[DigitSet]
) -> Callable[[tuple[int, ...]], DigitSet]:
    """A function from the digits of the first cells to those worth trying in the next."""
    if constraint is None:
        return lambda chosen: options[len(chosen)]
    if not isinstance(constraint, Sum):
        return lambda chosen: constraint.narrow(
            [*(1 << digit for digit in chosen), *options[len(chosen) :]]
        )[len(chosen)]
    # For each cell, from what it and the later cells must make, the digits that it can take.
    digits_for: list[dict[int, DigitSet]] = [{0: 0}]
    for weight, digits in zip(constraint.weights[::-1], options[::-1], strict=True):
        table: dict[int, DigitSet] = {}
        for later in digits_for[-1]:
            for digit in digits_in(digits):
                table[later + weight * digit] = table.get(later + weight * digit, 0) | 1 << digit
        digits_for.append(table)
    digits_for.reverse()
    weights, total = constraint.weights, constraint.total
    return lambda chosen: digits_for[len(chosen)].get(
        total - sum(map(int.__mul__, weights, chosen)), 0
    )


@per_board
def _tables(board: Board) -> dict[object, WayTable | CandidateSet]:
    """Each clue's latest table, or else the candidates that gave it too many ways."""
    return {}


def ways_of(grid: Grid, clue: Premise) -> tuple[WayTable, WaySet] | None:
    """A clue's table and the ways still open in it, unless they are too many to list."""
    board, tables = grid.board, _tables(grid.board)
    possible = grid.possible & board.in_cells(bitset(clue.cells))
    key = clue.constraint or clue.cells
    table = tables.get(key)
    if isinstance(table, WayTable) and not possible & ~table.base:
        return table, table.within(possible)
    most = _MOST_RAW_SUM if isinstance(clue.constraint, Sum) else _MOST_RAW
    if table == possible or prod(map(int.bit_count, options_of(grid, clue.cells))) > most:
        return None
    check_time()
    if len(tables) >= _MOST_TABLES:
        tables.clear()
    completions = _completions(clue.constraint, list(options_of(grid, clue.cells)))
    try:
        tables[key] = table = WayTable(board.flat, clue.cells, possible, completions)
    except TooManyWaysError:
        tables[key] = possible
        return None
    return table, table.every
