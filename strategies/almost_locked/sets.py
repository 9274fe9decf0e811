"""Almost locked sets: n cells of a house or cage with n + 1 candidates between them.

Such a set lacks exactly one of its digits, so if one is ruled out it holds all the others.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    CellSet,
    Digit,
    DigitSet,
    House,
    Memo,
    check_time,
    digits_in,
    per_board,
    per_grid,
)

from ..basics.locked_sets import SpotSets, groups_in
from .reasons import Als

# A house of a large board has thousands of sets, so there they have at most four cells.
_LARGEST_UNLIMITED_SIZE, _MOST_CELLS = 9, 4


class AlmostLockedSet(NamedTuple):
    cells: CellSet
    digits: DigitSet
    house: House
    places: dict[Digit, CandidateSet]  # each digit's candidates in these cells
    conflicts: dict[Digit, CandidateSet]  # what they all rule out, live or not

    @property
    def als(self) -> Als:
        return Als(self.cells, self.digits, self.house)


@per_grid
def almost_locked_sets(grid: Grid) -> list[AlmostLockedSet]:
    """Every set, once, the smallest first. A cell with two candidates is one."""
    by_cells: dict[CellSet, AlmostLockedSet] = {}
    tables = _sets_by_group(grid.board)
    for (_, read), table in zip(groups_in(grid.board), tables, strict=True):
        by_cells |= table[read(grid.spot_sets)]
    return sorted(by_cells.values(), key=lambda found: len(found.places))


@lru_cache(maxsize=512)
def loose_sets(
    group: House, digit_sets: SpotSets, size: int
) -> list[tuple[CellSet, DigitSet, int]]:
    """Cells of a group, their digits, and how many of those they have to spare: one or two.

    `digit_sets` are the group's cells' in reading order, on a board of this size. Sets that hold
    a naked subset are left out, as the subset alone says more.
    """
    check_time()
    most = size if size <= _LARGEST_UNLIMITED_SIZE else _MOST_CELLS
    subsets = [(0, 0)]
    for cell, own in zip(sorted(group.cells), digit_sets, strict=True):
        if own:
            subsets += [
                (cells | 1 << cell, wider)
                for cells, digits in subsets
                if (wider := digits | own).bit_count() <= most + 2 and cells.bit_count() < most
            ]
    found = [
        (cells, digits, spare)
        for cells, digits in subsets[1:]
        if (spare := digits.bit_count() - cells.bit_count()) <= 2
    ]
    for locked in [cells for cells, _, spare in found if spare <= 0]:
        found = [loose for loose in found if loose[0] & locked != locked]
    return found


@per_board
def _sets_by_group(board: Board) -> list[Memo[SpotSets, dict[CellSet, AlmostLockedSet]]]:
    return [Memo(partial(_sets_in, board, group), 4) for group, _ in groups_in(board)]


def _sets_in(board: Board, group: House, digit_sets: SpotSets) -> dict[CellSet, AlmostLockedSet]:
    live = sum(map(board.marks, sorted(group.cells), digit_sets))
    sets = {}
    for cells, digits, spare in loose_sets(group, digit_sets, board.size):
        if spare == 1:
            places = {digit: board.spots(cells, digit) & live for digit in digits_in(digits)}
            conflicts = {digit: board.common_conflicts[own] for digit, own in places.items()}
            sets[cells] = AlmostLockedSet(cells, digits, group, places, conflicts)
    return sets
