"""Rules about how digits are spread over the whole grid."""

from collections.abc import Iterator, Sequence
from typing import Self

from attrs import field, frozen

from grader.base.bits import CellSet, Digit, DigitSet, bitset, each
from grader.base.errors import InputError
from grader.base.words import listed
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Clause, Constraint
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule, Written
from grader.rules.constraints.diagram import Reader
from grader.rules.constraints.machine import Machine, Passing
from grader.rules.geometry import check_one_grid
from grader.rules.lines.groups import in_order
from grader.rules.notation import digits_text, groups_text, one_or_more, read_digits, read_groups

_SQUARE = (0, 0), (0, 1), (1, 0), (1, 1)


@frozen
class _Meeting(Reader):
    groups: tuple[DigitSet, ...]

    @property
    def start(self) -> tuple[DigitSet, ...]:
        return self.groups

    def __call__(self, unmet: tuple[DigitSet, ...], digit: Digit) -> tuple[DigitSet, ...]:
        return tuple([group for group in unmet if not group >> digit & 1])

    def result(self, state: tuple[DigitSet, ...]) -> bool:
        return not state


@frozen
class EverySquare(Rule):
    """`every-2x2: 123 456 789`"""

    groups: tuple[DigitSet, ...] = field(converter=in_order)

    key = "every-2x2"

    @property
    def statement(self) -> str:
        return f"Every 2x2 square holds {self._needs}."

    def check(self, layout: Layout) -> None:
        if not 1 <= len(self.groups) <= 4 or not all(self.groups):
            raise InputError(f"{self.key} takes one to four groups of digits, such as 123 456 789")

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        for cell, (row, column) in enumerate(layout.positions):
            spots = [(row + down, column + right) for down, right in _SQUARE]
            if all(spot in layout.cell_at for spot in spots):
                name = f"the 2x2 square at {layout.names[cell]}"
                cells = [layout.cell_at[spot] for spot in spots]
                yield Machine.along(cells, layout, name, self._needs, _Meeting(self.groups))

    @classmethod
    def read(cls, node: Node, layout: Layout) -> list[Self]:
        return [cls(read_groups(item.text(), layout)) for item in one_or_more(node)]

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        return [groups_text(rule.groups) for rule in rules]

    @property
    def _needs(self) -> str:
        return f"a digit from each of {listed(map(digits_text, self.groups))}"


def _has_flatmate(digit: Digit, above: Digit, below: Digit) -> bool:
    return digit != 5 or above == 1 or below == 9


@frozen
class DutchFlatmates(Rule):
    key = "dutch-flatmates"
    statement = "Every 5 has a 1 directly above it or a 9 directly below it."

    def check(self, layout: Layout) -> None:
        if layout.size != 9:
            raise InputError(f"{self.key} needs a grid of size 9")

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        for cell, (row, column) in enumerate(layout.positions):
            # Past the edge the cell stands in for its neighbour: a 5 is neither 1 nor 9.
            path = [cell, *(layout.cell_at.get((row + down, column), cell) for down in (-1, 1))]
            needs = f"a 5 in {layout.names[cell]} to have a 1 above it or a 9 below it"
            yield Machine.along(path, layout, "the flatmates rule", needs, Passing(_has_flatmate))


@frozen(cache_hash=True)
class Connected(Constraint):
    """`cells` is a whole grid. Those that hold the digits form one area, joined at their sides."""

    digits: DigitSet
    size: int

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        digits = self.digits
        maybe = bitset(cell for cell, own in enumerate(options) if own & digits)
        sure = bitset(cell for cell, own in enumerate(options) if not own & ~digits)
        if not sure:
            return options
        area = self._area(sure & -sure, maybe)
        if sure & ~area:
            return [0] * len(options)
        kept = list(options)
        for cell in each(maybe & ~sure):
            if not area >> cell & 1:
                kept[cell] &= ~digits
            elif sure & ~self._area(sure & -sure, area ^ 1 << cell):
                kept[cell] &= digits
        return kept

    def demand(self, layout: Layout) -> str:
        return f"The cells that hold {layout.any_of(self.digits)} must form one area."

    def why_not(
        self, options: Sequence[DigitSet], index: int, digits: DigitSet, layout: Layout
    ) -> str:
        if digits & self.digits:
            return "that cell would be cut off from the area"
        return "the area would be cut in two"

    def _area(self, start: CellSet, within: CellSet) -> CellSet:
        size = self.size
        left_edge = ((1 << size * size) - 1) // ((1 << size) - 1)
        area, before = start, 0
        while area != before:
            beside = area << 1 & ~left_edge | (area & ~left_edge) >> 1
            area, before = (area | beside | area << size | area >> size) & within, area
        return area


@frozen
class ConnectedDigits(Rule):
    """`connected-digits: 13579`"""

    digits: DigitSet

    key = "connected-digits"

    @property
    def statement(self) -> str:
        digits = listed(digits_text(self.digits), "or")
        return f"The cells that hold {digits} form one area, joined at their sides."

    def check(self, layout: Layout) -> None:
        check_one_grid(layout, self.key)

    def clauses(self, layout: Layout) -> list[Clause]:
        name = f"the area of {layout.any_of(self.digits)}"
        return [Connected(name, tuple(layout.cells), self.digits, layout.size)]

    @classmethod
    def read(cls, node: Node, layout: Layout) -> list[Self]:
        return [cls(read_digits(item.text(), layout)) for item in one_or_more(node)]

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        return [digits_text(rule.digits) for rule in rules]
