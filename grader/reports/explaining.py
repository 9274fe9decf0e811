"""From a puzzle to its explanation, or to the verdict on whether it needs guessing."""

from contextlib import suppress
from typing import Any

from attrs import asdict, frozen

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
    ladder = ladder_for(settings)
    try:
        with time_limit(settings.timeout):
            report, solve = solve_entry(entry, ladder, settings.timeout)
            position = _last_position(entry, report, solve)
            if solve is None or report.grade is None:
                return Explanation(**fields_of(report), position=position)
            path = None
            with suppress(OutOfTimeError):
                path = None if full else short_path(solve, solve.grid)
        steps = tuple(map(step_of, one_by_one(solve.rounds) if path is None else path))
    except PluginError as error:
        return Explanation(**fields_of(unanswered(entry, ladder, Status.FAILED, str(error))))
    return Explanation(**fields_of(report), steps=steps, position=position, full=path is None)


def check_entry(entry: Entry, settings: Settings) -> Verdict:
    report, solve = solve_entry(entry, ladder_for(settings).without_trial(), settings.timeout)
    return Verdict(**fields_of(report), position=_last_position(entry, report, solve))


def fields_of(report: Report) -> dict[str, Any]:
    return asdict(report, recurse=False)


def _last_position(entry: Entry, report: Report, solve: Solve | None) -> Snapshot | None:
    if solve and report.grade is not None:
        return snapshot(solve.grid)
    readable = isinstance(entry, Puzzle) and report.status is not Status.UNREADABLE
    return bare_snapshot(entry) if readable and isinstance(entry, Puzzle) else None
