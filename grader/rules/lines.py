"""Lines whose digits stand in some order or relation."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from operator import eq
from typing import Self

from attrs import frozen

from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.shapes import Disc, Line, Shape
from grader.rules.clue import Clue
from grader.rules.notation import path_text, read_number, read_path, sides
from grader.rules.pairs.pairings import at_least_apart, rising_by


@frozen
class Thermometer(Clue):
    """From the bulb. A fork is two thermometers."""

    key = "thermometers"
    noun = "thermometer"
    statement = "Digits rise along a thermometer, from its bulb."

    def most_cells(self, layout: Layout) -> int:
        return layout.size

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        name = self.name(layout)
        for (start, lower), (end, higher) in combinations(enumerate(self.cells), 2):
            yield Relation(name, "order", lower, higher, rising_by(end - start))

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        return [Line(points, "grey", 0.28), Disc(points[0], 0.38)]


@frozen
class Palindrome(Clue):
    key = "palindromes"
    noun = "palindrome"
    statement = "A grey line with no bulb reads the same from either end."
    may_revisit = True

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for n in range(len(self.cells) // 2):
            if (cell := self.cells[n]) != (mirror := self.cells[-1 - n]):
                yield Relation(self.name(layout), "pairing", cell, mirror, eq)

    def shapes(self, layout: Layout) -> list[Line]:
        return [Line(self.points(layout), "grey", 0.16)]


@frozen
class Whisper(Clue):
    """`r1c1 r1c2 r1c3`, or `r1c1 r1c2 r1c3 = 4` for another gap."""

    gap: int

    key = "whispers"
    noun = "whisper line"
    example = "r1c1 r1c2 r1c3"
    may_revisit = True

    @staticmethod
    def usual_gap(layout: Layout) -> int:
        return (layout.size + 1) // 2

    @property
    def statement(self) -> str:
        return f"Neighbours on a green line differ by at least {self.gap}."

    def check(self, layout: Layout) -> None:
        super().check(layout)
        self.check_value(layout, "gap", self.gap, 1, layout.size - 1)
        for cell, following in pairwise(self.cells):
            if cell == following:
                self.refuse(layout, f"has {layout.names[cell]} twice in a row")

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for pair in pairwise(self.cells):
            yield Relation(self.name(layout), "pairing", *pair, at_least_apart(self.gap))

    def shapes(self, layout: Layout) -> list[Line]:
        return [Line(self.points(layout), "green")]

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        cells, gap = sides(text, cls.example, optional=True)
        return cls(read_path(cells, layout), read_number(gap) if gap else cls.usual_gap(layout))

    def text(self, layout: Layout) -> str:
        return path_text(self.cells, layout) + f" = {self.gap}" * (
            self.gap != self.usual_gap(layout)
        )
