"""Quadruples: some digits must appear among a few cells."""

from collections.abc import Iterator, Sequence
from typing import Self

from attrs import field, frozen

from grader.base.bits import Cell, Digit, DigitSet, bitset, digits_in
from grader.base.caches import Memo
from grader.base.words import capital, listed
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Disc, Label, Shape
from grader.rules.clue import Clue, in_reading_order
from grader.rules.fields import (
    CELLS,
    Notation,
    written_as,
)
from grader.rules.notation import read_number

_Needs = tuple[tuple[Digit, ...], tuple[DigitSet, ...]]
_DIGITS = Notation(
    lambda text, _: map(read_number, text.replace(",", " ").split()),
    lambda digits, _: " ".join(map(str, digits)),
)


@frozen(cache_hash=True)
class Contains(Constraint):
    """A digit that is listed twice must appear twice."""

    digits: tuple[Digit, ...]

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[self.digits, tuple(options)]

    def demand(self, layout: Layout) -> str:
        needed = listed(layout.written(self.digits))
        return f"{capital(self.name)} needs {needed} among {layout.said(sorted(self.cells))}."


def _narrow(key: _Needs) -> tuple[DigitSet, ...]:
    needed, options = key
    kept = []
    for index, digits in enumerate(options):
        others = options[:index] + options[index + 1 :]
        kept.append(bitset(d for d in digits_in(digits) if _fit[_less(needed, d), others]))
    return tuple(kept)


def _less(needed: tuple[Digit, ...], digit: Digit) -> tuple[Digit, ...]:
    if digit not in needed:
        return needed
    index = needed.index(digit)
    return needed[:index] + needed[index + 1 :]


def _can_fit(key: _Needs) -> bool:
    """Whether each needed digit can have a cell to itself."""
    needed, options = key
    return not needed or any(
        digits >> needed[0] & 1 and _fit[needed[1:], options[:index] + options[index + 1 :]]
        for index, digits in enumerate(options)
    )


_narrowed = Memo(_narrow)
_fit: Memo[_Needs, bool] = Memo(_can_fit)


@frozen
class Quadruple(Clue):
    cells: tuple[Cell, ...] = field(converter=in_reading_order)
    digits: tuple[Digit, ...] = field(converter=in_reading_order, metadata=written_as(_DIGITS))

    key = "quadruples"
    figure = Figure("corner")
    noun = "quadruple"
    example = "r1c1 r1c2 r2c1 r2c2 = 3 7"
    statement = "The digits in a circle at a corner all appear in the four cells around it."
    fewest_cells = 4
    place = CELLS

    def most_cells(self, layout: Layout) -> int:
        return 4

    def check(self, layout: Layout) -> None:
        super().check(layout)
        (top, left), *others = self.points(layout)
        if others != [(top, left + 1), (top + 1, left), (top + 1, left + 1)]:
            self.refuse(layout, "needs four cells that meet at a corner")
        if not 1 <= len(self.digits) <= 4:
            self.refuse(layout, f"lists {len(self.digits)} digits; it takes 1 to 4")
        for digit in self.digits:
            self.check_value(layout, "digit", digit, 1, layout.size)

    def clauses(self, layout: Layout) -> list[Contains]:
        return [Contains(self.name(layout), self.cells, self.digits)]

    def shapes(self, layout: Layout) -> Iterator[Shape]:
        row, column = self.centre(layout)
        yield Disc((row, column), 0.25, "white", "black")
        digits = layout.written(self.digits)
        lines = {0.0: digits} if len(digits) < 3 else {-0.09: digits[:2], 0.09: digits[2:]}
        yield from (Label((row + down, column), text, 0.2) for down, text in lines.items())

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        return cls(cells, solution.at(cells))
