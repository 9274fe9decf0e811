"""Gathers drawn rows into grids, so that a missing row never shifts the grids after it."""

import re
from collections.abc import Iterator
from math import isqrt

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.puzzle.layout import MIN_SIZE
from grader.puzzle.puzzle import Unreadable
from grader.readers.parts import Aside
from grader.readers.text.cells import located
from grader.readers.text.grids import JIGSAW, is_counting, read_grid, usual_width, without_headings
from grader.readers.text.maps import areas_in
from grader.readers.text.progress import Drawn, Piece
from grader.readers.text.rows import Row

_LONGEST_BLOCK = 1_000  # rows; past this, grids without gaps are taken as they come
_BROKEN_RULE = regex(r"-\+ {2,}\+|\+ {2,}\+-")  # a wall under only part of a row
_NUMBERING = regex(r"[1-9][0-9]*\.?|[0-9]{1,4}([-.])[0-9]{1,2}\1[0-9]{2,4}")


class Blocks:
    """Takes rows, rules and gaps in turn, and gives each grid once its end is certain."""

    def __init__(self, source: str) -> None:
        self.title: str | None = None  # the id of the next grid
        self._source = source
        self._block: list[Row] = []  # since the last gap; a rule is a row without cells
        self._bands: list[Row] = []  # earlier blocks that are too short to be a grid
        self._is_jigsaw = False

    def add(self, row: Row) -> Iterator[Piece]:
        if self._block and _is_frame(row) and _is_frame(self._block[-1]):
            yield from self.gap()  # one grid's bottom, and the next one's top
        if not row.cells and _BROKEN_RULE.search(row.text):
            self._is_jigsaw = True
        self._block.append(row)
        if len(self._block) > _LONGEST_BLOCK:
            rows = self._take_block()
            ready = len(rows) - len(rows) % usual_width(rows)
            self._block = rows[ready:]
            yield from self._flush()
            yield from self._entries(rows[:ready])

    def gap(self) -> Iterator[Piece]:
        """An empty line, which may divide bands as well as grids."""
        rows = self._take_block()
        if not rows:
            return
        width = usual_width(rows)
        if len(self._bands) + len(rows) > width or width != usual_width(self._bands or rows):
            yield from self._flush()
        self._bands += rows
        if len(self._bands) >= width:
            yield from self._flush()

    def whole_grids(self) -> Iterator[Piece]:
        """The grids so far, if no row can be missing from them."""
        rows = [*self._bands, *(row for row in self._block if row.cells)]
        if not rows or is_counting(rows[0].cells):
            return
        width = usual_width(rows)
        is_small = width == 16 and not re.search("[5-9A-WYa-wy]", "".join(row.text for row in rows))
        if (len(rows) == width or is_small) and all(len(row.cells) == width for row in rows):
            yield from self.end()

    def end(self) -> Iterator[Piece]:
        """Something that is no part of a grid."""
        yield from self.gap()
        yield from self._flush()

    def fault(self, cause: str, line: int) -> Iterator[Piece]:
        """Something that should have been the next grid."""
        yield from self.end()
        yield Unreadable(cause, self._source, line, self.title)
        self.title = None

    def _take_block(self) -> list[Row]:
        is_ruled_off = len(self._block) > 1 and not self._block[1].cells
        rows, self._block = _without_rules(self._block), []
        if len(rows) > 1:
            first, width = rows[0], usual_width(rows[1:])
            is_extra = (len(rows) - 1) % width == 0 or len(rows) - 1 == isqrt(width)
            if is_extra and is_counting(first.cells) and " " in first.text:
                return rows[1:]  # a heading of column numbers
            if is_extra and is_ruled_off and set(first.cells) == {"."}:
                return rows[1:]  # a table's header, left empty
            if is_extra and _states_size(first.cells, width):
                return rows[1:]
            if is_extra and len(first.cells) != width and _NUMBERING.fullmatch(first.text):
                self.title = first.text.rstrip(".")
                return rows[1:]
        return rows

    def _flush(self) -> Iterator[Piece]:
        rows, self._bands = self._bands, []
        return self._entries(without_headings(rows))

    def _entries(self, rows: list[Row]) -> Iterator[Piece]:
        if not rows:
            return
        is_jigsaw, self._is_jigsaw = self._is_jigsaw, False
        if _is_prose(rows) or _is_lettered_map(rows):
            yield from (Aside(row.text or " ".join(row.cells), row.line) for row in rows)
            return
        for group in _grouped(rows):
            title, self.title = self.title, None
            try:
                if is_jigsaw:
                    raise InputError(JIGSAW)
                yield Drawn(located(read_grid(group), self._source, group[0].line, title))
            except InputError as error:
                yield Unreadable(error.cause, self._source, error.line or group[0].line, title)


def _states_size(words: list[str], size: int) -> bool:
    """As `9 9` does, or a box's `3 3`."""
    sides = [int(word) for word in words if re.fullmatch("[0-9]+", word)]
    return len(words) == len(sides) == 2 and (sides == [size, size] or sides[0] * sides[1] == size)


def _is_frame(row: Row) -> bool:
    return not row.cells and not _may_be_blanks(row, 9)


def _may_be_blanks(rule: Row, width: int, blanks: str = "-") -> bool:
    return any(
        not rule.text.strip(f"{blank}| ") and rule.text.count(blank) == width for blank in blanks
    )


def _without_rules(block: list[Row]) -> list[Row]:
    """The rows. Where a dash is the blank, a rule of one dash a cell is an empty row."""
    rows = [row for row in block if row.cells]
    if len(rows) == len(block):
        return rows
    blanks = "".join(blank for blank in "-*" if any(blank in row.cells for row in rows))
    if not blanks:
        return rows
    width = usual_width(rows)
    rows = [
        row if row.cells else rows[0]._replace(cells=["-"] * width, line=row.line, text=row.text)
        for row in block
        if row.cells or _may_be_blanks(row, width, blanks)
    ]
    if width == 9 and len(rows) == 11 and rows[3].cells == rows[7].cells == ["-"] * 9:
        return [*rows[:3], *rows[4:7], *rows[8:]]
    return rows


def _grouped(rows: list[Row]) -> list[list[Row]]:
    """The rows of each puzzle."""
    size = usual_width(rows)
    if _are_small_puzzles(rows, size):
        return [[row] for row in rows]
    if len(rows) % size or size < MIN_SIZE:
        return [rows]
    return [rows[top : top + size] for top in range(0, len(rows), size)]


def _is_lettered_map(rows: list[Row]) -> bool:
    """Or some of its rows: those in which letters repeat are seldom taken for cells."""
    cells = [cell for row in rows for cell in row.cells]
    is_part = len(rows) < len(rows[0].cells) <= 9
    return all(map(str.isalpha, cells)) and (is_part or bool(areas_in(cells)))


def _is_prose(rows: list[Row]) -> bool:
    """A date, a heading or a word in capitals can pass for a row, but only on its own."""
    if len(rows) > 1:
        return False
    cells, text = rows[0].cells, rows[0].text
    if len(cells) >= MIN_SIZE**2 and not is_counting(cells):
        return False
    if not re.search("[0-9]", text) or re.search("[A-Za-z]{2}", text):
        return True
    is_date = not text.isdigit() and bool(_NUMBERING.fullmatch(text))
    return is_date or len(cells) < MIN_SIZE or (is_counting(cells) and " " in text)


def _are_small_puzzles(rows: list[Row], width: int) -> bool:
    """Sixteen cells are a 4x4 puzzle or a row of a 16x16, and only their digits tell which."""
    if not 14 <= width <= 26:
        return False
    beyond = re.compile("[5-9A-WYa-wy]" if width < 23 else "[6-9A-WYa-wy]")
    filled = [cells for row in rows if (cells := "".join(row.cells)).strip(".0")]
    if not filled:
        return len(rows) != width
    return len(rows) == 1 or sum(not beyond.search(cells) for cells in filled) * 2 >= len(filled)
