"""How hard a puzzle should be, and how near a draft has come."""

from functools import lru_cache
from math import inf

from grader.base.bits import CandidateSet
from grader.board.grid import Grid
from grader.generator.order import Order
from grader.reports.report import Report
from grader.solving.ladder import Ladder, Technique, ladder_for
from grader.solving.solver import Solve, Status

_LARGE = 10  # from this size, the harder strategies are too slow to use unless asked for


class Goal:
    """A ceiling that no draft may pass, and a height that the finished puzzle must reach."""

    def __init__(self, order: Order) -> None:
        self.ladder = ladder = ladder_for(order.settings)
        self._grade, self._needs = order.grade, order.needs
        self._needed = [technique for technique in ladder if technique.name == order.needs]
        names = ladder.scale.grade_names
        starts = [start for _, start in ladder.scale.grades] + [inf, inf]
        self._basic = starts[1]  # ratings below this belong to the first grade
        self.level = names.index(order.grade) if order.grade else 0  # of the grade, from 0
        self._ceiling = inf  # ratings stay below it
        if order.grade:
            self._ceiling = starts[self.level + 1]
        elif order.needs:
            self._ceiling = max(technique.rung.ratings[1] for technique in self._needed) + 1e-6
            self.level = names.index(ladder.scale.grade_of(self._needed[0].lowest_rating))
        elif order.size >= _LARGE:
            self._ceiling = starts[2]
        else:
            slow = [t.lowest_rating for t in ladder if t.strategy.costly or t.strategy.trial]
            self._ceiling = min(slow, default=inf)
        self._allowed: Ladder = ladder.keeping(lambda t: t.lowest_rating < self._ceiling)
        # Whether any draft under the ceiling will do, and whether logic is cheaper than search.
        self.is_modest = not self.level and not order.needs
        self.logic_is_quick = self._ceiling <= starts[2]
        self.has_ceiling = self._ceiling < inf

    def follow(self, grid: Grid, wanted: CandidateSet, solution: CandidateSet | None) -> Grid:
        """Solves under the ceiling until the wanted candidates are placed, or as far as it can.

        Pass the solution only if it is known to be the only one. Otherwise this may raise
        ImproperError.
        """
        solve = Solve(grid, self._allowed)
        solve.solutions = [solution] if solution else None
        while solve.grid.live & wanted and solve.advance():
            if solve.rounds[-1].rating >= self._ceiling:
                return solve.rounds[-1].grid
        return solve.grid

    def is_passed_by(self, report: Report) -> bool:
        return report.status is not Status.SOLVED or (report.rating or 0) >= self._ceiling

    def is_met_by(self, report: Report) -> bool:
        return self._grade in (None, report.grade) and self._needs in (None, *report.strategies)

    def nearness(self, solve: Solve) -> tuple[float, ...]:
        """Higher is nearer, among drafts under the ceiling.

        A strategy that is needed counts for more the harder the step that the solve took in its
        place: when nothing easier is left, it is used.
        """
        if self.is_modest:
            return ()
        beyond = [round for round in solve.rounds if round.rating >= self._basic]
        rating = max((round.rating for round in solve.rounds), default=0)
        if not self._needs:
            return (rating,)
        if any(round.technique in self._needed for round in solve.rounds):
            return inf, rating
        for round in sorted(beyond, key=lambda round: -round.rating):
            if any(_applies(technique, round.grid, solve) for technique in self._needed):
                return round.rating, 0
        return 0, rating


def _applies(technique: Technique, grid: Grid, solve: Solve) -> bool:
    there = Solve(grid, solve.ladder)
    there.solutions = solve.solutions
    return bool(there.findings(technique))


goal_of = lru_cache(maxsize=4)(Goal)
