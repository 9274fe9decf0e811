"""The reason for fireworks, and how it is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import Board, Cell, CellSet, DigitSet, House, Proof, Truth, each, union

from ...fish.reasons import line_truth


class Firework(NamedTuple):
    """Each digit is at the crossing or in a wing."""

    digits: DigitSet
    crossing: Cell
    row_wing: Cell
    column_wing: Cell
    box: House
    row: House
    column: House

    @property
    def cells(self) -> CellSet:
        return 1 << self.crossing | 1 << self.row_wing | 1 << self.column_wing


class Fireworks(NamedTuple):
    """One firework of three digits, or two of two digits with the same wings."""

    parts: tuple[Firework, ...]

    @property
    def cells(self) -> CellSet:
        return union(part.cells for part in self.parts)

    def truths(self, board: Board) -> tuple[Truth, ...]:
        return tuple(
            line_truth(board, line, digit)
            for part in self.parts
            for line in (part.row, part.column)
            for digit in each(part.digits)
        )

    def proof(self, grid: Grid) -> Proof:
        board, names = grid.board, grid.board.names
        first, *others = self.parts
        text = (
            f"{_confined(board, first)} A digit that is in neither wing must be in {first.box} for "
            f"both lines, and so where they cross, in {names.cell(first.crossing)}."
        )
        for second in others:
            text += (
                f" {_confined(board, second)} So these are in the same wings, or in "
                f"{names.cell(second.crossing)}."
            )
        text += (
            f" These {'four' if others else 'three'} digits fill {names.cells(self.cells)}, and "
            "leave no room there for others. None can be in both wings, so each is on one of its "
            "two lines inside its box, and leaves the rest of that box."
        )
        truths = self.truths(board)
        pattern = union(board.block(part.cells, part.digits) for part in self.parts) & grid.live
        accent = union(board.truths[truth] for truth in truths) & grid.live & ~pattern
        houses = tuple(house for part in self.parts for house in (part.box, part.row, part.column))
        return Proof(
            text,
            truths,
            pattern,
            accent,
            self.cells,
            tuple(dict.fromkeys(houses)),
            meanings=("the fireworks", "their other places"),
        )


def _confined(board: Board, part: Firework) -> str:
    names = board.names
    return (
        f"Outside {part.box}, the digits {names.digits(part.digits)} have no place in {part.row} "
        f"but the wing {names.cell(part.row_wing)}, and none in {part.column} but the wing "
        f"{names.cell(part.column_wing)}."
    )
