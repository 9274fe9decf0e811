"""Cells whose digit says where another digit stands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from grader.base.bits import Cell, Digit
from grader.base.errors import InputError
from grader.puzzle.clauses import Relation
from grader.puzzle.layout import House, Layout
from grader.puzzle.shapes import Colour, Label, Shade, Shape
from grader.rules.cells.marks import CellClue
from grader.rules.constraints.pairings import both_or_neither


def pointing_to(digit: Digit, index: Cell, house: Sequence[Cell], name: str) -> Iterator[Relation]:
    """One cell of a house holds the place, from 1, at which a digit stands in it."""
    for place, cell in enumerate(house, 1):
        if cell != index:
            yield Relation(name, "pairing", index, cell, both_or_neither(place, digit))


class Indexer(CellClue):
    """In some house, the cell's digit is the place of the digit that is the cell's own place."""

    __slots__ = ()

    house_kind: ClassVar[str]
    colour: ClassVar[Colour]
    corner: ClassVar[float]  # where its letter stands, across the cell

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if len(self._houses(layout)) != 1:
            where = f"{layout.names[self.cell]} is not in exactly one {self.house_kind}"
            raise InputError(f"{where}, so it cannot be among the {self.key}")

    def clauses(self, layout: Layout) -> Iterable[Relation]:
        (house,) = self._houses(layout)
        digit, at = house.cells.index(self.cell) + 1, layout.names[self.cell]
        says = f"which says where {house.name} has its {layout.symbols[digit - 1]}"
        name = f"the {self.key.replace('-', ' ')[:-1]} at {at} ({says})"
        return pointing_to(digit, self.cell, house.cells, name)

    def shapes(self, layout: Layout) -> list[Shape]:
        row, column = layout.positions[self.cell]
        letter = Label((row + 0.36, column + self.corner), self.key[0].upper(), 0.2)
        return [Shade((self.cell,), self.colour), letter]

    def _houses(self, layout: Layout) -> list[House]:
        return [h for h in layout.houses if h.kind == self.house_kind and self.cell in h.cells]


@frozen
class ColumnIndexer(Indexer):
    key = "column-indexers"
    statement = "An indexer marked C, in column n, holds the column of the n in its row."
    house_kind, colour, corner = "row", "orange", 0.36


@frozen
class RowIndexer(Indexer):
    key = "row-indexers"
    statement = "An indexer marked R, in row n, holds the row of the n in its column."
    house_kind, colour, corner = "column", "blue", -0.36


@frozen
class BoxIndexer(Indexer):
    key = "box-indexers"
    statement = "An indexer marked B, the nth cell of its box, holds the place of the n there."
    house_kind, colour, corner = "box", "green", 0.0
