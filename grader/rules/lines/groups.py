"""Lines along which groups of digits come round in turn: parity, entropic and modular."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import combinations

from attrs import field, frozen

from grader.base.bits import DigitSet, bitset, digit_range, union
from grader.puzzle.clauses import Clause
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Figure
from grader.puzzle.shapes import Shape
from grader.rules.clue import Clue
from grader.rules.constraints.pairings import grouped, related
from grader.rules.fields import (
    GROUPS,
    number,
    up_to_size,
    written_as,
)
from grader.rules.geometry import tagged
from grader.rules.notation import groups_text


class Cycling(Clue):
    """The digits fall into k groups, and any k cells in a row along the line have one of each."""

    __slots__ = ()

    may_revisit = True

    @abstractmethod
    def groups_on(self, layout: Layout) -> tuple[DigitSet, ...]: ...

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, groups = self.name(layout), self.groups_on(layout)
        for (start, first), (end, second) in combinations(enumerate(self.cells), 2):
            if end - start <= 2 * layout.size:  # the groups come round in turn
                allows = grouped(groups, (end - start) % len(groups) == 0)
                yield related(name, "pairing", (first, second), allows, layout)


def remainders(modulus: int, layout: Layout) -> tuple[DigitSet, ...]:
    return tuple(bitset(layout.digits[start::modulus]) for start in range(modulus))


def thirds(layout: Layout) -> tuple[DigitSet, ...]:
    """The low, the middle and the high digits."""
    size, third = layout.size, round(layout.size / 3)
    high = size - third
    return digit_range(1, third), digit_range(third + 1, high), digit_range(high + 1, size)


@frozen
class ParityLine(Cycling):
    key = "parity-lines"
    figure = Figure("line", (4, 8))
    noun = "parity line"
    statement = "Odd and even digits alternate along a parity line, tagged P."

    def groups_on(self, layout: Layout) -> tuple[DigitSet, ...]:
        return remainders(2, layout)

    def shapes(self, layout: Layout) -> list[Shape]:
        return tagged(self.points(layout), "purple", "P")


@frozen
class EntropicLine(Cycling):
    key = "entropic-lines"
    figure = Figure("line", (4, 8))
    noun = "entropic line"
    statement = (
        "Any three successive cells of an entropic line, tagged E,"
        " hold a low, a middle and a high digit."
    )

    def groups_on(self, layout: Layout) -> tuple[DigitSet, ...]:
        return thirds(layout)

    def shapes(self, layout: Layout) -> list[Shape]:
        return tagged(self.points(layout), "orange", "E")


@frozen
class ModularLine(Cycling):
    value: int = number("modulus", up_to_size(2), usual=3)

    key = "modular-lines"
    figure = Figure("line", (4, 8))
    noun = "modular line"
    example = "r1c1 r1c2 r2c3"

    @property
    def statement(self) -> str:
        return (
            f"Any {self.value} successive digits on a modular line, tagged M{self.value},"
            f" leave different remainders when divided by {self.value}."
        )

    def groups_on(self, layout: Layout) -> tuple[DigitSet, ...]:
        return remainders(self.value, layout)

    def shapes(self, layout: Layout) -> list[Shape]:
        return tagged(self.points(layout), "blue", f"M{self.value}")


def in_order(groups: Iterable[DigitSet]) -> tuple[DigitSet, ...]:
    """Groups by their smallest digits."""
    return tuple(sorted(groups, key=lambda group: (group & -group, group)))


@frozen
class GroupLine(Cycling):
    groups: tuple[DigitSet, ...] = field(converter=in_order, metadata=written_as(GROUPS))

    key = "group-lines"
    noun = "group line"
    example = "r1c1 r1c2 r2c3 = 1234 56789"

    @property
    def statement(self) -> str:
        return (
            f"Any {len(self.groups)} successive cells of a line tagged G hold a digit"
            f" from each of these groups: {groups_text(self.groups)}."
        )

    def check(self, layout: Layout) -> None:
        super().check(layout)
        every = bitset(layout.digits)
        if not sum(self.groups) == union(self.groups) == every or not all(self.groups):
            self.refuse(layout, "needs each digit to be in exactly one of its groups")

    def groups_on(self, layout: Layout) -> tuple[DigitSet, ...]:
        return self.groups

    def shapes(self, layout: Layout) -> list[Shape]:
        return tagged(self.points(layout), "green", "G")


def cycling(cells: tuple[int, ...], groups: Iterable[DigitSet], layout: Layout) -> Cycling:
    """The line with these groups, under the name that solvers know it by."""
    groups = in_order(groups)
    named = [ParityLine(cells), EntropicLine(cells), ModularLine(cells, len(groups))]
    known = (line for line in named if line.groups_on(layout) == groups)
    return next(known, GroupLine(cells, groups))
