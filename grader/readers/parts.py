"""What a reader makes of its input. It throws nothing away: `accounts` decides what matters."""

from typing import NamedTuple

from grader.puzzle.puzzle import Entry


class Aside(NamedTuple):
    """Text that is no part of any entry: a title, a comment, a total, or who knows what."""

    text: str
    line: int | None = None


class Remark(NamedTuple):
    """A warning for the next entry."""

    sentence: str


class Solution(NamedTuple):
    """A full grid that solves the puzzle before it."""

    cells: str


Part = Entry | Aside | Remark | Solution

PAUSE = Aside("")  # no more input is ready, so nothing should wait for it
