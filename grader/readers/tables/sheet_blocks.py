"""Finds where each grid lies in a block of a spreadsheet's cells."""

import re
from collections.abc import Iterator

from attrs import evolve

from grader.base.errors import InputError
from grader.base.words import counted
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, warned
from grader.readers.tables.delimited import Row
from grader.readers.text import rows as drawn
from grader.readers.text.cells import located
from grader.readers.text.grids import is_counting, read_grid
from grader.readers.text.overlaps import SAMURAI_SIDE, read_overlapping

_LONGEST_BLOCK = 500  # rows; past this, grids are taken as they come


class Block:
    """The rows between two titles: one grid, or several one below another."""

    def __init__(self, source: str, title: str | None, ends_early: bool) -> None:
        self.width = 0
        self._source, self._title, self._ends_early = source, title, ends_early
        self._rows: list[Row] = []
        self._trimmed = False  # rows have lost their trailing fields, so an empty line is a row
        self._started = self._ended = False

    def add(self, row: Row) -> Iterator[Entry]:
        if row[1] != [""]:
            self._trimmed |= self.width not in (0, len(row[1]))
            self.width = max(self.width, len(row[1]))
        self._rows.append(row)
        if len(self._rows) > _LONGEST_BLOCK:
            yield from self._entries(keep=4 * MAX_SIZE)

    def end(self) -> Iterator[Entry]:
        self._ended = True
        return self._entries(keep=0)

    def whole_grids(self) -> Iterator[Entry]:
        """The grids so far, if they are surely complete."""
        rows = [cells for _, cells in self._rows if cells != [""]]
        if (
            len(rows) == 9
            and all(len(cells) == 9 and any(cells) for cells in rows)
            and not is_counting(rows[0])
        ):
            self._rows = [row for row in self._rows if row[1] != [""]]
            yield from self._entries(keep=0)

    def _entries(self, keep: int) -> Iterator[Entry]:
        """The grids, leaving some rows for later."""
        self._rows = [row for row in self._rows if self._trimmed or row[1] != [""]]
        if not self._started:
            self._rows = _without_headings(self._rows)
        width = max((len(cells) for _, cells in self._rows), default=0)
        size = _size(self._rows, width)
        while len(self._rows) > keep:
            filled = [any(cells) for _, cells in self._rows]
            if True not in filled:
                self._rows = self._rows[-MAX_SIZE:]
                return
            line, title, self._title = self._rows[filled.index(True)][0], self._title, None
            try:
                puzzle = self._samurai(filled.index(True)) or self._grid(filled, size, width)
                yield located(puzzle, self._source, puzzle.line, title)
            except InputError as error:
                yield Unreadable(error.cause, self._source, error.line or line, title)
            self._started = True

    def _samurai(self, first: int) -> Puzzle | None:
        rows = [cells for _, cells in self._rows[first : first + SAMURAI_SIDE]]
        left = min(n for cells in rows for n, cell in enumerate(cells) if cell)
        rows = [cells[left:] + [""] * (left + SAMURAI_SIDE - len(cells)) for cells in rows]
        if (
            len(rows) < SAMURAI_SIDE
            or not any(row[-3] for row in rows)
            or not (puzzle := read_overlapping(rows))
        ):
            return None
        line, self._rows = self._rows[first][0], self._rows[first + SAMURAI_SIDE :]
        return evolve(puzzle, line=line)

    def _grid(self, filled: list[bool], size: int, width: int) -> Puzzle:
        grid = self._take(filled, size)
        left = _left(grid, width)
        rows = _padded(grid, left, self._ends_early)
        puzzle = evolve(read_grid(rows), line=rows[0].line)
        # A workbook keeps no empty row or column at its end, so one at the start may be a margin.
        opens_empty = not any(grid[0][1]) or not any(any(row[left:][:1]) for _, row in grid)
        if not (self._ends_early and opens_empty) or self._started:
            return puzzle
        if (puzzle.line, left) != (1, 0):
            raise InputError(
                "an empty row or column hides where the grid starts; write 0 for its blanks"
            )
        return warned(puzzle, "The grid was taken to start at A1, with an empty row or column.")

    def _take(self, filled: list[bool], size: int) -> list[Row]:
        """Removes the next grid's rows."""
        rows, first = self._rows, filled.index(True)
        tops = self._tops(filled, first, size)
        if len(tops) != 1:
            end = first + size if tops else [*filled, False].index(False, first)
            self._rows = rows[end:]
            if tops:
                raise InputError("empty rows hide where the grid starts; write 0 for its blanks")
            raise InputError(f"the grid has {counted(end - first, 'row')} instead of {size}")
        grid, self._rows = rows[tops[0] : tops[0] + size], rows[tops[0] + size :]
        return grid + [(grid[-1][0] + 1 + n, []) for n in range(size - len(grid))]

    def _tops(self, filled: list[bool], first: int, size: int) -> list[int]:
        """Where the next grid can start. Empty rows before the first filled one may be its own."""
        if len(filled) == size and self._rows[0][0] == 1:
            return [0]
        length = len(filled) + (2 if self._ends_early and self._ended else self._trimmed)
        tops = [top for top in range(max(first - size + 1, 0), first + 1) if top + size <= length]
        if 1 in tops and len(filled) > 3 * size and not any(filled[:: size + 1]):
            return [1]  # every grid has one empty row above it
        if self._ended:
            abutting = [top for top in tops if (len(filled) - top) % size == 0]
        else:
            abutting = [0] if self._started or first == 0 else []
        return [top for top in tops if top in abutting or not any(filled[top + size :][:1])]


def _size(rows: list[Row], width: int) -> int:
    """Nine, with any columns beyond as margin, unless the digits or the shape say otherwise."""
    filled = [cell for _, cells in rows for cell in cells if cell]
    values = [int(cell) for cell in filled if re.fullmatch("[0-9]{1,3}", cell)]
    if width > 9:
        letters = sum(cell.isalpha() and cell not in "xX" for cell in filled)
        return min(width, MAX_SIZE) if letters + sum(value > 9 for value in values) > 1 else 9
    fits = width >= MIN_SIZE and max(values, default=0) <= width
    return width if fits and (width <= 6 or len(rows) % width == 0) else 9


def _left(grid: list[Row], width: int) -> int:
    """The grid's first column."""
    used = [n for _, cells in grid for n, cell in enumerate(cells) if cell]
    if min(used) == 0 or max(used) - min(used) + 1 >= len(grid):
        return min(used)
    if width > len(grid):
        raise InputError("empty columns hide where the grid starts; write 0 for its blanks")
    return 0


def _padded(grid: list[Row], left: int, ends_early: bool) -> list[drawn.Row]:
    """The rows at their full width. If others keep their blanks, a short row lost a field."""
    size = len(grid)
    written = sum(cell in ("0", ".") for _, cells in grid for cell in cells) > size
    kept = any(any(cells) and not cells[-1] for _, cells in grid)
    rows = []
    for line, fields in grid:
        cells = fields[left:]
        is_short = not ends_early and any(cells) and (written or (kept and line != grid[-1][0]))
        while len(cells) > size and not cells[-1]:
            cells.pop()
        missing = 0 if is_short else size - len(cells)
        rows.append(drawn.Row([cell or "." for cell in cells] + ["."] * missing, line, ""))
    return rows


def _without_headings(rows: list[Row]) -> list[Row]:
    """The rows without the numbers or letters above and beside them, as pandas writes them."""
    if not rows:
        return rows
    heading = [cell for cell in rows[0][1] if cell]
    from_zero = heading == [str(number) for number in range(len(heading))]
    if len(heading) < MIN_SIZE or not (from_zero or is_counting(heading)):
        return rows
    if len(rows) % len(heading) == 0 and len(rows[0][1]) == len(heading):
        return rows  # it is the grid's first row
    has_labels = not rows[0][1][0] and all(cells[0] for _, cells in rows[1 : len(heading) + 1])
    return [(line, cells[has_labels:]) for line, cells in rows[1:]]
