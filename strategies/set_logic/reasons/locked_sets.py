"""The reasons for SK-loops and multi-sector locked sets, and how each is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import CellSet, DigitSet, House, Proof, capital, each, listed

from ..frames import cells_of


class Sector(NamedTuple):
    """A house, and the digits that it supplies to a locked set."""

    house: House
    digits: DigitSet


class LockedSet(NamedTuple):
    cells: CellSet
    sectors: tuple[Sector, ...]

    @property
    def size(self) -> int:
        return self.cells.bit_count()


class SkLoop(NamedTuple):
    pivots: CellSet
    locked: LockedSet

    def proof(self, grid: Grid) -> Proof:
        opening = (
            f"The pivots {grid.board.names.cells(self.pivots)} form a rectangle in four boxes. "
            f"Take the {self.locked.size} open cells that share a box and a line with "
            "a pivot: they make a loop."
        )
        return _counted(grid, opening, self.locked, self.pivots, self.pivots, {"row", "column"})


class Msls(NamedTuple):
    rows: tuple[House, ...]
    columns: tuple[House, ...]
    locked: LockedSet

    def proof(self, grid: Grid) -> Proof:
        names = grid.board.names
        opening = (
            f"Take the {self.locked.size} open cells where {names.houses(self.rows)} "
            f"cross {names.houses(self.columns)}."
        )
        return _counted(grid, opening, self.locked, 0, cells_of(self.rows + self.columns), {"row"})


def _counted(
    grid: Grid, opening: str, locked: LockedSet, shown: CellSet, near: CellSet, kinds: set[str]
) -> Proof:
    """The pattern was seen by the digits placed in the `near` cells, so it rests on those too.

    What these kinds of house supply is drawn in one colour, and the rest in the other.
    """
    board, names, cells = grid.board, grid.board.names, locked.cells
    count, own = cells.bit_count(), board.in_cells(cells) & grid.live
    first = once = twice = 0
    lines = []
    for house, digits in locked.sectors:
        supplied = board.block(house.cell_set, digits) & own
        once, twice = once | supplied, twice | once & supplied
        first |= supplied if house.kind in kinds else 0
        where = names.cells(board.cells_in(supplied), "or")
        lines.append(f"{capital(house.name)} supplies {names.digits(digits)}, to {where}.")
    text = (
        f"{opening} Every candidate in them is listed below under one of its houses, and a house "
        f"can supply a digit only once. That makes {count} digits for {count} cells, so all are "
        "needed there, and each leaves the rest of the house that supplies it."
    )
    if twice:
        text += " A candidate that is listed twice would use up two of them, so it is false too."
    return Proof(
        text,
        tuple(each(cells | near & board.cells_in(grid.placed))),
        first,
        own ^ first,
        cells | shown,
        tuple(house for house, _ in locked.sectors),
        lines=tuple(lines),
        meanings=(f"from a {listed(sorted(kinds), 'or')}", "from another house"),
    )
