"""The bivalue universal grave: a position that is all pairs cannot have just one solution.

The *surplus* is the candidates without which the position would be a grave. One of them is true.
"""

from grader import Grid, strategy
from grader.kernel import sets
from grader.kernel.flat import FlatGrid
from grader.toolkit import (
    HARDER,
    CandidateSet,
    CellSet,
    Findings,
    bitset,
    check_time,
    each,
    is_deadly,
    lowest,
)

from .reasons import Grave, GraveWithSharedDigit, GraveWithSubset, houses_holding
from .roof_subsets import naked_with

_SUBSET_SIZES = range(2, 7)


@strategy(
    "bug",
    assumes_unique=True,
    lesson="""Near the end, every empty cell may have two candidates but one, which has three.
    Without the digit that appears three times in that cell's row, each digit would have two
    places in every house that lacks it. Such a grid, a bivalue universal grave, has no solution
    or several. A proper puzzle has one, so the cell takes that digit.""",
)
def bug(grid: Grid, *, several_cells: bool = False) -> Findings:
    """`several_cells` adds types 2 to 4, in which more than one cell has a surplus."""
    board = grid.board
    surplus = _surplus(grid.flat, len(board.cells) if several_cells else 1)
    if not surplus or not is_deadly(grid, grid.live ^ surplus):
        return
    crowded = board.cells_in(surplus)
    if crowded.bit_count() == 1:
        removes = board.in_cell[lowest(crowded)] & grid.live ^ surplus
        yield grid.finding(Grave(surplus), removes)
        return
    digits = bitset(map(board.digit_of, each(surplus)))
    if digits.bit_count() == 1 and (removes := grid.victims(surplus)):
        yield grid.finding(Grave(surplus), removes, form="several-cells")
    yield HARDER
    yield from _with_shared_digit(grid, surplus, crowded)
    for house in houses_holding(board, crowded) if digits.bit_count() > 1 else ():
        for size in _SUBSET_SIZES:
            yield HARDER
            check_time()
            for subset in naked_with(grid, board.houses.index(house), crowded, digits, size):
                if subset.held == subset.digits:
                    reason = GraveWithSubset(surplus, subset)
                    yield grid.finding(reason, subset.removes, form="several-cells", length=size)


def _with_shared_digit(grid: Grid, surplus: CandidateSet, cells: CellSet) -> Findings:
    """Type 4."""
    board = grid.board
    if cells.bit_count() != 2 or not (houses := houses_holding(board, cells)):
        return
    core = board.in_cells(cells) & grid.live ^ surplus
    first, second = (board.digits_at(core, cell) for cell in each(cells))
    if (shared := first & second).bit_count() == 1:
        reason = GraveWithSharedDigit(surplus, houses[0], shared)
        yield grid.finding(reason, core & ~board.block(cells, shared), form="several-cells")


def _surplus(flat: FlatGrid, most_cells: int) -> CandidateSet:
    """The candidates without which the position would be all pairs, if there are any such."""
    board, spot_sets = flat.board, flat.spot_sets()
    crowded = 0
    for cell in range(board.cell_count):
        if sets.count(spot_sets[cell]) > 2:
            crowded |= board.truths[cell]
            most_cells -= 1
            if most_cells < 0:
                return 0
    surplus = 0
    for truth in range(board.cell_count, sets.length(spot_sets)):
        if sets.count(spot_sets[truth]) > 2:
            suspects = board.truths[truth] & flat.live & crowded
            if not suspects:
                return 0
            if suspects.bit_count() == 1:
                surplus |= suspects
    core = flat.live ^ surplus
    for truth in range(sets.length(spot_sets)):
        if spot_sets[truth] and (board.truths[truth] & core).bit_count() != 2:
            return 0
    return sets.to_int(surplus)
