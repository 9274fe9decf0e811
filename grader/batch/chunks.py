"""Sends items to an executor in chunks, and puts the results back in order."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from functools import partial
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar

from grader.base.errors import GraderError, cause_of
from grader.batch.feed import Feed
from grader.batch.workers import WorkerDiedError, WorkerPool

Item = TypeVar("Item")
Result = TypeVar("Result")

# Long enough to hide the cost of sending a chunk, short enough that all workers end together.
CHUNK_SECONDS = 0.1
MAX_CHUNK = 256
AHEAD = 1024  # items for each worker that may wait behind a slow one


class Raised(NamedTuple):
    """Stands in place of the result of an item that failed."""

    cause: str


def run_chunk(
    work: Callable[[Item], Result], items: list[Item], limit: float
) -> tuple[list[Result | Raised], float]:
    """The results, and the seconds taken. It stops at the limit, so that others can do the rest."""
    start = monotonic()
    results: list[Result | Raised] = []
    for item in items:
        try:
            results.append(work(item))
        except Exception as error:
            results.append(Raised(cause_of(error)))
        if monotonic() - start > limit:
            break
    return results, monotonic() - start


class Chunk(NamedTuple):
    start: int  # the place of its first item among all
    items: list[Any]
    suspect: bool = False  # it was there when a worker died, and now runs by itself
    is_ours: bool = False  # it went to our own workers


class Dispatch(Generic[Item, Result]):
    """Keeps `width` workers busy: an executor's, or else our own."""

    def __init__(
        self,
        work: Callable[[Item], Result],
        failed: Callable[[Item, str], Result],
        width: int,
        executor: Executor | None,
    ) -> None:
        self._work, self._failed, self._width = work, failed, width
        self._own = WorkerPool(width)  # it starts with its first task
        self._executor = executor
        self._running: dict[Future[Any], Chunk] = {}
        self._ended: SimpleQueue[Future[Any]] = SimpleQueue()
        self._done: dict[int, list[Result]] = {}  # by their chunk's start
        self._size = 1
        self._recent_items = self._recent_seconds = 0.0

    def results(self, feed: Feed[Item]) -> Iterator[Result]:
        sent = given = 0
        while feed or given < sent:
            has_room = len(self._running) < 2 * self._width and sent - given < AHEAD * self._width
            sending = has_room and bool(feed)
            if sending and (items := feed.take(self._size)):
                self._submit(Chunk(sent, items))
                sent += len(items)
            self._collect(wait=not sending)
            while results := self._done.pop(given, None):
                given += len(results)
                yield from results

    def close(self) -> None:
        for future in self._running:
            future.cancel()
        self._own.end()

    def _submit(self, chunk: Chunk) -> None:
        chunk = chunk._replace(is_ours=self._executor is None)
        task = partial(run_chunk, self._work, chunk.items, 3 * CHUNK_SECONDS)
        try:
            future = (self._executor or self._own).submit(task)
        except BrokenExecutor as error:
            self._recover(chunk, error)
        except Exception as error:
            raise _cannot_go_on(error) from error
        else:
            self._running[future] = chunk
            future.add_done_callback(self._ended.put)

    def _collect(self, wait: bool) -> None:
        while True:
            try:
                future = self._ended.get(wait, timeout=0.5)  # on Windows, Ctrl-C ends no wait
            except Empty:
                return
            wait = False
            chunk = self._running.pop(future)
            try:
                results, seconds = future.result()
            except (Exception, CancelledError) as error:
                self._recover(chunk, error)
            else:
                self._resize(len(results), seconds)
                self._accept(chunk, results)

    def _accept(self, chunk: Chunk, results: list[Any]) -> None:
        self._done[chunk.start] = [
            self._failed(item, result.cause) if type(result) is Raised else result
            for item, result in zip(chunk.items, results, strict=False)
        ]
        left = len(chunk.items) - len(results)
        size = max(min(self._size, left // self._width), 1)
        for n in range(len(results), len(chunk.items), size):
            self._submit(Chunk(chunk.start + n, chunk.items[n : n + size]))

    def _resize(self, items: int, seconds: float) -> None:
        """Sizes the next chunks by the recent speed."""
        self._recent_items = 0.9 * self._recent_items + items
        self._recent_seconds = 0.9 * self._recent_seconds + seconds + 1e-9
        fitting = int(CHUNK_SECONDS * self._recent_items / self._recent_seconds)
        self._size = max(min(fitting, 2 * self._size, MAX_CHUNK), 1)

    def _recover(self, chunk: Chunk, error: BaseException) -> None:
        """After a worker's death, retries its items one at a time to find which is to blame."""
        if isinstance(error, BrokenExecutor) and not chunk.is_ours:
            self._executor = None  # one death ends a ProcessPoolExecutor for good
            self._submit(chunk)
        elif not isinstance(error, WorkerDiedError) and type(error).__name__ != "KilledWorker":
            raise _cannot_go_on(error) from error
        elif chunk.suspect:
            code = getattr(error, "code", 0)
            how = f" (exit code {code})" if code > 0 else f" (signal {-code})" if code else ""
            self._accept(chunk, [Raised(f"the worker died on this puzzle{how}")])
        else:
            for n, item in enumerate(chunk.items, chunk.start):
                self._submit(Chunk(n, [item], suspect=True))


def _cannot_go_on(error: BaseException) -> GraderError:
    if isinstance(error, GraderError):
        return GraderError(str(error))
    if isinstance(error, BrokenExecutor):
        return GraderError(
            "the workers could not start; try fewer jobs, or in a script use several jobs only"
            ' under `if __name__ == "__main__":`'
        )
    if isinstance(error, CancelledError):
        return GraderError("the work was cancelled: the executor or its scheduler has stopped")
    return GraderError(f"the workers cannot do the work: {type(error).__name__}: {error}")
