"""A player's position, given beside the puzzle."""

import re
from collections.abc import Mapping
from typing import Annotated

from attrs import evolve, frozen

from grader.base.bits import Digit, DigitSet, bitset
from grader.base.clock import time_limit
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.commands.requests import (
    Option,
    Solving,
)
from grader.hints.playing import as_played
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Entry, Puzzle
from grader.solving.ladder import ladder_for


@frozen(kw_only=True, slots=False)
class Playing(Solving):
    """At the terminal each of these is text, such as "r1c2=5 r3c4=7"."""

    entries: Annotated[
        Mapping[str, Digit] | str | None,
        Option("Digits played, by cell. They replace any in the input.", "CELL=DIGIT..."),
    ] = None
    marks: Annotated[
        Mapping[str, list[Digit]] | str | None,
        Option("All that some cells may hold. One with none may hold anything.", "CELL=DIGITS..."),
    ] = None

    def game(self, entry: Entry) -> Entry:
        if not isinstance(entry, Puzzle) or (self.entries is None and self.marks is None):
            return entry
        if entry.marks_are_clues:  # they are a player's after all, if the givens are enough
            with time_limit(self.timeout):
                entry, _ = as_played(entry, ladder_for(self.settings))
        entries, marks = self.entries or {}, self.marks or {}
        if isinstance(entries, str):
            entries = {cell: own[0] for cell, own in _typed(entries, entry.layout, "{1}").items()}
        return _played(
            entry, entries, _typed(marks, entry.layout) if isinstance(marks, str) else marks
        )


def _typed(text: str, layout: Layout, times: str = "+") -> dict[str, list[Digit]]:
    found = {}
    for word in text.replace(",", " ").split():
        cell, _, symbols = word.upper().partition("=")
        if not re.fullmatch(f"[{re.escape(layout.symbols.upper())}]{times}", symbols):
            raise InputError(f"expected something like r1c2=5, found {quoted(word)}")
        found[cell] = [layout.symbols.upper().index(symbol) + 1 for symbol in symbols]
    return found


def _played(
    puzzle: Puzzle, entries: Mapping[str, Digit], marks: Mapping[str, list[Digit]]
) -> Puzzle:
    layout, everything = puzzle.layout, bitset(puzzle.layout.digits)
    digits = [0] * len(puzzle.givens)
    for name, digit in entries.items():
        digits[_open_cell(puzzle, name, [digit])] = digit
    pencilled: list[DigitSet] = [everything] * len(digits)
    for name, own in marks.items():
        cell = _open_cell(puzzle, name, own)
        pencilled[cell] = bitset(own) or everything
    if puzzle.marks_are_clues and puzzle.marks:  # a Sukaku: the player's marks narrow the setter's
        pencilled = [own & clue or clue for own, clue in zip(pencilled, puzzle.marks, strict=True)]
    else:
        for cell in layout.cells:
            if digit := digits[cell] or puzzle.givens[cell]:
                pencilled[cell] = bitset([digit])
    return evolve(puzzle, entries=tuple(digits), marks=tuple(pencilled))


def _open_cell(puzzle: Puzzle, name: str, digits: list[Digit]) -> int:
    layout = puzzle.layout
    cell = layout.cell_named(name)
    if puzzle.givens[cell]:
        raise InputError(f"{name} holds a given, so it takes no entry or pencil mark")
    for digit in digits:
        if digit not in layout.digits:
            raise InputError(f"{digit} in {name} is not a digit from 1 to {layout.size}")
    return cell
