"""Whisper lines: neighbours are far apart."""

from collections.abc import Iterator
from itertools import pairwise

from attrs import frozen

from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Line
from grader.rules.clue import Clue
from grader.rules.constraints.pairings import at_least_apart
from grader.rules.fields import (
    gap_from,
    number,
)


@frozen
class Whisper(Clue):
    """`r1c1 r1c2 r1c3`, or `r1c1 r1c2 r1c3 = 4` for another gap."""

    gap: int = number("gap", gap_from(1), usual=lambda layout: (layout.size + 1) // 2)

    key = "whispers"
    figure = Figure("line", (3, 9))
    noun = "whisper line"
    example = "r1c1 r1c2 r1c3"
    hue = "green"
    may_revisit = True

    @property
    def statement(self) -> str:
        return f"Neighbours on a {{look}} line differ by at least {self.gap}."

    def check(self, layout: Layout) -> None:
        super().check(layout)
        for cell, following in pairwise(self.cells):
            if cell == following:
                self.refuse(layout, f"has {layout.names[cell]} twice in a row")

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for pair in pairwise(self.cells):
            yield Relation(self.name(layout), "pairing", *pair, at_least_apart(self.gap))

    def shapes(self, layout: Layout) -> list[Line]:
        return [Line(self.points(layout), "green")]

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        return solution.meets(cls(cells[-2:], cls.usual(solution.layout)).clauses(solution.layout))
