"""Worker processes that can die one at a time, which a ProcessPoolExecutor's cannot.

Each has a pipe and a thread of its own, and shares no lock, so its death touches no other.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, InvalidStateError
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

Result = TypeVar("Result")
_Task = tuple[Callable[[], Any], Future[Any]]

_MOST_STARTS = 3  # for one task, if each new worker dies before it takes it
_STARTING = Lock()  # one at a time, or a fork would inherit another worker's pipe


class WorkerDiedError(Exception):
    """A worker died while it held the task."""

    def __init__(self, code: int) -> None:
        super().__init__(code)
        self.code = code  # its exit code, or minus its signal


class WorkerPool:
    """Its workers start with the first task."""

    def __init__(self, width: int, context: Any = multiprocessing) -> None:
        self._tasks: SimpleQueue[_Task | None] = SimpleQueue()
        self._workers = [_Worker(context) for _ in range(width)]
        self._threads: list[Thread] = []

    def submit(self, work: Callable[[], Result]) -> Future[Result]:
        """Cancelling the future ends the process that is working on it."""
        if not self._threads:
            for worker in self._workers:  # before there are threads, which a fork does not keep
                worker.start()
            for worker in self._workers:
                self._threads.append(Thread(target=worker.serve, args=[self._tasks], daemon=True))
                self._threads[-1].start()
        future: Future[Result] = Future()
        self._tasks.put((work, future))
        return future

    def end(self) -> None:
        for worker in self._workers:
            worker.retire()
            self._tasks.put(None)
        for thread in self._threads:
            thread.join()


class _Worker:
    """One place in a pool: a process, which is replaced when it dies."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self._process: Any = None
        self._is_retired = False

    def start(self) -> None:
        with _STARTING:
            if self._is_retired:
                raise BrokenExecutor
            self._pipe, theirs = self._context.Pipe()
            with theirs:
                process = self._context.Process(target=_work, args=[theirs], daemon=True)
                process.start()
            self._process = process

    def retire(self) -> None:
        with _STARTING:
            self._is_retired = True
            if process := self._process:
                process.kill()

    def serve(self, tasks: SimpleQueue[_Task | None]) -> None:
        for work, future in iter(tasks.get, None):
            with suppress(InvalidStateError):  # it has been cancelled
                try:
                    if not future.cancelled():
                        future.set_result(self._run(work, future))
                except Exception as error:
                    future.set_exception(error)
        self._reap()

    def _run(self, work: Callable[[], Any], future: Future[Any]) -> Any:
        self._hand_over(work)
        process = self._process
        future.add_done_callback(lambda _: future.cancelled() and process.kill())
        try:
            has_raised, outcome = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerDiedError(self._reap()) from None
        if has_raised:
            raise outcome
        return outcome

    def _hand_over(self, work: Callable[[], Any]) -> None:
        """A worker that died while it was idle never takes the task, which goes to a new one."""
        for _ in range(_MOST_STARTS):
            if not self._process:
                self.start()
            try:
                self._pipe.send(work)
                self._pipe.recv_bytes()
                return
            except (EOFError, OSError):
                self._reap()
        raise BrokenExecutor

    def _reap(self) -> int:
        """Ends the process, if there is one, and gives its exit code."""
        if not (process := self._process):
            return 0
        process.kill()
        process.join()
        self._pipe.close()
        self._process = None
        return int(process.exitcode or 0)


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends us
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # What a plugin prints must not land among the records, nor wait on a lock that was forked.
    sys.stdout = sys.stderr = open(2, "w", 1, errors="backslashreplace", closefd=False)  # noqa: SIM115
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            work = pipe.recv()
            pipe.send_bytes(b"taken")
            try:
                pipe.send((False, work()))
            except Exception as error:
                pipe.send((True, error))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
