"""Where a player has gone wrong."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from grader.base.bits import Digit
from grader.puzzle.puzzle import Puzzle


class Mistake(NamedTuple):
    """A wrong entry, or a pencil mark that should not have been erased."""

    kind: Literal["wrong-entry", "erased-mark"]
    cell: str
    digit: Digit | None  # what was entered or erased; an erased one is told only at level 3
    text: str


def mistakes(puzzle: Puzzle, solution: Sequence[Digit], reveal: bool) -> Iterator[Mistake]:
    """Wrong entries first, as they may be why marks were erased."""
    names, symbols = puzzle.layout.names, puzzle.layout.symbols
    entries = puzzle.entries or (0,) * len(solution)
    for name, entry, true in zip(names, entries, solution, strict=True):
        if entry and entry != true:
            yield Mistake(
                "wrong-entry", name, entry, f"The {symbols[entry - 1]} in {name} is wrong."
            )
    for cell, marks in enumerate(puzzle.marks or ()):
        name, true = names[cell], solution[cell]
        if marks >> true & 1 or entries[cell] or puzzle.givens[cell]:
            continue
        if reveal:
            text = f"The pencil mark {symbols[true - 1]} should not have been erased from {name}."
            yield Mistake("erased-mark", name, true, text)
        else:
            yield Mistake(
                "erased-mark", name, None, f"{name} has lost a pencil mark that it needs."
            )
