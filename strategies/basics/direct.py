"""Steps that place a digit at once, and need no pencil marks: a pattern, then a hidden single.

They leave the removals that justify the single unmade, as a solver without marks would.
"""

from typing import Any

from grader import Grid, strategy
from grader.kernel import sets
from grader.kernel.flat import FlatGrid
from grader.toolkit import CandidateSet, Finding, Findings, Truth, bitset

from .intersections import Intersections
from .reasons import Direct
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
    return _after_intersections(grid, Intersections(grid, in_boxes))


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
    return _after_subsets(grid, hidden_subsets(grid, size))


def _after_intersections(grid: Grid, locked: Intersections) -> list[Finding]:
    """The single is in a house of the kind that the pattern starts from."""
    board, found = locked.flat.board, []
    for n in range(sets.length(locked.truths)):
        if locked.crossings[n] < 0:
            continue
        kind = board.house_kinds[board.house_of(locked.truths[n])]
        tried = 0
        for candidate in sets.each(locked.removes[n]):
            for truth in board.truths_of[candidate]:
                if truth < board.cell_count or tried >> truth & 1:
                    continue
                tried |= sets.bit(truth)
                last = _last_place(locked.flat, truth, locked.removes[n])
                if last >= 0 and board.house_kinds[board.house_of(truth)] == kind:
                    found.append(_direct(grid, locked.finding(n), truth, last))
    return found


def _after_subsets(grid: Grid, subsets: Any) -> list[Finding]:
    """The single is in the subset's own house."""
    flat, found = grid.flat, []
    for hidden in subsets:
        removes = sets.as_candidates(hidden.removes, flat.board.limit)
        for truth in grid.board.house_truths[hidden.why.house]:
            last = _last_place(flat, truth, removes)
            if last >= 0:
                found.append(_direct(grid, hidden, truth, last))
    return found


def _last_place(flat: FlatGrid, truth: Truth, removes: CandidateSet) -> int:
    """The one candidate that some removals leave of a truth that they touch, or else -1."""
    places = flat.board.truths[truth] & flat.live
    left = places & ~removes
    return sets.lowest(left) if left.bit_count() == 1 and left != places else -1


def _direct(grid: Grid, pattern: Any, truth: Truth, last: int) -> Finding:
    places = bitset([last])
    return grid.finding(Direct(pattern.why, pattern.removes, truth, places), places=places)
