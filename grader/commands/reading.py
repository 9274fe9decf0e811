"""Reading puzzles."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any, Protocol

from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, refused
from grader.readers.accounts import accounted
from grader.readers.inputs import ARGUMENT, Input, read_inputs, read_string
from grader.readers.tables.records import variant_names
from grader.rules.named import check_variants, with_variants
from grader.solving.ladder import NameList, split_names
from grader.solving.registry import Plugins, find_plugins
from grader.writers.restating import restated


class Tabular(Protocol):
    """An array, or a data frame."""

    @property
    def shape(self) -> Any: ...

    def __iter__(self) -> Iterator[Any]: ...


OnePuzzle = Entry | Input | Tabular | Sequence[Any] | Mapping[str, Any]
Puzzles = Iterable[OnePuzzle] | Input | Tabular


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
        entries = list(islice(_read_any(puzzle, split_names(rules)), 2))
        if len(entries) != 1:
            found = "several; use read() and take them in turn" if entries else "none"
            raise InputError(f"expected one puzzle, found {found}")
        return entries[0]
    if (names := variant_names(split_names(rules))) and isinstance(puzzle, Puzzle):
        puzzle = with_variants(puzzle, names)
    return restated(puzzle, names)


def many_entries(puzzles: Puzzles, rules: NameList) -> Iterator[Entry]:
    """Of several inputs, one that cannot be opened costs only its own place."""
    from grader.readers.tables.frames import is_whole

    names = split_names(rules)
    check_variants(names)
    if getattr(puzzles, "shape", [1])[:1] == (0,):  # a frame with no rows left
        return iter([])
    if isinstance(puzzles, str | os.PathLike) or is_whole(puzzles):
        return _read_any(puzzles, names)
    return chain.from_iterable(_entries(puzzle, names) for puzzle in puzzles)


def _entries(puzzle: OnePuzzle, rules: tuple[str, ...]) -> Iterator[Entry]:
    try:
        if isinstance(puzzle, Puzzle | Unreadable):
            yield one_entry(puzzle, rules)
        else:
            yield from _read_any(puzzle, rules)
    except InputError as error:
        if isinstance(puzzle, Puzzle):  # a rule that does not fit it
            yield refused(puzzle, error.cause)
        else:
            yield Unreadable(error.cause, error.source or "", error.line)


def _read_any(value: object, rules: tuple[str, ...]) -> Iterator[Entry]:
    if isinstance(value, str | os.PathLike):
        return read(value, rules=rules)
    from grader.readers.tables.frames import read_data

    entries = accounted(partial(read_data, value, ARGUMENT), ARGUMENT, variant_names(rules))
    return (restated(entry, rules) for entry in entries)
