"""How hard a puzzle should be, and how near a draft has come."""

from contextlib import suppress
from functools import lru_cache
from math import inf

from grader.base.bits import CandidateSet
from grader.board.board import Board
from grader.board.grid import Grid
from grader.generator.kinds import ClueKind
from grader.generator.order import Order
from grader.puzzle.clauses import Relation, Restriction
from grader.reports.report import Report
from grader.solving.effort import effort
from grader.solving.ladder import ladder_for
from grader.solving.solver import ImproperError, Solve, Status

# Unless more is asked for, speed keeps these sizes to the first two grades, and to the first.
_LARGE, _HUGE = 10, 17
_NODES_BEFORE_HARD_STEPS = 3_000
_HAIR = 1e-6  # a ceiling is the lowest rating that is too high


class Goal:
    """A ceiling that the puzzle must stay under, and a height that it must reach."""

    def __init__(self, order: Order) -> None:
        self.ladder = ladder = ladder_for(order.settings)
        self._grade, self._needs, self._cells = order.grade, order.needs, len(order.blank.givens)
        self._needed = [technique for technique in ladder if technique.name == order.needs]
        self._efforts = order.like.effort or (0, inf)
        self._lowest, highest = order.ratings
        self._scale = scale = ladder.scale.on(order.board())
        starts = [start for grade in scale.grades for start in grade.starts]
        self.weighs_effort = bool(order.like.effort or (order.grade and any(e for _, e in starts)))
        # Where the first grade ends, but no sooner than the singles; and then the next.
        beyond_singles = min((t.lowest_rating for t in ladder if not t.is_single), default=0)
        self._basic = max(scale.ceiling_of(0), beyond_singles)
        modest = max(scale.ceiling_of(1), self._basic)

        # The grade aimed at, counting from 0.
        least = max([self._lowest, *(t.lowest_rating for t in self._needed[:1])])
        self.level = scale.grade_names.index(order.grade) if order.grade else scale.level_of(least)
        self._floor = self._lowest
        if order.grade:
            self._ceiling = scale.ceiling_of(self.level)
            if self.level:
                self._floor = max(self._floor, min(scale.grades[self.level].starts).rating)
        elif highest < inf:
            self._ceiling = inf
        elif order.needs and (top := max(t.rung.ratings[1] for t in self._needed)) >= least:
            self._ceiling = top + _HAIR
        else:
            slow = [t.lowest_rating for t in ladder if t.strategy.costly or t.strategy.trial]
            quick = self._basic if order.size >= _HUGE else modest
            is_slow = order.size >= _LARGE or order.layout or order.clue_kinds()
            self._ceiling = quick if is_slow else min(slow, default=inf)
            if least:
                self._ceiling = max(self._ceiling, scale.ceiling_of(self.level))
        self._ceiling = min(self._ceiling, highest + _HAIR)
        self._allowed = ladder.keeping(lambda technique: technique.lowest_rating < self._ceiling)
        self._gentle = self._allowed.keeping(lambda technique: technique.lowest_rating < modest)
        self._is_gentle = self._ceiling <= modest

        self.has_no_floor = not (self.level or order.needs or self._floor)
        self.is_modest = self.has_no_floor and not self.weighs_effort  # anything under the ceiling
        if self.has_no_floor and not order.grade and self._ceiling > self._basic:
            self.level = int(bool(order.clue_kinds()))  # clues are laid out as for the second grade
        # Whether it is quicker to try logic on a draft than to search it for a second solution.
        self.logic_is_quick = self._ceiling <= (modest if order.size >= _LARGE else self._basic)
        # A rare strategy shows up far more often in puzzles that need harder ones as well.
        self.drafts_may_overshoot = self._ceiling == inf or bool(
            order.needs and not self.logic_is_quick
        )

    def can_use(self, kind: ClueKind, board: Board) -> bool:
        """Singles heed a clue's pairs of cells, but a sum or the like takes a step of its own."""
        clues = [rule for rule in board.rules if type(rule) in kind.rules]
        clauses = [clause for clue in clues for clause in clue.clauses(board.layout)]
        if not clauses or any(isinstance(clause, Relation | Restriction) for clause in clauses):
            return True
        return any(
            not technique.is_single and technique.suits(board) for technique in self._allowed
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
        self._go_on(solve, wanted)
        return solve

    def attempt(self, grid: Grid, gently: bool) -> Solve:
        """Follows a grid that may have many solutions; `gently`, with the first two grades' steps.

        Harder steps are slow to fail, so they wait until a short search finds no second solution.
        """
        solve = Solve(grid, self._gentle)
        with suppress(ImproperError):
            self._go_on(solve, -1)
            if solve.grid.live and not gently and not self._is_gentle:
                solve.confirm_unique(_NODES_BEFORE_HARD_STEPS)
                solve.ladder = self._allowed
                self._go_on(solve, -1)
        return solve

    def _go_on(self, solve: Solve, wanted: CandidateSet) -> None:
        while solve.grid.live & wanted and (solve.play_singles() or solve.advance(after_run=True)):
            if solve.log[-1].rating >= self._ceiling:
                rounds = solve.rounds
                place = next(n for n, own in enumerate(rounds) if own.rating >= self._ceiling)
                solve.grid = rounds[place].grid
                del rounds[place:]
                return

    def is_reached_by(self, solve: Solve) -> bool:
        """Whether the steps so far are hard enough, be the solve finished or not."""
        if _rating(solve) < self._floor or (self._needed and not self._is_used_in(solve)):
            return False
        return not self.weighs_effort or self._overwork(solve) >= 0

    def is_too_laborious(self, solve: Solve) -> bool:
        return self.weighs_effort and self._overwork(solve) > 0

    def is_eased(self, solve: Solve, before: Solve) -> bool:
        """Whether it takes less effort than before, and is still hard enough."""
        return self.is_reached_by(solve) and effort(solve) < effort(before)

    def _overwork(self, solve: Solve) -> int:
        """Below 0 for too little effort, and above 0 for too much."""
        work, (least, most), level = effort(solve), self._efforts, self.level
        if self._grade:
            level = self._scale.level_of(_rating(solve), work, self._cells)
        return -1 if work < least or level < self.level else work > most or level > self.level

    def is_exceeded_by(self, report: Report) -> bool:
        return report.status is not Status.SOLVED or (report.rating or 0) >= self._ceiling

    def is_met_by(self, report: Report) -> bool:
        least, most = self._efforts
        is_in_range = (report.rating or 0) >= self._lowest and least <= (report.effort or 0) <= most
        is_hard_enough = is_in_range and self._grade in (None, report.grade)
        has_needs = self._needs in (None, *report.strategies)
        return is_hard_enough and has_needs and not self.is_exceeded_by(report)

    def nearness(self, solve: Solve) -> tuple[float, ...]:
        """Higher is nearer.

        A needed strategy that applies but is passed over counts for more, the harder the step that
        was taken in its place: once nothing easier is left, it is used.
        """
        rating = inf if solve.grid.live else _rating(solve)
        if not self._needed or self._is_used_in(solve):
            if not self.weighs_effort or rating < self._floor:
                return inf, min(rating, self._floor)
            over = self._overwork(solve)
            return inf, self._floor, over >= 0, -over * effort(solve)
        for round in sorted(solve.rounds, key=lambda round: -round.rating):
            if round.rating < self._basic:
                break
            there = Solve(round.grid, self._allowed)
            there.solutions = solve.solutions
            if any(map(there.findings, self._needed)):
                return round.rating, 0
        return 0, rating

    def _is_used_in(self, solve: Solve) -> bool:
        return any(technique in self._needed for technique, _, _ in solve.steps())


def _rating(solve: Solve) -> float:
    return max((played.rating for played in solve.log), default=0)


goal_of = lru_cache(maxsize=4)(Goal)
