"""HoDoKu's library lines, `:technique:digits:cells:deleted:...`, and their short form."""

import re

from attrs import evolve

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Puzzle
from grader.readers.text.cells import CLASSIC, read_run
from grader.readers.text.marks import with_entries, with_removals

_LONG = regex(r":([^:]{0,20}):([^:]{0,20}):([^:]{40,}):([^:]*)((?::[^:]*)*)")
_SHORT = regex(r"([0-9.+]{70,170})(?::([0-9 ]*):*)?")
_TRIPLE = regex("[1-9]{3}")
_STEP = ("technique", "digits", "eliminations", "placements", "extra")


def is_library_line(text: str) -> bool:
    if short := _SHORT.fullmatch(text):
        # Without a sign of either kind, what follows the colon is a label or a solution.
        return "+" in text or any(map(_TRIPLE.fullmatch, (short[2] or "").split()))
    return _LONG.fullmatch(text) is not None


def read_library_line(text: str) -> Puzzle:
    """The position. The step that the line expects is kept as columns, and not applied."""
    if long := _LONG.fullmatch(text):
        if long[5].count(":") > 4:
            raise InputError(f"{text.count(':')} colons in a library line, which has 6 or 7")
        step = [long[1], long[2], *long[5].split(":")[1:], "", "", ""]
        return evolve(_position(long[3], long[4]), columns=tuple(zip(_STEP, step, strict=False)))
    cells, _, deleted = text.partition(":")
    return _position(cells, deleted.rstrip(":"))


def _position(cells: str, deleted: str) -> Puzzle:
    state = read_run(re.sub(r"\+(?=[1-9])", "", cells))
    if state.layout != CLASSIC:
        raise InputError(f"{len(state.givens)} cells instead of 81")
    puzzle = with_entries(read_run(re.sub(r"\+[1-9]", ".", cells)), state.givens)
    removed = []
    for triple in deleted.split():
        if not _TRIPLE.fullmatch(triple):
            raise InputError(
                f"the deleted candidate {quoted(triple)} is not three digits: digit, row, column"
            )
        digit, row, column = map(int, triple)
        removed.append((CLASSIC.cell_at[row - 1, column - 1], digit))
    return with_removals(puzzle, removed)
