"""CSV and its kin, split into rows. A stray quote costs its own row and no other."""

import csv
import re
from collections.abc import Iterable, Iterator

from grader.base.caches import regex
from grader.readers.limits import MAX_LINE

_Line = tuple[int, str]
Fields = tuple[int, list[str]]  # the line that it starts on, and its fields

DELIMITERS = ",;\t|"
ALIGNED = " "  # for columns that are lined up with spaces

_LONG_WORD = regex(r"\S{16}")
_ALIGNED_FIELD = regex(r"\S{16,}|\S+(?: (?!\S{16})\S+)*")


def split_rows(lines: Iterable[str], delimiter: str) -> Iterator[Fields]:
    gap = re.escape(delimiter)
    field = f'(?:"[^"{gap}]*+"|[^"{gap}]*+)'
    simple = re.compile(f"{field}(?:{gap}{field})*+")  # its quotes guard nothing
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        text = line.rstrip("\r\n")
        if delimiter == ALIGNED:  # a single space divides only names, or a puzzle from the rest
            fields = _ALIGNED_FIELD.findall(text) if _LONG_WORD.search(text) else text.split()
            yield number, fields or [""]
        elif '"' not in text:
            yield number, text.split(delimiter)
        elif simple.fullmatch(text):
            yield number, text.replace('"', "").split(delimiter)
        else:
            yield from _quoted_rows((number, line), numbered, delimiter)


def _quoted_rows(first: _Line | None, rest: Iterator[_Line], delimiter: str) -> Iterator[Fields]:
    """The row that starts on a line. If its quotes never close, each line taken is a row."""
    while first:
        taken, spaced = [first], f'{delimiter} "' in first[1]
        lines = _run_on(taken, rest, delimiter)
        reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=spaced)
        try:
            rows, first = [(first[0], next(reader) or [""])], None
        except csv.Error:
            first = taken.pop() if len(taken) > 1 else None  # its quote may open a sound field
            rows = [(n, _split_loosely(line.rstrip("\r\n"), delimiter)) for n, line in taken]
        yield from rows


def _run_on(taken: list[_Line], rest: Iterator[_Line], delimiter: str) -> Iterator[str]:
    """The line that was taken, and as many more as a field in quotes asks for."""
    size, fields = 0, taken[0][1].strip().split(delimiter)
    yield taken[0][1]
    while size < MAX_LINE and (line := next(rest, None)):
        taken.append(line)
        if '"' in fields and line[1].count(delimiter) >= max(len(fields) - 1, 1):
            return  # another row follows, so that quote was a ditto mark
        size += len(line[1])
        yield line[1]


def _split_loosely(line: str, delimiter: str) -> list[str]:
    has_dittos = '"' in line.split(delimiter)
    if (
        '"' in line
        and not has_dittos
        and line.count('"') % 2 == 0
        and len(line) < csv.field_size_limit()
    ):
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return line.split(delimiter)
