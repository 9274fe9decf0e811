"""Overlapping grids, such as a Samurai, saved as rows with or without the gaps between them."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from math import isqrt

from grader.base.errors import InputError
from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle

SAMURAI_SIDE = 21

_FEWEST_GIVENS = 17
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
            # A Butterfly has no gaps to tell it from a 12x12, but only its lack of high digits.
            fewest = _FEWEST_GIVENS if len(givens) == len(rows) ** 2 else 1
            if len(givens) == len(layout.cells) and sum(map(bool, givens)) >= fewest:
                return Puzzle(layout, givens)
    return None


def read_overlapping_run(text: str) -> Puzzle | None:
    """Overlapping grids on one line: the whole square, or their own cells."""
    side = isqrt(len(text))
    if side**2 == len(text) > 100:
        if not (puzzle := read_overlapping([text[n : n + side] for n in range(0, side**2, side)])):
            refuse_overlapping(text, side)
        return puzzle
    # Shorter runs are likelier to be a grid that has lost or gained cells.
    is_long = len(text) > 280 and not re.fullmatch("(?:[0-2][0-9])+", text)
    for layout, columns in _layouts() if is_long else ():
        if len(layout.cells) == len(text):
            cells = iter(text)
            return read_overlapping([[next(cells) for _ in row] for row in columns])
    return None


def refuse_overlapping(cells: Sequence[str], side: int) -> None:
    """So large a grid with no digit above 9 is several, in a layout that we do not know."""
    filled = [cell for cell in cells if cell.isalnum() and cell not in "0xX"]
    if side > 10 and len(filled) >= 2 * _FEWEST_GIVENS and set(filled) <= _DIGITS.keys():
        raise InputError(
            f"{side} rows with no digit above 9 look like overlapping grids, but fit no named "
            "layout; give their corners under 'layout' in a puzzle file"
        )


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
    """Each named layout, the fewest grids first, with the columns of each of its rows."""
    from grader.readers.puzzle_files.layouts import named_layouts

    named = sorted(named_layouts((3, 3)).values(), key=len)
    layouts = [shared_layout(9, origins=origins) for origins in named]
    rows = (groupby(layout.positions, lambda position: position[0]) for layout in layouts)
    columns = ([[column for _, column in row] for _, row in own] for own in rows)
    return list(zip(layouts, columns, strict=True))
