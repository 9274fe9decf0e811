"""A round: the steps of one strategy and one rating, all found in the same position."""

from collections.abc import Iterator
from math import inf

from grader.base.bits import CandidateSet, union
from grader.base.caches import lazy
from grader.board.finding import HARDER, Finding
from grader.board.grid import Grid
from grader.board.learnt import LearntFact
from grader.kernel.lanes import LaneBits
from grader.kernel.singles import InSight
from grader.solving.ladder import Plan, Technique


class Round:
    """What a grade needs is at hand. The grid and steps of singles are made only on demand."""

    removes: CandidateSet = 0
    learns: tuple[LearntFact, ...] = ()

    def __init__(
        self, near: Grid, lanes: LaneBits, technique: Technique, rating: float, filled: int
    ) -> None:
        self._near = near  # any position of the same solve that has learnt the same
        self._lanes = lanes
        self.technique = technique
        self.rating = rating
        self.filled = self.steps = filled

    @lazy
    def grid(self) -> Grid:
        return Grid(self._near.board, self._near.puzzle, self._lanes, self._near.learnt)

    @property
    def singles(self) -> LaneBits:
        """Those on offer in its position."""
        return self._near.board.singles.find(self._lanes) or 0

    @property
    def in_sight(self) -> InSight:
        return self._near.board.singles.in_sight(self.singles)

    @lazy
    def findings(self) -> list[Finding]:
        """Each adds something to those before it."""
        return easiest_of(self.technique, self.grid)

    @lazy
    def places(self) -> CandidateSet:
        return union(finding.places for finding in self.findings)


class SinglesRun:
    """The rounds that `round_of` would give for a plan's singles, while there are any.

    Nine rounds in ten are of singles, so these are played on the bare lanes and kept as figures.
    """

    __slots__ = ("_plan", "_start", "figures")

    def __init__(self, grid: Grid, plan: Plan) -> None:
        self._start, self._plan = grid, plan
        self.figures = grid.board.singles.play(grid.lanes, plan.filters)

    @property
    def filled(self) -> int:
        return self.figures.filled

    @property
    def rating(self) -> float:
        return max([self._plan.singles[number].rating for number in self.figures.totals])

    def note_steps(self, steps: list[tuple[Technique, float, int]]) -> None:
        """Adds how many it takes of each form, in the order of their first use."""
        for number, count in self.figures.totals.items():
            technique, rating, _ = self._plan.singles[number]
            steps.append((technique, rating, count))

    def rounds(self) -> Iterator[Round]:
        start, before = self._start, list[LaneBits]()
        start.board.singles.play(start.lanes, self._plan.filters, before)
        for lanes, (number, filled) in zip(before, self.figures.rounds(), strict=True):
            technique, rating, _ = self._plan.singles[number]
            yield Round(start, lanes, technique, rating, filled)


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
        _, _, own_removes, own_places, form, length, own_learns = finding
        rating = technique.ratings[form, length]
        if rating < lowest:
            lowest, kept, places, removes = rating, [finding], own_places, own_removes
            learns = own_learns
        elif rating == lowest and not technique.rung.one_step:
            more_places, more_removes = places | own_places, removes | own_removes
            new = own_learns and tuple(fact for fact in own_learns if fact not in learns)
            if more_places != places or more_removes != removes or new:
                places, removes, learns = more_places, more_removes, learns + new
                kept.append(finding)
    found = Round(grid, grid.lanes, technique, lowest, places.bit_count())
    found.grid, found.findings, found.steps = grid, kept, len(kept)
    found.places, found.removes, found.learns = places, removes, learns
    return found
