"""Half the rows against half the columns: where they cross, how much room do the digits have?

Most positions leave slack everywhere, and so have no locked set and no equivalence.
"""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import Board, CellSet, House, each, per_board, per_grid, searches, union

from .frames import LARGEST, Frame, cells_of, frames


class Crossing(NamedTuple):
    rows: tuple[House, ...]
    columns: tuple[House, ...]
    slack: int  # how many more digits could stand in it than it has open cells

    @property
    def cells(self) -> CellSet:
        return cells_of(self.rows) & cells_of(self.columns)


@per_grid
def tight_crossings(grid: Grid) -> list[Crossing]:
    open_cells = union(grid.cell_sets)
    return [
        Crossing(_among(frame.rows, rows), _among(frame.columns, columns), slack)
        for frame, across, down in _halves(grid.board)
        for rows, columns, slack in searches.tight_crossings(grid.flat, across, down, open_cells)
    ]


def _among(lines: tuple[House, ...], chosen: int) -> tuple[House, ...]:
    return tuple([lines[n] for n in each(chosen)])


@per_board
def _halves(board: Board) -> list[tuple[Frame, searches.Halves, searches.Halves]]:
    def halves(lines: tuple[House, ...]) -> searches.Halves:
        return searches.Halves([line.cell_set for line in lines])

    small = frames(board) if board.size <= LARGEST else []
    return [(frame, halves(frame.rows), halves(frame.columns)) for frame in small]
