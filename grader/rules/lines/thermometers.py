"""Thermometers: digits rise from the bulb."""

from collections.abc import Iterator
from itertools import combinations

from attrs import frozen

from grader.puzzle.clauses import Clause, Relation
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Disc, Line, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.pairings import related, rising_by


@frozen
class Thermometer(Clue):
    """From the bulb. A fork is two thermometers."""

    key = "thermometers"
    figure = Figure("line", (3, 7))
    noun = "thermometer"
    statement = "Digits rise along a thermometer, from its bulb."
    has_no_repeats = True

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        name = self.name(layout)
        for (start, lower), (end, higher) in combinations(enumerate(self.cells), 2):
            yield Relation(name, "order", lower, higher, rising_by(end - start))

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        return [Line(points, "grey", 0.28), Disc(points[0], 0.38)]

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        return solution.digits[cells[-2]] < solution.digits[cells[-1]]


@frozen
class SlowThermometer(Clue):
    key = "slow-thermometers"
    figure = Figure("line", (4, 8))
    noun = "slow thermometer"
    statement = "Digits rise or stay the same along a slow thermometer, from its hollow bulb."
    may_revisit = True

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, houses = self.name(layout), [house.cell_set for house in layout.houses]
        for lower, higher in dict.fromkeys(combinations(self.cells, 2)):
            differ = lower != higher and any(h >> lower & h >> higher & 1 for h in houses)
            yield related(name, "order", (lower, higher), rising_by(int(differ)), layout)

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        return [
            Line(points, "blue", 0.2),
            Disc(points[0], 0.4, "blue"),
            Disc(points[0], 0.3, "white"),
        ]
