"""From a puzzle to its explanation, or to the verdict on whether it needs guessing."""

from contextlib import suppress
from typing import Any

from attrs import asdict, evolve, frozen

from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import PluginError
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.grading import solve_entry, unanswered
from grader.reports.moves import one_by_one
from grader.reports.report import Report
from grader.reports.shortpath import short_path
from grader.reports.steps import Snapshot, Step, bare_snapshot, snapshot, step_of
from grader.solving.ladder import Settings, ladder_for
from grader.solving.solver import Solve, Status

_LEAST_TIME_FOR_WORDS = 1.0  # seconds


@frozen(kw_only=True)
class Explanation(Report):
    """The report that `grade` gives, with the steps from the givens to `position`."""

    steps: tuple[Step, ...] = ()
    position: Snapshot | None = None  # where the steps end; an improper puzzle's givens
    full: bool = False  # every logged step, as asked or because no short path was found in time


@frozen(kw_only=True)
class Verdict(Report):
    """The report of a solve that uses no trial strategy."""

    position: Snapshot | None = None  # where logic ends; an improper puzzle's givens


def explain_entry(entry: Entry, settings: Settings, full: bool = False) -> Explanation:
    ladder, timeout = ladder_for(settings), settings.timeout
    try:
        with time_limit(timeout):
            report, solve = solve_entry(entry, ladder, timeout)
            told = Explanation(**fields_of(report), position=_last_position(entry, report, solve))
            if solve is None or report.grade is None:
                return told
            path = None
            with suppress(OutOfTimeError):
                path = None if full else short_path(solve, solve.grid)
        # Wording has time of its own, so that a solve that ran out can still be shown.
        with time_limit(timeout and max(timeout, _LEAST_TIME_FOR_WORDS)):
            steps = tuple(map(step_of, one_by_one(solve.rounds) if path is None else path))
    except (PluginError, OutOfTimeError) as error:
        return Explanation(**fields_of(interrupted(entry, settings, error)))
    return evolve(told, steps=steps, full=path is None)


def check_entry(entry: Entry, settings: Settings) -> Verdict:
    report, solve = solve_entry(entry, ladder_for(settings).without_trial(), settings.timeout)
    return Verdict(**fields_of(report), position=_last_position(entry, report, solve))


def interrupted(entry: Entry, settings: Settings, error: PluginError | OutOfTimeError) -> Report:
    """The report on a puzzle whose steps could not be found or put into words."""
    ladder = ladder_for(settings)
    if isinstance(error, PluginError):
        return unanswered(entry, ladder, Status.FAILED, str(error))
    causes = [f"out of time after {settings.timeout:g} s", str(error)]
    return unanswered(entry, ladder, Status.TIMEOUT, ": ".join(filter(None, causes)))


def fields_of(report: Report) -> dict[str, Any]:
    return asdict(report, recurse=False)


def _last_position(entry: Entry, report: Report, solve: Solve | None) -> Snapshot | None:
    if solve and report.grade is not None:
        return snapshot(solve.grid)
    improper = report.status in (Status.NO_SOLUTION, Status.MULTIPLE_SOLUTIONS)
    return bare_snapshot(entry) if improper and isinstance(entry, Puzzle) else None
