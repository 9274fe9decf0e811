"""Runs a batch on a Dask cluster."""

import logging
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib import import_module

from grader.base.errors import OptionError

CONNECT_SECONDS = 10


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor on the scheduler at this address, and how many threads its workers have."""
    try:
        dask = import_module("distributed")
    except ImportError:
        raise OptionError("--scheduler needs Dask: pip install 'sudoku-grader[dask]'") from None
    if not address.strip():  # Dask would start a cluster of its own
        raise OptionError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    # Dask logs tracebacks for the failures that we put into a sentence.
    for name in ("distributed", "tornado"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [logging.NullHandler()], False
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise OptionError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        yield client.get_executor(pure=False), sum(client.nthreads().values())
