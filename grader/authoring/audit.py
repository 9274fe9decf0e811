"""Tries strategies on every position of many solves, and checks each step against the solution."""

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

from attrs import Factory, define, evolve, frozen

from grader.base.bits import CandidateSet
from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError, check_time, time_limit
from grader.base.errors import InputError, PluginError
from grader.board.grid import Grid
from grader.puzzle.puzzle import Entry, Puzzle
from grader.readers.inputs import read_inputs
from grader.reports.grading import solve_entry
from grader.reports.report import Report
from grader.solving.guard import fault, guarded_search, mistake
from grader.solving.ladder import Ladder, Technique
from grader.solving.solver import Solve, Status
from grader.solving.strategy import Strategy
from grader.steps.logged import LoggedStep
from grader.steps.step import Snapshot, Step, snapshot, step_of

_BUILT_INS_TO_A_POSITION = 4


class GradeChange(NamedTuple):
    """A puzzle whose hardest step depends on the strategy."""

    without: Report
    with_it: Report


@frozen(kw_only=True)
class Audit:
    """How one strategy fared. Its trial stops at its first fault."""

    strategy: str
    positions: int = 0  # tried
    fired: int = 0  # the positions in which it had a step
    steps: int = 0
    microseconds: float = 0.0  # for a position, on average
    changes: tuple[GradeChange, ...] = ()
    error: str | None = None
    position: Snapshot | None = None  # where it went wrong
    wrong_step: Step | None = None


def bundled_puzzles() -> Iterator[Entry]:
    """Classics first, as a fault or an example is easiest to follow there."""
    files = catalog_files("puzzles")
    return read_inputs([files[name] for name in sorted(files, key=lambda n: n != "classics")])


def audit_entry(
    entry: Entry, number: int, names: Sequence[str], ladder: Ladder, timeout: float | None
) -> list[Audit]:
    """Tries strategies on one puzzle's positions, in a solve by the built-in strategies alone.

    Raises OutOfTimeError if an outer time limit passes.
    """
    report, solve = solve_entry(entry, ladder.without_plugins, timeout)
    check_time()
    if not (solve and solve.solutions and report.grade):
        cause = f"a strategy cannot be tested on this puzzle: {report.error}"
        raise InputError(cause, report.source, report.line)
    techniques = [[t for t in ladder if t.name == name] for name in names]
    # Many built-in strategies share the positions out. A plugin always gets them all.
    interval = 1 + sum(not own[0].strategy.origin for own in techniques) // _BUILT_INS_TO_A_POSITION
    audits = []
    for own in techniques:
        auditor = _Auditor(own, ladder, timeout, 1 if own[0].strategy.origin else interval, number)
        auditor.run(report, solve, solve.solutions[0])
        check_time()
        audits.append(auditor.audit())
    return audits


def joined(earlier: Audit, later: Audit) -> Audit:
    """One strategy's audits on two sets of puzzles, up to its first fault."""
    if earlier.error:
        return earlier
    positions = earlier.positions + later.positions
    spent = sum(audit.microseconds * audit.positions for audit in (earlier, later))
    return evolve(
        later,
        positions=positions,
        fired=earlier.fired + later.fired,
        steps=earlier.steps + later.steps,
        microseconds=round(spent / max(positions, 1), 1),
        changes=earlier.changes + later.changes,
    )


@define
class _Auditor:
    techniques: list[Technique]  # one strategy's
    ladder: Ladder
    timeout: float | None
    interval: int  # it tries one position in so many, and those where the solve used it
    offered: int
    positions: int = 0
    fired: int = 0
    steps: int = 0
    seconds: float = 0.0
    changes: list[GradeChange] = Factory(list)
    error: str | None = None
    position: Snapshot | None = None
    wrong_step: Step | None = None

    @property
    def strategy(self) -> Strategy:
        return self.techniques[0].strategy

    def run(self, report: Report, solve: Solve, solution: CandidateSet) -> None:
        for grid in self._positions(solve):
            # A copy, so that the strategy pays for whatever views it asks for.
            self._try(Grid(grid.board, grid.puzzle, grid.lanes, grid.learnt), solution)
            if self.error:
                self.position = snapshot(grid)
                return
        is_plugin = bool(self.strategy.origin)
        may_matter = self.fired if is_plugin else report.hardest == self.strategy.name
        if may_matter:
            self._compare(report, solve.grid.puzzle, is_plugin)

    def _positions(self, solve: Solve) -> Iterator[Grid]:
        """For a costly strategy, only those in which the singles have run out."""
        for played in solve.rounds:
            if not (self.strategy.costly and played.singles):
                self.offered += 1
                if self.offered % self.interval == 0 or played.technique in self.techniques:
                    yield played.grid
        if not solve.grid.is_full:
            yield solve.grid

    def _try(self, grid: Grid, solution: CandidateSet) -> None:
        self.positions += 1
        steps = []
        try:
            with time_limit(self.timeout):
                for technique in self.techniques:
                    started = perf_counter()
                    found = guarded_search(technique.strategy, technique.search, grid)
                    self.seconds += perf_counter() - started
                    steps += [LoggedStep(grid, technique, finding) for finding in found]
                self.fired += bool(steps)
                self.steps += len(steps)
                for step in steps:
                    if wrong := mistake(step.finding, grid, solution):
                        self.error = fault(step.technique.strategy, wrong)
                        self.wrong_step = step_of(step)
                        return
                if steps:
                    step_of(steps[0])  # it must also be able to say why
        except (PluginError, OutOfTimeError) as error:
            self.error = (
                self.error or str(error) or fault(self.techniques[0].strategy, "ran out of time")
            )

    def _compare(self, known: Report, puzzle: Puzzle, is_plugin: bool) -> None:
        """Grades the puzzle the other way: with a plugin, or without a built-in strategy."""
        other = self.ladder.keeping(
            lambda t: is_plugin if t in self.techniques else not t.strategy.origin
        )
        report, solve = solve_entry(puzzle, other, self.timeout)
        if solve and solve.fault:
            self.error, self.position = solve.fault, snapshot(solve.grid)
        elif report.status is not Status.TIMEOUT and _outcome(report) != _outcome(known):
            pair = (known, report) if is_plugin else (report, known)
            self.changes.append(GradeChange(*pair))

    def audit(self) -> Audit:
        return Audit(
            strategy=self.strategy.name,
            positions=self.positions,
            fired=self.fired,
            steps=self.steps,
            microseconds=round(self.seconds / max(self.positions, 1) * 1e6, 1),
            changes=tuple(self.changes),
            error=self.error,
            position=self.position,
            wrong_step=self.wrong_step,
        )


def _outcome(report: Report) -> tuple[object, ...]:
    return report.status, report.grade, report.hardest
