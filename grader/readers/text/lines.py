"""A puzzle on one line, among ids, ratings, solutions and comments."""

import csv
import re

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.puzzle.puzzle import Columns, Entry, Puzzle, Unreadable
from grader.readers.apps.hodoku import is_library_line
from grader.readers.limits import MAX_COLUMNS, TOO_WIDE
from grader.readers.text.cells import (
    CLASSIC,
    PLAIN,
    agrees,
    classic_givens,
    is_scientific,
    located,
    looks_like_cells,
    solves,
)
from grader.readers.text.fields import LINK, holds_puzzle, read_field, with_plus_signs

_USUAL = regex(
    r"(|[^{]{0,40}[\s,;|])([0-9.]{81})((?:[\s,;|:]([1-9]{81}))?(?:[\s,;|#][^{}]{0,60})?)"
)
_GROUPS = f"(?:[{PLAIN}]{{9}}[ /|]){{8}}[{PLAIN}]{{9}}(?![{PLAIN}])"
_WORD = regex(rf"{_GROUPS}|[0-9],[0-9]+E\+[0-9]+|[^\s,;:|#=\"'`()<>\[\]]+")
_RATING = regex(r"(?:E[DRP]=)?[0-9]+[.,][0-9./]+|[0-9.]{16,}")
_COMMENT = regex(r"(?:^|\s)#")
_DELIMITERS = ",;\t|:"
_GUARDS = "\"'=`([<>])"


def read_usual_line(text: str, source: str, line: int) -> Puzzle | None:
    """The quick way with 81 cells, and labels too short to hide another puzzle."""
    usual = _USUAL.fullmatch(text)
    if not usual or text.startswith(("#", "//", ":")) or "E+" in text:
        return None
    before, cells, after, solution = usual.groups()
    givens = classic_givens(cells)
    if not givens or (
        solution and not agrees(bytes(classic_givens(solution) or ()), bytes(givens))
    ):
        return None
    return Puzzle(CLASSIC, givens, (), None, None, False, source, line, *_labels(before, after))


def read_line(text: str, source: str, line: int) -> Entry | None:
    """The entry on a tidy, stripped line, or None if nothing on it is like a puzzle."""
    if max(map(text.count, _DELIMITERS)) >= MAX_COLUMNS:
        return Unreadable(TOO_WIDE, source, line)
    text = with_plus_signs(text)
    words = [] if is_library_line(text) else _puzzle_words(text)
    if len(words) not in (1, 2) and holds_puzzle(text):
        words = list(re.finditer(".+", text))
    if not words:
        return None
    try:
        word, puzzle = _choose(words)
    except InputError as error:
        labels = _labels(text[: words[0].start()], text[words[-1].end() :])
        return Unreadable(error.cause, source, line, *labels)
    return located(puzzle, source, line, *_labels(text[: word.start()], text[word.end() :]))


def _puzzle_words(text: str) -> list[re.Match[str]]:
    """The words that may be the puzzle: runs of cells, or else a link."""
    links = list(LINK.finditer(text))
    masked = LINK.sub(lambda link: " " * len(link[0]), text) if links else text
    words = [word for word in _WORD.finditer(masked) if looks_like_cells(word[0])]
    if words and (comment := masked.find("#", words[0].end())) >= 0:
        words = [word for word in words if word.start() < comment]
    longest = max((len(word[0]) for word in words), default=0)
    if longest >= 81:  # beside so long a run, a short one is a number
        return [word for word in words if len(word[0]) * 2 > longest or is_scientific(word[0])]
    return words or [link for link in links if link[0] == text or holds_puzzle(link[0])][:1]


def _choose(words: list[re.Match[str]]) -> tuple[re.Match[str], Puzzle]:
    """The puzzle among them. Any others must be its solution."""
    if len(words) > 9:
        raise InputError(f"{len(words):,} grids on one line")
    grids, damaged = [], []
    for word in words:
        try:
            grids.append((word, read_field(word[0])))
        except InputError as error:
            damaged.append((word[0], error))
    grids.sort(key=lambda grid: -grid[1].givens.count(0))
    for text, cause in damaged:
        # A damaged solution costs nothing, but a solution must not stand in for its puzzle.
        if not grids or 0 not in grids[0][1].givens or (set(text) & set(".0") and "E" not in text):
            raise cause
    word, puzzle = grids[0]
    if not all(other == puzzle or solves(other, puzzle) for _, other in grids[1:]):
        raise InputError(
            "two different grids on one line, and no header to say which is the puzzle"
        )
    return word, puzzle


def _labels(before: str, after: str) -> tuple[str | None, Columns]:
    """The id and the other fields, from the text on either side of the puzzle."""
    if not before and not after:
        return None, ()
    before, after = before.rstrip(_GUARDS), after.lstrip(_GUARDS)
    comment = ""
    if "#" in after and (mark := _COMMENT.search(after)):
        after, comment = after[: mark.start()], after[mark.end() :].strip()
    before, after = before.strip(" "), after.strip(" ")
    leading = _split(before, before[-1], before[:-1]) if before else []
    fields = leading + _split(after, after[0], after[1:]) if after else leading
    first = fields[0] if fields else ""
    id = first.rstrip(".:)= ") if leading else "" if _RATING.fullmatch(first) else first
    columns = tuple([(f"field_{n}", field) for n, field in enumerate(fields, 1)])
    return id or comment or None, (*columns, ("comment", comment)) if comment else columns


def _split(side: str, delimiter: str, rest: str) -> list[str]:
    """One side's fields. If no delimiter stands next to the puzzle, the side is one field."""
    if delimiter not in _DELIMITERS:
        return [side]
    if '"' in rest and len(rest) < csv.field_size_limit():
        return next(csv.reader([rest], delimiter=delimiter))
    return [field.strip() for field in rest.split(delimiter)]
