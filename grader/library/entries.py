"""The entries behind an argument that stands for many puzzles."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain

from grader.base.errors import InputError
from grader.library.reading import one_entry, read
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, refused
from grader.readers.inputs import Input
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
        else:
            yield from read(puzzle, rules=rules)
    except InputError as error:
        if isinstance(puzzle, Puzzle):  # a rule that does not fit it
            yield refused(puzzle, error.cause)
        else:
            yield Unreadable(error.cause, error.source or "", error.line)
