"""The reasons for set equivalence, and how each is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Digit,
    Proof,
    bitset,
    capital,
    each,
    listed,
)

from .leftovers import Leftovers


class Exchange(NamedTuple):
    """The digits that each side must still take, with repeats, fill its open cells."""

    law: Leftovers
    to_inner: tuple[Digit, ...]
    to_outer: tuple[Digit, ...]

    def proof(self, grid: Grid) -> Proof:
        names = grid.board.names
        needs = [
            f"{side} must take {listed(map(names.digit, digits))}"
            for side, digits in zip(_sides(self.law), self[1:], strict=True)
            if digits
        ]
        text = (
            f"To match the digits that are placed, {'; '.join(needs)}. That is one digit for each "
            "open cell, which leaves no room for any other."
        )
        wanted = grid.board.block(self.law.inner, bitset(self.to_inner))
        wanted |= grid.board.block(self.law.outer, bitset(self.to_outer))
        return _told(grid, self.law, text, wanted)


class Unmatched(NamedTuple):
    """One side already has a digit as often as the other can."""

    law: Leftovers
    digit: Digit
    inner_is_full: bool

    def proof(self, grid: Grid) -> Proof:
        board, names, law = grid.board, grid.board.names, self.law
        way = 1 if self.inner_is_full else -1
        (full, other), (cells, others) = _sides(law)[::way], (law.inner, law.outer)[::way]
        placed = board.spots(cells, self.digit) & grid.placed
        matches = board.spots(others, self.digit) & grid.possible
        digit = names.digit(self.digit)
        text = f"There is no place for {digit} in {other}, so there is none in {full}."
        if matches:
            text = (
                f"There is already {names.candidates(placed)}, and only "
                f"{names.candidates(matches)} to match, so there is no further {digit} in {full}."
            )
        return _told(grid, law, text, matches)


def _is_ring(law: Leftovers) -> bool:
    return law.houses[0].kind == "box"


def _sides(law: Leftovers) -> tuple[str, str]:
    return ("the corners", "the ring") if _is_ring(law) else ("side A", "side B")


def _told(grid: Grid, law: Leftovers, outcome: str, shown: CandidateSet) -> Proof:
    board, names = grid.board, grid.board.names
    inner, outer = _sides(law)
    if _is_ring(law):
        rows, columns = zip(*(board.layout.positions[c] for c in each(law.outer)), strict=True)
        moved = (
            ""
            if max(rows) - min(rows) == max(columns) - min(columns) == 4
            else ", with its lines moved"
        )
        others = f"{names.houses(law.others[:2])} with {names.houses(law.others[2:])}"
        text = (
            f"{capital(names.houses(law.houses))} hold every digit four times. So do {others}, if "
            "the cells where they cross count twice. Without the cells that they share, the "
            f"corners and the ring, listed below, hold the same digits: Phistomefel's ring{moved}."
        )
    else:
        more = ", and one more of every digit" if law.extra else ""
        text = (
            f"Compare {names.houses(law.houses)} with {names.houses(law.others)}. Each line holds "
            "every digit once. Without the cells where they cross, the rest of the columns, side "
            f"A, holds the same digits as the rest of the rows, side B{more}."
        )
    lines = tuple(
        f"{capital(side)}: {names.cells(cells)}."
        for side, cells in ((inner, law.inner), (outer, law.outer))
    )
    cells, shown = law.inner | law.outer, shown & grid.live
    accent = shown & board.in_cells(law.outer)
    return Proof(
        f"{text} {outcome}",
        tuple(each(cells)),
        shown ^ accent,
        accent,
        cells,
        lines=lines,
        meanings=(inner, outer),
    )
