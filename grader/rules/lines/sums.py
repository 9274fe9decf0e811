"""Lines whose pieces have equal sums: region sum lines, zippers and sum lines."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Self

from attrs import frozen

from grader.base.bits import Cell, Digit
from grader.puzzle.clauses import Clause, briefly
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Line, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.balances import equal_sums
from grader.rules.constraints.diagram import Reader, State
from grader.rules.constraints.machine import Machine
from grader.rules.fields import number, switch
from grader.rules.geometry import boxes_of_grid, tagged


@lru_cache(maxsize=8)
def _homes(layout: Layout) -> dict[Cell, list[Cells]]:
    """The boxes that hold each cell."""
    boxes = [box for origin in layout.origins for box in boxes_of_grid(layout, origin)]
    return {cell: [box for box in boxes if cell in box] for cell in layout.cells}


@frozen
class RegionSumLine(Clue):
    """A line that ends where it began is a loop, and is cut only where it changes box."""

    key = "region-sum-lines"
    figure = Figure("line", (3, 8))
    noun = "region sum line"
    hue = "blue"
    statement = "Box borders cut a {look} line into pieces that all have the same sum."
    may_revisit = True

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        return equal_sums(self.name(layout), self.pieces(layout))

    def shapes(self, layout: Layout) -> list[Line]:
        return [Line(self.points(layout), "blue")]

    def pieces(self, layout: Layout) -> list[list[Cell]]:
        pieces = [list(piece) for _, piece in groupby(self.cells, _homes(layout).get)]
        if self.cells[0] == self.cells[-1] and len(pieces) > 1:
            pieces[0] += pieces.pop()[:-1]
        return pieces

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        first, *others = cls._totals(cells, solution)
        return cls(cells) if set(others) == {first} else None

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        *whole, last = cls._totals(cells, solution)
        return all(total == whole[0] >= last for total in whole)

    @classmethod
    def _totals(cls, cells: Cells, solution: FullGrid) -> list[int]:
        return [sum(solution.at(piece)) for piece in cls(cells).pieces(solution.layout)]


@frozen
class Zipper(Clue):
    key = "zippers"
    figure = Figure("line", (3, 7))
    noun = "zipper line"
    statement = (
        "On a zipper line, tagged Z, pairs of digits equally far from the middle have one sum,"
        " which a middle digit equals."
    )
    may_revisit = True

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, cells, half = self.name(layout), self.cells, len(self.cells) // 2
        pairs = [(cells[n], cells[-1 - n]) for n in range(half)]
        if len(cells) % 2:
            for pair in pairs:
                yield from equal_sums(name, [pair, [cells[half]]])
        else:
            yield from equal_sums(name, pairs)

    def shapes(self, layout: Layout) -> list[Shape]:
        return tagged(self.points(layout), "purple", "Z")

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        return True


@frozen
class _Runs(Reader):
    """The state is the sum so far, and the shares of the first run that the line's end may hold."""

    total: int
    loop: bool

    @property
    def start(self) -> State:
        return 0, frozenset(range(self.total) if self.loop else [0])

    def __call__(self, state: State, digit: Digit) -> State | None:
        so_far, shares = state
        shares = frozenset(s for s in shares if (s + so_far) % self.total + digit <= self.total)
        return ((so_far + digit) % self.total, shares) if shares else None

    def result(self, state: State) -> bool:
        return not state[0]


@frozen
class SumLine(Clue):
    """`r1c1-r1c5 = 10`. With `loop` after the number, its last cell joins its first."""

    value: int = number("sum", lambda line, layout: (1, len(line.cells) * layout.size))
    loop: bool = switch("loop")

    key = "sum-lines"
    noun = "sum line"
    example = "r1c1 r1c2 r2c3 = 10"
    fewest_cells = 1
    may_revisit = True

    @property
    def statement(self) -> str:
        return f"A sum line tagged {self.value} splits into runs that each add to {self.value}."

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if self.loop and self.cells[0] == self.cells[-1] and len(self.cells) > 1:
            self.refuse(layout, "is a loop, so leave out its first cell at its end")

    def clauses(self, layout: Layout) -> list[Clause]:
        needs = f"{briefly(self.cells, layout)} to split into runs that each add up to {self.value}"
        reader = _Runs(self.value, self.loop)
        return [Machine.along(self.cells, layout, self.name(layout), needs, reader)]

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        return tagged(points + points[: self.loop], "grey", str(self.value))
