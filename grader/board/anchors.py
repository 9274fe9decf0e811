"""The cells by which clues and regions are called, as in "the cage at r4c8"."""

from collections.abc import Iterator

from grader.base.bits import Cell
from grader.puzzle.layout import Layout

_NO_NAMES = "text", "needs", "outcome"  # words that may begin as a name does


def anchors(name: str, layout: Layout) -> list[Cell]:
    return [layout.cell_named(word) for word in name.split() if word in layout.names]


def names_in(data: object) -> Iterator[str]:
    """The houses and clues of a reason's data. Each is there by its name, as "the cage at r4c8"."""
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in _NO_NAMES]
    if isinstance(data, list):
        for item in data:
            yield from names_in(item)
    elif isinstance(data, str) and data.startswith("the "):
        yield data
