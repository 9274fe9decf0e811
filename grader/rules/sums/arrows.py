"""Lines whose digits add up: arrows and region sum lines."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby, pairwise
from math import dist
from operator import eq
from typing import Literal, Self

from attrs import frozen

from grader.base.bits import Cell
from grader.puzzle.clauses import Clause, Relation
from grader.puzzle.layout import Layout
from grader.puzzle.shapes import Disc, Line, Shape
from grader.rules.clue import Clue
from grader.rules.geometry import boxes_of_grid, towards
from grader.rules.notation import path_text, read_path, sides
from grader.rules.sums.constraint import Sum

MAX_PILL = 3
MAX_PAIRED_PIECES = 8  # a longer region sum line compares each piece with the next only


@frozen
class Arrow(Clue):
    """`r1c1 = r1c2 r1c3`: the circle, then the shaft. Several cells before the = are a pill."""

    circled: int = 1  # how many of the cells, from the first, are the circle or pill

    key = "arrows"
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


@frozen
class RegionSumLine(Clue):
    """A line that ends where it began is a loop, and is cut only where it changes box."""

    key = "region-sum-lines"
    noun = "region sum line"
    statement = "Box borders cut a blue line into pieces that all have the same sum."
    may_revisit = True

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        return equal_sums(self.name(layout), self.pieces(layout))

    def shapes(self, layout: Layout) -> list[Line]:
        return [Line(self.points(layout), "blue")]

    def pieces(self, layout: Layout) -> list[list[Cell]]:
        boxes = [box for origin in layout.origins for box in boxes_of_grid(layout, origin)]
        home = {cell: [box for box in boxes if cell in box] for cell in self.cells}
        pieces = [list(piece) for _, piece in groupby(self.cells, home.get)]
        if self.cells[0] == self.cells[-1] and len(pieces) > 1:
            pieces[0] += pieces.pop()[:-1]
        return pieces


def equal_sums(name: str, pieces: Sequence[Sequence[Cell]]) -> Iterator[Clause]:
    pairs = combinations(pieces, 2) if len(pieces) <= MAX_PAIRED_PIECES else pairwise(pieces)
    for piece, other in pairs:
        weights = Counter(piece)
        weights.subtract(other)
        yield from balance(name, weights, "line")


def balance(name: str, weights: Mapping[Cell, int], kind: Literal["arrow", "line"]) -> list[Clause]:
    """The weighted digits add to nothing."""
    weights = {cell: weight for cell, weight in weights.items() if weight}
    if sorted(weights.values()) == [-1, 1]:
        first, second = weights
        return [Relation(name, "pairing", first, second, eq)]
    return [Sum(name, tuple(weights), tuple(weights.values()), 0, kind)] if weights else []
