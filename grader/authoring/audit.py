"""Tries strategies on every position of many solves, and checks each step against the solution."""

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

from attrs import define, evolve, frozen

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
    """How one strategy fared. Its test stops at its first fault."""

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
    # To test many built-in strategies quickly, each gets a sample. A plugin gets every position.
    interval = 1 + sum(not own[0].strategy.origin for own in techniques) // _BUILT_INS_TO_A_POSITION
    audits = []
    for own in techniques:
        auditor = _Auditor(own, ladder, timeout, 1 if own[0].strategy.origin else interval, number)
        audits.append(auditor.run(report, solve, solve.solutions[0]))
        check_time()
    return audits


def joined(*audits: Audit) -> Audit:
    """One strategy's audits as one. Only the last may have a fault."""
    positions = sum(audit.positions for audit in audits)
    spent = sum(audit.microseconds * audit.positions for audit in audits)
    return evolve(
        audits[-1],
        positions=positions,
        fired=sum(audit.fired for audit in audits),
        steps=sum(audit.steps for audit in audits),
        microseconds=round(spent / max(positions, 1), 1),
        changes=tuple(change for audit in audits for change in audit.changes),
    )


@define
class _Auditor:
    """Audits one strategy on one puzzle."""

    techniques: list[Technique]  # the strategy's places on the ladder
    ladder: Ladder
    timeout: float | None
    interval: int  # it tries one position in so many, and those where the solve used it
    seen: int  # counts positions; each puzzle starts at another number, to vary the sample

    @property
    def strategy(self) -> Strategy:
        return self.techniques[0].strategy

    def run(self, report: Report, solve: Solve, solution: CandidateSet) -> Audit:
        tries = []
        for grid in self._positions(solve):
            # A copy, so that the strategy pays for whatever views it asks for.
            tries.append(
                self._try(Grid(grid.board, grid.puzzle, grid.lanes, grid.learnt), solution)
            )
            if tries[-1].error:
                return evolve(joined(*tries), position=snapshot(grid))
        audit, is_plugin = joined(Audit(strategy=self.strategy.name), *tries), self.strategy.origin
        if audit.fired if is_plugin else report.hardest == self.strategy.name:
            return self._compared(audit, report, solve.grid.puzzle)
        return audit

    def _positions(self, solve: Solve) -> Iterator[Grid]:
        """For a costly strategy, only those in which the singles have run out."""
        for played in solve.rounds:
            if not (self.strategy.costly and played.singles):
                self.seen += 1
                if self.seen % self.interval == 0 or played.technique in self.techniques:
                    yield played.grid
        if not solve.grid.is_full:
            yield solve.grid

    def _try(self, grid: Grid, solution: CandidateSet) -> Audit:
        audit, steps, started = Audit(strategy=self.strategy.name, positions=1), [], perf_counter()
        try:
            with time_limit(self.timeout):
                for technique in self.techniques:
                    found = guarded_search(self.strategy, technique.search, grid)
                    steps += [(technique, finding) for finding in found]
                spent = 1e6 * (perf_counter() - started)
                audit = evolve(audit, fired=int(bool(steps)), steps=len(steps), microseconds=spent)
                for technique, finding in steps:
                    if wrong := mistake(finding, grid, solution):
                        audit = evolve(audit, error=fault(self.strategy, wrong))
                        step = step_of(LoggedStep(grid, technique, finding))
                        return evolve(audit, wrong_step=step)
                if steps:
                    step_of(LoggedStep(grid, *steps[0]))  # it must also be able to say why
        except (PluginError, OutOfTimeError) as error:
            cause = audit.error or str(error) or fault(self.strategy, "ran out of time")
            return evolve(audit, error=cause)
        return audit

    def _compared(self, audit: Audit, known: Report, puzzle: Puzzle) -> Audit:
        """Grades the puzzle the other way: with a plugin, or without a built-in strategy."""
        is_plugin = bool(self.strategy.origin)
        other = self.ladder.keeping(
            lambda t: is_plugin if t in self.techniques else not t.strategy.origin
        )
        report, solve = solve_entry(puzzle, other, self.timeout)
        if solve and solve.fault:
            return evolve(audit, error=solve.fault, position=snapshot(solve.grid))
        if report.status is Status.TIMEOUT or _outcome(report) == _outcome(known):
            return audit
        change = GradeChange(known, report) if is_plugin else GradeChange(report, known)
        return evolve(audit, changes=(change,))


def _outcome(report: Report) -> tuple[object, ...]:
    return report.status, report.grade, report.hardest
