"""Files of ISS text, which may have a title or a grid of givens above the items."""

import re
from collections.abc import Iterator

from attrs import evolve

from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.readers.parts import Part
from grader.readers.setters.iss import read_iss
from grader.readers.setters.iss_items import DIVIDER
from grader.readers.setters.links import ISS_START
from grader.readers.text import plain
from grader.readers.text.stream import Text

_FIRST_ITEM = re.compile(rf"^[ \t]*{ISS_START}", re.MULTILINE)


def read(text: Text) -> Iterator[Part]:
    """ISS text is one puzzle, however many lines it takes, up to a divider."""
    line = 1
    for part in re.split(f"^{DIVIDER}[ \\t]*$", text.whole(), flags=re.MULTILINE):
        start = items.start() if (items := _FIRST_ITEM.search(part)) else 0
        above = list(plain.read(Text(["\n" * (line - 1) + part[:start]], text.source)))
        yield from (own for own in above if not isinstance(own, Entry))
        try:
            puzzle = read_iss(
                _givens([own for own in above if isinstance(own, Entry)]) + part[start:]
            )
            yield evolve(puzzle, source=text.source, line=line)
        except InputError as error:
            yield Unreadable(error.cause, text.source, line)
        line += part.count("\n")


def _givens(above: list[Entry]) -> str:
    """The items for a grid that is typed above the others."""
    if not above:
        return ""
    grid = above[0]
    if len(above) > 1 or not isinstance(grid, Puzzle) or grid != Puzzle(grid.layout, grid.givens):
        raise InputError(
            "ISS items follow other puzzles; put at most one grid of givens above them"
        )
    size, names = grid.layout.size, grid.layout.names
    givens = (f"~{name}_{digit}" for name, digit in zip(names, grid.givens, strict=True) if digit)
    return f".Shape~{size}x{size}.{''.join(givens)}\n"
