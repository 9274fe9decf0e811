"""Clues outside the grid, which look along a row or a column from one end."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar, Self

from attrs import frozen

from grader.base.bits import Cell, Digit, bitset
from grader.base.errors import InputError
from grader.base.words import counted, quoted
from grader.puzzle.clauses import Clause, Restriction
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Disc, Label, Point, Shape
from grader.rules.cells.indexers import pointing_to
from grader.rules.clue import Clue
from grader.rules.constraints.diagram import Reader, State
from grader.rules.constraints.machine import Machine, in_a_house
from grader.rules.fields import (
    Notation,
    number,
    up_to_size,
)
from grader.rules.geometry import towards

_ENDS = {"row": ("left", "right"), "column": ("top", "bottom")}


@lru_cache(maxsize=8)
def views(layout: Layout) -> dict[str, tuple[Cell, ...]]:
    """Each line's cells as seen from each end, by a name such as `row 3 from the left`."""
    return {
        f"{house.name} from the {end}": house.cells[::step]
        for house in layout.houses
        if house.kind in _ENDS
        for end, step in zip(_ENDS[house.kind], (1, -1), strict=True)
    }


def _read_view(text: str, layout: Layout) -> tuple[Cell, ...]:
    words = " ".join(text.lower().split())
    name = re.sub(r" (?:from )?(?:the )?([a-z]+)$", r" from the \1", words)
    if name not in views(layout):
        wanted = "'row 3 from the left' or 'column 2 from the bottom'"
        raise InputError(f"expected a line and its end, such as {wanted}, found {quoted(text)}")
    return views(layout)[name]


def _view_name(cells: tuple[Cell, ...], layout: Layout) -> str:
    return next((name for name, own in views(layout).items() if own == cells), "")


@frozen
class OutsideClue(Clue):
    """`row 3 from the left = 4`. Its cells are the whole line, from that end."""

    value: int = number("number", up_to_size(1))

    example = "row 3 from the left = 4"
    place = Notation(_read_view, _view_name)
    sign: ClassVar[str] = ""  # drawn before the number

    def name(self, layout: Layout) -> str:
        return f"the {self.noun} of {_view_name(self.cells, layout)}"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if not _view_name(self.cells, layout):
            self.refuse(layout, "is not a whole row or column")

    def spot(self, layout: Layout) -> Point:
        first, second, *_ = self.points(layout)
        return towards(first, second, -1)

    def shapes(self, layout: Layout) -> list[Shape]:
        return [Label(self.spot(layout), f"{self.sign}{self.value}")]

    def _reading(self, layout: Layout, needs: str, reader: Reader, outcome: str) -> list[Clause]:
        name, reader = self.name(layout), in_a_house(reader, layout)
        return [Machine.along(self.cells, layout, name, needs, reader, self.value, outcome)]


@frozen
class _Skyline(Reader):
    start = 0, 0  # the tallest so far, and how many are seen

    def __call__(self, state: State, digit: Digit) -> State:
        return (digit, state[1] + 1) if digit > state[0] else state

    def result(self, state: State) -> int:
        return int(state[1])


@frozen
class Skyscraper(OutsideClue):
    key = "skyscrapers"
    noun = "skyscraper clue"
    statement = (
        "A skyscraper clue, in a square outside the grid, counts the digits of its line"
        " that are larger than all before them."
    )

    def clauses(self, layout: Layout) -> list[Clause]:
        needs = f"{counted(self.value, 'skyscraper')} to be seen"
        return self._reading(layout, needs, _Skyline(), "the number seen would be {}")

    def shapes(self, layout: Layout) -> list[Shape]:
        return [Disc(self.spot(layout), 0.3, None, "grey", square=True), *super().shapes(layout)]


@frozen
class _FirstHidden(Reader):
    start = 0, 0  # the tallest so far, or else the first that is hidden

    def __call__(self, state: State, digit: Digit) -> State:
        return state if state[1] else (digit, 0) if digit > state[0] else (0, digit)

    def result(self, state: State) -> int | None:
        return state[1] or None


@frozen
class HiddenSkyscraper(OutsideClue):
    key = "hidden-skyscrapers"
    noun = "hidden skyscraper"
    statement = (
        "A hidden skyscraper, after an H outside the grid, is the first digit of its line"
        " that is smaller than one before it."
    )
    sign = "H"

    def clauses(self, layout: Layout) -> list[Clause]:
        needs = f"{self.value} to be the first digit that a larger one hides"
        return self._reading(layout, needs, _FirstHidden(), "the first hidden would be {}")


@frozen
class _FirstX(Reader):
    def __call__(self, state: State, digit: Digit) -> State:
        left, total = state or (digit, 0)
        return (left - 1, total + digit) if left else state

    def result(self, state: State) -> int:
        return int(state[1])


@frozen
class XSum(OutsideClue):
    value: int = number("sum", lambda _, layout: (1, sum(layout.digits)))

    key = "x-sums"
    figure = Figure("view")
    noun = "X-sum"
    statement = (
        "An X-sum, in a circle outside the grid, is the sum of the first X digits of its line,"
        " where X is the first."
    )

    def clauses(self, layout: Layout) -> list[Clause]:
        first = layout.names[self.cells[0]]
        needs = f"as many digits as {first} says, itself among them, to add up to {self.value}"
        return self._reading(layout, needs, _FirstX(), "they would add up to {}")

    def shapes(self, layout: Layout) -> list[Shape]:
        return [Disc(self.spot(layout), 0.35, None, "grey"), *super().shapes(layout)]

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        digits = solution.at(cells)
        return cls(cells, sum(digits[: digits[0]]))


@frozen
class NumberedRoom(OutsideClue):
    key = "numbered-rooms"
    noun = "numbered room"
    statement = (
        "A numbered room, after an N outside the grid, is the Xth digit of its line,"
        " where X is the first."
    )
    sign = "N"

    def name(self, layout: Layout) -> str:
        return f"the numbered room {self.value} of {_view_name(self.cells, layout)}"

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        yield from pointing_to(self.value, self.cells[0], self.cells, self.name(layout))
        if self.value != 1:  # the first cell cannot point at itself, nor be what it points at
            yield Restriction(self.cells[0], bitset(set(layout.digits) - {1, self.value}))
