"""A Samurai or two overlapping grids, saved as rows with or without the gaps between the grids."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle

SAMURAI_SIDE, SAMURAI_CELLS = 21, 369

_HEIGHTS = (12, 15, SAMURAI_SIDE)
_DIGITS = {str(digit): digit for digit in range(1, 10)}


def read_overlapping(rows: Sequence[Sequence[str]]) -> Puzzle | None:
    """The puzzle, if all the rows' digits fit one such layout of 9x9 grids."""
    if len(rows) not in _HEIGHTS:
        return None
    symbols = {cell for row in rows for cell in row} - {"x", "X"}
    if any(len(cell) > 1 or (cell.isalnum() and cell not in "0123456789") for cell in symbols):
        return None
    for layout, columns in _layouts():
        if len(columns) == len(rows):
            fitted = [_fitted(row, own, layout) for row, own in zip(rows, columns, strict=True)]
            givens = tuple(digit for row in fitted for digit in row)
            if len(givens) == len(layout.cells) and any(givens):
                return Puzzle(layout, givens)
    return None


def read_samurai_run(text: str) -> Puzzle | None:
    """A Samurai on one line: its own cells, or the whole square."""
    if len(text) == SAMURAI_SIDE**2:
        return read_overlapping([text[top:][:21] for top in range(0, len(text), SAMURAI_SIDE)])
    if len(text) != SAMURAI_CELLS:
        return None
    cells = iter(text)
    return read_overlapping([[next(cells) for _ in row] for row in _layouts()[-1][1]])


def _fitted(row: Sequence[str], columns: list[int], layout: Layout) -> list[int]:
    """The digits in these columns; nothing if the row has a digit elsewhere."""
    digits = [_DIGITS.get(cell, 0) for cell in row]
    if len(digits) == len(columns):
        return digits
    if not columns[-1] < len(digits) <= layout.extent[1]:
        return []
    kept = [digits[column] for column in columns]
    return kept if sum(kept) == sum(digits) else []


@cache
def _layouts() -> list[tuple[Layout, list[list[int]]]]:
    """Each named layout, the Samurai last, with the columns of each of its rows."""
    from grader.readers.puzzle_files.layouts import named_layouts

    named = sorted(named_layouts((3, 3)).values(), key=len)
    layouts = [shared_layout(9, origins=origins) for origins in named]
    rows = (groupby(layout.positions, lambda position: position[0]) for layout in layouts)
    columns = ([[column for _, column in row] for _, row in own] for own in rows)
    return list(zip(layouts, columns, strict=True))
