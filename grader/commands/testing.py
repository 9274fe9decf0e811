"""The check behind `strategies test`, for the test suites of plugin authors."""

import io
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from math import inf
from time import monotonic
from typing import NamedTuple

from grader.authoring.audit import Audit, audit_entry, bundled_puzzles, joined
from grader.base import clock
from grader.base.errors import InputError, OptionError
from grader.batch.ordered import ordered_map
from grader.output.console import console
from grader.output.ladders import print_fault
from grader.puzzle.puzzle import Entry
from grader.solving.ladder import DEFAULT_TIMEOUT, Settings, ladder_for, plugged_in, read_settings
from grader.solving.registry import declared_names
from grader.solving.strategy import Search

DEFAULT_TIME_LIMIT = 600.0


class Audits(NamedTuple):
    audits: list[Audit]
    puzzles: int  # on which they were tried
    out_of_time: bool


def audit_all(
    names: Sequence[str],
    entries: Iterable[Entry],
    settings: Settings,
    jobs: int | None,
    time_limit: float | None,
    advance: Callable[[], None] = lambda: None,
) -> Audits:
    """Shares the puzzles among processes. The answer is the same for any number of them."""
    if time_limit is not None and not time_limit > 0:
        raise OptionError(f"the time limit must be above 0 seconds, not {time_limit}")
    deadline = monotonic() + (time_limit or inf)
    audits, done = [Audit(strategy=name) for name in names], 0

    def crashed(_: object, cause: str) -> list[Audit]:
        return [Audit(strategy=name, error=cause) for name in names]

    work = partial(_audit_one, names, settings, deadline)
    has_plugins = bool(plugged_in(settings))
    found = ordered_map(work, enumerate(entries), crashed, jobs=jobs, may_crash=has_plugins)
    with closing(found):
        for more in found:
            if more is None:
                return Audits(audits, done, True)
            if isinstance(more, InputError):
                raise more
            pairs = zip(audits, more, strict=True)
            audits, done = [old if old.error else joined(old, new) for old, new in pairs], done + 1
            advance()
            if all(audit.error for audit in audits):
                break
    return Audits(audits, done, False)


def _audit_one(
    names: Sequence[str], settings: Settings, deadline: float, numbered: tuple[int, Entry]
) -> list[Audit] | InputError | None:
    """None if time ran out. An error is returned, as raising it would count as a crash."""
    number, entry = numbered
    try:
        with clock.time_limit(deadline - monotonic()):
            return audit_entry(entry, number, names, ladder_for(settings), settings.timeout)
    except clock.OutOfTimeError:
        return None
    except InputError as error:
        return error


def assert_sound(
    plugin: Search | str | os.PathLike[str],
    puzzles: Iterable[Entry] | None = None,
    *,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> list[Audit]:
    """Tries a plugin's strategies on every position of these puzzles, or of the bundled ones.

    Raises AssertionError, with the position drawn, if one of them takes a wrong step or
    misbehaves, or if it never fires, since then nothing has been checked.
    """
    __tracebackhide__ = True
    settings = read_settings(plugins=[plugin], timeout=timeout)
    entries = bundled_puzzles() if puzzles is None else puzzles
    audits = audit_all(declared_names(settings.plugins), entries, settings, 1, None).audits
    for found in audits:
        if found.error:
            print_fault(console(text := io.StringIO()), found)
            raise AssertionError(text.getvalue().strip())
        if not found.fired:
            raise AssertionError(f"{found.strategy} never fired; pass puzzles in which it should")
    return audits
