"""The short path: a solve's log, less the steps that it could have done without.

Steps are dropped by the facts that their proofs rest on. Those that stay are then found again,
by their own strategies, in the positions that the shorter path reaches. So each is true as worded
of the grid beside it, even if a proof listed too few facts.
"""

from collections.abc import Iterator
from itertools import chain, groupby

from grader.base.bits import CandidateSet, union
from grader.base.clock import check_time, spare_time
from grader.board.finding import HARDER, Findings
from grader.board.grid import Grid
from grader.solving.scale import has_clues
from grader.solving.solver import Solve
from grader.steps.logged import LoggedStep, logged

SHORTENING = "shortening the path"
_PLAIN = 3.0  # the highest rating of a step that counts as easy
_MOST_TO_POLISH = 12  # steps beyond singles; polishing costs a replay with searches for each


def short_path(solve: Solve, goal: Grid) -> list[LoggedStep] | None:
    """Steps from where a solve began to a position that it reached, none harder than its own.

    None if the strategies do not find their way again.
    """
    if not solve.rounds:
        return []
    search = _Shortening(solve, goal)
    path = search.retold(search.pruned(_needed(list(logged(solve.rounds)), goal)))
    if path is None:
        return None
    with spare_time(SHORTENING, share=1):
        # A step that is found again may remove more than it did, and so make others needless.
        while shorter := search.shorter(path, search.pruned(_beyond_singles(path))):
            path = shorter
        # A pattern may also survive, a little larger, without a fact that its proof used.
        if (count := len(_beyond_singles(path))) <= _MOST_TO_POLISH:
            for n in reversed(range(count)):
                plan = _beyond_singles(path)
                path = search.shorter(path, plan[:n] + plan[n + 1 :], hopeful=True) or path
    return path


def _beyond_singles(steps: list[LoggedStep]) -> list[LoggedStep]:
    return [step for step in steps if not step.is_single]


def _needed(log: list[LoggedStep], goal: Grid) -> list[LoggedStep]:
    """The steps beyond singles that the goal, or a later step that is needed, rests on."""
    wanted = log[0].grid.live & ~goal.live
    kept: list[LoggedStep] = []
    for _, steps in groupby(reversed(log), key=lambda step: step.grid):
        facts = 0
        for step in steps:
            if step.settles & wanted:
                wanted &= ~step.settles
                facts |= step.facts
                kept.append(step)
        wanted |= facts
        check_time()
    return _beyond_singles(kept[::-1])


class _Shortening:
    def __init__(self, solve: Solve, goal: Grid) -> None:
        self._solve = solve
        self._start = solve.rounds[0].grid
        self._to_settle: CandidateSet = self._start.live & ~goal.live
        self._ceiling = max(played.rating for played in solve.rounds)
        self._singles = [technique for technique in solve.ladder if technique.is_single]

    def pruned(self, steps: list[LoggedStep]) -> list[LoggedStep]:
        """Drops each step, hardest first, that the goal can be reached without."""
        # Whatever has been dropped when half the time is gone stays dropped.
        with spare_time(SHORTENING):
            for step in sorted(steps, key=lambda step: step.rating)[::-1]:
                check_time()
                others = [other for other in steps if other is not step]
                if self._reaches_goal(others):
                    steps = others
        return steps

    def shorter(
        self, path: list[LoggedStep], plan: list[LoggedStep], hopeful: bool = False
    ) -> list[LoggedStep] | None:
        """The plan played out, if that takes fewer steps beyond singles than the path."""
        count = len(_beyond_singles(path))
        new = self.retold(plan, hopeful) if len(plan) < count else None
        return new if new and len(_beyond_singles(new)) < count else None

    def retold(self, plan: list[LoggedStep], hopeful: bool = False) -> list[LoggedStep] | None:
        """Singles wherever there are any, and otherwise the easiest step of the plan that holds.

        If `hopeful`, it looks for a step even before the facts that it rested on are known.
        """
        plan = sorted(plan, key=lambda step: step.rating)
        grid, path = self._start, list[LoggedStep]()
        while grid.live & self._to_settle:
            check_time()
            if path and has_clues(grid.board) and not (last := path[-1]).is_single:
                plan.sort(key=lambda step: (not _is_same_idea(last, step), step.rating))
            steps = self._singles_in(grid) or self._planned(grid, plan, hopeful)
            if not steps and (hopeful or not (steps := self._unplanned(grid))):
                return None
            for step in steps:
                if step.changes(grid):
                    path.append(LoggedStep(grid, step.technique, step.finding))
                    grid = step.played_on(grid)
        return path

    def _reaches_goal(self, steps: list[LoggedStep]) -> bool:
        grid = self._start
        while (unknown := grid.unknown) & self._to_settle:
            ready = [step for step in steps if not step.facts & unknown]
            steps = [step for step in steps if step.facts & unknown] if ready else steps
            if not (ready := ready or self._singles_in(grid)):
                return False
            places = union(step.places for step in ready)
            removes = union(step.removes for step in ready)
            learns = [fact for step in ready for fact in step.learns]
            grid = grid.after(places & unknown, removes & unknown, learns)
        return True

    def _singles_in(self, grid: Grid) -> list[LoggedStep]:
        """The easiest singles in a position."""
        for technique in self._singles if grid.singles else ():
            findings = self._solve_from(grid).findings(technique)
            steps = [LoggedStep(grid, technique, finding) for finding in findings]
            if allowed := [step for step in steps if step.rating <= self._ceiling]:
                return allowed
        return []

    def _planned(self, grid: Grid, plan: list[LoggedStep], hopeful: bool) -> list[LoggedStep]:
        ready = [step for step in plan if not step.facts & grid.unknown]
        if hopeful:
            ready += [m for m in plan if m not in ready and not m.technique.strategy.costly]
        for step in ready:
            if plainer := self._plainer(step, grid):
                return [plainer]
            if not (wanted := step.changes(grid)):
                continue
            if (grid.lanes, grid.learnt) == (step.grid.lanes, step.grid.learnt):
                return [step]
            if found := list(self._found_again(step, grid)):
                best = max(found, key=lambda new: _worth(new, wanted))
                return [self._plainer(best, grid) or best]
        return []

    def _plainer(self, step: LoggedStep, grid: Grid) -> LoggedStep | None:
        """An easy step that does all that a hard one has left to do.

        In a variant, once an easy step is pruned, a hard strategy often makes the same deduction.
        """
        if step.rating <= _PLAIN or not has_clues(grid.board) or not (wanted := step.changes(grid)):
            return None
        solve = self._solve_from(grid)
        for technique in chain.from_iterable(solve.ladder.plan_for(grid.board).after_singles):
            if technique.lowest_rating <= _PLAIN and not technique.strategy.costly:
                for finding in solve.findings(technique, every=True):
                    new = LoggedStep(grid, technique, finding)
                    if new.rating <= _PLAIN and not wanted & ~new.settles:
                        return new
        return None

    def _found_again(self, step: LoggedStep, grid: Grid) -> Iterator[LoggedStep]:
        """The steps of the step's strategy, no harder than it, that do some of its work here."""
        technique, wanted = step.technique, step.changes(grid)
        findings: Findings
        if technique.strategy.origin:
            findings = self._solve_from(grid).findings(technique, every=True)
        elif technique.strategy.exhaustive:  # too slow to try every candidate again
            findings = technique.search(grid, wanted)
        else:
            findings = technique.search(grid)
        enough = False
        for finding in findings:
            if finding is not HARDER:
                new = LoggedStep(grid, technique, finding)
                if new.rating <= step.rating and new.settles & wanted:
                    yield new
                enough = enough or new.rating > step.rating or not wanted & ~new.settles
            elif enough:
                return

    def _unplanned(self, grid: Grid) -> list[LoggedStep]:
        """An ordinary step, for when a planned pattern has fallen apart into simpler ones."""
        found = self._solve_from(grid).next_round()
        return list(logged([found]))[:1] if found and found.rating <= self._ceiling else []

    def _solve_from(self, grid: Grid) -> Solve:
        solve = Solve(grid, self._solve.ladder)
        solve.solutions = self._solve.solutions
        return solve


def _is_same_idea(last: LoggedStep, step: LoggedStep) -> bool:
    """The same strategy in the same houses, or on the same clue. Such steps are told together."""
    if last.technique.name != step.technique.name:
        return False
    return (last.proof.houses or last.proof.cells) == (step.proof.houses or step.proof.cells)


def _worth(step: LoggedStep, wanted: CandidateSet) -> tuple[int, float, int, int]:
    done = (step.settles & wanted).bit_count()
    return done, -step.rating, -step.finding.length, step.result.bit_count()
