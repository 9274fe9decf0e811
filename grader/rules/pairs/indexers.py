"""Cells whose digit says where another digit stands."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from grader.base.bits import Cell, Digit
from grader.base.errors import InputError
from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.shapes import Colour, Label, Shade, Shape
from grader.rules.cells import CellClue
from grader.rules.pairs.pairings import both_or_neither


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
        name = f"the {self.key.replace('-', ' ')[:-1]} at {layout.names[self.cell]}"
        return pointing_to(house.index(self.cell) + 1, self.cell, house, name)

    def shapes(self, layout: Layout) -> list[Shape]:
        row, column = layout.positions[self.cell]
        letter = Label((row + 0.36, column + self.corner), self.key[0].upper(), 0.2)
        return [Shade((self.cell,), self.colour), letter]

    def _houses(self, layout: Layout) -> list[tuple[Cell, ...]]:
        return [
            h.cells for h in layout.houses if h.kind == self.house_kind and self.cell in h.cells
        ]


@frozen
class ColumnIndexer(Indexer):
    key = "column-indexers"
    statement = "A cell marked C in column n holds the column in which n stands in that row."
    house_kind, colour, corner = "row", "orange", 0.36


@frozen
class RowIndexer(Indexer):
    key = "row-indexers"
    statement = "A cell marked R in row n holds the row in which n stands in that column."
    house_kind, colour, corner = "column", "blue", -0.36


@frozen
class BoxIndexer(Indexer):
    key = "box-indexers"
    statement = (
        "A cell marked B, the nth of its box, holds the place at which n stands in that box."
    )
    house_kind, colour, corner = "box", "green", 0.0
