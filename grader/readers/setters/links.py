"""Setters' links, and their one-line texts. The puzzle is unpacked; nothing is fetched."""

import re
from urllib.parse import unquote

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.puzzle.puzzle import Puzzle

# Characters. Published links have a few thousand, and lz-string can unpack to the square of it.
MAX_LINK = 30_000

# How ISS text begins: with an item that has arguments, or with a rule of the whole grid.
ISS_START = (
    r"(?:\.[A-Z][a-z]{2}[A-Za-z]{0,30}\s{0,9}){0,9}"  # after any that we may not know
    r"\.(?:~[Rr]|[A-Z][A-Za-z]*~|(?:Anti|Strict|Global|Dutch|Disjoint)[A-Z]"
    r"|(?:And|Or|NoBoxes|Windoku|Doppelganger)\b)"
)
ISS_PART = rf"(?!.*\.(?:Shape)?~)\s*{ISS_START}"  # a line with no size or givens of its own
_ADDRESS = regex(
    r"(?:https?://)?(?:[a-z0-9-]+\.){0,3}(?P<site>f-puzzles\.com|sudokupad\.app"
    r"|crackingthecryptic\.com|sudokumaker\.app|sigh\.github\.io)"
    r"(?P<path>/[^?#]*)?(?:\?(?P<query>[^#]*))?(?:#.*)?",
    re.IGNORECASE | re.DOTALL,
)
# Other players take SudokuPad's form of an f-puzzles payload, or f-puzzles' own.
_CARRIED = r"https?://\S*?(?:fpuz(?:zles)?[=/]?|[?&]load=)(N4Ig[^&#?]*)"
_BARE = regex(r"(?:fpuzzles|fpuz|scl|ctc)?N4Ig|\.|3x3:d?:k:")


def is_setters_link(text: str) -> bool:
    """Whether this is an address at a setters' site, the payload of one, or a JSudoku line."""
    text = text.strip()
    return bool(_BARE.match(text) or _ADDRESS.fullmatch(text) or re.match(_CARRIED, text))


def read_link(text: str) -> Puzzle:
    """Raises InputError."""
    link = re.sub(r"[\r\n]", "", text.strip())  # mail wraps long lines
    address = _ADDRESS.fullmatch(link)
    if not address and (carried := re.match(_CARRIED, link)):
        return _sudokupad("fpuzzles" + carried[1])
    site = address["site"].lower() if address else ""
    fields = ((address and address["query"]) or "").split("&")
    query: dict[str, str] = dict(field.partition("=")[::2] for field in fields)
    if site == "sigh.github.io" or link.startswith("."):
        from grader.readers.setters.iss import read_iss

        return read_iss(unquote(_held(query.get("q"))) if site else link)
    if len(text) > MAX_LINK:
        raise InputError(f"the link is longer than the limit of {MAX_LINK:,} characters")
    if site == "sudokumaker.app":
        from grader.readers.setters.sudokumaker import read_json

        return read_json(_json(_payload(query.get("puzzle")).replace("-", "/")))
    if site == "f-puzzles.com":
        if query.get("id") and not query.get("load"):
            raise InputError(_only_an_id("f-puzzles"))
        return _sudokupad(f"fpuzzles{_held(query.get('load'))}")
    if address:
        path = (address["path"] or "").removeprefix("/").removeprefix("sudoku/")
        return _sudokupad(_held(query.get("puzzleid") or path))
    if link[:1].isdigit():
        from grader.readers.setters.jsudoku import read_killer

        return read_killer(link)
    return _sudokupad("fpuzzles" * link.startswith("N4Ig") + link)


def _sudokupad(key: str) -> Puzzle:
    """What follows SudokuPad's address: a format's prefix and a payload, or else an id."""
    from grader.readers.setters import common, fpuzzles_grid, lz, sudokupad

    if found := re.match("(fpuzzles|fpuz)|scl|ctc", key):
        text = lz.unpacked(_payload(key[found.end() :]))
        if found[1]:
            return fpuzzles_grid.read_json(common.parsed(text))
        return sudokupad.read_picture(text)
    if key.startswith("scf"):
        raise InputError(
            "this link is in SudokuPad's scf format, which is not read;"
            " use an f-puzzles link, or a YAML puzzle file"
        )
    raise InputError(_only_an_id("SudokuPad"))


def _json(payload: str) -> object:
    from grader.readers.setters.common import parsed
    from grader.readers.setters.lz import unpacked

    return parsed(unpacked(payload))


def _payload(text: str | None) -> str:
    return unquote(_held(text)).replace(" ", "+")  # forms turn + into a space


def _held(text: str | None) -> str:
    if not text:
        raise InputError("the link holds no puzzle")
    return text


def _only_an_id(site: str) -> str:
    return (
        f"this link holds only an id: the puzzle itself is on {site}'s server, and nothing is"
        " fetched; use the long link, which has ?load= or /fpuzzles in it"
    )
