"""Shaded areas: extra regions and clones."""

from collections.abc import Iterator, Sequence
from operator import eq
from typing import Self

from attrs import field, frozen

from grader.base.bits import Cell
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Relation
from grader.puzzle.layout import House, Layout
from grader.puzzle.rule import Written
from grader.puzzle.shapes import Shade
from grader.rules.clue import Clue, in_reading_order
from grader.rules.fields import (
    CELLS,
    written_as,
)
from grader.rules.notation import placed
from grader.rules.pictures import areas_picture, read_areas


@frozen
class ExtraRegion(Clue):
    """A list of cells for each, or one picture in letters."""

    cells: tuple[Cell, ...] = field(converter=in_reading_order)

    key = "extra-regions"
    noun = "extra region"
    place = CELLS
    statement = "No digit repeats in a shaded region."
    has_no_repeats = True

    def clauses(self, layout: Layout) -> list[House]:
        among = "the extra regions at", layout.names[self.cells[0]], ""
        return [House(self.name(layout), "extra", self.cells, among=among)]

    def shapes(self, layout: Layout) -> list[Shade]:
        return [Shade(self.cells)]

    @classmethod
    def read(cls, node: Node, layout: Layout) -> Iterator[Self]:
        if not node.block:
            yield from super().read(node, layout)
            return
        for cells in read_areas(node, layout).values():
            with placed(node):
                region = cls(cells)
                region.check(layout)
            yield region

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        cells = [cell for rule in rules for cell in rule.cells]
        if len(set(cells)) < len(cells):
            return super().write(rules, layout)
        return areas_picture([rule.cells for rule in rules], layout)[1]


@frozen
class Clone(Clue):
    copy: tuple[Cell, ...] = field(metadata=written_as(CELLS))

    key = "clones"
    noun = "clone"
    example = "r1c1 r1c2 = r5c5 r5c6"
    hue = "orange"
    statement = "Two {look} areas of one shape hold the same digits in the same places."
    fewest_cells = 1
    place = CELLS

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if len(self.copy) != len(self.cells):
            self.refuse(layout, "and its copy have different numbers of cells")
        if not all(cell in layout.cells for cell in self.copy):
            self.refuse(layout, "has a copy that is not on the board")

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for cell, twin in zip(self.cells, self.copy, strict=True):
            if cell != twin:
                yield Relation(self.name(layout), "pairing", cell, twin, eq)

    def shapes(self, layout: Layout) -> list[Shade]:
        return [Shade(self.cells, "orange"), Shade(self.copy, "orange")]
