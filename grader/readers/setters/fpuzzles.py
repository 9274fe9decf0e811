"""f-puzzles and SudokuPad links. The puzzle is unpacked from the link; nothing is fetched."""

import json
import re
from urllib.parse import unquote

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Puzzle

# Characters. Published links have a few thousand, and lz-string can unpack to the square of it.
MAX_LINK = 30_000
MAX_UNPACKED = 1_000_000  # characters of JSON; a crowded 16x16 has about 30,000

_ADDRESS = re.compile(
    r"(?:https?://)?(?:[a-z0-9-]+\.){0,3}"
    r"(?P<site>f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com)"
    r"(?P<path>/[^?#]*)?(?:\?(?P<query>[^#]*))?(?:#.*)?",
    re.IGNORECASE | re.DOTALL,
)
_BARE = re.compile(r"(?:fpuzzles|fpuz|scl|ctc)?N4Ig")
_OTHER_FORMAT = (
    "this link is in SudokuPad's {} format, which {}; use an f-puzzles link, or a YAML puzzle file"
)


def is_fpuzzles_link(text: str) -> bool:
    """Whether this is an address at f-puzzles or SudokuPad, or the payload of one."""
    text = text.strip()
    return bool(_BARE.match(text) or _ADDRESS.fullmatch(text))


def read_link(text: str) -> Puzzle:
    """The puzzle in a link or a payload. Raises InputError."""
    if len(text) > MAX_LINK:
        raise InputError(f"the link is longer than the limit of {MAX_LINK:,} characters")
    # Mail wraps long lines, and forms turn + into a space.
    payload = unquote(_payload(re.sub(r"[\r\n]", "", text.strip()))).replace(" ", "+")
    try:
        data = json.loads(unpacked(payload))
    except (ValueError, RecursionError):
        raise InputError("the link is damaged, or holds something other than JSON") from None
    return read_json(data)


def unpacked(payload: str) -> str:
    from lzstring import LZString

    if stray := re.search("[^A-Za-z0-9+/=]", payload):
        raise InputError(f"the link is damaged: it holds {quoted(stray[0])}")
    try:
        text: str | None = LZString.decompressFromBase64(payload + "A")  # it reads one ahead
    except (LookupError, NameError):  # how the library fails on a stream that stops short
        text = None
    if not text:
        raise InputError("the link is cut short or damaged: copy all of it")
    if len(text) > MAX_UNPACKED:
        raise InputError(f"the link unpacks to more than the limit of {MAX_UNPACKED:,} characters")
    # The stream holds UTF-16 code units, so an emoji comes in two halves.
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def read_json(data: object) -> Puzzle:
    """The puzzle in f-puzzles' JSON, once parsed. Raises InputError."""
    from grader.readers.setters.fpuzzles_grid import read_puzzle

    return read_puzzle(data)


def _payload(link: str) -> str:
    address = _ADDRESS.fullmatch(link)
    if not address:
        return link if link.startswith("N4Ig") else _sudokupad_payload(link)
    query: dict[str, str] = dict(
        field.partition("=")[::2] for field in (address["query"] or "").split("&")
    )
    if address["site"].lower() != "f-puzzles.com":
        path = (address["path"] or "").removeprefix("/").removeprefix("sudoku/")
        return _sudokupad_payload(query.get("puzzleid") or path)
    if not query.get("load"):
        raise InputError(
            _only_an_id("f-puzzles") if query.get("id") else "the link holds no puzzle"
        )
    return query["load"]


def _sudokupad_payload(key: str) -> str:
    for prefix in ("fpuzzles", "fpuz"):
        if key.startswith(prefix):
            return key.removeprefix(prefix)
    if key.startswith(("scl", "ctc")):
        raise InputError(_OTHER_FORMAT.format(key[:3], "holds the picture but not the rules"))
    if key.startswith("scf"):
        raise InputError(_OTHER_FORMAT.format("scf", "is not read"))
    raise InputError(_only_an_id("SudokuPad") if key else "the link holds no puzzle")


def _only_an_id(site: str) -> str:
    return (
        f"this link holds only an id: the puzzle itself is on {site}'s server, and nothing is"
        " fetched; use the long link, which has ?load= or /fpuzzles in it"
    )
