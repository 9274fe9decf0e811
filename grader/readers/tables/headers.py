"""Which row of a table is its header, and which columns hold puzzles."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from grader.readers.layers import ENTRIES_NAMES
from grader.readers.limits import MAX_COLUMNS
from grader.readers.tables.records import (
    ID_NAMES,
    PUZZLE_NAMES,
    RULES_NAMES,
    SOLUTION_NAMES,
    TYPE_NAMES,
    WHOLE_PUZZLE_NAMES,
    plain_name,
)
from grader.readers.text.fields import LINK, holds_puzzle

_NAMES = {*PUZZLE_NAMES, *WHOLE_PUZZLE_NAMES}
_OTHER_NAMES = {*ID_NAMES, *SOLUTION_NAMES, *RULES_NAMES}


class Header(NamedTuple):
    names: list[str]
    puzzles: list[int]  # their columns; none if only yaml or fpuzzles hold them
    width: int = 1  # 81, where each cell has a column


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
        return Header(best, _puzzle_columns(best, data))
    if data and len(row) > 1 and _filled(row) >= _filled(data[0]) - 1 and len(data[0]) > 1:
        is_data = _is_like(row, data[0])
        return (
            None if row[0].startswith("# ") or is_data else Header(row, _puzzle_columns(row, data))
        )
    return None


def commented_header(comments: list[list[str]], rows: list[list[str]]) -> Header | None:
    """A header behind a comment mark, as NumPy writes it. It must have a name that we know."""
    data = [row for row in rows if comments and any(map(holds_puzzle, row))][:10]
    for names in reversed(comments):
        is_named = {*_NAMES, *RULES_NAMES}.intersection(map(plain_name, names))
        if is_named and any(1 < len(row) == len(names) <= MAX_COLUMNS for row in data):
            return Header(names, _puzzle_columns(names, data))
    return None


def _is_like(row: list[str], other: list[str]) -> bool:
    """Whether a row is numbered as another is, or has a field full of digits, and so is data."""
    if "0" in row:  # pandas numbers its columns from 0
        return False
    shapes = zip(
        *([re.sub("[0-9]+", "0", field) for field in own] for own in (row, other)), strict=False
    )
    is_numbered = any("0" in shape and shape == below for shape, below in shapes)
    return is_numbered or any(sum(map(str.isdigit, field)) > 12 for field in row)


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


def _puzzle_columns(names: list[str], data: Sequence[list[str]]) -> list[int]:
    """The column with a puzzle's name, or else all that hold grids with blanks."""
    plain = [plain_name(name) for name in names]
    blanks: dict[int, int] = {}
    for row in data:
        for n, field in enumerate(row[: len(names)]):
            if plain[n] not in (*SOLUTION_NAMES, *WHOLE_PUZZLE_NAMES) and holds_puzzle(field):
                count = 0 if LINK.match(field) else len(re.findall("[^1-9]", field))
                blanks[n] = blanks.get(n, 0) + count
    named = [plain.index(name) for name in PUZZLE_NAMES if name in plain]
    if known := [n for n in named if n in blanks]:
        return known[:1]
    unsolved = sorted(n for n in blanks if blanks[n] and plain[n] not in ENTRIES_NAMES)
    return unsolved or named[:1] or list(blanks)[:1]


def _cell_columns(names: list[str]) -> Header | None:
    """A header with a name for each cell, such as r1c1 to r9c9, A1 to I9, or 0 to 80."""
    start = 0
    for _, run in groupby(names, lambda name: re.sub("^[A-J](?=[1-9]$)|[0-9]+", "0", name)):
        run_names = list(run)
        if len(run_names) in (81, 256) and len(set(run_names)) == len(run_names):
            return Header(names, [start], len(run_names))
        start += len(run_names)
    return None


def aligned_header(rows: list[list[str]]) -> Header | None:
    """Lines of words are a table only for the sake of their rules; otherwise they are a list."""
    for row, below in pairwise(rows):
        if any(map(holds_puzzle, below)):
            names = set(map(plain_name, row))
            is_named = names & _NAMES and names & {*RULES_NAMES, *TYPE_NAMES}
            fits = is_named and len(row) >= len(below) > (not row[0].islower())
            return Header(row, _puzzle_columns(row, [below])) if fits else None
    return None


def later_header(row: list[str]) -> Header | None:
    """It takes two names, since a bad row may well have one such word as its label."""
    names = set(map(plain_name, row[:MAX_COLUMNS]))
    is_named = names & _NAMES and names & _OTHER_NAMES and len(row) <= MAX_COLUMNS
    is_header = is_named and not any(map(holds_puzzle, row))
    return Header(row, _puzzle_columns(row, [])) if is_header else None
