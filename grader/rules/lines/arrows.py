"""Arrows: a line adds up to what is in its circles."""

from collections import Counter
from collections.abc import Iterator
from math import dist
from typing import Self

from attrs import frozen

from grader.base.bits import Cell
from grader.puzzle.clauses import Clause
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Disc, Line, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.balances import balance, equal_sums
from grader.rules.geometry import tagged, towards
from grader.rules.notation import path_text, read_path, sides

MAX_PILL = 3


@frozen
class Arrow(Clue):
    """`r1c1 = r1c2 r1c3`: the circle, then the shaft. Several cells before the = are a pill."""

    circled: int = 1  # how many of the cells, from the first, are the circle or pill

    key = "arrows"
    figure = Figure("line", (3, 5))
    noun = "arrow"
    example = "r1c1 = r1c2 r1c3"
    may_revisit = True

    @property
    def statement(self) -> str:
        if self.circled == 1:
            return "Digits on an arrow add to the digit in its circle."
        return "Digits on an arrow from a pill add to the number that the pill spells."

    @property
    def circle(self) -> tuple[Cell, ...]:
        return self.cells[: self.circled]

    @property
    def shaft(self) -> tuple[Cell, ...]:
        return self.cells[self.circled :]

    def name(self, layout: Layout) -> str:
        return f"the arrow from {layout.names[self.cells[0]]} to {layout.names[self.cells[-1]]}"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if not self.shaft or not 1 <= self.circled <= MAX_PILL:
            self.refuse(layout, f"needs a circle of 1 to {MAX_PILL} cells, and then a shaft")
        if self.circled > 1 and layout.size > 9:
            self.refuse(layout, "has a pill, which spells no number where digits go past 9")
        if any(self.cells.count(cell) > 1 for cell in self.circle):
            self.refuse(layout, "has a cell of its circle twice")

    def clauses(self, layout: Layout) -> list[Clause]:
        weights = Counter(self.shaft)
        weights.subtract({cell: 10**place for place, cell in enumerate(reversed(self.circle))})
        return balance(self.name(layout), weights, "arrow")

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        circle, shaft = points[: self.circled], points[self.circled :]
        start = towards(min(circle, key=lambda point: dist(point, shaft[0])), shaft[0], 0.4)
        return [
            Line((start, *shaft), "grey", 0.06, arrowhead=True),
            Disc(circle[0], 0.4, None, "grey", end=circle[-1] if self.circled > 1 else None),
        ]

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        circle, shaft = (read_path(side, layout) for side in sides(text, cls.example))
        return cls(circle + shaft, len(circle))

    def text(self, layout: Layout) -> str:
        return f"{path_text(self.circle, layout)} = {path_text(self.shaft, layout)}"

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        circle, *shaft = solution.at(cells)
        return cls(cells) if circle == sum(shaft) else None

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        circle, *shaft = solution.at(cells)
        return circle >= sum(shaft)


@frozen
class DoubleArrow(Clue):
    key = "double-arrows"
    noun = "double arrow"
    statement = "Digits on a double arrow, tagged +, add to the same as its two circles."
    fewest_cells = 3
    may_revisit = True

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        first, *inner, last = self.cells
        return equal_sums(self.name(layout), [inner, [first, last]])

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        circles = [Disc(end, 0.4, "white", "purple") for end in (points[0], points[-1])]
        line, *tag = tagged(points, "purple", "+", 0.08)
        return [line, *circles, *tag]
