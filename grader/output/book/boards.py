"""Boards in rows, each with its caption, and no smaller than can be read. Lengths are in points."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import frozen
from reportlab.platypus import Flowable

from grader.output.book.fonts import measure, shortened
from grader.output.book.pdf import DrawingFlowable, row_of
from grader.output.drawing import Drawing, Key, Lettering
from grader.output.drawing.legend import legend
from grader.output.drawing.primitives import Primitive, placed

# The columns and rows of an upright page, by the number of boards on it.
_ARRAYS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 5: (2, 3), 6: (2, 3)}
_ARRAYS |= {9: (3, 3), 12: (3, 4), 20: (4, 5)}
_GAP, _ABOVE_RULES = 15, 5
_LARGEST_CELL = 56
_LEAST_CELL, _LEAST_CLUE = 14, 4.5  # to write a digit in, and to read
_LEAST_CROWDED_CELL, _LEAST_SOLVED_CELL = 18, 9.5


@frozen
class Captioned:
    """A board, the line above it, and the rules beneath."""

    board: Drawing
    number: int
    kind: str = ""
    name: str = ""
    grade: str = ""
    keys: tuple[Key, ...] = ()
    is_solved: bool = False

    @cached_property
    def least_cell(self) -> float:
        """The smallest at which it is legible."""
        if self.is_solved:
            return _LEAST_SOLVED_CELL
        sizes = (each.size for each in self.board.primitives if isinstance(each, Lettering))
        least = _LEAST_CROWDED_CELL if self.board.is_crowded else _LEAST_CELL
        return max(least, _LEAST_CLUE / min(sizes, default=1))


@frozen
class Block:
    """A board as it is printed, with the number of such blocks that fill a page."""

    drawing: Drawing
    places: int
    is_legible: bool


class Room:
    """The part of a page that boards fill."""

    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width, height

    def block(self, item: Captioned, choices: Sequence[int]) -> Block:
        """At the first number to a page that suits it. Its neighbours never change its size."""
        for places in choices:
            cell, drawing = self._fitted(item, places)
            if cell >= item.least_cell:
                break
        return Block(drawing, places, cell >= item.least_cell)

    def rows(self, blocks: Sequence[Block], per_page: int) -> Iterator[Flowable]:
        row: list[Block] = []
        for n, block in enumerate(blocks):
            ends_page = per_page == 5 and n % 5 == 0  # which leaves its last place empty
            if row and (ends_page or len(row) >= self._columns([*row, block])):
                yield self._row(row)
                row = []
            row.append(block)
        yield self._row(row)

    def _array(self, places: int) -> tuple[int, int]:
        columns, rows = _ARRAYS[places]
        return (rows, columns) if self._width > 1.15 * self._height else (columns, rows)

    def _columns(self, row: list[Block]) -> int:
        return min(self._array(block.places)[0] for block in row)

    def _row(self, row: list[Block]) -> Flowable:
        columns = self._columns(row)
        share = (self._width + _GAP) / columns
        height = self._height / min(self._array(block.places)[1] for block in row)
        drop = max(height - _GAP - max(block.drawing.height for block in row), 0) / 2.5
        cells = [
            DrawingFlowable(own.drawing, (share - _GAP - own.drawing.width) / 2, drop)
            for own in row
        ]
        widths = [share] * (columns - 1) + [share - _GAP]
        return row_of([*cells, *[""] * (columns - len(row))], widths, height - 0.01)

    def _fitted(self, item: Captioned, places: int) -> tuple[float, Drawing]:
        """The size of a cell, and the board with its caption and rules."""
        (columns, rows), board = self._array(places), item.board
        width = (self._width + _GAP) / columns - _GAP
        height = self._height / rows - (_GAP / 3 if item.is_solved else _GAP)
        caption = 7.5 if item.is_solved else 10 if width > 200 else 8.5
        size = 10.0 if places == 1 else 8.5 if width > 250 else 7.5
        rules = legend(item.keys, width / size, measure)
        while rules.height * size > height / 2 and places == 1:  # the board keeps half the page
            size *= 0.9
            rules = legend(item.keys, width / size, measure)
        top, below = 1.5 * caption, rules.height * size + _ABOVE_RULES * bool(item.keys)
        cell = min(width / board.width, (height - top - below) / board.height, _LARGEST_CELL)
        left, foot = (width - board.width * cell) / 2, top + board.height * cell
        parts = (
            *_caption(item, left, board.width * cell, caption),
            *placed(board, left, top, cell),
            *placed(rules, min(left, (width - rules.width * size) / 2), foot + _ABOVE_RULES, size),
        )
        return cell, Drawing(0, 0, width, foot + below, {"words": parts})


def _caption(item: Captioned, left: float, width: float, size: float) -> Iterator[Primitive]:
    """The number, kind and name on the left, and the grade on the right."""
    number, middle = str(item.number), 0.6 * size
    about = " \N{MIDDLE DOT} ".join(filter(None, (item.kind, item.name)))
    taken = measure(number, bold=True) + 0.6
    size = max(0.75 * size, min(size, width / (taken + measure(about + item.grade) + 1.1)))
    room = width / size - taken
    grade = shortened(item.grade, max(room / 2, room - measure(about) - 1))
    room -= measure(grade) + 1
    # With no room for a word of the name, it goes altogether.
    about = shortened(
        about if min(measure(about), measure(item.kind) + 4) < room else item.kind or about, room
    )
    yield Lettering("caption", (left, middle), number, size, bold=True, flush=True)
    yield Lettering("caption", (left + taken * size, middle), about, size, flush=True)
    yield Lettering("caption", (left + width - measure(grade) * size / 2, middle), grade, size)
