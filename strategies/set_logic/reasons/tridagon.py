"""The reason for a tridagon, and how it is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import CandidateSet, CellSet, DigitSet, House, Proof, each, union


class Trio(NamedTuple):
    """Three cells of a box, on different rows and columns: a diagonal that may wrap round."""

    box: House
    cells: CellSet
    rises: bool  # from left to right


class Tridagon(NamedTuple):
    digits: DigitSet
    trios: tuple[Trio, ...]
    guardians: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        board, names = grid.board, grid.board.names
        cells, boxes = union(t.cells for t in self.trios), tuple(t.box for t in self.trios)
        guardians = names.candidates(self.guardians)
        outcome = f"the trios' one other candidate, the guardian {guardians}, is true"
        if self.guardians.bit_count() > 1:
            outcome = (
                f"one of the trios' other candidates, the guardians ({guardians}), is true, and "
                "whatever rules them all out is false"
            )
        text = (
            f"The digits {names.digits(self.digits)} alone cannot fill the four trios below, in "
            f"{names.houses(boxes)}. Each trio would hold all three, in one of two circular "
            "orders. Trios side by side differ in every row, so they have the same order when read "
            "downwards; stacked trios have the same order when read across. A falling trio reads "
            "the same both ways, and a rising one reverses. An odd number rise here, so going "
            f"round the four boxes would turn an order into its reverse. Therefore {outcome}."
        )
        lines = tuple(
            f"In {trio.box}, {names.cells(trio.cells)} lie on a "
            f"{'rising' if trio.rises else 'falling'} diagonal."
            for trio in self.trios
        )
        pattern = board.block(cells, self.digits) & grid.live
        return Proof(
            text,
            tuple(each(cells)),
            pattern,
            self.guardians,
            cells,
            boxes,
            lines=lines,
            meanings=("the three digits", "a guardian"),
        )
