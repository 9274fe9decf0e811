"""Locked sets that span several houses: the SK-loop, and the multi-sector locked set."""

from collections.abc import Collection, Iterator

from grader import Grid, strategy
from grader.toolkit import CandidateSet, CellSet, Findings, House, check_time, each, union

from .covering import covered, covers_of, in_order, smallest_covers
from .crossings import tight_crossings
from .frames import LARGEST, rectangles
from .reasons.locked_sets import LockedSet, Msls, Sector, SkLoop


@strategy("sk-loop", applies_to=lambda board: board.size <= LARGEST)
def sk_loop(grid: Grid) -> Findings:
    """Look for four filled cells, the pivots, at the corners of a rectangle in four boxes. In each
    box take the other two cells of the pivot's row, and of its column. These eight pairs make a
    loop whose neighbours share a row, a box, a column, a box, and so on. Usually each pair has
    four candidates: two in common with one neighbour and two with the other. Sixteen cells then
    need all sixteen of those digits, so each leaves the rest of the house that the two pairs share.
    """
    open_cells = union(grid.cell_sets)
    for rectangle in [own for own in rectangles(grid.board) if not own.pivots & open_cells]:
        lines, boxes, cells = rectangle.lines, rectangle.boxes, rectangle.loop & open_cells
        for locked, removes in _locked(grid, cells, lines + boxes):
            if sum(bool(cells & a.cell_set & b.cell_set) for a in lines for b in boxes) == 8:
                yield grid.finding(SkLoop(rectangle.pivots, locked), removes, length=locked.size)


@strategy("msls", applies_to=lambda board: board.size <= LARGEST)
def msls(grid: Grid) -> Findings:
    """A multi-sector locked set is a naked subset spread over many houses. Look for four or five
    rows whose givens come from one group of digits, and as many columns whose givens come from the
    rest. Take the open cells where they cross. For each digit, count the fewest houses that cover
    its places there: it can fill no more cells than that. If the counts add up to the number of
    cells, all are needed, and each digit leaves the rest of the houses that were counted for it.
    """
    open_cells = union(grid.cell_sets)
    for crossing in tight_crossings(grid):
        for locked, removes in _locked(grid, crossing.cells & open_cells):
            yield grid.finding(
                Msls(crossing.rows, crossing.columns, locked), removes, length=locked.size
            )


def _locked(
    grid: Grid, cells: CellSet, among: Collection[House] | None = None
) -> Iterator[tuple[LockedSet, CandidateSet]]:
    """If the digits can only just fill these cells: each cover of them that removes more."""
    board, left, covers = grid.board, cells.bit_count(), {}
    check_time()
    if covers_of(board).needed(grid.flat, cells) > left:
        return
    for digit in board.digits:
        covers[digit] = smallest_covers(board, cells & grid.cell_sets[digit], left, among)
        if not covers[digit]:
            return
        left -= len(covers[digit][0])
    done = 0
    for turn in range(0 if left else max(map(len, covers.values()))):
        links = [(house, d) for d, ways in covers.items() for house in ways[turn % len(ways)]]
        removes, _ = covered(grid, each(cells), [board.spots(h.cell_set, d) for h, d in links])
        if removes & ~done:
            done |= removes
            sectors = (
                Sector(house, union(1 << digit for own, digit in links if own == house))
                for house in in_order({house for house, _ in links})
            )
            yield LockedSet(cells, tuple(sectors)), removes
