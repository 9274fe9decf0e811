"""Marks between two cells: dots, Xs and Vs."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Self

from attrs import field, frozen

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Disc, Label, Shape
from grader.rules.clue import Clue, in_reading_order
from grader.rules.constraints.pairings import Allows, adding_to, differing_by, in_ratio
from grader.rules.fields import (
    Notation,
    gap_from,
    number,
    up_to_size,
    written_as,
)

XV_TOTALS = {"X": 10, "V": 5}


@frozen
class BorderClue(Clue):
    """A clue that says which digits two cells may hold."""

    cells: tuple[Cell, ...] = field(converter=in_reading_order)

    figure = Figure("border")

    @property
    @abstractmethod
    def allows(self) -> Allows: ...

    def most_cells(self, layout: Layout) -> int:
        return 2

    def name(self, layout: Layout) -> str:
        return f"the {self.noun} {self._between(layout)}"

    def clauses(self, layout: Layout) -> list[Relation]:
        first, second = self.cells
        return [Relation(self.name(layout), "pairing", first, second, self.allows)]

    def _between(self, layout: Layout) -> str:
        return f"between {' and '.join(layout.names[cell] for cell in self.cells)}"


@frozen
class WhiteDot(BorderClue):
    """`r1c1 r1c2`, or `r1c1 r1c2 = 3` for another difference."""

    difference: int = number("difference", gap_from(1), usual=1)

    key = "white-dots"
    noun = "white dot"
    example = "r1c1 r1c2"

    @property
    def statement(self) -> str:
        if self.difference == 1:
            return "Digits joined by a white dot are consecutive."
        return "Digits joined by a numbered white dot differ by that number."

    @property
    def allows(self) -> Allows:
        return differing_by(self.difference)

    def shapes(self, layout: Layout) -> Iterator[Shape]:
        yield Disc(self.centre(layout), 0.11 if self.difference == 1 else 0.15, "white", "black")
        if self.difference != 1:
            yield Label(self.centre(layout), str(self.difference), 0.22)


@frozen
class BlackDot(BorderClue):
    """`r1c1 r1c2`, or `r1c1 r1c2 = 3` for another ratio."""

    ratio: int = number("ratio", up_to_size(2), usual=2)

    key = "black-dots"
    noun = "black dot"
    example = "r1c1 r1c2"

    @property
    def statement(self) -> str:
        if self.ratio == 2:
            return "Of two digits joined by a black dot, one is twice the other."
        return "Of two digits joined by a numbered black dot, one is that many times the other."

    @property
    def allows(self) -> Allows:
        return in_ratio(self.ratio)

    def shapes(self, layout: Layout) -> Iterator[Shape]:
        yield Disc(self.centre(layout), 0.11 if self.ratio == 2 else 0.15, "black", "black")
        if self.ratio != 2:
            yield Label(self.centre(layout), str(self.ratio), 0.22, "white")


@frozen
class XV(BorderClue):
    letter: str = field(
        metadata=written_as(Notation(lambda text, _: text.upper(), lambda letter, _: letter))
    )

    key = "xv"
    noun = "X or V"
    example = "r1c1 r1c2 = X"
    statement = "Digits joined by an X add to 10, and digits joined by a V add to 5."

    @property
    def allows(self) -> Allows:
        return adding_to(XV_TOTALS[self.letter])

    def name(self, layout: Layout) -> str:
        return f"the {self.letter} {self._between(layout)}"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if self.letter not in XV_TOTALS:
            raise InputError(f"expected X or V, found {quoted(self.letter)}")

    def shapes(self, layout: Layout) -> list[Shape]:
        centre = self.centre(layout)
        return [Disc(centre, 0.14, "white"), Label(centre, self.letter, 0.3)]

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        total = sum(solution.at(cells))
        return next((cls(cells, own) for own in XV_TOTALS if XV_TOTALS[own] == total), None)
