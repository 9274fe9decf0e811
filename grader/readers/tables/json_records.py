"""JSON and JSON Lines: records, nested lists, and the formats that are built on JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from grader.base.errors import InputError
from grader.puzzle.puzzle import Unreadable
from grader.readers.limits import LINE_TOO_LONG, MAX_LINE, check_nesting
from grader.readers.parts import Aside, Part
from grader.readers.tables.json_values import read_value
from grader.readers.tables.records import (
    PUZZLE_NAMES,
    WHOLE_PUZZLE_NAMES,
)
from grader.readers.text.stream import OVERLONG, Text

_WRAPPED = re.compile(r"\s*ipuz\s*\(")
_WHOLE = re.compile(r"\{.*\}\s*|\[.*\]\s*")
_GAP = re.compile(r"(?:\s+|(?:#|//).*)*+")
_HALVES = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_RECORDS = {*PUZZLE_NAMES, *WHOLE_PUZZLE_NAMES} - {"givens"}  # keys that a puzzle file lacks
# So long a number is a puzzle, or an id.
_DECODER = json.JSONDecoder(parse_int=lambda text: int(text) if len(text) < 16 else text)


def read(text: Text) -> Iterator[Part]:
    # In JSON Lines most lines are whole values, and the first is more than an opening bracket.
    whole = sum(bool(_WHOLE.fullmatch(line)) for line in text.head)
    is_short = len(text.head) > 1 or len(text.head[0]) < MAX_LINE // 10
    if whole * 2 >= len(text.head) and is_short and len(text.head[0].strip()) > 1:
        return _read_lines(text)
    return _read_document(text.whole(), text.source)


def _read_lines(text: Text) -> Iterator[Part]:
    for number, line in enumerate(text.lines(), 1):
        if line is OVERLONG:
            yield Unreadable(LINE_TOO_LONG, text.source, number)
        elif line.strip() and not line.lstrip().startswith(("#", "//")):
            yield from _read_document(line.strip().removesuffix(","), text.source, number)
        else:
            yield Aside(line, number)


def _read_document(text: str, source: str, first: int | None = None) -> Iterator[Part]:
    """One value, or several in a row. `first` is the line, if they are all on one."""
    if wrapped := _WRAPPED.match(text):
        text = "\n" * wrapped[0].count("\n") + text[wrapped.end() :].rstrip("); \t\n")
    line, start, end = first or 1, 0, 0
    try:
        check_nesting(text)
        while (after := _skip(text, end)) < len(text):
            yield from _comments(text[end:after]) if after > end else ()
            line, start = line + text.count("\n", start, after), after
            value, end = _DECODER.raw_decode(text, start)
            yield from _entries(value, text[start:end], source, line)
        yield from _comments(text[end:]) if end < len(text) else ()
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg.removesuffix(' at').lower()} at column {error.colno}"
        yield Unreadable(cause, source, first or error.lineno)
    except InputError as error:
        yield Unreadable(error.cause, source, line)


def _comments(gap: str) -> list[Aside]:
    return [Aside(line) for line in gap.strip().splitlines()]


def _skip(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def _entries(value: Any, text: str, source: str, line: int) -> Iterator[Part]:
    if isinstance(value, dict) and _is_puzzle_file(value):
        from grader.readers.puzzle_files.puzzles import read_yaml

        # JSON is YAML, but for its tabs and the halves of its emoji.
        text = _HALVES.sub(lambda halves: json.loads(f'"{halves[0]}"'), text.replace("\t", " "))
        return read_yaml("\n" * (line - 1) + text, source)
    return read_value(value, source, line)


def _is_puzzle_file(record: dict[str, Any]) -> bool:
    """Whether it is our own YAML format, written as JSON."""
    is_ours = "format" in record or isinstance(record.get("rules"), dict)
    return is_ours and ("givens" in record or "rules" in record) and not record.keys() & _RECORDS
