"""Set equivalence: two collections of houses, less what they share, hold the same digits."""

from grader import Grid, strategy
from grader.toolkit import (
    Findings,
    per_board,
)

from ..fish.digit_maps import suspect_digits
from .crossings import tight_crossings
from .exchanges import Rings, exchange
from .frames import LARGEST, cells_of
from .reasons.leftovers import Leftovers


@strategy("set-equivalence", applies_to=lambda board: board.size <= LARGEST)
def set_equivalence(grid: Grid) -> Findings:
    """Two collections of equally many houses hold the same digits. Take away the cells that they
    share, and what is left of them still matches. In Phistomefel's ring, the four 2x2 corners
    match the 16 cells round the centre box; rows against columns give other such pairs. If the
    digits that one side has and the other lacks are just enough to fill the other's open cells,
    those cells hold nothing else. A digit with no place on one side leaves the other. That the
    two sides also have the same sum is a sum argument.
    """
    board = grid.board
    yield from _rings(board).exchanges(grid)
    for crossing in tight_crossings(grid):
        rows, columns = crossing.rows, crossing.columns
        if crossing.slack == 0 and 2 * len(rows) <= board.size:
            across, down, extra = cells_of(rows), cells_of(columns), len(columns) - len(rows)
            yield from exchange(
                grid, Leftovers(columns, rows, down & ~across, across & ~down, extra)
            )
    for found in suspect_digits(grid):
        yield from _rings(board).unmatched(grid, found.digit)


_rings = per_board(Rings)
