"""Worker processes that can die one at a time, which a ProcessPoolExecutor's cannot."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from threading import Thread
from types import SimpleNamespace
from typing import Any

from grader.base.errors import GraderError

Task = tuple[Future[Any], Callable[..., Any], tuple[Any, ...], dict[str, Any]]


class WorkerDiedError(Exception):
    """The process ended in the middle of a task. The message says how."""


class Workers(Executor):
    """Up to so many processes, started when needed. Shutting down kills them."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._tasks: SimpleQueue[Task | None] = SimpleQueue()
        self._workers: list[_Worker] = []

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        if len(self._workers) < self._most:
            self._workers.append(_Worker(self._tasks))
        future: Future[Any] = Future()
        self._tasks.put((future, fn, args, kwargs))
        return future

    def replace_dead(self) -> None:
        """Call this after a WorkerDiedError. Forking from the relay's thread would be unsafe."""
        for n, worker in enumerate(self._workers):
            if worker.died:
                self._workers[n] = _Worker(self._tasks)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        workers, self._workers = self._workers, []
        for worker in workers:
            worker.process.kill()
            self._tasks.put(None)
        for worker in workers:
            worker.thread.join()


class _Worker:
    """A process, and the thread that hands it one task at a time."""

    def __init__(self, tasks: SimpleQueue[Task | None]) -> None:
        self.died = False
        self._greeted = False
        try:
            self._pipe, theirs = multiprocessing.Pipe()
            self.process = multiprocessing.Process(target=_serve, args=(theirs,), daemon=True)
            with _interrupts_held(), _stdin_hidden(), theirs:
                self.process.start()
        except OSError as error:
            raise GraderError(f"cannot start a worker: {error.strerror}; try fewer jobs") from error
        self.thread = Thread(target=self._relay, args=(tasks,), daemon=True)
        self.thread.start()

    def _relay(self, tasks: SimpleQueue[Task | None]) -> None:
        with self._pipe:
            while not self.died and (task := tasks.get()):
                future, *call = task
                if future.set_running_or_notify_cancel():
                    try:
                        future.set_result(self._run(call))
                    except Exception as error:
                        future.set_exception(error)
        self.process.join()

    def _run(self, call: object) -> object:
        try:
            self._greeted = self._greeted or self._pipe.recv()
            self._pipe.send(call)
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            raise self._death() from None
        if error:
            raise error
        return result

    def _death(self) -> Exception:
        self.process.join(1)
        self.process.kill()  # in case it only closed the pipe
        self.process.join()
        while (code := self.process.exitcode) is None:  # another thread is just reaping it
            self.process.join()
        self.died = True
        if code > 0 and not self._greeted:
            return GraderError(
                "a worker could not start; a script that uses several jobs must do so"
                ' under `if __name__ == "__main__":`'
            )
        return WorkerDiedError(f"exit code {code}" if code >= 0 else f"signal {-code}")


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child started in here never sees Ctrl-C, not even while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        from multiprocessing.resource_tracker import ensure_running

        ensure_running()  # starting it would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _stdin_hidden() -> Iterator[None]:
    """A forked child closes `sys.stdin`, and would wait for ever if a thread was reading it."""
    stdin = sys.stdin
    sys.stdin = SimpleNamespace(buffer=getattr(stdin, "buffer", None), close=lambda: None)
    try:
        yield
    finally:
        sys.stdin = stdin


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a plugin prints must not land among the records, nor wait on a lock that was forked.
    sys.stdout = sys.stderr = open(2, "w", 1, errors="backslashreplace", closefd=False)  # noqa: SIM115
    Thread(target=_die_with_parent, daemon=True).start()
    try:
        pipe.send(True)
        while True:
            try:
                function, args, kwargs = pipe.recv()
                pipe.send((function(*args, **kwargs), None))
            except Exception as error:
                pipe.send((None, error))
    except OSError:  # the parent has gone
        os._exit(0)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
