"""Tells an input's format by its content, and hands it to that format's reader."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import IO

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.pictures.files import is_picture, read_pictures
from grader.readers.octets import Octets
from grader.readers.parts import PAUSE, Part
from grader.readers.setters.links import ISS_PART, ISS_START
from grader.readers.text.stream import Text

_JSON = regex(
    r'\s*(?:ipuz\s*\(|\{\s*(?:["}]|/[/*]|$)|\[\s*(?:[{"]|\[\s*[\["{]|\]|\[ *\n|\n *-?[0-9],\n))'
)
_LITERAL = regex(r"\{\s*'?\w+'?: [^{}]*\[\s*\[")  # Python's or JavaScript's, which YAML reads
_XML = regex(r"\s*<(?!(?:pre|code|b|br)>)(?:\?xml|!DOCTYPE|!--|[a-z][\w:-]*[\s>])", re.IGNORECASE)
_OPENSUDOKU = regex(r"<opensudoku|<game [^<>]*\bdata=")
_SAVES = {"pzprv3": "apps.puzzlink", "SAVEFILE:": "apps.solo"}
_DELIMITED = regex(r"[,;\t]|\| *[A-Za-z]{4}|[A-Za-z]{4} *\|")
_NAMES_ALONE = regex(r'(?:.*\n){0,2}["#A-Za-z_ ]+(?:\n|$)')
_YAML_COLUMN = regex(r'(?:^|[,;\t])"?yaml"?(?:$|[,;\t])', re.IGNORECASE)
_KEY = regex(r"""\s*(?:- +|\{ *)?["']?([A-Za-z][\w-]*)["']? *:(?:\s+(.*)|$)""")
_CELLS = regex(r"[0-9.*_xX-]{12}|[0-9A-Y.]{70}")
_PUZZLE_KEYS = ("format", "givens", "rules", "regions", "cages", "clue-marks")


def read_bytes(stream: IO[bytes], source: str) -> Iterator[Part]:
    octets = Octets(stream).unpacked()
    if octets.start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _reader("tables.workbooks")(io.BufferedReader(octets), source)
    if octets.start.startswith(b"PAR1"):
        is_file = octets.stream is stream and stream.seekable()
        return _reader("tables.parquet")(stream if is_file else io.BufferedReader(octets), source)
    if is_picture(octets.start):
        return read_pictures(io.BufferedReader(octets), source)
    return _read(Text(octets.decoded(), source, octets.is_idle))


def read_text(chunks: Iterable[str], source: str) -> Iterator[Part]:
    return _read(Text(chunks, source))


def _read(text: Text) -> Iterator[Part]:
    if text.is_empty:
        raise InputError("no puzzles: it is empty")
    # A reader has `read(text)`, which gives None if the text proves not to be in its format.
    for part in next(filter(None, (_reader(name)(text) for name in _readers(text.head)))):
        yield part
        if text.is_paused():
            yield PAUSE


def _reader(name: str) -> Callable[..., Iterator[Part]]:
    read: Callable[..., Iterator[Part]] = import_module(f"grader.readers.{name}").read
    return read


def _readers(head: list[str]) -> list[str]:
    """The readers to try, in order. Only these are imported."""
    start = "\n".join([line for line in head if not line.startswith("#")][:3])
    if re.match(ISS_START, start.lstrip()) or any(re.match(ISS_PART, line) for line in head):
        return ["setters.iss_files"]
    if _XML.match(start):
        return ["apps.opensudoku" if _OPENSUDOKU.search("\n".join(head)) else "tables.documents"]
    if saves := [name for opening, name in _SAVES.items() if start.startswith(opening)]:
        return saves
    if _JSON.match(start) or (start.startswith("[") and "null" in start):
        return ["tables.json_records"]
    if _LITERAL.match(start) and sum(line.startswith("{") for line in head) == 1:
        return ["tables.other_yaml"]
    if _is_yaml([line for line in head if not line.startswith(("#", "---", "%"))]):
        is_column = any(map(_YAML_COLUMN.search, head))
        is_ours = any(line.lower().startswith("format") for line in head)
        reader = "puzzle_files.puzzles" if is_ours else "tables.other_yaml"
        return ["tables.headed"] * is_column + [reader]
    if any(map(_DELIMITED.search, head)) or _NAMES_ALONE.match(start):
        return ["tables.headed", "tables.sheets", "text.plain"]
    return ["text.plain"]


def _is_yaml(lines: list[str]) -> bool:
    """When in doubt, yes: to take a puzzle file for plain text would drop its rules."""
    keys = [key for line in lines if (key := _KEY.match(line))]
    if any(key[1] in _PUZZLE_KEYS for key in keys):
        return True
    if not keys or not _KEY.match(lines[0]):
        return False
    if any(re.fullmatch(r" *- - \S+", line) for line in lines):  # a list of rows
        return True
    if any(key[1].lower() in ("format", "rules") or key[2] in ("|", "true") for key in keys):
        return True
    # Ids with colons are keys too, but then each has a puzzle after it.
    only_keys = all(line.startswith((" ", "- ")) or _KEY.match(line) for line in lines)
    others = sum(key[1].islower() and not _CELLS.search(key[2] or "") for key in keys)
    return only_keys and len(keys) > 1 and others > 0 and others * 2 >= len(keys) - 2
