"""Tells an input's format by its content, and hands it to that format's reader."""

import re
from collections.abc import Iterator
from importlib import import_module
from typing import IO

from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry
from grader.readers.text import Text, decoded, pieces

_JSON = re.compile(r'\s*(?:ipuz\s*\(|\{\s*(?:"|\}|$)|\[\s*(?:[{"]|\[\s*[\["]|\]))')
_XML = re.compile(r"\s*<(?:\?xml|!DOCTYPE|!--|opensudoku|html)", re.IGNORECASE)
_KEY = re.compile(r"""(?:- +|\{ *)?["']?([A-Za-z][\w-]*)["']? *:(?: +(.*)|$)""")
_PUZZLE_KEYS = ("format", "givens", "rules", "regions", "cages", "origins")


def read_bytes(stream: IO[bytes], source: str) -> Iterator[Entry]:
    read = getattr(stream, "read1", stream.read)
    start = read(4096)
    while len(start) < 16 and (more := read(4096)):
        start += more
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from grader.readers import workbooks

        return workbooks.read(start, stream, source)
    return read_text(decoded(start, stream), source)


def read_text(stream: IO[str], source: str) -> Iterator[Entry]:
    text = Text(pieces(stream), source)
    if text.is_empty:
        raise InputError("no puzzles: it is empty")
    # A reader has `read(text)`, which gives None if the text proves not to be in its format.
    for name in _readers(text.head):
        entries: Iterator[Entry] | None = import_module(f"grader.readers.{name}").read(text)
        if entries is not None:
            return entries
    raise AssertionError("the reader of plain text takes anything")


def _readers(head: list[str]) -> list[str]:
    """The readers to try, in order. Only these are imported."""
    start = "\n".join(head[:3])
    if _XML.match(start):
        return ["opensudoku"]
    if _JSON.match(start) or (start.startswith("[") and "null" in start):
        return ["documents"]
    if _is_yaml(head):
        return ["puzzlefiles"]
    if any(re.search(r"[,;\t]|\w\|\w{4}", line) for line in head) or re.match(
        r'"?[a-zA-Z]+"?\s*(\n|$)', start
    ):
        return ["tables", "sheets", "plain"]
    return ["plain"]


def _is_yaml(head: list[str]) -> bool:
    """Whether it opens with keys. Taking YAML for plain text would drop its rules."""
    lines = [line for line in head if not line.startswith(("#", "---", "%"))]
    if not lines or not (_KEY.match(lines[0].lstrip()) or lines[0].strip() == "{"):
        # A field in quotes may hold a whole puzzle file, but then a header comes first.
        quoted = any('"' in line for line in lines[:2])
        return not quoted and any(
            line.startswith(("format:", "givens:", "rules:")) for line in lines
        )
    keys = [key for line in lines if (key := _KEY.match(line.lstrip()))]
    if any(
        key[1].lower() in _PUZZLE_KEYS or (key[2] or "").strip() in ("|", "true") for key in keys
    ):
        return True
    indented = any(
        line.startswith(" ") and (_KEY.match(line.lstrip()) or line.lstrip()[:2] == "- ")
        for line in lines[1:]
    )
    return (
        indented and any(not key[2] for key in keys) and not re.fullmatch(r"[-|\s0-9]+", lines[-1])
    )
