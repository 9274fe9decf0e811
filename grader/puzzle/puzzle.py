"""A puzzle, and an entry that should have been one."""

from typing import TypeVar

from attrs import evolve, field, frozen

from grader.base.bits import Digit, DigitSet
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule

Columns = tuple[tuple[str, str], ...]  # an input's own fields: name and value, in its order


@frozen
class Puzzle:
    """Givens and rules, and a player's progress if the input held any."""

    layout: Layout
    givens: tuple[Digit, ...]  # for each cell; 0 is blank
    rules: tuple[Rule, ...] = ()
    entries: tuple[Digit, ...] | None = None  # what a player placed; 0 elsewhere, and on givens
    marks: tuple[DigitSet, ...] | None = None  # all that each cell may hold; a filled cell's digit
    marks_are_clues: bool = False  # the format cannot tell a player's marks from the setter's
    source: str = field(default="", eq=False)
    line: int | None = field(default=None, eq=False)
    id: str | None = field(default=None, eq=False)
    columns: Columns = field(default=(), eq=False)
    warnings: tuple[str, ...] = field(default=(), eq=False)  # sentences about how it was read
    stated_solution: str | None = field(default=None, eq=False)  # the input's, as `written`
    # A player's reminders in each cell, or 0. Unlike marks, they say nothing of other digits.
    notes: tuple[DigitSet, ...] | None = field(default=None, kw_only=True)
    # The names of the cells that may have been misread in a picture.
    doubtful: tuple[str, ...] = field(default=(), eq=False, kw_only=True)
    pictured: bool = field(default=False, eq=False, kw_only=True)  # read from a picture

    def __str__(self) -> str:
        """The givens in reading order, with dots for blanks."""
        return self.layout.written(self.givens)


@frozen
class Unreadable:
    """An entry that is not a puzzle. It keeps its place in a batch and says why."""

    cause: str
    source: str = ""
    line: int | None = None
    id: str | None = None
    columns: Columns = ()
    warnings: tuple[str, ...] = ()


Entry = Puzzle | Unreadable
AnyEntry = TypeVar("AnyEntry", Puzzle, Unreadable, Entry)


def warned(entry: AnyEntry, *sentences: str) -> AnyEntry:
    """The entry with these warnings as well."""
    if not sentences:
        return entry
    return evolve(entry, warnings=tuple(dict.fromkeys((*entry.warnings, *sentences))))


def refused(entry: Entry, cause: str) -> Unreadable:
    """The entry as one that cannot be read, in the same place and with the same labels."""
    return Unreadable(cause, entry.source, entry.line, entry.id, entry.columns, entry.warnings)
