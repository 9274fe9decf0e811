"""Two sets of cells that hold the same digits: what the digits already placed leave to them."""

from grader import Grid
from grader.kernel import sets
from grader.toolkit import (
    Board,
    CellSet,
    Digit,
    Finding,
    bitset,
)

from .covering import filled_cells
from .frames import Rectangle, rectangles
from .reasons.equivalence import Exchange, Unmatched
from .reasons.leftovers import Leftovers


def law_of(ring: Rectangle) -> Leftovers:
    return Leftovers(ring.boxes, ring.lines, ring.corners, ring.ring, 0)


def exchange(grid: Grid, law: Leftovers) -> list[Finding]:
    count = len(grid.board.cells)
    inner, outer = sets.as_cells(law.inner, count), sets.as_cells(law.outer, count)
    return _exchange(grid, law, inner, outer, sets.as_cell_sets(filled_cells(grid), count))


def _exchange(
    grid: Grid, law: Leftovers, inner: CellSet, outer: CellSet, filled: list[CellSet]
) -> list[Finding]:
    """Where the digits that each side owes the other fill all its open cells."""
    surplus, owed, extra = sets.zeros(sets.length(filled)), 0, law.extra
    for digit in range(1, sets.length(filled)):
        cells = filled[digit]
        surplus[digit] = (inner & cells).bit_count() - (outer & cells).bit_count() - extra
        owed += max(surplus[digit], 0)
    if owed != (outer & filled[0]).bit_count():
        return []
    board, counts = grid.board, sets.to_list(surplus)
    to_inner = tuple([d for d, times in enumerate(counts) for _ in range(-times)])
    to_outer = tuple([d for d, times in enumerate(counts) for _ in range(times)])
    kept = board.block(law.inner, bitset(to_inner)) | board.block(law.outer, bitset(to_outer))
    removes = board.in_cells(law.inner | law.outer) & grid.live & ~kept
    reason = Exchange(law, to_inner, to_outer)
    return [grid.finding(reason, removes, length=law.size)] if removes else []


class Rings:
    """Phistomefel's ring, and each that reordering the lines makes of it."""

    def __init__(self, board: Board) -> None:
        self._laws, count = [law_of(ring) for ring in rectangles(board)], len(board.cells)
        self._inner = sets.as_cell_sets([law.inner for law in self._laws], count)
        self._outer = sets.as_cell_sets([law.outer for law in self._laws], count)

    def exchanges(self, grid: Grid) -> list[Finding]:
        filled = sets.as_cell_sets(filled_cells(grid), len(grid.board.cells))
        found: list[Finding] = []
        for n in range(sets.length(self._inner)):
            inner, outer = self._inner[n], self._outer[n]
            if ((inner | outer) & filled[0]).bit_count() <= inner.bit_count():  # half are filled
                found += _exchange(grid, self._laws[n], inner, outer, filled)
        return found

    def unmatched(self, grid: Grid, digit: Digit) -> list[Finding]:
        """Where one side already has a digit as often as the other can."""
        count, found = len(grid.board.cells), []
        filled = sets.as_cells(filled_cells(grid)[digit], count)
        places = sets.as_cells(grid.cell_sets[digit], count)
        for n in range(sets.length(self._inner)):
            for is_inner in range(2):
                full = self._inner[n] if is_inner else self._outer[n]
                other = (self._inner[n] ^ self._outer[n] ^ full) & (filled | places)
                if full & places and other.bit_count() <= (full & filled).bit_count():
                    law, removes = (
                        self._laws[n],
                        grid.board.spots(sets.to_int(full & places), digit),
                    )
                    reason = Unmatched(law, digit, is_inner == 1)
                    found.append(grid.finding(reason, removes, length=law.size))
        return found
