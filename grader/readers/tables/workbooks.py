"""Excel workbooks. Each sheet is read as a table, a list or blocks of cells."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import chain, islice
from typing import IO, Any

from openpyxl import load_workbook

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Entry, Unreadable
from grader.readers.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED, TOO_WIDE
from grader.readers.tables import headed, sheets
from grader.readers.tables.delimited import Row
from grader.readers.text import plain
from grader.readers.text.stream import Text

_TOO_LARGE = f"the workbook unpacks to more than the limit of {MAX_UNPACKED:,} bytes"


def read(start: bytes, rest: IO[bytes], source: str) -> Iterator[Entry]:
    packed = start + rest.read(MAX_UNPACKED)
    if len(packed) > MAX_UNPACKED:
        raise InputError(_TOO_LARGE)
    try:
        _check_archive(io.BytesIO(packed))
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = load_workbook(io.BytesIO(packed), read_only=True, data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise _damaged(error) from None
    for sheet in visible:
        name = f"{source}[{sheet.title}]" if len(visible) > 1 else source
        try:
            yield from _entries(_rows(sheet), name)
        except InputError as error:
            yield Unreadable(error.cause, name, error.line)


def _damaged(error: Exception) -> InputError:
    return InputError(f"the workbook is damaged: {quoted(str(error), 80)}")


def _check_archive(stream: IO[bytes]) -> None:
    with zipfile.ZipFile(stream) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            if "content.xml" in archive.namelist():
                raise InputError("an OpenDocument file; save it as .xlsx or CSV")
            raise InputError("a zip archive, not an .xlsx workbook; unpack it first")
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise InputError(_TOO_LARGE)


def _rows(sheet: Any) -> Iterator[Row]:
    """The rows down to the last filled one, each as far as its last filled field."""
    last = 0
    for line, values in enumerate(_values(sheet), 1):
        if line > MAX_ROWS:
            raise InputError(f"more rows than the limit of {MAX_ROWS:,}")
        if values.count(None) == len(values):
            continue
        if any(value is not None for value in values[MAX_COLUMNS:]):
            raise InputError(TOO_WIDE, line=line)
        fields = [_text(value) for value in values[:MAX_COLUMNS]]
        while len(fields) > 1 and not fields[-1]:
            fields.pop()
        yield from ((empty, [""]) for empty in range(last + 1, line))
        yield (last := line), fields


def _values(sheet: Any) -> Iterator[Sequence[object]]:
    sheet.reset_dimensions()  # what a sheet says of its own size is often wrong
    rows = sheet.iter_rows(values_only=True)
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):
                some = list(islice(rows, 100))
        except Exception as error:
            raise _damaged(error) from None
        if not some:
            return
        yield from some


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return "" if value is None else str(value)


def _entries(rows: Iterator[Row], source: str) -> Iterator[Entry]:
    head = list(islice(rows, 100))
    fields = [fields for _, fields in head]
    if header := headed.find_header(fields):
        return headed.read_table(chain(head, rows), header, source, ragged=True)
    if sheets.has_blocks(fields):
        width = max(map(len, fields))
        padded = ((line, row + [""] * (width - len(row))) for line, row in chain(head, rows))
        return sheets.read_blocks(padded, source, ends_early=True)
    lines = ("\t".join(" ".join(field.split()) for field in row) for _, row in chain(head, rows))
    return plain.read(Text((f"{line}\n" for line in lines), source))
