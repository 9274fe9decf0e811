"""The reason that a clue's own strategy would give, for a trial that meets the clue."""

from grader import Grid
from grader.toolkit import (
    Between,
    CandidateSet,
    Constraint,
    Contains,
    Reason,
    Run,
    Sandwich,
    Sum,
)

from ..clues.clue import Stated, open_cells
from ..lines.reasons import BetweenEnds, CrowdedQuadruple, RenbanRuns, SandwichFilling
from ..sums.reasons import LastInSum, OutOfReach
from .reasons import ClueLimits


def limit_of(grid: Grid, clue: Constraint, removes: CandidateSet) -> Reason:
    """Why a clue cannot be met with any of these candidates of its cells."""
    match clue:
        case Sum() if len(open_cells(grid, clue.cells)) == 1:
            return LastInSum(Stated(clue))
        case Sum():
            return OutOfReach(Stated(clue), removes)
        case Run():
            return RenbanRuns(clue, removes)
        case Contains():
            return CrowdedQuadruple(clue)
        case Between():
            return BetweenEnds(clue)
        case Sandwich():
            return SandwichFilling(clue)
    return ClueLimits(clue, removes, with_candidates=True)
