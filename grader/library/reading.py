"""Reading puzzles."""

from collections.abc import Iterator
from itertools import islice

from grader.base.errors import InputError
from grader.output.restating import restated
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.readers.inputs import Input, read_inputs, read_string
from grader.readers.tables.records import variant_names
from grader.rules.named import with_variants
from grader.solving.ladder import NameList, split_names
from grader.solving.registry import Plugins, find_plugins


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


def one_entry(puzzle: Entry | Input, rules: NameList = ()) -> Entry:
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
