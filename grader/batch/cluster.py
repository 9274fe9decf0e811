"""Runs a batch on a Dask cluster."""

import logging
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from importlib import import_module

from grader.base.errors import OptionError

CONNECT_SECONDS = 10


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor on the scheduler at this address, and how many threads its workers have."""
    try:
        dask = import_module("distributed")
    except ImportError:
        raise OptionError('--scheduler needs Dask; in a clone, run pip install ".[dask]"') from None
    if not address.strip():  # Dask would start a cluster of its own
        raise OptionError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    with ExitStack() as stack:
        # Dask logs tracebacks for failures that it gets over, or that we put into a sentence.
        logging.disable()
        stack.callback(logging.disable, logging.NOTSET)
        try:
            client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
            stack.enter_context(client)
            threads = sum(client.nthreads().values())
        except Exception as error:
            raise OptionError(f"no Dask scheduler answers at {address}: {error}") from None
        yield client.get_executor(pure=False), threads
