"""Grades a stream of entries."""

from collections.abc import Generator, Iterable
from functools import partial
from typing import TYPE_CHECKING

from grader.batch.ordered import ordered_map
from grader.puzzle.puzzle import Entry
from grader.reports.grading import grade_entry, unanswered
from grader.reports.report import Report
from grader.solving.ladder import Settings, ladder_for
from grader.solving.solver import Status

if TYPE_CHECKING:
    from concurrent.futures import Executor


def grade_entries(
    entries: Iterable[Entry],
    settings: Settings,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    may_pause: bool = False,
) -> Generator[Report, None, None]:
    """One report for each entry, in order, whatever goes wrong with any of them."""

    def failed(entry: Entry, cause: str) -> Report:
        return unanswered(entry, ladder_for(settings), Status.FAILED, cause)

    work = partial(grade_entry, settings=settings)
    has_plugins = any(technique.strategy.origin for technique in ladder_for(settings))
    return ordered_map(
        work,
        entries,
        failed,
        jobs=jobs,
        executor=executor,
        slow_items=may_pause,
        may_crash=has_plugins,
    )
