"""How much input is too much. Each limit is far above real use, and docs/formats.md states it."""

import re

from grader.base.caches import regex
from grader.base.errors import InputError

MAX_LINE = 1_000_000  # characters
MAX_DOCUMENT = 16_000_000  # characters of JSON, XML or YAML, which are read whole
MAX_NESTING = 32  # levels of JSON or XML
MAX_UNPACKED = 100_000_000  # bytes in a workbook
MAX_PARQUET_COLUMN = 250_000_000  # bytes of one column in one row group, unpacked
MAX_ROWS = 1_048_576  # in a workbook; as many as a sheet can have
MAX_COLUMNS = 2_000

LINE_TOO_LONG = f"the line is longer than the limit of {MAX_LINE:,} characters"
TOO_WIDE = f"more columns than the limit of {MAX_COLUMNS:,}"
TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels"

_BRACKET = regex(r'"(?:[^"\\]++|\\.)*+"?|([][{}])', re.DOTALL)


def check_nesting(text: str) -> None:
    """Of JSON, before it is parsed."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    depth = 0
    for token in _BRACKET.finditer(text):
        if token[1]:
            depth += 1 if token[1] in "[{" else -1
            if depth > MAX_NESTING:
                raise InputError(TOO_DEEP)
