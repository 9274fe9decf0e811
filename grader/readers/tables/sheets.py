"""Grids laid out in a spreadsheet, a cell to a field, where an empty field is a blank."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from grader.base.errors import InputError
from grader.puzzle.layout import MIN_SIZE
from grader.puzzle.puzzle import Unreadable
from grader.readers.limits import LINE_TOO_LONG, MAX_COLUMNS, TOO_WIDE
from grader.readers.parts import PAUSE, Aside, Part
from grader.readers.tables.delimited import Row, split_rows
from grader.readers.tables.sheet_blocks import Block
from grader.readers.text import rows as drawn
from grader.readers.text.lines import read_line
from grader.readers.text.stream import OVERLONG, Text, tidy

_CELL = re.compile(r"'?([0-9]{1,3}|[^\s,;|]|)(?:[.,]0+)?")


def read(text: Text) -> Iterator[Part] | None:
    """The entries, if the text is blocks of cells."""
    for delimiter in "\t,;":
        if any(line.count(delimiter) >= MIN_SIZE - 1 for line in text.head):
            head = [fields for _, fields in split_rows(text.head, delimiter)]
            if has_blocks(head):
                return read_blocks(
                    split_rows(text.lines(), delimiter), text.source, is_paused=text.is_paused
                )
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
        cell = _CELL.fullmatch(drawn.plain_cell(tidy(field).strip())) if field else None
        if field and not cell:
            return None
        cells.append(cell[1] if cell else "")
    return cells


def read_blocks(
    rows: Iterable[Row], source: str, ends_early: bool = False, is_paused: Callable[[], bool] = bool
) -> Iterator[Part]:
    """With `ends_early`, as in a workbook, empty rows and columns at the end may be left out."""
    block = Block(source, None, ends_early)
    for line, fields in rows:
        if len(fields) > MAX_COLUMNS:
            raise InputError(TOO_WIDE, line=line)
        if fields[0].startswith("# "):
            yield Aside(" ".join(fields), line)
            continue
        if (cells := _cells(fields) or _with_slip(fields, block.width)) is not None:
            yield from block.add((line, cells))
            if is_paused():
                yield from block.whole_grids()
                yield PAUSE
            continue
        yield from block.end()
        words = tidy(" ".join(field for field in fields if field)).strip()
        entry = None if words.startswith("#") else read_line(words, source, line)
        if fields[0] == OVERLONG[:-1]:
            entry = Unreadable(LINE_TOO_LONG, source, line)
        yield entry or Aside(words, line)
        is_title = not entry and sum(map(bool, fields)) == 1 and not words.startswith("sep=")
        block = Block(source, words if is_title else None, ends_early)
    yield from block.end()


def _with_slip(fields: list[str], width: int) -> list[str] | None:
    """Among filled cells, one long field is a slip. On its own it is a title."""
    long = sum(_cells([field]) is None for field in fields)
    is_row = long == 1 and sum(map(bool, fields)) > 1 and len(fields) == width
    return [field.strip() for field in fields] if is_row else None
