"""One field of a line or a table that holds a whole puzzle, in any of its one-line forms."""

import re
from itertools import filterfalse
from math import isqrt

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE
from grader.puzzle.puzzle import Puzzle
from grader.readers.apps.hodoku import is_library_line, read_library_line
from grader.readers.setters.links import ISS_START
from grader.readers.text.cells import TRIPLES, is_scientific, looks_like_cells, read_run
from grader.readers.text.marks import read_sukaku, read_words
from grader.readers.text.overlaps import read_overlapping_run
from grader.readers.text.rows import bracketed_cells, plain_cells
from grader.readers.text.stream import tidy

SOLO = regex(
    r"(?:[2-5]x[2-5]|[4-9]j)[a-z0-9]{0,6}(?:#[0-9]{5,}|:(?=[a-z0-9]*[a-wyz_])"
    r"(?:\w+,[a-z_]{6,},\w{4,}|\w{8,}))(?![.\w])"
)
# A link ends before the brackets and punctuation of its sentence. Dots may be cells, so they stay.
LINK = regex(
    r"\b(?:(?i:https?://|www\.|(?:sudokuwiki\.org|sudokuexchange\.com|sudoku\.coach|f-puzzles\.com"
    r"|sudokupad\.app|app\.crackingthecryptic\.com|tinyurl\.com|sudokumaker\.app|sigh\.github\.io)/"
    r"|puzz\.link/|pzv\.jp/"
    r"|(?:fpuzzles|fpuz)?N4Ig)"
    rf"[^\s\"<>()\[\]`]+(?<![,;:!?'*])|{SOLO.pattern}|3x3:d?:k:[0-9:]+)"
    rf"|(?<![^\s,;\"]){ISS_START}[\w.~%=-]*(?: +\.[A-Z~][\w.~%=-]*)*"
)

_UNSPACED = regex(r"N4Ig[A-Za-z0-9/ ]*(?:=+|[A-Za-z0-9/]{20})")
_TRIPLES = regex(
    r"\[?(?:\s*[\[(][0-9], ?[0-9], ?[1-9][\])],?){8,}\s*\]?|(?:[1-9]{3}(?:[,;]? |[,;]|$)){17,}"
)
_GUARDS = "\"'=` \t\r\n"  # what keeps a spreadsheet from taking text for a number
_BRACKETS = regex(r"""^\w+ *= *(?=\[)|[][(){}"']""")  # grid = [[5, 3, 0, ...
_GAPS = regex(r"[\s,;|/]+")
_STROKE = regex(r"--[+|]|[+|]--|─|-{11}")


def read_field(field: str) -> Puzzle:
    """The puzzle in a field that should hold one."""
    text = _bare(field)
    if not text:
        raise InputError("the puzzle's field is empty")
    if LINK.fullmatch(text):
        from grader.readers.apps.links import read_link

        return read_link(text)
    if is_library_line(text):
        return read_library_line(text)
    refuse_triples(text)
    words = _words(text)
    if _is_spread(words):
        return read_words(words)
    run = _run(text, words)
    if not run:
        raise InputError(f"{quoted(text)} is not a puzzle")
    return read_sukaku(run) if len(run) == 729 else read_overlapping_run(run) or read_run(run)


def _bare(field: str) -> str:
    if len(field) == 81 and "  " in field and re.fullmatch("[1-9 ]+", field) and field.strip():
        return field.replace(" ", ".")
    return with_plus_signs(tidy(field)).strip(_GUARDS)


def with_plus_signs(text: str) -> str:
    """Forms turn the plus signs of a link's payload into spaces."""
    if "N4Ig" not in text or "+" in text:
        return text
    return _UNSPACED.sub(lambda payload: payload[0].replace(" ", "+"), text)


def refuse_triples(text: str) -> None:
    # A full grid, in threes, has nine of each digit.
    if _TRIPLES.fullmatch(text) and {text.count(digit) for digit in "123456789"} != {9}:
        raise InputError(TRIPLES)


def holds_puzzle(field: str) -> bool:
    """Whether a field was meant as a puzzle, even if it is not quite one."""
    text = _bare(field)
    if len(text) < MIN_SIZE**2:
        return is_scientific(text)
    if LINK.fullmatch(text):
        return len(text) > 60 or text[0] == "." or "?sudoku/" in text or bool(SOLO.match(text))
    if is_library_line(text) or _TRIPLES.fullmatch(text):
        return True
    words = _words(text)
    return _is_spread(words) or bool(_run(text, words))


def _words(text: str) -> list[str]:
    if "\n" in text:
        text = "\n".join(filterfalse(_is_drawn_rule, text.splitlines()))
    if text.count(",") >= MIN_SIZE**2 - 1 and not _BRACKETS.search(text) and "\n" not in text:
        return plain_cells([word.strip() or "." for word in text.split(",")])
    if _is_spread(marks := bracketed_cells(text.replace("\n", " "))):
        return marks
    return plain_cells([word for word in _GAPS.split(_BRACKETS.sub(" ", text)) if word])


def _is_drawn_rule(line: str) -> bool:
    return bool(_STROKE.search(line)) and not re.search("[0-9]", line)


def _is_spread(words: list[str]) -> bool:
    """Whether each word is a cell."""
    size = isqrt(len(words))
    is_square = size * size == len(words) and MIN_SIZE <= size <= MAX_SIZE
    return is_square and all(len(word) == 1 or re.fullmatch("[0-9]{2,9}", word) for word in words)


def _run(text: str, words: list[str]) -> str:
    """The cells in one word, or in groups of one length; empty if they are nothing like cells."""
    if is_scientific(text):
        return text
    lengths = set(map(len, words)) or {0}
    run = "".join(words)
    # Uneven words are never joined: an id and 80 cells would pass for 81.
    is_grouped = len(words) > 3 or (len(words) == 3 and len(run) > 70)  # not a box's pencil marks
    even = len(words) == 1 or (is_grouped and max(lengths) - min(lengths) <= 1)
    return run if even and looks_like_cells(run) else ""
