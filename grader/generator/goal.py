"""How hard a puzzle should be, and how near a draft has come."""

from functools import lru_cache
from math import inf

from grader.base.bits import CandidateSet
from grader.board.board import Board
from grader.board.grid import Grid
from grader.generator.order import Order
from grader.reports.report import Report
from grader.solving.ladder import ladder_for
from grader.solving.solver import Solve, Status

# Unless more is asked for, speed keeps these sizes to the first two grades, and to the first.
_LARGE, _HUGE = 10, 17


class Goal:
    """A ceiling that the puzzle must stay under, and a height that it must reach."""

    def __init__(self, order: Order) -> None:
        self.ladder = ladder = ladder_for(order.settings)
        self._grade, self._needs = order.grade, order.needs
        self._needed = [technique for technique in ladder if technique.name == order.needs]
        grades = ladder.scale.grade_names
        starts = [0.0, *(start for _, start in ladder.scale.grades[1:]), inf, inf]
        self._floor, self._basic = 0.0, starts[1]
        self.level = 0  # the grade aimed at, counting from 0
        if order.grade:
            self.level = grades.index(order.grade)
            self._floor, self._ceiling = starts[self.level : self.level + 2]
        elif order.needs:
            self.level = grades.index(ladder.scale.grade_of(self._needed[0].lowest_rating))
            self._ceiling = max(technique.rung.ratings[1] for technique in self._needed) + 1e-6
        elif order.size >= _LARGE:
            self._ceiling = starts[1 if order.size >= _HUGE else 2]
        else:
            slow = [t.lowest_rating for t in ladder if t.strategy.costly or t.strategy.trial]
            self._ceiling = min(slow, default=inf)
        self._allowed = ladder.keeping(lambda technique: technique.lowest_rating < self._ceiling)

        self.is_modest = not self.level and not order.needs  # anything under the ceiling will do
        self.is_basic = self._ceiling <= starts[1]  # it allows only the first grade
        # Whether it is quicker to try logic on a draft than to search it for a second solution.
        self.logic_is_quick = self._ceiling <= starts[2 if order.size >= _LARGE else 1]
        # A rare strategy shows up far more often in puzzles that need harder ones as well.
        self.drafts_may_overshoot = self._ceiling == inf or bool(
            order.needs and not self.logic_is_quick
        )

    def suits(self, board: Board) -> bool:
        return not self._needed or any(technique.suits(board) for technique in self._needed)

    def follow(self, grid: Grid, wanted: CandidateSet, solution: CandidateSet | None) -> Solve:
        """Solves under the ceiling until the wanted candidates are placed, or as far as it can.

        Pass the solution only if it is known to be the only one. Without it, this may raise
        ImproperError.
        """
        solve = Solve(grid, self._allowed)
        solve.solutions = [solution] if solution else None
        while solve.grid.live & wanted and solve.advance():
            if solve.rounds[-1].rating >= self._ceiling:
                solve.grid = solve.rounds.pop().grid
                break
        return solve

    def is_reached_by(self, solve: Solve) -> bool:
        """Whether the steps so far are hard enough, be the solve finished or not."""
        return _rating(solve) >= self._floor and (not self._needed or self._is_used_in(solve))

    def is_exceeded_by(self, report: Report) -> bool:
        return report.status is not Status.SOLVED or (report.rating or 0) >= self._ceiling

    def is_met_by(self, report: Report) -> bool:
        is_hard_enough = self._grade in (None, report.grade)
        has_needs = self._needs in (None, *report.strategies)
        return is_hard_enough and has_needs and not self.is_exceeded_by(report)

    def nearness(self, solve: Solve) -> tuple[float, float]:
        """Higher is nearer.

        A needed strategy that applies but is passed over counts for more, the harder the step that
        was taken in its place: once nothing easier is left, it is used.
        """
        rating = inf if solve.grid.live else _rating(solve)
        if not self._needed or self._is_used_in(solve):
            return inf, min(rating, self._floor)
        for round in sorted(solve.rounds, key=lambda round: -round.rating):
            if round.rating < self._basic:
                break
            there = Solve(round.grid, self._allowed)
            there.solutions = solve.solutions
            if any(map(there.findings, self._needed)):
                return round.rating, 0
        return 0, rating

    def _is_used_in(self, solve: Solve) -> bool:
        return any(round.technique in self._needed for round in solve.rounds)


def _rating(solve: Solve) -> float:
    return max((round.rating for round in solve.rounds), default=0)


goal_of = lru_cache(maxsize=4)(Goal)
