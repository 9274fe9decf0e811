"""Cages that limit their combination of digits, and not by its sum."""

from collections.abc import Iterator

from attrs import frozen

from grader.base.bits import Digit, DigitSet, digits_in, highest, lowest
from grader.puzzle.clauses import Clause
from grader.puzzle.layout import House, Layout
from grader.puzzle.shapes import Line, Outline, Shape
from grader.rules.clue import AreaClue, Clue
from grader.rules.constraints.diagram import Reader, State
from grader.rules.constraints.machine import Combination, Machine
from grader.rules.fields import (
    any_sum,
    number,
)


@frozen
class _Filling(Reader):
    """The digits used; the sum between the extremes; the sum since; whether the later is high."""

    start = 0, 0, 0, False

    def __call__(self, state: State, digit: Digit) -> State | None:
        used, between, since, high_last = state
        if used >> digit & 1:
            return None
        if not used or lowest(used) < digit < highest(used):
            return used | 1 << digit, between, since + digit * bool(used), high_last
        is_high = digit > highest(used)
        if is_high == high_last and used.bit_count() > 1:  # the extreme that it ousts is inside
            since += between + (highest(used) if is_high else lowest(used))
        return used | 1 << digit, since, 0, is_high

    def result(self, state: State) -> int:
        return int(state[1])


@frozen
class Lunchbox(Clue):
    value: int = number("sum", any_sum)

    example = "r1c1 r1c2 r2c3 = 10"
    key = "lunchboxes"
    noun = "lunchbox"
    statement = (
        "Digits in a lunchbox, marked L, do not repeat, and along its line those between"
        " its smallest and its largest add to its number."
    )
    fewest_cells = 1
    has_no_repeats = True

    def name(self, layout: Layout) -> str:
        return f"the {self.value} lunchbox at {layout.names[self.cells[0]]}"

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name = self.name(layout)
        needs = f"the digits between its smallest and its largest to add up to {self.value}"
        outcome = "they would add up to {}"
        yield House(name, "cage", tuple(sorted(self.cells)))
        yield Machine.along(self.cells, layout, name, needs, _Filling(), self.value, outcome)

    def shapes(self, layout: Layout) -> list[Shape]:
        return [Outline(self.cells, f"L{self.value}"), Line(self.points(layout), "grey", 0.04)]


@frozen
class _NoSubsetMakes(Combination):
    total: int

    def result(self, state: DigitSet) -> bool:
        totals = 0
        for digit in digits_in(state):
            totals |= (totals | 1) << digit
        return not totals >> self.total & 1


@frozen
class RellikCage(AreaClue):
    value: int = number("sum", lambda _, layout: (0, sum(layout.digits)))

    key = "rellik-cages"
    noun = "rellik cage"
    statement = "Digits in a rellik cage, marked R, differ, and no one or more add to its number."
    example = "r1c1 r1c2 r2c3 = 10"
    has_no_repeats = True

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, needs = self.name(layout), f"no one or more of its digits to add up to {self.value}"
        yield House(name, "cage", self.cells)
        yield Machine.along(self.cells, layout, name, needs, _NoSubsetMakes(self.value))

    def shapes(self, layout: Layout) -> list[Outline]:
        return [Outline(self.cells, f"R{self.value}")]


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
    has_no_repeats = True

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, needs = self.name(layout), "half its digits odd, half of them low and half high"
        yield House(name, "cage", self.cells)
        yield Machine.along(self.cells, layout, name, needs, _Balanced(layout.size))

    def shapes(self, layout: Layout) -> list[Outline]:
        return [Outline(self.cells, "=")]
