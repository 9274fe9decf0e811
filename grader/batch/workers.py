"""Worker processes that can die one at a time, which a ProcessPoolExecutor's cannot."""

import multiprocessing
import os
import signal
import sys
from multiprocessing.connection import wait
from threading import Thread
from typing import Any

from pebble import ProcessPool


def worker_pool(width: int, context: Any = multiprocessing) -> ProcessPool:
    return ProcessPool(width, initializer=_settle_in, context=context)


def _settle_in() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # so that no plugin can catch it
    # What a plugin prints must not land among the records, nor wait on a lock that was forked.
    sys.stdout = sys.stderr = open(2, "w", 1, errors="backslashreplace", closefd=False)  # noqa: SIM115
    Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
