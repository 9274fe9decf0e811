"""Excel workbooks. Each sheet is read as a table, a list or blocks of cells."""

import io
import posixpath
import warnings
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from defusedxml.ElementTree import fromstring
from openpyxl import load_workbook

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Unreadable
from grader.readers.limits import MAX_UNPACKED
from grader.readers.parts import Aside, Part, Remark
from grader.readers.tables import sheets
from grader.readers.tables.headers import find_header
from grader.readers.tables.table_rows import read_table
from grader.readers.tables.worksheets import FRAMED, Worksheet, damaged, unframed
from grader.readers.text import plain
from grader.readers.text.stream import Text

_TOO_LARGE = f"the workbook unpacks to more than the limit of {MAX_UNPACKED:,} bytes"
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_GRID_WIDTHS = (4, 6, 8, 9, 12, 16, 21, 25)


def read(stream: IO[bytes], source: str) -> Iterator[Part]:
    packed = stream.read(MAX_UNPACKED + 1)
    if len(packed) > MAX_UNPACKED:
        raise InputError(_TOO_LARGE)
    try:
        files = _sheet_files(archive := zipfile.ZipFile(io.BytesIO(packed)))
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = load_workbook(io.BytesIO(packed), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        visible = {own.title: Worksheet(own, archive.read(files[own.title])) for own in shown}
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise damaged(error) from None
    for hidden in book.worksheets:
        if hidden.title not in visible:
            yield Remark(f"The hidden sheet {quoted(hidden.title)} was not read.")
    for title, sheet in visible.items():
        name = f"{source}[{title}]" if len(visible) > 1 else source
        yield Aside(title)
        if sheet.uncalculated:
            yield Remark(
                f"The formula in {sheet.uncalculated[0]} has no stored value; open the workbook "
                "in a spreadsheet and save it again."
            )
        try:
            yield from _parts(sheet, name)
        except InputError as error:
            yield Unreadable(error.cause, name, error.line)


def _sheet_files(archive: zipfile.ZipFile) -> dict[str | None, str]:
    """Where each sheet's XML is, by its title. It refuses an archive of any other kind."""
    if "xl/workbook.xml" not in archive.namelist():
        if "content.xml" in archive.namelist():
            raise InputError("an OpenDocument file; save it as .xlsx or CSV")
        raise InputError("a zip archive, not an .xlsx workbook; unpack it first")
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise InputError(_TOO_LARGE)
    if b"purl.oclc.org/ooxml/spreadsheetml" in (book := archive.read("xl/workbook.xml")):
        raise InputError("a Strict Open XML workbook; save it as an ordinary .xlsx or CSV")
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    files = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    listed = fromstring(book).iterfind("{*}sheets/{*}sheet")
    return {
        own.get("name"): posixpath.normpath(files.get(own.get(_LINK), ""))[1:] for own in listed
    }


def _parts(sheet: Worksheet, source: str) -> Iterator[Part]:
    rest = sheet.rows()
    head = list(islice(rest, 100))
    rows, fields = chain(head, rest), [unframed(fields) for _, fields in head]
    if header := find_header(fields):
        return read_table(sheet.filled_down(rows), header, source, ragged=True)
    if sheets.has_blocks(fields):
        merged = ((row, n) for line, row in head for n, _ in sheet.merged.get(line, ()))
        if sum(len("".join(row[n : n + 1])) in (1, 2) for row, n in merged) > 3:
            raise InputError("the grid is made of merged cells; unmerge them, a cell to a digit")
        width = max(len(_with_blanks(row)) for _, row in head)
        blanked = ((line, _with_blanks(row)) for line, row in rows)
        padded = ((line, row + [""] * (width - len(row))) for line, row in blanked)
        return sheets.read_blocks(padded, source, ends_early=True)
    words = ((" ".join(field.split()) for field in row) for _, row in sheet.filled_down(rows))
    return plain.read(Text(("\t".join(row) + "\n" for row in words), source))


def _with_blanks(fields: list[str]) -> list[str]:
    """Borders show where a grid lies, if they are as wide as one."""
    used = [n for n, field in enumerate(fields) if field]
    is_grid = used and used[-1] - used[0] + 1 in _GRID_WIDTHS and max(map(len, fields)) <= 2
    return ["." if field == FRAMED else field for field in fields] if is_grid else unframed(fields)
