"""Palindromes: lines that read the same from either end."""

from collections.abc import Iterator
from operator import eq

from attrs import frozen

from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Line
from grader.rules.clue import Clue


@frozen
class Palindrome(Clue):
    key = "palindromes"
    figure = Figure("line", (4, 7))
    noun = "palindrome"
    hue = "grey"
    statement = "A {look} line with no bulb reads the same from either end."
    may_revisit = True

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for n in range(len(self.cells) // 2):
            if (cell := self.cells[n]) != (mirror := self.cells[-1 - n]):
                yield Relation(self.name(layout), "pairing", cell, mirror, eq)

    def shapes(self, layout: Layout) -> list[Line]:
        return [Line(self.points(layout), "grey", 0.16)]

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        return True
