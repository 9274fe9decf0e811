"""One sheet of a workbook as rows of text, with what only its layout says."""

import re
import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import islice
from typing import Any

from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.readers.limits import MAX_COLUMNS, MAX_ROWS, TOO_WIDE
from grader.readers.tables.delimited import Fields

FRAMED = "\0"  # an empty cell with a corner drawn: in a grid, a blank
_UNCALCULATED = "="

# To stream a sheet, openpyxl gives up its merged cells, and either its formulas or their values.
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_NO_VALUE = re.compile(
    rb'<c r="([A-Z]{1,3}[0-9]{1,7})"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)'
    rb"(?:<v ?/>|<v></v>)?</c>"
)


class Worksheet:
    def __init__(self, sheet: Any, xml: bytes) -> None:
        self._sheet = sheet
        self.uncalculated = [name.decode() for name in _NO_VALUE.findall(xml)]
        self.merged: dict[int, list[tuple[int, int]]] = {}  # by top row: left column, last row
        for name in _MERGED.findall(xml):
            left, top, _, bottom = (n or 0 for n in range_boundaries(name.decode()))
            self.merged.setdefault(top, []).append((left - 1, bottom))
        self._formulas: dict[int, list[int]] = {}
        for name in self.uncalculated:
            column, row, _, _ = (n or 0 for n in range_boundaries(name))
            self._formulas.setdefault(row, []).append(column - 1)

    def rows(self) -> Iterator[Fields]:
        """The rows down to the last that is used, each as far as its last used field."""
        last = 0
        for line, cells in enumerate(self._cells(), 1):
            if line > MAX_ROWS:
                raise InputError(f"more rows than the limit of {MAX_ROWS:,}")
            if any(cell.value is not None for cell in cells[MAX_COLUMNS:]):
                raise InputError(TOO_WIDE, line=line)
            fields = [_text(cell) for cell in cells[:MAX_COLUMNS]]
            for column in self._formulas.get(line, ()):
                fields[column : column + 1] = [_UNCALCULATED]
            while fields and not fields[-1]:
                fields.pop()
            if fields:
                yield from ((empty, [""]) for empty in range(last + 1, line))
                yield (last := line), fields

    def _cells(self) -> Iterator[Sequence[Any]]:
        self._sheet.reset_dimensions()  # what a sheet says of its own size is often wrong
        rows = self._sheet.iter_rows()
        while True:
            try:
                with warnings.catch_warnings(action="ignore"):
                    some = list(islice(rows, 100))
            except Exception as error:
                raise damaged(error) from None
            if not some:
                return
            yield from some

    def filled_down(self, rows: Iterator[Fields]) -> Iterator[Fields]:
        """The rows of a table, in each of which a cell that is merged over several counts."""
        spans: dict[int, tuple[int, str]] = {}  # by column: the last row, and the text
        for line, fields in rows:
            fields = unframed(fields)
            spans = {column: span for column, span in spans.items() if span[0] >= line}
            for column, (_, text) in spans.items() if any(fields) else ():
                fields += [""] * (column + 1 - len(fields))
                fields[column] = text
            for column, bottom in self.merged.get(line, ()):
                if column < len(fields):
                    spans[column] = bottom, fields[column]
            yield line, fields


def unframed(fields: list[str]) -> list[str]:
    fields = ["" if field == FRAMED else field for field in fields]
    while len(fields) > 1 and not fields[-1]:
        fields.pop()
    return fields


def damaged(error: Exception) -> InputError:
    return InputError(f"the workbook is damaged: {quoted(str(error), 80)}")


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return FRAMED if _has_corner(cell) else ""
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, int) and 1e50 < value < 1e300 and len(str(value).rstrip("0")) <= 17:
        return f"{value:.14E}"  # its other digits were rounded away
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def _has_corner(cell: Any) -> bool:
    try:
        border = cell.border
    except IndexError:  # a style that the workbook lacks
        return False
    sides = border and (border.top, border.bottom, border.left, border.right)
    drawn = [bool(side and side.style) for side in sides or ()]
    return any(drawn[:2]) and any(drawn[2:])
