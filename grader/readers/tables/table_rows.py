"""The rows of a table, once its header is known."""

import re
from collections.abc import Iterable, Iterator

from attrs import evolve

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry, Puzzle
from grader.readers.limits import LINE_TOO_LONG
from grader.readers.parts import Aside, Part
from grader.readers.tables.delimited import Fields
from grader.readers.tables.headers import Header, later_header
from grader.readers.tables.records import Schema
from grader.readers.text.fields import holds_puzzle
from grader.readers.text.stream import OVERLONG, tidy

_DITTOS = {'"', "''", "\u201d", "\u3003"}
_SUMMARY = regex(
    r"\W*(?:(?:grand |sub)?totals?|sum|summe|gesamt|average|mean|count)\b|[0-9]+ puzzles? ", re.I
)


def read_table(
    rows: Iterable[Fields], header: Header, source: str, ragged: bool = False
) -> Iterator[Part]:
    """With `ragged`, as in a workbook, a row ends at its last filled field."""
    rows, titles, line = iter(rows), _titles(header.names), 1
    for line, fields in rows:
        if _titles(fields) == titles:
            header = header._replace(names=fields)
            break
        yield Aside(" ".join(fields), line)
    table, found = _Table(header, source, ragged), False
    for number, fields in rows:
        entries = table.entries(fields, number)
        if not isinstance(entries[0], Puzzle):
            if table.aside(fields) is None and (
                later := later_header(fields)
            ):  # files that were joined
                table = _Table(later, source, ragged)
            if (aside := table.aside(fields)) is not None:
                yield Aside(aside, number)
                continue
        found = True
        yield from entries
    if not found:
        raise InputError("no puzzles: the table has only a header", line=line)


def _titles(fields: list[str]) -> list[str]:
    return [tidy(field).strip() for field in fields]


class _Table:
    """The rows under one header."""

    def __init__(self, header: Header, source: str, ragged: bool) -> None:
        self._ragged, self._titles = ragged, _titles(header.names)
        self._start = header.puzzles[0] if header.puzzles else 0
        self._end = self._start + header.width
        names = header.names
        while (
            len(names) > max([self._end, *(n + 1 for n in header.puzzles)])
            and not names[-1].strip()
        ):
            names = names[:-1]
        self._width = len(names)
        self._above = [""] * self._width
        columns: list[int | None] = [*header.puzzles]
        self._schemas = {
            n: Schema(self._merged(names), n, source, header.puzzles) for n in columns or [None]
        }

    def entries(self, fields: list[str], line: int) -> list[Entry]:
        """One for each column of puzzles."""
        cause = ""
        if len(fields) != self._width:
            cause = "" if self._ragged else self._misfit(fields)
            fields = (fields + [""] * self._width)[: self._width]
        if not _DITTOS.isdisjoint(fields):
            fields = [a if f in _DITTOS else f for f, a in zip(fields, self._above, strict=True)]
        self._above, fields = fields, self._merged(fields)
        entries = [schema.entry(fields, line, cause) for schema in self._schemas.values()]
        if len(entries) == 1:
            return entries
        named = zip(entries, (self._titles[n or 0] for n in self._schemas), strict=True)
        return [evolve(own, id=f"{own.id or ''} {name}".strip() or None) for own, name in named]

    def aside(self, fields: list[str]) -> str | None:
        """What is left of a row that is empty, a rule, a comment, a total, or the header again."""
        if not "".join(fields).strip().strip("-: "):
            return ""
        if [*filter(None, _titles(fields))] == [*filter(None, self._titles)]:
            return ""
        first = next(filter(str.strip, fields))
        if first.startswith("#"):  # unless it is an id such as #12
            is_id = re.match("#[0-9]", first) and not holds_puzzle(first[1:])
            is_row = any(map(holds_puzzle, fields[1:])) and not holds_puzzle(first[1:])
            return None if is_id or is_row else " ".join(fields)
        own = "".join(fields[self._start : self._start + 1])
        is_total = _SUMMARY.match(first) and (own == first or re.fullmatch(r"[\d\s.,]{0,12}", own))
        return first if is_total and not any(map(holds_puzzle, fields)) else None

    def _misfit(self, fields: list[str]) -> str:
        """Why a row of another width cannot be read, or nothing if it can."""
        count, width = len(fields), self._width
        if fields[0] == OVERLONG[:-1]:
            return LINE_TOO_LONG
        if any(map(str.strip, fields[width:])):
            cause = f"{count:,} fields, but the header has {width}"
            return f"{cause}; put quotes round a field that holds the delimiter"
        # With a delimiter lost before it, the puzzle's place could fall to its solution.
        shifted = count < width and any(len(field) >= 81 for field in fields[: self._start])
        if shifted or count < self._end:
            return f"only {count} of the header's {width} fields"
        return ""

    def _merged(self, fields: list[str]) -> list[str]:
        """The row with its cells' columns, if it has one for each, made into one."""
        start, end = self._start, self._end
        if end - start == 1:
            return fields
        return [*fields[:start], ",".join(map(str.strip, fields[start:end])), *fields[end:]]
