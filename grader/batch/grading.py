"""Answers a stream of entries."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from grader.batch.ordered import ordered_map
from grader.puzzle.puzzle import Entry
from grader.reports.grading import grade_entry
from grader.reports.report import Report
from grader.reports.result import about
from grader.solving.ladder import Settings, ladder_for, plugged_in
from grader.solving.solver import Status

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Task(NamedTuple):
    """What to do with each entry."""

    settings: Settings
    work: Callable[..., Report] = grade_entry  # takes an entry, `settings` and the options
    kind: type[Report] = Report  # what `work` returns
    options: tuple[tuple[str, object], ...] = ()  # its other arguments, by name


def answer_entries(
    entries: Iterable[Entry],
    task: Task,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    may_pause: bool = False,
) -> Generator[Report, None, None]:
    """One report for each entry, in order, whatever goes wrong with any of them."""
    settings = task.settings

    def failed(entry: Entry, cause: str) -> Report:
        label = ladder_for(settings).label
        return task.kind(**about(entry), status=Status.FAILED, scale=label, error=cause)

    work = partial(task.work, settings=settings, **dict(task.options))
    has_plugins = bool(plugged_in(settings))
    return ordered_map(
        work,
        entries,
        failed,
        jobs=jobs,
        executor=executor,
        slow_items=may_pause,
        may_crash=has_plugins,
    )


def answer_in_pairs(
    entries: Iterable[Entry],
    task: Task,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    may_pause: bool = False,
) -> Generator[tuple[Entry, Report], None, None]:
    """Like `answer_entries`, but gives each entry with its report."""
    waiting: deque[Entry] = deque()  # each entry, until its report comes back

    def noted(entry: Entry) -> Entry:
        waiting.append(entry)
        return entry

    def paired(
        reports: Generator[Report, None, None],
    ) -> Generator[tuple[Entry, Report], None, None]:
        with closing(reports):
            yield from ((waiting.popleft(), report) for report in reports)

    return paired(answer_entries(map(noted, entries), task, jobs, executor, may_pause))
