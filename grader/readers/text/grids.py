"""The puzzle that some drawn rows make."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import gcd

from grader.base.errors import InputError
from grader.base.words import counted
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE
from grader.puzzle.puzzle import Puzzle
from grader.readers.text.cells import (
    BLANKS,
    CLASSIC,
    TRIPLES,
    Box,
    CellError,
    classic_givens,
    read_run,
)
from grader.readers.text.marks import read_words
from grader.readers.text.overlaps import read_overlapping, refuse_overlapping
from grader.readers.text.rows import Row

JIGSAW = "the lines draw irregular regions, which are not read; give a jigsaw as a puzzle file"

_COUNTINGS = (
    [str(number) for number in range(1, MAX_SIZE + 1)],
    [str(number) for number in range(MAX_SIZE)],
    list("ABCDEFGHIJKLMNOPQRSTUVWXY"),
    list("ABCDEFGHJ"),
)


def read_grid(rows: Sequence[Row]) -> Puzzle:
    """Raises InputError with the line of the row at fault."""
    cells = [cell for row in rows for cell in row.cells]
    if len(rows) == 1 and len(cells) > 12:
        if {*map(len, cells)} == {3}:
            raise InputError(TRIPLES)
        return read_run("".join(cells))
    if overlapping := read_overlapping([row.cells for row in rows]):
        return overlapping
    size = _check_shape(rows)
    _check_walls(rows)
    refuse_overlapping(cells, size)
    if size == 9 and (givens := classic_givens("".join(cells))):
        return Puzzle(CLASSIC, givens)
    try:
        return read_words(cells, _drawn_box(rows))
    except CellError as error:
        raise InputError(error.cause, line=rows[error.row].line) from None


def usual_width(rows: Sequence[Row]) -> int:
    widths = Counter([len(row.cells) for row in rows])
    return max(widths, key=lambda width: (widths[width], width == 9, width), default=9)


def is_counting(labels: Sequence[str]) -> bool:
    """Whether these count off rows or columns: 1, 2, 3 or 0, 1, 2 or A, B, C."""
    upper = [label.upper() for label in labels]
    return len(upper) >= MIN_SIZE and any(upper == names[: len(upper)] for names in _COUNTINGS)


def without_headings(rows: list[Row]) -> list[Row]:
    """The rows without the numbers or letters above them, and in front of each."""
    heading = [cell for cell in rows[0].cells if cell] if len(rows) > 1 else []
    if is_counting(heading) and (len(rows) % len(heading) or len(rows[0].cells) > len(heading)):
        has_corner = not rows[0].cells[0] and all(row.cells[0] for row in rows[1:][: len(heading)])
        rows = [row._replace(cells=row.cells[has_corner:]) for row in rows[1:]]
    top, side = rows[0].cells[1:] if rows else [], [row.cells[0] for row in rows[1:] if row.cells]
    if is_counting(top) and is_counting(side) and rows[0].cells[0] == ".":
        rows = rows[1:]
    is_wide = all(len(row.cells) == len(rows) + 1 for row in rows)
    if is_wide and is_counting([row.cells[0] for row in rows]):
        return [row._replace(cells=row.cells[1:]) for row in rows]
    return rows


def _check_shape(rows: Sequence[Row]) -> int:
    size = usual_width(rows)
    if size == 3 and len(rows) > 16:
        raise InputError(TRIPLES)
    if len(rows) == 1:
        raise InputError(f"{counted(size, 'cell')} instead of 81")
    odd = next((row for row in rows if len(row.cells) != size), None)
    only_digits = all(len(c) == 1 and c not in BLANKS for row in rows for c in row.cells)
    if odd and only_digits and size < len(rows) - 1:
        raise InputError(
            "the rows hold only their digits: the blanks were lost, and the columns too"
        )
    if odd and len(rows) >= size:
        cause = f"row {rows.index(odd) + 1} has {counted(len(odd.cells), 'cell')} instead of {size}"
        raise InputError(cause, line=odd.line)
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InputError(f"rows of {size} cells; the limits are {MIN_SIZE} to {MAX_SIZE}")
    if len(rows) != size:
        raise InputError(f"the grid has {len(rows):,} rows instead of {size}")
    return size


def _check_walls(rows: Sequence[Row]) -> None:
    """Bars stand between boxes, or after every cell. Anywhere else they draw a jigsaw."""
    walls, size = {row.walls for row in rows}, len(rows)
    if len(walls) > 1 and gcd(size, *(wall for own in walls for wall in own)) == 1:
        raise InputError(JIGSAW)


def _drawn_box(rows: Sequence[Row]) -> Box | None:
    """The shape of the boxes, if bars, rules or gaps show it."""
    size = len(rows)
    bands = groupby(row.line - n for n, row in enumerate(rows))
    height = _divisor({len(list(band)) for _, band in bands}, size)
    width = _divisor({row.box_width for row in rows}, size)
    if height and width and height * width != size:
        raise InputError(f"the drawn boxes of {height}x{width} do not hold {size} cells")
    if height or width:
        return height or size // width, width or size // height
    return None


def _divisor(lengths: set[int], size: int) -> int:
    length = min(lengths)
    return length if len(lengths) == 1 and 1 < length < size and size % length == 0 else 0
