"""Half the rows against half the columns: where they cross, how much room do the digits have?

Most positions leave slack everywhere, and so have no locked set and no equivalence.
"""

from typing import NamedTuple

from grader import Grid
from grader.kernel import sets
from grader.kernel.flat import FlatGrid
from grader.toolkit import (
    Board,
    CellSet,
    House,
    each,
    per_board,
    per_grid,
)

from .frames import LARGEST, cells_of, frames

# Candidates that are gone, and boxes, can take up a little slack. They seldom take more than 1.
_MOST_SLACK = 2
_MOST_LINES = 5  # in one half


class Crossing(NamedTuple):
    rows: tuple[House, ...]
    columns: tuple[House, ...]
    slack: int  # how many more digits could stand in it than it has open cells

    @property
    def cells(self) -> CellSet:
        return cells_of(self.rows) & cells_of(self.columns)


@per_grid
def tight_crossings(grid: Grid) -> list[Crossing]:
    found = []
    for rows, columns in _choices(grid.board):
        found += _tight(grid.flat, rows, columns)
    return found


@per_board
def _choices(board: Board) -> list[tuple["_LineChoices", "_LineChoices"]]:
    small, count = frames(board) if board.size <= LARGEST else [], len(board.cells)
    return [(_LineChoices(own.rows, count), _LineChoices(own.columns, count)) for own in small]


class _LineChoices:
    """Each choice of half the rows, or half the columns, of a flat of at most nine digits."""

    def __init__(self, houses: tuple[House, ...], cell_count: int) -> None:
        size, self.houses = len(houses), houses
        chosen = [own for own in range(1 << size) if abs(2 * own.bit_count() - size) < 2]
        self.lines = sets.as_cell_sets([house.cell_set for house in houses], cell_count)
        self.chosen = sets.as_numbers(chosen, 1 << size)
        self.cells = sets.as_cell_sets([cells_of(self.named(own)) for own in chosen], cell_count)

    def named(self, chosen: int) -> tuple[House, ...]:
        return tuple([self.houses[n] for n in each(chosen)])

    def lacking(self, flat: FlatGrid) -> list[int]:
        """For each half, a run of bits for each digit, as long as the lines that lack it."""
        cell_sets, runs = flat.cell_sets(), sets.zeros(sets.length(self.chosen))
        for digit in range(1, flat.board.size + 1):
            lines = 0
            for line in range(sets.length(self.lines)):
                if self.lines[line] & cell_sets[digit]:
                    lines |= 1 << line
            for half in range(sets.length(self.chosen)):
                run = (1 << sets.count(lines & self.chosen[half])) - 1
                runs[half] |= run << _MOST_LINES * digit
        return runs

    def fewest_of(self, cells: CellSet) -> int:
        """No half has fewer of these cells than this."""
        none = one = sets.length(self.lines) // 2
        for line in self.lines:
            count = (line & cells).bit_count()
            none -= count == 0
            one -= count <= 1
        return max(none, 0) + max(one, 0)


def _tight(flat: FlatGrid, rows: _LineChoices, columns: _LineChoices) -> list[Crossing]:
    """The rows and columns whose crossing is five sixths open and has little slack.

    A digit can stand in the crossing no more often than those rows lack it, nor than those columns
    do. The slack is what that allows in all, less the cells to fill.
    """
    open_cells, found = flat.board.cells_of(flat.live), []
    across, down = rows.lacking(flat), columns.lacking(flat)
    size = flat.board.size
    for first in range(sets.length(across)):
        height = sets.count(rows.chosen[first])
        if 6 * columns.fewest_of(rows.cells[first] & ~open_cells) > size // 2 * height:
            continue
        limit = (size + 1) // 2 * height + _MOST_SLACK
        for second in range(sets.length(down)):
            room = sets.count(across[first] & down[second])
            if room <= limit:
                cells = rows.cells[first] & columns.cells[second]
                count = (cells & open_cells).bit_count()
                if room - count <= _MOST_SLACK and 6 * count >= 5 * cells.bit_count():
                    lines = rows.named(rows.chosen[first]), columns.named(columns.chosen[second])
                    found.append(Crossing(*lines, room - count))
    return found
