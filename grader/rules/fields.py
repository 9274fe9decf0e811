"""A clue's fields. Each is declared once, with how it is typed and what it may be.

A clue is typed as its cells, then `=` and its value, and then any switches: `r1c1-r1c5 = 10 loop`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from attrs import NOTHING, field

from grader.puzzle.layout import Layout
from grader.rules.notation import (
    cells_text,
    groups_text,
    path_text,
    read_cells,
    read_groups,
    read_number,
    read_path,
)

Bounds = Callable[[Any, Layout], tuple[int, int]]  # of a clue on a layout


class Notation(NamedTuple):
    """A value as text, both ways. Reading raises InputError."""

    read: Callable[[str, Layout], Any]
    write: Callable[[Any, Layout], str]


PATH = Notation(read_path, path_text)
CELLS = Notation(read_cells, cells_text)
GROUPS = Notation(read_groups, lambda groups, _: groups_text(groups))
NUMBER = Notation(lambda text, _: read_number(text), lambda number, _: str(number))


class Value(NamedTuple):
    """What stands after the `=`."""

    notation: Notation
    usual: Callable[[Layout], Any] | None = None  # what it is when it is left out
    what: str = ""  # what a message calls a number
    bounds: Bounds | None = None
    optional: bool = (
        False  # with no usual value, it may still be left out, and is read from nothing
    )


def written_as(notation: Notation, optional: bool = False) -> dict[str, Value]:
    """The metadata of the field that is a clue's value."""
    return {"value": Value(notation, optional=optional)}


def number(what: str, bounds: Bounds, usual: int | Callable[[Layout], int] | None = None) -> Any:
    """A clue's value, if that is a number."""
    fixed = usual if isinstance(usual, int) else NOTHING
    if isinstance(usual, int):
        value = Value(NUMBER, lambda _: fixed, what, bounds)
    else:
        value = Value(NUMBER, usual, what, bounds)
    return field(default=fixed, metadata={"value": value})


def switch(words: str) -> Any:
    """A field that is true if these words end the clue."""
    return field(default=False, metadata={"switch": words})


def any_sum(clue: Any, layout: Layout) -> tuple[int, int]:
    return 0, len(clue.cells) * layout.size


def gap_from(least: int) -> Bounds:
    return lambda _, layout: (least, layout.size - 1)


def up_to_size(least: int) -> Bounds:
    return lambda _, layout: (least, layout.size)
