"""The check behind `strategies test`, for the test suites of plugin authors."""

import io
import os
from collections.abc import Iterable

from grader.authoring.audit import Audit, audit, bundled_puzzles
from grader.output.console import console
from grader.output.ladders import print_fault
from grader.puzzle.puzzle import Entry
from grader.solving.ladder import DEFAULT_TIMEOUT, ladder_for, read_settings
from grader.solving.registry import declared_names
from grader.solving.strategy import Search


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
    settings = read_settings({"plugins": [plugin], "timeout": timeout})
    entries = bundled_puzzles() if puzzles is None else puzzles
    audits = audit(declared_names(settings.plugins), entries, ladder_for(settings), timeout)
    for found in audits:
        if found.error:
            print_fault(console(text := io.StringIO()), found)
            raise AssertionError(text.getvalue().strip())
        if not found.fired:
            raise AssertionError(f"{found.strategy} never fired; pass puzzles in which it should")
    return audits
