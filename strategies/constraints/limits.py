"""What any clue says of its own cells, in the clue's own words."""

from grader import Grid, strategy
from grader.toolkit import (
    Between,
    Board,
    Constraint,
    Contains,
    Findings,
    Run,
    Sandwich,
    Sum,
    check_time,
    per_board,
)

from ..clues.clue import all_but
from .reasons import ClueLimits, known_to

_TOLD_ELSEWHERE = Sum, Between, Contains, Run, Sandwich


@per_board
def _clues(board: Board) -> list[Constraint]:
    return [clue for clue in board.constraints if not isinstance(clue, _TOLD_ELSEWHERE)]


@strategy("clue-limits", applies_to=_clues)
def clue_limits(grid: Grid, *, fitted: bool = False) -> Findings:
    """Suppose a digit in one cell of a clue, and ask whether the clue can still be met. With 4
    skyscrapers to be seen, a 7 in the first cell would leave only the 8 and the 9 to show. Ask it
    first with the filled cells alone, and then with the candidates of the open ones.
    """
    for clue in _clues(grid.board):
        check_time()
        if removes := all_but(grid, clue.cells, clue.narrow(known_to(grid, clue, fitted))):
            yield grid.finding(ClueLimits(clue, removes, fitted), removes)
