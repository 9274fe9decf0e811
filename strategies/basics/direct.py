"""Steps that place a digit at once, and need no pencil marks: a pattern, then a hidden single.

They leave the removals that justify the single unmade, as a solver without marks would.
"""

from grader import Grid, strategy
from grader.toolkit import Findings, each

from .intersections import intersections
from .reasons import Direct, HiddenSubset, LockedCandidates
from .subsets import hidden_subsets


@strategy(
    "direct-pointing",
    options={"in_boxes": True},
    lesson="""If all the places for a digit in a box lie on one line, the other boxes on that
    line must take it elsewhere. When that leaves one of them a single place, the digit goes
    there. This can be seen without pencil marks.""",
)
@strategy(
    "direct-claiming",
    options={"in_boxes": False},
    lesson="""If all the places for a digit on a line lie in one box, the parallel lines through
    that box must take it outside the box. When that leaves one of them a single place, the digit
    goes there. This can be seen without pencil marks.""",
)
def direct_intersections(grid: Grid, in_boxes: bool) -> Findings:
    board = grid.board
    for locked in intersections(grid, in_boxes):
        if locked and isinstance(reason := locked.reason, LockedCandidates):
            touched = {t: None for c in each(locked.removes) for t in board.truths_of[c][1:]}
            for truth in touched:
                last = board.truths[truth] & grid.live & ~locked.removes
                house = board.house_of(truth)
                if last.bit_count() == 1 and house and house.kind == reason.houses[0].kind:
                    yield grid.finding(Direct(reason, locked.removes, truth, last), places=last)


@strategy(
    "direct-hidden-pair",
    options={"size": 2},
    lesson="""If two digits can only go in the same two cells of a house, they fill those cells.
    When that leaves a third digit a single place in the house, it goes there. This can be seen
    without pencil marks.""",
)
@strategy(
    "direct-hidden-triple",
    options={"size": 3},
    lesson="""If three digits have only three places between them in a house, they fill those
    cells. When that leaves a fourth digit a single place in the house, it goes there.""",
)
def direct_hidden_subsets(grid: Grid, size: int) -> Findings:
    board = grid.board
    for hidden in filter(None, hidden_subsets(grid, size)):
        reason = hidden.reason
        assert isinstance(reason, HiddenSubset)
        for truth in board.house_truths[reason.house]:
            places = board.truths[truth] & grid.live
            if (last := places & ~hidden.removes) != places and last.bit_count() == 1:
                yield grid.finding(Direct(reason, hidden.removes, truth, last), places=last)
