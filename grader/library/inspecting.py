"""Inspecting a puzzle in the making."""

from grader.library.reading import one_entry
from grader.puzzle.puzzle import Entry
from grader.readers.inputs import Input
from grader.reports.inspecting import Inspection, inspect_entry
from grader.solving.ladder import DEFAULT_TIMEOUT, NameList


def inspect(
    puzzle: Entry | Input, *, rules: NameList = (), timeout: float | None = DEFAULT_TIMEOUT
) -> Inspection:
    """Finds a puzzle's true candidates and redundant clues, or else a few clues that clash.

    Args:
        puzzle: a Puzzle, or an input that holds one. It may have any number of solutions.
        rules: named variants to add.
        timeout: seconds after which to answer with what has been found, marked as `partial`.
    """
    return inspect_entry(one_entry(puzzle, rules), timeout)
