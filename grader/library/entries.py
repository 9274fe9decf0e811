"""The entries behind an argument that stands for many puzzles."""

import json
import os
from collections.abc import Iterable, Iterator
from itertools import chain

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.library.reading import one_entry, read, read_text
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, refused
from grader.readers.inputs import ARGUMENT, Input
from grader.rules.named import check_variants
from grader.solving.ladder import NameList, split_names

Puzzles = Iterable[Entry | Input] | Input


def many_entries(puzzles: Puzzles, rules: NameList) -> Iterator[Entry]:
    """Of several inputs, one that cannot be opened costs only its own place."""
    names = split_names(rules)
    check_variants(names)
    if isinstance(puzzles, str | os.PathLike):
        return read(puzzles, rules=names)
    return chain.from_iterable(_entries(puzzle, names) for puzzle in puzzles)


def _entries(puzzle: Entry | Input, rules: tuple[str, ...]) -> Iterator[Entry]:
    try:
        if isinstance(puzzle, Puzzle | Unreadable):
            yield one_entry(puzzle, rules)
        elif isinstance(puzzle, str | os.PathLike):
            yield from read(puzzle, rules=rules)
        else:
            yield from _spelled_by(puzzle, rules)
    except InputError as error:
        if isinstance(puzzle, Puzzle):  # a rule that does not fit it
            yield refused(puzzle, error.cause)
        else:
            yield Unreadable(error.cause, error.source or "", error.line)


def _spelled_by(value: object, rules: tuple[str, ...]) -> Iterator[Entry]:
    """A data frame's cell may be missing, a number, or an array of digits."""
    value = getattr(value, "tolist", lambda: value)()
    if isinstance(value, list | tuple):
        listed = json.dumps(
            {"puzzle": value}, default=lambda row: getattr(row, "tolist", row.__str__)()
        )
        return read_text(listed, rules=rules)
    if isinstance(value, int) and 10**15 < value < 10**729:
        return read_text(str(value), rules=rules)
    return iter([Unreadable(f"{quoted(str(value))} is not a puzzle", ARGUMENT)])
