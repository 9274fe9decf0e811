"""What any clue says of its own cells, in the clue's own words."""

from collections.abc import Iterator

from grader import Grid, strategy
from grader.toolkit import (
    Between,
    Board,
    CandidateSet,
    Cell,
    Constraint,
    Contains,
    Finding,
    Findings,
    Machine,
    Run,
    Sandwich,
    Sum,
    check_time,
    per_board,
    union,
)

from ..clues.clue import all_but, open_cells
from .readings import readings_of
from .reasons import ClueLimits, Readings, known_to

_TOLD_ELSEWHERE = Sum, Between, Contains, Run, Sandwich
_AT_A_GLANCE = 4  # open cells
_BESIDE_ONE_CELL = 2  # the work of setting one cell against another
_UNLISTED = 32  # cases, for a pattern that has too many readings to list


@per_board
def _clues(board: Board) -> list[Constraint]:
    return [clue for clue in board.constraints if not isinstance(clue, _TOLD_ELSEWHERE)]


@strategy("clue-limits", applies_to=_clues, routine=True)
def clue_limits(grid: Grid, *, fitted: bool = False) -> Findings:
    """Suppose a digit in one cell of a clue, and ask whether the clue can still be met. With 4
    skyscrapers to be seen, a 7 in the first cell would leave only the 8 and the 9 to show. Ask it
    first with the filled cells alone, and then with the candidates of the open ones.
    """
    for clue in _clues(grid.board):
        check_time()
        if removes := all_but(grid, clue.cells, clue.narrow(known_to(grid, clue, fitted))):
            count = len(open_cells(grid, clue.cells))
            if isinstance(clue, Machine) and not clue.outcome and count > _AT_A_GLANCE:
                yield from _in_pattern(grid, clue, removes, fitted)
            else:
                yield grid.finding(ClueLimits(clue, removes, fitted), removes, length=count)


def _in_pattern(
    grid: Grid, clue: Machine, removes: CandidateSet, fitted: bool
) -> Iterator[Finding]:
    """A long line with no total to point to: what one cell rules out, and then all its readings."""

    def ruled_out(cell: Cell | None) -> CandidateSet:
        return all_but(grid, clue.cells, clue.narrow(known_to(grid, clue, fitted, cell)))

    anyway, near = ruled_out(-1), {}
    for cell in clue.cells:
        if own := ruled_out(cell) & ~anyway & ~grid.board.in_cell[cell]:
            near[cell] = own
            work = _BESIDE_ONE_CELL * grid.board.cells_in(own).bit_count()
            yield grid.finding(ClueLimits(clue, own, fitted, cell), own, length=work)
    if removes & ~union(near.values()):
        count = len(open_cells(grid, clue.cells))
        if readings := readings_of(clue, known_to(grid, clue, fitted)):
            reason = Readings(clue, tuple(readings), fitted)
            yield grid.finding(reason, removes, length=count * len(readings))
        else:
            broken = ClueLimits(clue, removes, fitted, is_pattern=True)
            yield grid.finding(broken, removes, length=count * _UNLISTED)
