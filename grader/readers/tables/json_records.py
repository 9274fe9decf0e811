"""JSON and JSON Lines: records, nested lists, and the formats that are built on JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.readers.apps.ipuz import read_ipuz
from grader.readers.limits import LINE_TOO_LONG, MAX_COLUMNS, MAX_NESTING, TOO_DEEP
from grader.readers.tables.records import (
    PUZZLE_NAMES,
    WHOLE_PUZZLE_NAMES,
    plain_name,
    shared_schema,
)
from grader.readers.text.cells import located
from grader.readers.text.fields import holds_puzzle, read_field
from grader.readers.text.grids import read_grid
from grader.readers.text.rows import Row
from grader.readers.text.stream import OVERLONG, Text

_WRAPPED = re.compile(r"\s*ipuz\s*\(")
_WHOLE = re.compile(r"\{.*\}\s*|\[.*\]\s*")
_GAP = re.compile(r"(?:\s+|(?:#|//).*)*+")
_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([][{}])', re.DOTALL)
# So long a number is a puzzle, or an id.
_DECODER = json.JSONDecoder(parse_int=lambda text: int(text) if len(text) < 16 else text)


def read(text: Text) -> Iterator[Entry]:
    # In JSON Lines most lines are whole values, and the first is more than an opening bracket.
    whole = sum(bool(_WHOLE.fullmatch(line)) for line in text.head)
    if whole * 2 >= len(text.head) > 1 and len(text.head[0].strip()) > 1:
        return _read_lines(text)
    return _read_document(text.whole(), text.source)


def _read_lines(text: Text) -> Iterator[Entry]:
    for number, line in enumerate(text.lines(), 1):
        if line is OVERLONG:
            yield Unreadable(LINE_TOO_LONG, text.source, number)
        elif line.strip() and not line.lstrip().startswith(("#", "//")):
            yield from _read_document(line.strip().removesuffix(","), text.source, number)


def _read_document(text: str, source: str, first: int | None = None) -> Iterator[Entry]:
    """One value, or several in a row. `first` is the line, if they are all on one."""
    if wrapped := _WRAPPED.match(text):
        text = "\n" * wrapped[0].count("\n") + text[wrapped.end() :].rstrip("); \t\n")
    line, start, end = first or 1, 0, 0
    try:
        _check_nesting(text)
        while (after := _skip(text, end)) < len(text):
            line, start = line + text.count("\n", start, after), after
            value, end = _DECODER.raw_decode(text, start)
            yield from _entries(value, text[start:end], source, line)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}"
        yield Unreadable(cause, source, first or error.lineno)
    except InputError as error:
        yield Unreadable(error.cause, source, line)


def _skip(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def _check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    depth = 0
    for token in _BRACKET.finditer(text):
        if token[1]:
            depth += 1 if token[1] in "[{" else -1
            if depth > MAX_NESTING:
                raise InputError(TOO_DEEP)


def _entries(value: Any, text: str, source: str, line: int) -> Iterator[Entry]:
    if isinstance(value, dict) and _is_puzzle_file(value):
        from grader.readers.puzzle_files.puzzles import read_yaml

        yield from read_yaml("\n" * (line - 1) + text, source)
        return
    if isinstance(value, dict) and "size" in value and _is_fpuzzles_grid(value.get("grid")):
        from grader.readers.setters.fpuzzles import read_json

        yield located(read_json(value), source, line)
        return
    for item in _items(value):
        try:
            yield _entry(item, source, line)
        except InputError as error:
            yield Unreadable(error.cause, source, line)


def _is_puzzle_file(record: dict[str, Any]) -> bool:
    """Whether it is our own YAML format, written as JSON."""
    is_ours = "format" in record or isinstance(record.get("rules"), dict)
    return is_ours and _holder(record) in (None, "givens")


def _is_fpuzzles_grid(grid: Any) -> bool:
    return _is_rows(grid) and any(isinstance(cell, dict) for cell in grid[0])


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(r, list) for r in value)


def _items(value: Any) -> list[Any]:
    """The value's puzzles: itself, or those of a list that it is or holds."""
    if isinstance(value, dict) and "kind" not in value:
        lists = [item for item in value.values() if isinstance(item, list) and _is_many(item)]
        if len(lists) == 1 and _holder(value) in (None, "puzzles"):
            shared = {key: value[key] for key in ("rules", "constraints") if key in value}
            records = (item if isinstance(item, dict) else {"puzzle": item} for item in lists[0])
            return [shared | record for record in records]
    return value if isinstance(value, list) and _is_many(value) else [value]


def _is_many(items: list[Any]) -> bool:
    """Whether a list is of puzzles, not of one puzzle's rows or cells."""
    return any(
        isinstance(item, dict)
        or (isinstance(item, str) and holds_puzzle(item) and not len(item) == len(items) <= 25)
        or (isinstance(item, list) and (len(item) > 25 or _is_rows(item)))
        for item in items[:100]
    )


def _holder(record: dict[str, Any]) -> str | None:
    """The key of the puzzle itself."""
    if isinstance(cells := record.get("puzzle"), str) and len(cells) == 81:
        return "puzzle"
    keys = {plain_name(key): key for key in record}
    named = [keys[name] for name in PUZZLE_NAMES if name in keys]
    whole = [keys[name] for name in WHOLE_PUZZLE_NAMES if name in keys]
    fitting = (k for k in named if isinstance(record[k], list) or holds_puzzle(_text(record[k])))
    return next(fitting, None) or next(iter(named + whole), None)


def _entry(item: Any, source: str, line: int) -> Entry:
    if not isinstance(item, dict):
        return located(_read_cells(item), source, line)
    if "ipuz.org" in _text(item.get("kind")) + _text(item.get("version")):
        return located(read_ipuz(item), source, line)
    if len(item) > MAX_COLUMNS:
        raise InputError(f"more keys than the limit of {MAX_COLUMNS:,}")
    key = _holder(item)
    if key is None:
        raise InputError("the object has no key that holds a puzzle, such as 'puzzle'")
    if isinstance(item[key], list):
        item = item | {key: _spelled(_read_cells(item[key]))}
    keys = tuple(item)
    return shared_schema(keys, keys.index(key), source).entry([*map(_text, item.values())], line)


def _read_cells(value: Any) -> Puzzle:
    """A puzzle as a string, a list of rows or a list of cells."""
    if _is_rows(value):
        return read_grid([Row([*map(_cell, row)], 0, "") for row in value])
    if isinstance(value, list):
        return read_field(" ".join(map(_cell, value)))
    return read_field(_text(value))


def _cell(value: Any) -> str:
    return _text(value).strip().removesuffix(".0") or "."


def _spelled(puzzle: Puzzle) -> str:
    if puzzle.marks:
        raise InputError("a cell of the list holds more than one digit")
    return str(puzzle)


def _text(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return str(value) if type(value) is int else json.dumps(value, ensure_ascii=False)
