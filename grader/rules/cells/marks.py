"""Marks on one cell: odd, even, minimum and maximum."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from attrs import frozen

from grader.base.bits import Cell, bitset
from grader.base.errors import InputError
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Relation, Restriction
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure
from grader.puzzle.rule import Rule, Written
from grader.puzzle.shapes import Disc, Shade, Shape
from grader.rules.constraints.pairings import rising_by
from grader.rules.geometry import chevron, neighbours
from grader.rules.notation import cells_text, one_or_more, placed, read_cells


@frozen
class CellClue(Rule):
    """A mark on one cell. All of a kind are typed together: `odd: r1c1 r4c7`."""

    cell: Cell

    def check(self, layout: Layout) -> None:
        if self.cell not in layout.cells:
            raise InputError(f"a cell marked {self.key} is not on the board")

    @classmethod
    def drawn_on(cls, cells: Cells, layout: Layout) -> Self:
        return cls(*cells)

    @classmethod
    def read(cls, node: Node, layout: Layout) -> Iterator[Self]:
        for item in one_or_more(node):
            for word in item.text().split():
                with placed(item):
                    cells = read_cells(word, layout)
                yield from map(cls, cells)

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        return cells_text([rule.cell for rule in rules], layout)


@frozen
class Odd(CellClue):
    key = "odd"
    figure = Figure("cell")
    hue = "grey"
    statement = "A {look} circle holds an odd digit."

    def clauses(self, layout: Layout) -> list[Restriction]:
        return [Restriction(self.cell, bitset(layout.digits[::2]))]

    def shapes(self, layout: Layout) -> list[Disc]:
        return [Disc(layout.positions[self.cell], 0.38)]


@frozen
class Even(CellClue):
    key = "even"
    figure = Figure("cell")
    hue = "grey"
    statement = "A {look} square holds an even digit."

    def clauses(self, layout: Layout) -> list[Restriction]:
        return [Restriction(self.cell, bitset(layout.digits[1::2]))]

    def shapes(self, layout: Layout) -> list[Disc]:
        return [Disc(layout.positions[self.cell], 0.36, square=True)]


class Extreme(CellClue):
    """A cell that is smaller, or larger, than each neighbour without the same mark."""

    __slots__ = ()

    is_larger: ClassVar[bool]

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        return self.clauses_among(layout, ())

    def clauses_among(self, layout: Layout, rules: Sequence[Rule]) -> Iterator[Relation]:
        name = f"the {self.key} at {layout.names[self.cell]}"
        alike = {rule.cell for rule in rules if type(rule) is type(self)}
        for other in neighbours(layout, self.cell):
            if other not in alike:
                pair = (other, self.cell) if self.is_larger else (self.cell, other)
                yield Relation(name, "order", *pair, rising_by(1))

    def shapes(self, layout: Layout) -> Iterator[Shape]:
        yield Shade((self.cell,))
        here = layout.positions[self.cell]
        for other in neighbours(layout, self.cell):
            there = layout.positions[other]
            yield (
                chevron(here, there, 0.42, 0.07)
                if self.is_larger
                else chevron(there, here, 0.58, 0.07)
            )


@frozen
class Minimum(Extreme):
    key = "minimum"
    statement = "A cell with inward arrows is smaller than each neighbour that has none."
    is_larger = False


@frozen
class Maximum(Extreme):
    key = "maximum"
    statement = "A cell with outward arrows is larger than each neighbour that has none."
    is_larger = True
