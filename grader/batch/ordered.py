"""A lazy, ordered, parallel `map`. An item that fails does not stop the others."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from grader.base.errors import OptionError, cause_of
from grader.batch.feed import Feed, SlowFeed

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_JOBS = 1024
HANDFUL = 32  # items are done sooner than workers start,
SECONDS_ALONE = 1.0  # unless they have already taken this long


def ordered_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    failed: Callable[[Item, str], Result],
    *,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    slow_items: bool = False,
    may_crash: bool = False,
) -> Generator[Result, None, None]:
    """Yields `work(item)` for each item, in order, reading only a bounded way ahead.

    Closing the generator stops the workers, so the items may be endless.

    Args:
        work: must be fit to pickle, as must the items and results.
        failed: makes the result of an item that raised or killed its worker, given the cause.
        jobs: the number of processes. None is all cores, or this process alone for a handful.
            With an executor, it is how many tasks that can run at once.
        executor: runs the work instead of our own processes, and is left running.
        slow_items: the items may pause, as on a pipe, and can be drawn from another thread.
        may_crash: use workers even for a handful, unless `jobs` is 1.
    """
    check_jobs(jobs)
    if executor is None and jobs is None and may_crash:
        jobs = cores()
    elif executor is None and (jobs or cores()) == 1:
        return _alone(work, items, failed)
    return _shared(work, items, failed, jobs, executor, SlowFeed if slow_items else Feed)


def check_jobs(jobs: int | None) -> None:
    if jobs is not None and not (isinstance(jobs, int) and 1 <= jobs <= MAX_JOBS):
        raise OptionError(f"jobs must be a whole number from 1 to {MAX_JOBS}, not {jobs!r}")


def cores() -> int:
    """How many this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _alone(
    work: Callable[[Item], Result], items: Iterable[Item], failed: Callable[[Item, str], Result]
) -> Generator[Result, None, None]:
    for item in items:
        try:
            result = work(item)
        except Exception as error:
            result = failed(item, cause_of(error))
        yield result


def _shared(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    failed: Callable[[Item, str], Result],
    jobs: int | None,
    executor: "Executor | None",
    kind_of_feed: type[Feed[Item]],
) -> Generator[Result, None, None]:
    with closing(kind_of_feed(items)) as feed:
        if jobs is None and executor is None:
            yield from _alone(work, _while_few(feed), failed)
        if feed:
            from grader.batch.chunks import Dispatch

            width = jobs or cores()
            with closing(Dispatch(work, failed, width, executor)) as dispatch:
                yield from dispatch.results(feed)
        if feed.error:  # only now, so that the results before it are not lost
            raise feed.error


def _while_few(feed: Feed[Item]) -> Iterator[Item]:
    """Items to do in this process, until there prove to be enough to be worth starting workers."""
    spent = 0.0
    while feed and (waiting := feed.gather(HANDFUL + 1)) <= HANDFUL:
        for left in range(waiting, 0, -1):
            if spent > SECONDS_ALONE and left > 1:
                return
            start = monotonic()
            yield from feed.take(1)
            spent += monotonic() - start
