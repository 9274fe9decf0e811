"""The sets of digits that a clue, or a knot of clues, can use within one house."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    CellSet,
    Constraint,
    DigitSet,
    House,
    bitset,
    digits_in,
    each,
    per_board,
    union,
)

from ..clues.clue import Premise
from ..clues.listing import drawn_clues
from ..clues.ways import WaySet, WayTable, ways_of
from .reasons import Knot

_MOST_IN_KNOT = 7  # cells
_MOST_COMBINATIONS = 24


@frozen(cache_hash=True)
class _AllOf(Constraint):
    parts: tuple[Constraint, ...]

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        kept = dict(zip(self.cells, options, strict=True))
        for part in self.parts:
            kept.update(zip(part.cells, part.narrow([kept[c] for c in part.cells]), strict=True))
        return list(kept.values())


@per_board
def clues_by_house(board: Board) -> dict[House, list[Premise]]:
    """Those with several cells in each house, and the knots that they make."""
    found = {}
    for house in board.houses:
        inside = [
            (cells, clue)
            for clue in drawn_clues(board)
            if ((cells := bitset(clue.cells)) & house.cell_set).bit_count() > 1
        ]
        # A clue's table heeds the pairwise rules between its cells.
        inside = [
            (cells, clue)
            for cells, clue in inside
            if clue.constraint or not any(cells != other == cells | other for other, _ in inside)
        ]
        found[house] = [*(clue for _, clue in inside), *_knots(inside)]
    return {house: clues for house, clues in found.items() if len(clues) > 1}


def _knots(clues: list[tuple[CellSet, Premise]]) -> Iterator[Knot]:
    knots: list[CellSet] = []
    for cells, _ in clues:
        joined = cells | union(knot for knot in knots if knot & cells)
        knots = [*(knot for knot in knots if not knot & cells), joined]
    for knot in knots:
        members = tuple([clue for cells, clue in clues if not cells & ~knot])
        if len(members) > 1 and knot.bit_count() <= _MOST_IN_KNOT:
            order = tuple(dict.fromkeys(cell for clue in members for cell in clue.cells))
            parts = tuple([clue.constraint for clue in members if clue.constraint])
            yield Knot(members, order, _AllOf("", order, parts) if parts else None)


class Share(NamedTuple):
    """A clue's open cells in a house, and its ways by the digits that they have there."""

    clue: Premise
    cells: CellSet
    table: WayTable
    ways: dict[DigitSet, WaySet]

    def ruled_out(self, digits: DigitSet, doubtful: CandidateSet) -> CandidateSet:
        return self.table.ruled_out(self.ways[digits], doubtful)


def share_of(grid: Grid, clue: Premise, house: House) -> Share | None:
    """None unless it has several open cells there, and few enough combinations to list."""
    cells = bitset(cell for cell in clue.cells if grid.digit_sets[cell]) & house.cell_set
    if cells.bit_count() < 2 or not (found := ways_of(grid, clue)):
        return None
    table, ways = found[0], {0: found[1]}
    for cell in each(cells):
        before, ways = ways, {}
        for digit in digits_in(grid.digit_sets[cell]):
            using = table.using[grid.board.candidate(cell, digit)]
            for digits, own in before.items():
                if own & using:
                    ways[digits | 1 << digit] = ways.get(digits | 1 << digit, 0) | own & using
    return Share(clue, cells, table, ways) if 0 < len(ways) <= _MOST_COMBINATIONS else None
