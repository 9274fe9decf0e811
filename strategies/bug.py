"""The bivalue universal grave: a position that is all pairs cannot have just one solution.

The *surplus* is the candidates without which the position would be a grave. One of them is true.
"""

from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    CandidateSet,
    CellSet,
    DigitSet,
    Finding,
    Findings,
    House,
    Proof,
    bitset,
    each,
    lowest,
)

from ._deadly import is_deadly
from ._loops import houses_holding
from ._roof_subsets import RoofSubset, roof_subsets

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
    crowded = bitset(c for c, digits in enumerate(grid.digit_sets) if digits.bit_count() > 2)
    if crowded.bit_count() > 1 and not several_cells:
        return
    surplus = _surplus(grid, board.block(crowded, board.all_digits))
    if not surplus:
        return
    if crowded.bit_count() == 1:
        removes = board.in_cell[lowest(crowded)] & grid.live ^ surplus
        yield Finding(partial(_proof, grid, surplus), removes)
        return
    digits = bitset(map(board.digit_of, each(surplus)))
    if digits.bit_count() == 1 and (removes := grid.victims(surplus)):
        reason = " Whatever each of those would rule out is false."
        yield Finding(partial(_proof, grid, surplus, reason), removes, form="several-cells")
    yield HARDER
    yield from _with_shared_digit(grid, surplus, crowded)
    for house in houses_holding(board, crowded) if digits.bit_count() > 1 else ():
        for size in _SUBSET_SIZES:
            yield HARDER
            for subset in roof_subsets(grid, house, crowded, digits, size):
                if subset.held == subset.digits:
                    proof = partial(_subset_proof, grid, surplus, subset)
                    yield Finding(proof, subset.removes, form="several-cells", length=size)


def _surplus(grid: Grid, crowded: CandidateSet) -> CandidateSet:
    """The surplus, or nothing if no grave is in sight."""
    truths, surplus = grid.open_truths, 0
    for truth, places in truths.items():
        if truth >= len(grid.board.cells) and places.bit_count() > 2:
            suspects = places & crowded
            if not suspects:
                return 0
            if suspects.bit_count() == 1:
                surplus |= suspects
    core = grid.live ^ surplus
    is_grave = all((members & core).bit_count() == 2 for members in truths.values())
    return surplus if surplus and is_grave and is_deadly(grid, core) else 0


def _with_shared_digit(grid: Grid, surplus: CandidateSet, cells: CellSet) -> Findings:
    """Type 4."""
    board = grid.board
    if cells.bit_count() != 2 or not (houses := houses_holding(board, cells)):
        return
    core = board.block(cells, board.all_digits) & grid.live ^ surplus
    first, second = (core >> board.candidate(cell, 0) & board.all_digits for cell in each(cells))
    if (shared := first & second).bit_count() == 1:
        proof = partial(_shared_proof, grid, surplus, houses[0], shared)
        yield Finding(proof, core & ~board.block(cells, shared), form="several-cells")


def _proof(
    grid: Grid,
    surplus: CandidateSet,
    reason: str = "",
    accent: CandidateSet = 0,
    houses: tuple[House, ...] = (),
) -> Proof:
    names = grid.board.names
    named = names.candidates(surplus).replace(";", " and")
    which = "that candidate" if surplus.bit_count() == 1 else "one of those candidates"
    text = (
        f"Without {named}, every empty cell would have two candidates, and every digit two places "
        "in each house that lacks it. Any solution could then be turned into a second by taking "
        f"the other candidate everywhere, so {which} must be true.{reason}"
    )
    return Proof(text, None, surplus, accent & grid.live, houses=houses)


def _shared_proof(grid: Grid, surplus: CandidateSet, house: House, shared: DigitSet) -> Proof:
    board = grid.board
    cells, digit = board.cells_in(surplus), board.names.digits(shared)
    reason = (
        f" In {house}, {digit} can only go in "
        f"{board.names.cells(cells, 'or')}, so one of the two is {digit} and the other "
        "is the candidate just named."
    )
    return _proof(grid, surplus, reason, board.block(cells, shared), (house,))


def _subset_proof(grid: Grid, surplus: CandidateSet, subset: RoofSubset) -> Proof:
    accent = grid.board.block(subset.cells, subset.digits)
    return _proof(grid, surplus, f" {subset.words(grid)}", accent, (subset.house,))
