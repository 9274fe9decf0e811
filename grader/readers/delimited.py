"""CSV and its kin, split into rows. A stray quote costs its own row and no other."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator

Row = tuple[int, list[str]]  # the line that it starts on, and its fields

DELIMITERS = ",;\t|"


def split_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if '"' in line:
            yield from _quoted_rows(deque([(number, line)]), numbered, delimiter)
        else:
            yield number, line.rstrip("\r\n").split(delimiter)


def _quoted_rows(
    waiting: deque[tuple[int, str]], rest: Iterator[tuple[int, str]], delimiter: str
) -> Iterator[Row]:
    """The rows that start on the waiting lines. A field in quotes may run on into the rest."""
    taken: list[tuple[int, str]] = []

    def take() -> Iterator[str]:
        while line := waiting.popleft() if waiting else next(rest, None):
            taken.append(line)
            yield line[1]

    while waiting:
        taken.clear()
        spaced = f'{delimiter} "' in waiting[0][1]
        try:
            reader = csv.reader(take(), delimiter=delimiter, strict=True, skipinitialspace=spaced)
            fields = next(reader)
        except csv.Error:
            waiting.extendleft(reversed(taken[1:]))
            fields = _split_loosely(taken[0][1].rstrip("\r\n"), delimiter)
        yield taken[0][0], fields or [""]


def _split_loosely(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return line.split(delimiter)
