"""A player's position, given beside the puzzle."""

import re
from collections.abc import Mapping
from typing import Annotated

from attrs import evolve, frozen

from grader.base.bits import Digit, DigitSet, bitset
from grader.base.clock import time_limit
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.commands.requests import Option, Solving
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
    notes: Annotated[
        Mapping[str, list[Digit]] | str | None,
        Option("Reminders in some cells. They are never judged or relied on.", "CELL=DIGITS..."),
    ] = None

    def game(self, entry: Entry) -> Entry:
        if not isinstance(entry, Puzzle) or self.entries is self.marks is self.notes is None:
            return entry
        if entry.marks_are_clues:  # they are a player's after all, if the givens are enough
            with time_limit(self.timeout):
                entry, _ = as_played(entry, ladder_for(self.settings))
        entries = self.entries or {}
        if isinstance(entries, str):
            entries = {cell: own[0] for cell, own in _typed(entries, entry.layout, "{1}").items()}
        digits = digits_by_cell(entry, entries)
        return _played(entry, digits, _pencilled(entry, self.marks), _pencilled(entry, self.notes))


def _typed(text: str, layout: Layout, times: str = "+") -> dict[str, list[Digit]]:
    found = {}
    for word in re.sub(r"\s*=\s*", "=", text).replace(",", " ").split():
        cell, _, symbols = word.upper().partition("=")
        if not re.fullmatch(f"[{re.escape(layout.symbols.upper())}]{times}", symbols):
            raise InputError(f"expected something like r1c2=5, found {quoted(word)}")
        found[cell] = [layout.symbols.upper().index(symbol) + 1 for symbol in symbols]
    return found


def digits_by_cell(puzzle: Puzzle, by_name: Mapping[str, Digit]) -> list[Digit]:
    digits = [0] * len(puzzle.givens)
    for name, digit in by_name.items():
        digits[_open_cell(puzzle, name, [digit])] = digit
    return digits


def _pencilled(puzzle: Puzzle, given: Mapping[str, list[Digit]] | str | None) -> list[DigitSet]:
    by_name = _typed(given, puzzle.layout) if isinstance(given, str) else given or {}
    sets = [0] * len(puzzle.givens)
    for name, own in by_name.items():
        cell = _open_cell(puzzle, name, own)
        sets[cell] = bitset(own)
    return sets


def _played(
    puzzle: Puzzle, entries: list[Digit], marks: list[DigitSet], notes: list[DigitSet]
) -> Puzzle:
    filled = list(map(max, puzzle.givens, entries))
    if puzzle.marks_are_clues and puzzle.marks:  # a Sukaku: the player's marks narrow the setter's
        marks = [own & clue or clue for own, clue in zip(marks, puzzle.marks, strict=True)]
    elif any(marks):
        marks = [1 << digit if digit else own for digit, own in zip(filled, marks, strict=True)]
    notes = [0 if digit else own for digit, own in zip(filled, notes, strict=True)]
    return evolve(
        puzzle,
        entries=tuple(entries),
        marks=tuple(marks) if any(marks) else None,
        notes=tuple(notes) if any(notes) else None,
    )


def _open_cell(puzzle: Puzzle, name: str, digits: list[Digit]) -> int:
    layout = puzzle.layout
    cell = layout.cell_named(name)
    if puzzle.givens[cell]:
        raise InputError(f"{name} holds a given, so it takes no entry, mark or note")
    for digit in digits:
        if digit not in layout.digits:
            raise InputError(f"{digit} in {name} is not a digit from 1 to {layout.size}")
    return cell
