"""A time limit that long searches look at. It needs no signals, so it works in any thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import monotonic

_deadline = ContextVar("deadline", default=inf)
_cuts: ContextVar[list[str]] = ContextVar("cuts")


class OutOfTimeError(Exception):
    """The time limit has passed."""


class time_limit:  # noqa: N801
    """Limits a `with` block to so many seconds, or to an outer limit if that is sooner."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds = inf if seconds is None else seconds

    def __enter__(self) -> None:
        self._token = _deadline.set(min(_deadline.get(), monotonic() + self._seconds))

    def __exit__(self, *_: object) -> None:
        _deadline.reset(self._token)


def time_left() -> float:
    return _deadline.get() - monotonic()


def check_time() -> None:
    """Call this in the outer loop of any search that can be long on a large board."""
    if monotonic() > _deadline.get():
        raise OutOfTimeError


@contextmanager
def spare_time(purpose: str, share: float = 0.5) -> Iterator[None]:
    """Runs optional work, and abandons it with a warning after its share of the time left.

    The work should also be bounded by a count, so that every machine gives the same answer.
    """
    try:
        with time_limit(time_left() * share):
            yield
    except OutOfTimeError:
        _cuts.get([]).append(f"Time ran out for {purpose}; a longer timeout may do better.")


@contextmanager
def cuts_noted() -> Iterator[list[str]]:
    """Collects the warnings of each `spare_time` within the block that ran out."""
    token = _cuts.set([])
    try:
        yield _cuts.get()
    finally:
        _cuts.reset(token)
