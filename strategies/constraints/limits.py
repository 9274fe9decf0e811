"""What any clue says of its own cells, in the clue's own words."""

from itertools import chain

from grader import Grid, strategy
from grader.toolkit import (
    Between,
    Board,
    CandidateSet,
    Constraint,
    Contains,
    DigitSet,
    Findings,
    Run,
    Sandwich,
    Sum,
    check_time,
    per_board,
    union,
)

from ..clues.clue import all_but, open_cells
from .reasons import ClueLimits, known_to

_TOLD_ELSEWHERE = Sum, Between, Contains, Run, Sandwich
_MOST_KINDS, _MOST_CELLS = 3, 16  # in one step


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
            for part in _short_steps(grid.board, clue, removes):
                yield grid.finding(
                    ClueLimits(clue, part, fitted), part, length=len(open_cells(grid, clue.cells))
                )


def _short_steps(board: Board, clue: Constraint, removes: CandidateSet) -> list[CandidateSet]:
    """All the removals at once, or if that is much to tell, those of cells that lose alike."""
    alike: dict[DigitSet, list[CandidateSet]] = {}
    for cell in clue.cells:
        if lost := board.digits_at(removes, cell):
            alike.setdefault(lost, []).append(board.marks(cell, lost))
    if len(alike) <= _MOST_KINDS and sum(map(len, alike.values())) <= _MOST_CELLS:
        return [removes]
    parts = ([union(own)] if len(own) <= _MOST_CELLS else own for own in alike.values())
    return list(chain.from_iterable(parts))
