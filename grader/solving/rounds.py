"""A round: the steps of one strategy and one rating, all found in the same position."""

from collections.abc import Sequence
from math import inf

from grader.base.bits import CandidateSet, union
from grader.base.caches import lazy
from grader.board.finding import HARDER, Finding
from grader.board.grid import Grid
from grader.board.position import ContradictionError
from grader.kernel.lanes import LaneBits
from grader.solving.ladder import SinglesForm, Technique


class Round:
    """What a grade needs is at hand. The grid and steps of singles are made only on demand."""

    def __init__(
        self,
        near: Grid,
        lanes: LaneBits,
        singles: LaneBits,
        technique: Technique,
        rating: float,
        filled: int,
    ) -> None:
        self._near = near  # any position of the same solve
        self._lanes = lanes
        self.singles = singles  # on offer in its position
        self.technique = technique
        self.rating = rating
        self.filled = self.steps = filled
        self.removes: CandidateSet = 0

    @lazy
    def grid(self) -> Grid:
        return Grid(self._near.board, self._near.puzzle, self._lanes)

    @lazy
    def findings(self) -> list[Finding]:
        """Each adds something to those before it."""
        return easiest_of(self.technique, self.grid)

    @lazy
    def places(self) -> CandidateSet:
        return union(finding.places for finding in self.findings)


def easiest_of(technique: Technique, grid: Grid, every: bool = False) -> list[Finding]:
    """A trusted strategy's findings up to its first HARDER, or every one."""
    found = []
    for finding in technique.search(grid):
        if finding is not HARDER:
            found.append(finding)
        elif found and not every:
            break
    return found


def round_of(grid: Grid, technique: Technique, findings: list[Finding]) -> Round:
    """The lowest-rated findings, less those that add nothing to the others."""
    lowest = inf
    for finding in findings:
        _, own_removes, own_places, form, length = finding
        rating = technique.ratings[form, length]
        if rating < lowest:
            lowest, kept, places, removes = rating, [finding], own_places, own_removes
        elif rating == lowest and not technique.rung.one_step:
            more_places, more_removes = places | own_places, removes | own_removes
            if more_places != places or more_removes != removes:
                places, removes = more_places, more_removes
                kept.append(finding)
    found = Round(grid, grid.lanes, grid.singles, technique, lowest, places.bit_count())
    found.grid, found.findings, found.steps = grid, kept, len(kept)
    found.places, found.removes = places, removes
    return found


def play_singles(grid: Grid, forms: Sequence[SinglesForm], log: list[Round]) -> Grid:
    """Plays the rounds that `round_of` would give for these forms, while there are any.

    Nine rounds in ten are of singles, so this works on the bare lanes.
    """
    lanes, singles = grid.lanes, grid.singles
    place, find_singles = grid.board.lanes.place_singles, grid.board.lanes.singles
    while singles:
        for technique, rating, sees in forms:  # noqa: B007
            if seen := sees(lanes, singles):
                break
        else:
            break
        after, filled = place(lanes, seen)
        log.append(Round(grid, lanes, singles, technique, rating, filled))
        lanes = after
        if (left := find_singles(lanes)) is None:
            raise ContradictionError
        singles = left
    return Grid(grid.board, grid.puzzle, lanes)
