"""The solve: each round takes the first pool that offers a step, and all its easiest steps.

Taking them all is what keeps a grade independent of the order in which a strategy scans.
"""

from enum import StrEnum
from itertools import chain
from typing import cast

from grader.base.bits import CandidateSet
from grader.base.clock import OutOfTimeError, check_time
from grader.base.errors import PluginError
from grader.board.finding import Finding
from grader.board.grid import Grid
from grader.board.position import ContradictionError
from grader.solving.guard import fault, guarded_search, mistake
from grader.solving.ladder import Ladder, Technique
from grader.solving.rounds import Round, SinglesRun, easiest_of, round_of

# Logic can finish a wide-open Killer long before a search does, so early questions are capped.
EARLY_SEARCH_NODES = 2_000


class Status(StrEnum):
    SOLVED = "solved"
    STALLED = "stalled"
    MULTIPLE_SOLUTIONS = "multiple-solutions"
    NO_SOLUTION = "no-solution"
    TIMEOUT = "timeout"
    UNREADABLE = "unreadable"
    FAILED = "failed"


class ImproperError(Exception):
    """The search has shown that there is not exactly one solution."""


class Solve:
    """One puzzle's way from a position to as far as a ladder reaches, with its log."""

    def __init__(self, grid: Grid, ladder: Ladder, avoids_trial: bool = False) -> None:
        """With `avoids_trial`, it also finds out whether its first trial could be done without."""
        self.grid = grid
        self.ladder = ladder
        self._avoids_trial = avoids_trial
        self.detour: Solve | None = None  # from the first trial on, with no trial
        self.status: Status | None = None
        self.log: list[Round | SinglesRun] = []
        self.solutions: list[CandidateSet] | None = None  # up to two, once they are known
        self.fault = ""  # what a plugin did wrong
        self._search_gave_up_at = 0  # the number of live candidates at that time
        self._trial_rounds = 0

    @property
    def rounds(self) -> list[Round]:
        """The log itself, once its runs of singles have been written out round by round."""
        if SinglesRun in map(type, self.log):
            parts = (own.rounds() if isinstance(own, SinglesRun) else [own] for own in self.log)
            self.log[:] = chain.from_iterable(parts)
        return cast("list[Round]", self.log)

    @rounds.setter
    def rounds(self, rounds: list[Round]) -> None:
        self.log = [*rounds]

    def steps(self) -> list[tuple[Technique, float, int]]:
        """How many were taken at each rating, in order, with no run written out."""
        steps: list[tuple[Technique, float, int]] = []
        for played in self.log:
            if isinstance(played, SinglesRun):
                played.note_steps(steps)
            else:
                steps.append((played.technique, played.rating, played.steps))
        return steps

    def run(self, confirms_stall: bool = True) -> Status:
        self.status = self._run(confirms_stall)
        return self.status

    def _run(self, confirms_stall: bool) -> Status:
        try:
            while True:
                self.play_singles()
                if self.grid.is_full:
                    break
                if not self.advance(after_run=True):
                    if not confirms_stall:
                        return Status.STALLED
                    waited = self._search_gave_up_at and self.solutions is None
                    self.confirm_unique()
                    if not waited:  # otherwise the uniqueness strategies have their turn at last
                        return Status.STALLED
        except ImproperError:
            return Status.MULTIPLE_SOLUTIONS if self.solutions else Status.NO_SOLUTION
        except ContradictionError:
            return Status.NO_SOLUTION
        except (OutOfTimeError, PluginError) as error:
            self.fault = str(error)
            return Status.FAILED if isinstance(error, PluginError) else Status.TIMEOUT
        if self.grid.board.constraints and not self.grid.meets_constraints():
            return Status.NO_SOLUTION
        self.solutions = [self.grid.possible]  # sound steps have proved it the only one
        return Status.SOLVED

    def play_singles(self) -> bool:
        """Plays those at the foot of the ladder until none is left, if there are any."""
        grid = self.grid
        if not grid.singles:
            return False
        run = SinglesRun(grid, self.ladder.plan_for(grid.board))
        if not (figures := run.figures).filled:
            return False
        self.log.append(run)
        self.grid = Grid(grid.board, grid.puzzle, figures.lanes, grid.learnt, figures.singles)
        return True

    def advance(self, after_run: bool = False) -> bool:
        """Plays one round, if there is one. `after_run` if `play_singles` has just had its turn."""
        check_time()
        found = self.next_round(after_run)
        if found:
            self.log.append(found)
            if found.technique.strategy.trial and self._avoids_trial and not self.detour:
                self._try_detour(found.technique)
            self.grid.forget()
            self.grid = self.grid.after(found.places, found.removes, found.learns)
            if found.technique.strategy.trial and self.solutions is None:
                self._search_further()
        return found is not None

    def next_round(self, after_run: bool = False) -> Round | None:
        best, grid = None, self.grid
        plan = self.ladder.plan_for(grid.board)
        pools = (
            plan.after_singles if not grid.singles else plan.after_run if after_run else plan.pools
        )
        for pool in pools:
            for technique in pool:
                if best and best.rating <= technique.lowest_rating:
                    continue
                if technique.needs_care:
                    findings = self.findings(technique)
                else:
                    findings = easiest_of(technique, grid)
                if findings:
                    found = round_of(grid, technique, findings)
                    if not best or found.rating < best.rating:
                        best = found
            # A step that is rated by its work waits for any lighter one further down the ladder.
            if best and not best.technique.rung.by_work:
                break
        return best

    def findings(self, technique: Technique, every: bool = False) -> list[Finding]:
        """A technique's easiest findings here, or every one. All are safe to apply."""
        strategy = technique.strategy
        if strategy.costly:
            check_time()
            self.confirm_unique(EARLY_SEARCH_NODES)
        if strategy.exhaustive:
            self.confirm_unique()
        if strategy.origin:
            return self._plugin_findings(technique, every)
        found = easiest_of(technique, self.grid, every)
        if found and strategy.assumes_unique and not self.confirm_unique(EARLY_SEARCH_NODES):
            return []
        return found

    def confirm_unique(self, budget: int | None = None) -> CandidateSet | None:
        """The one solution, or None if the budget ran out. Raises ImproperError otherwise."""
        if self.solutions is None:
            from grader.search.solutions import OverBudgetError, first_two  # most solves never ask

            live = self.grid.live.bit_count()
            if budget and self._search_gave_up_at and live > self._search_gave_up_at * 0.75:
                return None
            try:
                self.solutions = first_two(self.grid, budget)
            except OverBudgetError:
                self._search_gave_up_at = live
                return None
        if len(self.solutions) != 1:
            raise ImproperError
        return self.solutions[0]

    def _try_detour(self, trial: Technique) -> None:
        """A scale may rank some logic above a trial, as being harder to find."""
        plan = self.ladder.plan_for(self.grid.board)
        self.detour = Solve(self.grid, plan.without_trial)
        self.detour.solutions = self.solutions
        techniques = list(chain.from_iterable(plan.pools))
        if all(later.strategy.trial for later in techniques[techniques.index(trial) :]):
            self.detour.status = Status.STALLED
            return
        # To confirm a stall could take a long search, which the solve itself may make needless.
        self.detour.run(confirms_stall=False)
        self.solutions = self.detour.solutions

    def _search_further(self) -> None:
        """Trials can nibble at an improper puzzle for minutes, so the search keeps pace."""
        self._trial_rounds += 1
        if self._trial_rounds.bit_count() == 1:
            self._search_gave_up_at = 0
            self.confirm_unique(2 * EARLY_SEARCH_NODES * self._trial_rounds)

    def _plugin_findings(self, technique: Technique, every: bool) -> list[Finding]:
        try:
            found = guarded_search(technique.strategy, technique.search, self.grid, every)
        except PluginError:
            self.confirm_unique(EARLY_SEARCH_NODES)  # no plugin need cope with an improper grid
            raise
        if found and (solution := self.confirm_unique()):
            for finding in found:
                if wrong := mistake(finding, self.grid, solution):
                    raise PluginError(fault(technique.strategy, wrong))
        return found
