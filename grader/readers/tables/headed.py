"""Tables with a header and a puzzle in each row, from CSV or a workbook."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry, Puzzle
from grader.readers.limits import LINE_TOO_LONG, MAX_COLUMNS
from grader.readers.tables.delimited import DELIMITERS, Row, split_rows
from grader.readers.tables.records import (
    ID_NAMES,
    PUZZLE_NAMES,
    RULES_NAMES,
    SOLUTION_NAMES,
    WHOLE_PUZZLE_NAMES,
    Schema,
    plain_name,
)
from grader.readers.text.fields import LINK, holds_puzzle
from grader.readers.text.stream import OVERLONG, Text, tidy

_NAMES = {*PUZZLE_NAMES, *WHOLE_PUZZLE_NAMES}
_OTHER_NAMES = {*ID_NAMES, *SOLUTION_NAMES, *RULES_NAMES}
_SUMMARY = re.compile(
    r"\W*(?:(?:grand |sub)?totals?|sum|summe|gesamt|average|mean|count)\b|[0-9]+ puzzles? ", re.I
)


class Header(NamedTuple):
    names: list[str]
    puzzle: int | None  # its column; none if only yaml or fpuzzles hold puzzles
    width: int = 1  # 81, where each cell has a column


def read(text: Text) -> Iterator[Entry] | None:
    """The entries, if the text is a table with a header."""
    stated = re.fullmatch(r'"?sep=(.)"?[,;\s]*', text.head[0])
    head = [f"{line}\n" for line in text.head[bool(stated) :]]
    found = []
    for delimiter in stated[1] if stated and stated[1] != '"' else _worth_trying(text):
        rows = [fields for _, fields in split_rows(head, delimiter)]
        comments = [fields for _, fields in split_rows(text.comments, delimiter)]
        if header := find_header(rows) or _commented_header(comments, rows):
            found.append((header, delimiter))
    if not found:
        return None
    header, delimiter = max(found, key=lambda found: len(found[0].names))
    return read_table(split_rows(text.lines(), delimiter), header, text.source)


def _worth_trying(text: Text) -> list[str]:
    """The delimiters that occur, and one that does not, since all of those split alike."""
    start = "".join([*text.comments, *text.head])
    absent = [delimiter for delimiter in DELIMITERS if delimiter not in start]
    return [delimiter for delimiter in DELIMITERS if delimiter not in absent[1:]]


def find_header(rows: Sequence[list[str]]) -> Header | None:
    """The header among a table's first rows. Titles may come before it."""
    rows = [row for row in rows if any(map(str.strip, row)) and len(row) <= MAX_COLUMNS]
    first = next((n for n, row in enumerate(rows) if any(map(holds_puzzle, row))), len(rows))
    above = [row for row in rows[:first] if not row[0].startswith("#!")]
    data = rows[first : first + 10]
    for row in above:
        if header := _cell_columns(row):
            return header
    # A header has more names than a title, and fewer numbers than a row that is merely bad.
    row = max(reversed(above), key=lambda row: (not _numbers(row), _filled(row)), default=[])
    named = [other for other in above if _NAMES.intersection(map(plain_name, other))]
    best = max(reversed(named), key=_filled, default=[])
    if _filled(best) >= min(_filled(row), 2) > 0 and _is_header(best, data, rows):
        return Header(best, _puzzle_column(best, data))
    if data and len(row) > 1 and _filled(row) >= _filled(data[0]) - 1 and len(data[0]) > 1:
        return None if row[0].startswith("# ") else Header(row, _puzzle_column(row, data))
    return None


def _commented_header(comments: list[list[str]], rows: list[list[str]]) -> Header | None:
    """A header behind a comment mark, as NumPy writes it. It must have a name that we know."""
    data = [row for row in rows if comments and any(map(holds_puzzle, row))][:10]
    for names in reversed(comments):
        is_named = {*_NAMES, *RULES_NAMES}.intersection(map(plain_name, names))
        if is_named and any(1 < len(row) == len(names) <= MAX_COLUMNS for row in data):
            return Header(names, _puzzle_column(names, data))
    return None


def _numbers(row: list[str]) -> bool:
    return any(field.strip().isdigit() for field in row)


def _filled(row: list[str]) -> int:
    return sum(bool(field.strip()) for field in row)


def _is_header(row: list[str], data: Sequence[list[str]], rows: Sequence[list[str]]) -> bool:
    """False for a title such as "Sudoku" above a list or a drawn grid."""
    names = set(map(plain_name, row))
    if names.intersection((*WHOLE_PUZZLE_NAMES, *RULES_NAMES)) or row is rows[-1]:
        return True
    if len(row) == 1:
        return bool(data) and all(len(other) == 1 for other in data) and row[0].strip().islower()
    following = data or rows[rows.index(row) + 1 :]
    return (bool(data) or _filled(row) > 1) and any(len(other) > 1 for other in following[:3])


def _puzzle_column(names: list[str], data: Sequence[list[str]]) -> int | None:
    """The column that holds puzzles: by its name, or else the one with the most blanks."""
    plain = [plain_name(name) for name in names]
    blanks: dict[int, int] = {}
    for row in data:
        for n, field in enumerate(row[: len(names)]):
            if plain[n] not in (*SOLUTION_NAMES, *WHOLE_PUZZLE_NAMES) and holds_puzzle(field):
                count = 0 if LINK.match(field) else len(re.findall("[^1-9]", field))
                blanks[n] = blanks.get(n, 0) + count
    named = [plain.index(name) for name in PUZZLE_NAMES if name in plain]
    if known := [n for n in named if n in blanks]:
        return known[0]
    if named and not any(blanks.values()):
        return named[0]
    return max(blanks, key=blanks.__getitem__, default=None)


def _cell_columns(names: list[str]) -> Header | None:
    """A header with a name for each cell, such as r1c1 to r9c9, A1 to I9, or 0 to 80."""
    start = 0
    for _, run in groupby(names, lambda name: re.sub("^[A-J](?=[1-9]$)|[0-9]+", "0", name)):
        run_names = list(run)
        if len(run_names) in (81, 256) and len(set(run_names)) == len(run_names):
            return Header(names, start, len(run_names))
        start += len(run_names)
    return None


def read_table(
    rows: Iterable[Row], header: Header, source: str, ragged: bool = False
) -> Iterator[Entry]:
    """With `ragged`, as in a workbook, a row ends at its last filled field."""
    rows = iter(rows)
    titles = _titles(header.names)
    line, names = next((row for row in rows if _titles(row[1]) == titles), (1, header.names))
    table, found = _Table(header._replace(names=names), source, ragged), False
    for line, fields in rows:
        entry = table.entry(fields, line)
        if not isinstance(entry, Puzzle):
            if table.is_new_header(fields):  # files that were joined
                table = _Table(Header(fields, _puzzle_column(fields, [])), source, ragged)
            if table.is_aside(fields):
                continue
        found = True
        yield entry
    if not found:
        raise InputError("no puzzles: the table has only a header", line=line)


def _titles(fields: list[str]) -> list[str]:
    return [tidy(field).strip() for field in fields]


class _Table:
    """The rows under one header."""

    def __init__(self, header: Header, source: str, ragged: bool) -> None:
        self._ragged, self._titles = ragged, _titles(header.names)
        self._start = header.puzzle or 0
        self._end = self._start + header.width
        names = header.names
        while len(names) > self._end and not names[-1].strip():
            names = names[:-1]
        self._width = len(names)
        self._schema = Schema(self._merged(names), header.puzzle, source)

    def entry(self, fields: list[str], line: int) -> Entry:
        cause = ""
        if len(fields) != self._width:
            cause = "" if self._ragged else self._misfit(fields)
            fields = (fields + [""] * self._width)[: self._width]
        return self._schema.entry(self._merged(fields), line, cause)

    def is_new_header(self, fields: list[str]) -> bool:
        """It takes two names, since a bad row may well have one such word as its label."""
        if len(fields) > MAX_COLUMNS or _titles(fields) == self._titles:
            return False
        names = set(map(plain_name, fields))
        return bool(names & _NAMES and names & _OTHER_NAMES) and not any(map(holds_puzzle, fields))

    def is_aside(self, fields: list[str]) -> bool:
        """Whether a row is empty, a rule, a comment, a total, or the header again."""
        if not "".join(fields).strip().strip("-: "):
            return True
        if [*filter(None, _titles(fields))] == [*filter(None, self._titles)]:
            return True
        first = next(filter(str.strip, fields))
        if first.startswith("#"):  # unless it is an id such as #12
            return not any(map(holds_puzzle, fields[1:])) or holds_puzzle(first[1:])
        return bool(_SUMMARY.match(first)) and not any(map(holds_puzzle, fields))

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
        cells = (field.strip().removesuffix(".0") for field in fields[start:end])
        return [*fields[:start], ",".join(cells), *fields[end:]]
