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
from grader.puzzle.shapes import Disc, Label, Shape
from grader.rules.clue import Clue, in_reading_order
from grader.rules.notation import path_text, read_number, read_path, sides
from grader.rules.pairs.pairings import Allows, adding_to, differing_by, in_ratio

XV_TOTALS = {"X": 10, "V": 5}


@frozen
class BorderClue(Clue):
    """A clue that says which digits two cells may hold."""

    cells: tuple[Cell, ...] = field(converter=in_reading_order)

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

    difference: int = 1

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

    def check(self, layout: Layout) -> None:
        super().check(layout)
        self.check_value(layout, "difference", self.difference, 1, layout.size - 1)

    def shapes(self, layout: Layout) -> Iterator[Shape]:
        yield Disc(self.centre(layout), 0.11 if self.difference == 1 else 0.15, "white", "black")
        if self.difference != 1:
            yield Label(self.centre(layout), str(self.difference), 0.22)

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        cells, difference = sides(text, cls.example, optional=True)
        return cls(read_path(cells, layout), read_number(difference or "1"))

    def text(self, layout: Layout) -> str:
        return path_text(self.cells, layout) + f" = {self.difference}" * (self.difference != 1)


@frozen
class BlackDot(BorderClue):
    """`r1c1 r1c2`, or `r1c1 r1c2 = 3` for another ratio."""

    ratio: int = 2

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

    def check(self, layout: Layout) -> None:
        super().check(layout)
        self.check_value(layout, "ratio", self.ratio, 2, layout.size)

    def shapes(self, layout: Layout) -> Iterator[Shape]:
        yield Disc(self.centre(layout), 0.11 if self.ratio == 2 else 0.15, "black", "black")
        if self.ratio != 2:
            yield Label(self.centre(layout), str(self.ratio), 0.22, "white")

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        cells, ratio = sides(text, cls.example, optional=True)
        return cls(read_path(cells, layout), read_number(ratio or "2"))

    def text(self, layout: Layout) -> str:
        return path_text(self.cells, layout) + f" = {self.ratio}" * (self.ratio != 2)


@frozen
class XV(BorderClue):
    letter: str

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
    def parse(cls, text: str, layout: Layout) -> Self:
        cells, letter = sides(text, cls.example)
        return cls(read_path(cells, layout), letter.upper())

    def text(self, layout: Layout) -> str:
        return f"{path_text(self.cells, layout)} = {self.letter}"
