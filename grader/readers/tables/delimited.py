"""CSV and its kin, split into rows. A stray quote costs its own row and no other."""

import csv
import re
from collections.abc import Iterable, Iterator

from grader.readers.limits import MAX_LINE

_Line = tuple[int, str]
Row = tuple[int, list[str]]  # the line that it starts on, and its fields

DELIMITERS = ",;\t|"


def split_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    gap = re.escape(delimiter)
    field = f'(?:"[^"{gap}]*+"|[^"{gap}]*+)'
    simple = re.compile(f"{field}(?:{gap}{field})*+")  # its quotes guard nothing
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        text = line.rstrip("\r\n")
        if '"' not in text:
            yield number, text.split(delimiter)
        elif simple.fullmatch(text):
            yield number, text.replace('"', "").split(delimiter)
        else:
            yield from _quoted_rows((number, line), numbered, delimiter)


def _quoted_rows(first: _Line | None, rest: Iterator[_Line], delimiter: str) -> Iterator[Row]:
    """The row that starts on a line. If its quotes never close, each line taken is a row."""
    while first:
        taken, spaced = [first], f'{delimiter} "' in first[1]
        lines = _run_on(taken, rest)
        reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=spaced)
        try:
            rows, first = [(first[0], next(reader) or [""])], None
        except csv.Error:
            first = taken.pop() if len(taken) > 1 else None  # its quote may open a sound field
            rows = [(n, _split_loosely(line.rstrip("\r\n"), delimiter)) for n, line in taken]
        yield from rows


def _run_on(taken: list[_Line], rest: Iterator[_Line]) -> Iterator[str]:
    """The line that was taken, and as many more as a field in quotes asks for."""
    size = 0
    yield taken[0][1]
    while size < MAX_LINE and (line := next(rest, None)):
        taken.append(line)
        size += len(line[1])
        yield line[1]


def _split_loosely(line: str, delimiter: str) -> list[str]:
    if '"' in line and line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return line.split(delimiter)
