"""Worker processes that can die one at a time, which a ProcessPoolExecutor's cannot."""

import multiprocessing
import os
import signal
import sys
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, cast

from pebble import ProcessPool


class WorkerPool(ProcessPool):
    """Pebble drops its locks before it ends its workers, and one still starting fails noisily.

    So this pool holds them until the workers are gone.
    """

    def __init__(self, width: int, context: Any = multiprocessing) -> None:
        self._keeper = _LockKeeper(context)
        super().__init__(width, initializer=_settle_in, context=cast(Any, self._keeper))

    def end(self) -> None:
        self.stop()  # type: ignore[no-untyped-call]
        self.join()
        self._keeper.locks.clear()


class _LockKeeper:
    """A multiprocessing context that remembers the locks that it makes."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self.locks: list[object] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def RLock(self) -> object:  # noqa: N802
        self.locks.append(self._context.RLock())
        return self.locks[-1]


def _settle_in() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # so that no plugin can catch it
    # What a plugin prints must not land among the records, nor wait on a lock that was forked.
    sys.stdout = sys.stderr = open(2, "w", 1, errors="backslashreplace", closefd=False)  # noqa: SIM115
    Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
