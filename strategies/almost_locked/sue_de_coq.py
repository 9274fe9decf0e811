"""Sue de Coq: cells of two crossing houses that have just enough digits to go round."""

from collections.abc import Iterator
from itertools import combinations

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    Cell,
    CellSet,
    DigitSet,
    Findings,
    House,
    bitset,
    check_time,
    each,
    per_board,
    union,
)

from ..basics.locked_sets import groups_in
from .reasons import Side, SueDeCoq
from .sets import loose_sets

_CORE_SIZES = (2, 3)


@strategy("sue-de-coq", costly=True)
def sue_de_coq(grid: Grid) -> Findings:
    """Look for two or three cells where a box crosses a line, with at least two more candidates
    than cells. Add cells from the line, and others from the box that share none of those digits
    with them, until there are as many cells as digits. No digit can appear twice, so every one
    appears once. The line's digits leave the rest of the line, the box's leave the rest of the
    box, and any others leave both.
    """
    board, live = grid.board, grid.live
    loose = {
        group: loose_sets(group, read(grid.spot_sets), board.size)
        for group, read in groups_in(board)
    }
    for house, other, shared in _crossings(board):
        check_time()
        for core, digits, surplus in _cores(grid, shared):
            firsts = _wings(house, loose[house], core, digits)
            for gain, second in _wings(other, loose[other], core, digits) if firsts else ():
                for own, first in firsts:
                    if (
                        own + gain != surplus
                        or first.digits & second.digits & digits
                        or first.cells & second.cells
                    ):
                        continue
                    removes = live & union(
                        board.block(
                            wing.house.cell_set & ~(core | wing.cells),
                            wing.digits | digits & ~opposite.digits,
                        )
                        for wing, opposite in ((first, second), (second, first))
                    )
                    if removes:
                        yield grid.finding(SueDeCoq(core, digits, first, second), removes)


@per_board
def _crossings(board: Board) -> list[tuple[House, House, list[Cell]]]:
    return [
        (house, other, each(shared))
        for house, other in combinations(board.groups, 2)
        if (shared := house.cell_set & other.cell_set).bit_count() > 1
    ]


def _cores(grid: Grid, shared: list[Cell]) -> Iterator[tuple[CellSet, DigitSet, int]]:
    """Cells of a crossing, their digits, and how many more digits than cells: at least two."""
    digit_sets = grid.digit_sets
    open_cells = [cell for cell in shared if digit_sets[cell]]
    for size in _CORE_SIZES:
        for cells in combinations(open_cells, size):
            digits = union([digit_sets[cell] for cell in cells])
            if (surplus := digits.bit_count() - size) > 1:
                yield bitset(cells), digits, surplus


def _wings(
    house: House, loose: list[tuple[CellSet, DigitSet, int]], core: CellSet, wanted: DigitSet
) -> list[tuple[int, Side]]:
    """The sets that bring the core more cells than new digits, and how many more."""
    return [
        (gain, Side(house, cells, digits))
        for cells, digits, spare in loose
        if not cells & core and (gain := (digits & wanted).bit_count() - spare) > 0
    ]
