"""Little killers: sums along diagonals, given outside the grid."""

from typing import Self

from attrs import frozen

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import unknown
from grader.puzzle.layout import Layout, Position
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Label, Line, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.sums import Sum
from grader.rules.geometry import towards
from grader.rules.notation import read_number, sides

DIRECTIONS = {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}


@frozen
class LittleKiller(Clue):
    """`r1c3 down-left = 12`: the first cell that the clue points at, and the way on."""

    direction: str
    total: int

    key = "little-killers"
    figure = Figure("diagonal")
    noun = "little killer"
    example = "r1c3 down-left = 12"
    statement = (
        "A number with an arrow outside the grid is the sum of the diagonal it points along."
    )
    fewest_cells = 1

    @classmethod
    def entering(cls, start: Position, direction: str, total: int, layout: Layout) -> Self:
        """The clue whose diagonal starts here and runs to the edge."""
        return cls(_diagonal(start, direction, layout), direction, total)

    def name(self, layout: Layout) -> str:
        return f"the {self.total} diagonal from {layout.names[self.cells[0]]}"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        whole = _diagonal(layout.positions[self.cells[0]], self.direction, layout)
        if self.cells != whole or self._outside(layout) in layout.cell_at:
            self.refuse(layout, f"must enter the grid at its edge, heading {self.direction}")
        self.check_value(layout, "sum", self.total, len(whole), len(whole) * layout.size)

    def clauses(self, layout: Layout) -> list[Sum]:
        return [Sum(self.name(layout), self.cells, (1,) * len(self.cells), self.total, "diagonal")]

    def shapes(self, layout: Layout) -> list[Shape]:
        outside, first = self._outside(layout), layout.positions[self.cells[0]]
        arrow = towards(outside, first, 0.33), towards(outside, first, 0.63)
        return [Label(outside, str(self.total)), Line(arrow, "black", 0.03, arrowhead=True)]

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        where, total = sides(text, cls.example)
        name, _, direction = where.partition(" ")
        start = layout.positions[layout.cell_named(name)]
        return cls.entering(start, direction.strip().lower(), read_number(total), layout)

    def text(self, layout: Layout) -> str:
        return f"{layout.names[self.cells[0]]} {self.direction} = {self.total}"

    def _outside(self, layout: Layout) -> Position:
        (row, column), (down, right) = layout.positions[self.cells[0]], DIRECTIONS[self.direction]
        return row - down, column - right

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        (row, column), (below, beside) = (solution.layout.positions[cell] for cell in cells[:2])
        heading = next(
            way for way, step in DIRECTIONS.items() if step == (below - row, beside - column)
        )
        return cls(cells, heading, sum(solution.at(cells)))


def _diagonal(start: Position, direction: str, layout: Layout) -> tuple[Cell, ...]:
    if direction not in DIRECTIONS:
        raise InputError(unknown("direction", direction, DIRECTIONS))
    (row, column), (down, right) = start, DIRECTIONS[direction]
    cells = []
    while (row, column) in layout.cell_at:
        cells.append(layout.cell_at[row, column])
        row, column = row + down, column + right
    return tuple(cells)
