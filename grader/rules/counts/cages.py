"""Cages that limit their combination of digits, and not by its sum."""

from collections.abc import Iterator

from attrs import field, frozen

from grader.base.bits import Cell, DigitSet, digits_in
from grader.puzzle.clauses import Clause
from grader.puzzle.layout import House, Layout
from grader.puzzle.shapes import Outline
from grader.rules.clue import AreaClue, NumberedClue, in_reading_order
from grader.rules.general.machine import Combination, Machine
from grader.rules.notation import cells_text, read_cells


@frozen
class _NoSubsetMakes(Combination):
    total: int

    def result(self, state: DigitSet) -> bool:
        totals = 0
        for digit in digits_in(state):
            totals |= (totals | 1) << digit
        return not totals >> self.total & 1


@frozen
class RellikCage(NumberedClue):
    cells: tuple[Cell, ...] = field(converter=in_reading_order)
    value: int

    key = "rellik-cages"
    noun = "rellik cage"
    statement = "Digits in a rellik cage, marked R, differ, and no one or more add to its number."
    fewest_cells = 1

    def most_cells(self, layout: Layout) -> int:
        return layout.size

    def bounds(self, layout: Layout) -> tuple[int, int]:
        return 0, sum(layout.digits)

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, needs = self.name(layout), f"no one or more of its digits to add up to {self.value}"
        yield House(name, "cage", self.cells)
        yield Machine.along(self.cells, layout, name, needs, _NoSubsetMakes(self.value))

    def shapes(self, layout: Layout) -> list[Outline]:
        return [Outline(self.cells, f"R{self.value}")]

    @classmethod
    def read_place(cls, text: str, layout: Layout) -> tuple[Cell, ...]:
        return read_cells(text, layout)

    def place(self, layout: Layout) -> str:
        return cells_text(self.cells, layout)


@frozen
class _Balanced(Combination):
    size: int

    def result(self, state: DigitSet) -> bool:
        digits, middle = digits_in(state), (self.size + 1) / 2
        tests = (lambda d: d % 2), (lambda d: d < middle), (lambda d: d > middle)
        return all(2 * sum(map(test, digits)) == len(digits) for test in tests)


@frozen
class EqualityCage(AreaClue):
    key = "equality-cages"
    noun = "equality cage"
    statement = (
        "Digits in an equality cage, marked =, do not repeat. Half are odd and half even,"
        " and half are low and half high."
    )

    def most_cells(self, layout: Layout) -> int:
        return layout.size

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, needs = self.name(layout), "half its digits odd, half of them low and half high"
        yield House(name, "cage", self.cells)
        yield Machine.along(self.cells, layout, name, needs, _Balanced(layout.size))

    def shapes(self, layout: Layout) -> list[Outline]:
        return [Outline(self.cells, "=")]
