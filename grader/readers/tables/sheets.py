"""Grids laid out in a spreadsheet, a cell to a field, where an empty field is a blank.

An empty field may also be a margin or a gap. Once that is settled, the rows are read as if drawn.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from grader.base.errors import InputError
from grader.base.words import counted
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE
from grader.readers.limits import MAX_COLUMNS, TOO_WIDE
from grader.readers.parts import Aside, Part, Remark
from grader.readers.tables.delimited import Fields, split_rows
from grader.readers.text.grids import is_counting, without_headings
from grader.readers.text.maps import with_maps
from grader.readers.text.overlaps import SAMURAI_SIDE
from grader.readers.text.plain import Scanner
from grader.readers.text.progress import Piece, assemble
from grader.readers.text.rows import Row, plain_cell
from grader.readers.text.stream import OVERLONG, Text, tidy

_CELL = re.compile(r"'?([0-9]{1,3}|[^\s,;|]|)(?:[.,]0+)?")
_PLAIN_ROW = re.compile(r"[0-9.]?(?:\0[0-9.]?)*").fullmatch
_LONGEST_RUN = 500  # rows; past this, grids are taken as they come
_HIDDEN = "where the grid starts; write 0 for its blanks"


def read(text: Text) -> Iterator[Part] | None:
    """The entries, if the text is blocks of cells."""
    for delimiter in "\t,;":
        is_wide = any(line.count(delimiter) >= MIN_SIZE - 1 for line in text.head)
        if is_wide and has_blocks([fields for _, fields in split_rows(text.head, delimiter)]):
            rows = split_rows(text.lines(), delimiter)
            return read_blocks(rows, text.source, is_paused=text.is_paused)
    return None


def has_blocks(rows: Sequence[list[str]]) -> bool:
    blocks = [cells for row in rows if 1 < len(row) < 60 and any(cells := _cells(row) or ())]
    wide = [cells for cells in blocks if len(cells) >= MIN_SIZE]
    # Sixteen fields of 0 to 4 are a whole puzzle, which the reader of lines takes.
    small = all(len(cells) == 16 and max(cells) < "5" for cells in wide)
    return len(blocks) > 1 and not small and len(blocks) * 2 >= sum(map(any, rows)) - 4


def _cells(fields: list[str], width: int = 0) -> list[str] | None:
    """None if the row holds more than cells. In a row of this width, one long field is a slip."""
    if _PLAIN_ROW("\0".join(fields)):
        return fields
    cells = [_CELL.fullmatch(plain_cell(tidy(field).strip())) for field in fields]
    if all(cells):
        return [cell[1] for cell in cells if cell]
    filled = sum(map(bool, fields))
    is_row = (filled > 1 and len(fields) == width) or (filled > 2 and 5 < len(fields) <= 9)
    is_slip = is_row and cells.count(None) == 1
    return [field.strip() for field in fields] if is_slip else None


def read_blocks(
    rows: Iterable[Fields],
    source: str,
    ends_early: bool = False,
    is_paused: Callable[[], bool] = bool,
) -> Iterator[Part]:
    """With `ends_early`, as in a workbook, empty rows and columns at the end may be left out."""

    def pieces() -> Iterator[Piece]:
        run = _Run(scanner := Scanner(source), ends_early)
        for line, fields in rows:
            if len(fields) > MAX_COLUMNS:
                raise InputError(TOO_WIDE, line=line)
            words = " ".join(filter(None, fields))
            if fields[0].startswith("# "):
                yield Aside(words, line)
            elif (cells := _cells(fields, run.width)) is not None:
                yield from run.add(Row(cells, line, ""), is_paused())
            else:
                yield from run.grids()
                is_title = sum(map(bool, fields)) == 1 and not words.startswith("sep=")
                yield from scanner.scan(
                    OVERLONG if words == OVERLONG[:-1] else words, line, is_title
                )
                run = _Run(scanner, ends_early)
            yield from scanner.pause() if is_paused() else ()
        yield from run.grids()
        yield from scanner.blocks.end()

    return assemble(with_maps(pieces(), source))


class _Run:
    """The rows between two titles: one grid, or several one below another."""

    def __init__(self, scanner: Scanner, ends_early: bool) -> None:
        self.width = 0
        self._blocks, self._ends_early = scanner.blocks, ends_early
        self._rows: list[Row] = []
        self._trimmed = False  # rows have lost their trailing fields, so an empty line is a row
        self._started = False

    def add(self, row: Row, is_last: bool) -> Iterator[Piece]:
        """With `is_last`, no more is coming for now, so a grid that is surely whole goes."""
        if row.cells != [""]:
            self._trimmed |= self.width not in (0, len(row.cells))
            self.width = max(self.width, len(row.cells))
        self._rows.append(row)
        rows = [own for own in self._rows if own.cells != [""]] if is_last else []
        is_whole = len(rows) == 9 and all(len(own.cells) == 9 and any(own.cells) for own in rows)
        if is_whole and not is_counting(rows[0].cells):
            self._rows = rows
            yield from self.grids()
        elif len(self._rows) > _LONGEST_RUN:
            yield from self.grids(keep=4 * MAX_SIZE)

    def grids(self, keep: int = 0) -> Iterator[Piece]:
        """The grids, leaving some rows for later."""
        self._rows = [row for row in self._rows if self._trimmed or row.cells != [""]]
        self._rows = self._rows if self._started else without_headings(self._rows)
        width = max((len(row.cells) for row in self._rows), default=0)
        size = _size(self._rows, width)
        while len(self._rows) > keep and any(filled := [any(row.cells) for row in self._rows]):
            line = self._rows[filled.index(True)].line
            try:
                yield from self._cropped(self._take(filled, size, not keep), width)
            except InputError as error:
                yield from self._blocks.fault(error.cause, line)
            self._started = True
        self._rows = self._rows[-max(keep, MAX_SIZE) :]  # any that were passed over are empty

    def _take(self, filled: list[bool], size: int, is_end: bool) -> list[Row]:
        """Removes the next grid's rows."""
        rows, first = self._rows, filled.index(True)
        tops = self._tops(filled, first, size, is_end)
        if len(tops) != 1:
            end = first + size if tops else [*filled, False].index(False, first)
            self._rows = rows[end:]
            short = f"the grid has {counted(end - first, 'row')} instead of {size}"
            raise InputError(f"empty rows hide {_HIDDEN}" if tops else short)
        grid, self._rows = rows[tops[0] : tops[0] + size], rows[tops[0] + size :]
        return grid + [Row([], grid[-1].line + 1 + n, "") for n in range(size - len(grid))]

    def _tops(self, filled: list[bool], first: int, size: int, is_end: bool) -> list[int]:
        """Where the next grid can start. Empty rows before the first filled one may be its own."""
        if len(filled) == size and self._rows[0].line == 1:
            return [0]
        length = len(filled) + (2 if self._ends_early and is_end else self._trimmed)
        tops = [top for top in range(max(first - size + 1, 0), first + 1) if top + size <= length]
        if 1 in tops and len(filled) > 3 * size and not any(filled[:: size + 1]):
            return [1]  # every grid has one empty row above it
        if is_end:
            abutting = [top for top in tops if (len(filled) - top) % size == 0]
        else:
            abutting = [0] if self._started or first == 0 else []
        return [top for top in tops if top in abutting or not any(filled[top + size :][:1])]

    def _cropped(self, grid: list[Row], width: int) -> Iterator[Piece]:
        """The grid, from its first column and at its full width."""
        size, used = len(grid), [n for row in grid for n, cell in enumerate(row.cells) if cell]
        left = min(used) if max(used) - min(used) + 1 >= size else 0
        if left < min(used) and width > size:
            raise InputError(f"empty columns hide {_HIDDEN}")
        # A workbook keeps no empty row or column at its end, so one at the start may be a margin.
        if self._ends_early and not self._started and (left < min(used) or not any(grid[0].cells)):
            if (grid[0].line, left) != (1, 0):
                raise InputError(f"an empty row or column hides {_HIDDEN}")
            yield Remark("The grid was taken to start at A1, with an empty row or column.")
        # If other rows keep their blanks, a short one has lost a field.
        written = sum(cell in ("0", ".") for row in grid for cell in row.cells) > size
        kept = any(any(row.cells) and not row.cells[-1] for row in grid)
        for row in grid:
            cells = row.cells[left:]
            while len(cells) > size and not cells[-1]:
                cells.pop()
            is_short = (
                any(cells) and not self._ends_early and (written or (kept and row != grid[-1]))
            )
            cells += [""] * (0 if is_short and size != SAMURAI_SIDE else size - len(cells))
            yield from self._blocks.add(row._replace(cells=[cell or "." for cell in cells]))
        yield from self._blocks.end()


def _size(rows: list[Row], width: int) -> int:
    """Nine, with any columns beyond as margin, unless the digits or the shape say otherwise."""
    filled = [(n, cell) for row in rows for n, cell in enumerate(row.cells) if cell]
    values = [int(cell) for _, cell in filled if re.fullmatch("[0-9]{1,3}", cell)]
    if width > 9:
        letters = sum(cell.isalpha() and cell not in "xX" for _, cell in filled)
        if letters + sum(value > 9 for value in values) > 1:
            return min(width, MAX_SIZE)
        is_samurai = len(rows) >= SAMURAI_SIDE and filled and max(filled)[0] - min(filled)[0] >= 18
        return SAMURAI_SIDE if is_samurai else 9
    fits = width >= MIN_SIZE and max(values, default=0) <= width
    return width if fits and (width <= 6 or len(rows) % width == 0) else 9
