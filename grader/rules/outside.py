"""Clues that stand outside the grid."""

from typing import Self

from attrs import frozen

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import quoted, unknown
from grader.puzzle.constraints.sandwich import Sandwich
from grader.puzzle.constraints.sums import Sum
from grader.puzzle.layout import House, Layout, Position
from grader.puzzle.shapes import Label, Line, Shape
from grader.rules.clue import Clue
from grader.rules.geometry import towards
from grader.rules.notation import read_number, sides

DIRECTIONS = {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}


@frozen
class LittleKiller(Clue):
    """`r1c3 down-left = 12`: the first cell that the clue points at, and the way on."""

    direction: str
    total: int

    key = "little-killers"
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


@frozen
class SandwichSum(Clue):
    """`row 3 = 10`, `column 4 = 0`, or on overlapping grids `row 8 of grid 2 = 10`."""

    total: int

    key = "sandwiches"
    noun = "sandwich"
    example = "row 3 = 10"
    statement = (
        "A number outside a row or column is the sum of the digits"
        " between its smallest and its largest."
    )

    def name(self, layout: Layout) -> str:
        return f"the {self.total} sandwich in {self._line(layout)}"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        line, most = self._line(layout), sum(layout.digits[1:-1])
        if not 0 <= self.total <= most:
            raise InputError(f"the sandwich in {line} must have a sum from 0 to {most}")

    def clauses(self, layout: Layout) -> list[Sandwich]:
        return [Sandwich(self.name(layout), self.cells, self.total)]

    def shapes(self, layout: Layout) -> list[Label]:
        first, second, *_, before_last, last = self.points(layout)
        if towards(first, second, -1) in layout.cell_at:  # another grid is in the way
            first, second = last, before_last
        return [Label(towards(first, second, -1), str(self.total))]

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        name, total = sides(text, cls.example)
        lines = {house.name: house for house in layout.houses if house.kind != "box"}
        line = lines.get(" ".join(name.lower().split()))
        if line is None:
            raise InputError(
                f"{quoted(name)} is not a row or a column, such as {next(iter(lines))}"
            )
        return cls(line.cells, read_number(total))

    def text(self, layout: Layout) -> str:
        return f"{self._line(layout)} = {self.total}"

    def _line(self, layout: Layout) -> House:
        lines = [h for h in layout.houses if h.kind != "box" and h.cells == self.cells]
        if not lines:
            self.refuse(layout, "is not a whole row or column")
        return lines[0]


def _diagonal(start: Position, direction: str, layout: Layout) -> tuple[Cell, ...]:
    if direction not in DIRECTIONS:
        raise InputError(unknown("direction", direction, DIRECTIONS))
    (row, column), (down, right) = start, DIRECTIONS[direction]
    cells = []
    while (row, column) in layout.cell_at:
        cells.append(layout.cell_at[row, column])
        row, column = row + down, column + right
    return tuple(cells)
