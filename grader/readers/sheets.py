"""Grids laid out in a spreadsheet, a cell to a field, where an empty field is a blank."""

import re
from collections.abc import Iterable, Iterator, Sequence

from grader.base.errors import InputError
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE
from grader.puzzle.puzzle import Entry, Unreadable
from grader.readers import rows as drawn
from grader.readers.cells import located
from grader.readers.delimited import Row, split_rows
from grader.readers.grids import is_counting, read_grid
from grader.readers.lines import read_line
from grader.readers.text import Text, tidy

_LONGEST_BLOCK = 720  # rows; whole grids of any usual size, and past it they are taken as they come
_CELL = re.compile(r"'?([0-9]{1,3}|[^\s,;|]|)(?:[.,]0+)?")


def read(text: Text) -> Iterator[Entry] | None:
    """The entries, if the text is blocks of cells."""
    for delimiter in "\t,;":
        if any(line.count(delimiter) >= MIN_SIZE - 1 for line in text.head):
            head = [fields for _, fields in split_rows(text.head, delimiter)]
            if has_blocks(head):
                return read_blocks(split_rows(text.lines(), delimiter), text.source)
    return None


def has_blocks(rows: Sequence[list[str]]) -> bool:
    blocks = [cells for row in rows if 1 < len(row) < 60 and any(cells := _cells(row) or ())]
    wide = [cells for cells in blocks if len(cells) >= MIN_SIZE]
    # Sixteen fields of 0 to 4 are a whole puzzle, which the reader of lines takes.
    small = all(len(cells) == 16 and max(cells) < "5" for cells in wide)
    return len(blocks) > 1 and not small and len(blocks) * 2 >= sum(map(any, rows)) - 4


def _cells(fields: list[str]) -> list[str] | None:
    """None if the row holds more than cells."""
    cells = []
    for field in fields:
        cell = _CELL.fullmatch(tidy(field).strip()) if field else None
        if field and not cell:
            return None
        cells.append(cell[1] if cell else "")
    return cells


def read_blocks(rows: Iterable[Row], source: str, ends_early: bool = False) -> Iterator[Entry]:
    """With `ends_early`, as in a workbook, empty rows and columns at the end may be left out."""
    block: list[Row] = []
    title = None
    for line, fields in rows:
        cells = _cells(fields)
        if cells is None and sum(_cells([field]) is None for field in fields) == 1:
            # Among filled cells, one long field is a slip. On its own it is a title.
            slip = sum(map(bool, fields)) > 1 and block and len(fields) == len(block[-1][1])
            cells = [field.strip() for field in fields] if slip else None
        if cells is not None:
            block.append((line, cells))
        if cells is None or len(block) >= _LONGEST_BLOCK:
            sheet = _Block(block, source, title)
            yield from sheet.entries(keep=0 if cells is None else 2 * MAX_SIZE)
            block, title = sheet.rows, None
        if cells is None:
            words = tidy(" ".join(field for field in fields if field)).strip()
            if not words.startswith("#") and (entry := read_line(words, source, line)):
                yield entry
            elif sum(map(bool, fields)) == 1 and not words.startswith("sep="):
                title = words
    yield from _Block(block, source, title, ends_early).entries()


class _Block:
    """The rows between two titles: one grid, or several one below another."""

    def __init__(
        self, rows: list[Row], source: str, title: str | None, ends_early: bool = False
    ) -> None:
        self._source, self._title, self._ends_early = source, title, ends_early
        widths = {len(cells) for _, cells in rows if cells != [""]}
        # If no row has lost its trailing fields, an empty line is not an empty row.
        self._trimmed = len(widths) > 1
        self.rows = _without_headings([row for row in rows if self._trimmed or row[1] != [""]])
        self._width = max((len(cells) for _, cells in self.rows), default=0)

    def entries(self, keep: int = 0) -> Iterator[Entry]:
        """The grids, leaving at least `keep` rows for later."""
        size = self._size()
        while len(self.rows) > keep and any(any(cells) for _, cells in self.rows):
            first = next(n for n, (_, cells) in enumerate(self.rows) if any(cells))
            line, title, self._title = self.rows[first][0], self._title, None
            try:
                rows = self._take(first, size)
                yield located(read_grid(rows), self._source, rows[0].line, title)
            except InputError as error:
                yield Unreadable(error.cause, self._source, error.line or line, title)
        self.rows = self.rows[-keep:] if keep else []

    def _size(self) -> int:
        filled = [cell for _, cells in self.rows for cell in cells if cell]
        values = sorted(int(cell) if re.fullmatch("[0-9]+", cell) else 0 for cell in filled)
        letters = sum(cell.isalpha() and cell not in "xX" for cell in filled)
        width = min(self._width, MAX_SIZE)
        if width > 9:
            return width if letters + sum(value > 9 for value in values) > 1 else 9
        fits = width >= MIN_SIZE and max(values, default=0) <= width
        return width if fits and (width <= 6 or len(self.rows) % width == 0) else 9

    def _take(self, first: int, size: int) -> list[drawn.Row]:
        """Removes the next grid, whose first filled row is known. Empty rows may be its own."""
        rows = self.rows
        filled = [any(cells) for _, cells in rows]
        length = len(rows) + (size - 1 if self._ends_early and first == 0 else self._trimmed)
        tops = [
            top
            for top in range(max(first - size + 1, 0), first + 1)
            if top + size <= length
            and (not any(filled[top + size :][:1]) or _tiles(len(rows), top, size))
        ]
        if len(tops) != 1:
            end = first + size if tops else (*filled, False).index(False, first)
            self.rows = rows[end:]
            if tops:
                raise InputError("empty rows hide where the grid starts; write 0 for its blanks")
            raise InputError(f"the grid has {min(end, len(rows)) - first} rows instead of {size}")
        grid, self.rows = rows[tops[0] : tops[0] + size], rows[tops[0] + size :]
        grid += [(grid[-1][0] + 1 + n, []) for n in range(size - len(grid))]
        return _padded(grid, self._left(grid, size))

    def _left(self, grid: list[Row], size: int) -> int:
        """The grid's first column."""
        used = [n for _, cells in grid for n, cell in enumerate(cells) if cell]
        if min(used) == 0 or max(used) - min(used) + 1 >= size:
            return min(used)
        if self._width > size:
            raise InputError("empty columns hide where the grid starts; write 0 for its blanks")
        return 0


def _tiles(rows: int, top: int, size: int) -> bool:
    """Whether the rows from the top can be grids with nothing between them."""
    return (rows - top) % size == 0


def _padded(grid: list[Row], left: int) -> list[drawn.Row]:
    """The rows at their full width. Where blanks are written out, a short row stays short."""
    size = len(grid)
    written = sum(cell in ("0", ".") for _, cells in grid for cell in cells) > size
    rows = []
    for line, fields in grid:
        cells = fields[left:]
        while len(cells) > size and not cells[-1]:
            cells.pop()
        missing = 0 if written and cells else size - len(cells)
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
