"""Reading puzzles."""

import json
import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, refused
from grader.readers.inputs import ARGUMENT, Input, read_inputs, read_string
from grader.readers.tables.records import variant_names
from grader.rules.named import check_variants, with_variants
from grader.solving.ladder import NameList, split_names
from grader.solving.registry import Plugins, find_plugins
from grader.writers.restating import restated

OnePuzzle = Entry | Input
Puzzles = Iterable[OnePuzzle] | Input


def read(*inputs: Input, rules: NameList = (), plugins: Plugins = ()) -> Iterator[Entry]:
    """Streams the puzzles of files, folders, links and puzzle text, in order.

    An entry that cannot be read keeps its place as an `Unreadable`. `plugins` may declare rules.
    """
    find_plugins(plugins)
    names = split_names(rules)
    return (restated(entry, names) for entry in read_inputs(inputs, names))


def read_text(text: str, *, rules: NameList = (), plugins: Plugins = ()) -> Iterator[Entry]:
    """Like `read`, but the text is never a file's name or `-`, so it may come from anyone."""
    find_plugins(plugins)
    names = split_names(rules)
    return (restated(entry, names) for entry in read_string(text, names))


def one_entry(puzzle: OnePuzzle, rules: NameList = ()) -> Entry:
    """The one entry that an argument stands for, under any further rules."""
    if not isinstance(puzzle, Puzzle | Unreadable):
        entries = list(islice(read(puzzle, rules=rules), 2))
        if len(entries) != 1:
            found = "several; use read() and take them in turn" if entries else "none"
            raise InputError(f"expected one puzzle, found {found}")
        return entries[0]
    if (names := variant_names(split_names(rules))) and isinstance(puzzle, Puzzle):
        puzzle = with_variants(puzzle, names)
    return restated(puzzle, names)


def many_entries(puzzles: Puzzles, rules: NameList) -> Iterator[Entry]:
    """Of several inputs, one that cannot be opened costs only its own place."""
    names = split_names(rules)
    check_variants(names)
    if isinstance(puzzles, str | os.PathLike):
        return read(puzzles, rules=names)
    return chain.from_iterable(_entries(puzzle, names) for puzzle in puzzles)


def _entries(puzzle: OnePuzzle, rules: tuple[str, ...]) -> Iterator[Entry]:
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
