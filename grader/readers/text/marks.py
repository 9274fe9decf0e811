"""Pencil marks, and a player's progress."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import isqrt

from attrs import evolve

from grader.base.bits import Cell, Digit, DigitSet, bitset, digit_range, lowest, union
from grader.base.caches import regex
from grader.base.errors import InputError
from grader.puzzle.layout import SYMBOLS, Layout
from grader.puzzle.puzzle import Puzzle
from grader.readers.text.cells import BLANKS, CLASSIC, Box, CellError, layout_of, read_numbers

# A step's cells are flagged in front, and the candidates that it removes by a dash.
MARKED_CELL = regex(r"[*#@a-zA-Z]{0,2}(?:-?[1-9]){1,9}[*#@]?")


def read_sukaku(text: str) -> Puzzle:
    """729 characters: nine slots for each cell."""
    marks = [0] * 81
    for slot in re.finditer("[^.0]", text):
        cell, digit = divmod(slot.start(), 9)
        if slot[0] != SYMBOLS[digit]:
            where = f"the slot for {digit + 1} of {CLASSIC.names[cell]}"
            raise InputError(f"the candidate string has {slot[0]!r} in {where}")
        marks[cell] |= 2 << digit
    return Puzzle(CLASSIC, _filled(CLASSIC, marks), marks=tuple(marks), marks_are_clues=True)


def read_words(words: Sequence[str], box: Box | None = None) -> Puzzle:
    """A square number of cells written apart: digits, numbers or pencil marks."""
    size = isqrt(len(words))
    several = sum(len(word) > 1 and not word.startswith("0") for word in words)
    if size > 9 or several <= sum(word in BLANKS for word in words):
        return read_numbers(words, box)
    layout = layout_of(size, box)
    marks = tuple(_candidates(word, cell, size) for cell, word in enumerate(words))
    filled = _filled(layout, marks)
    placed = [int(word[1]) if re.fullmatch("u[1-9]", word) else 0 for word in words]
    if not any(placed):
        return Puzzle(layout, filled, marks=marks, marks_are_clues=True)
    givens = tuple(0 if entry else digit for digit, entry in zip(filled, placed, strict=True))
    return Puzzle(layout, givens, entries=tuple(placed), marks=marks)


def _candidates(word: str, cell: Cell, size: int) -> DigitSet:
    if word in (".", "0", "_"):
        return 0
    digits = [int(digit) for digit in re.findall("[1-9]", word)]
    if not MARKED_CELL.fullmatch(word) or len(set(digits)) < len(digits) or max(digits) > size:
        raise CellError(word, cell, size, SYMBOLS[:size])
    return bitset(digits)


def _filled(layout: Layout, marks: Sequence[DigitSet]) -> tuple[Digit, ...]:
    """A cell with one mark is filled, unless a peer still lists that digit."""
    return tuple(
        lowest(digits)
        if digits.bit_count() == 1 and not any(marks[peer] & digits for peer in peers)
        else 0
        for digits, peers in zip(marks, _peers(layout), strict=True)
    )


@lru_cache(maxsize=4)
def _peers(layout: Layout) -> list[set[Cell]]:
    peers: list[set[Cell]] = [set() for _ in layout.cells]
    for house in layout.houses:
        for cell in house.cells:
            peers[cell].update(other for other in house.cells if other != cell)
    return peers


def with_entries(puzzle: Puzzle, state: Sequence[Digit]) -> Puzzle:
    """The puzzle with the digits that a player has added. `state` may repeat the givens."""
    if len(state) != len(puzzle.givens):
        raise InputError("the saved game is not the size of its puzzle")
    entries = list(state)
    for cell, given in enumerate(puzzle.givens):
        if given and state[cell] not in (0, given):
            raise InputError(f"the saved game changes the given at {puzzle.layout.names[cell]}")
        if given:
            entries[cell] = 0
    return evolve(puzzle, entries=tuple(entries) if any(entries) else None)


def with_removals(puzzle: Puzzle, removed: Iterable[tuple[Cell, Digit]]) -> Puzzle:
    """The puzzle with the marks that its filled cells allow, less some."""
    state = _state(puzzle)
    marks = allowed(puzzle.layout, state)
    for cell, digit in removed:
        if not state[cell]:
            marks[cell] &= ~(1 << digit)
    return evolve(puzzle, marks=tuple(marks))


def with_pencil(puzzle: Puzzle, pencilled: Sequence[DigitSet]) -> Puzzle:
    """For an app with one kind of pencil mark: they are notes, unless every open cell has some."""
    is_full = all(digit or own for digit, own in zip(_state(puzzle), pencilled, strict=True))
    return (with_marks if is_full else with_notes)(puzzle, pencilled)


def with_marks(puzzle: Puzzle, marks: Sequence[DigitSet]) -> Puzzle:
    """A cell without any is one that the player has not come to."""
    every, cells = bitset(puzzle.layout.digits), list(zip(_state(puzzle), marks, strict=True))
    if not any(own and not digit for digit, own in cells):
        return puzzle
    return evolve(
        puzzle, marks=tuple(1 << digit if digit else own or every for digit, own in cells)
    )


def with_notes(puzzle: Puzzle, notes: Sequence[DigitSet]) -> Puzzle:
    kept = tuple(0 if digit else own for digit, own in zip(_state(puzzle), notes, strict=True))
    return evolve(puzzle, notes=kept if any(kept) else None)


def _state(puzzle: Puzzle) -> Sequence[Digit]:
    return list(map(max, puzzle.givens, puzzle.entries)) if puzzle.entries else puzzle.givens


def allowed(layout: Layout, state: Sequence[Digit]) -> list[DigitSet]:
    digits = digit_range(1, layout.size)
    return [
        1 << digit if digit else digits & ~union(1 << state[peer] for peer in peers)
        for digit, peers in zip(state, _peers(layout), strict=True)
    ]
