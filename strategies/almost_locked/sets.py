"""The sets of a position, which several strategies share."""

from grader import Grid
from grader.toolkit import per_grid, searches

from .reasons import Als


@per_grid
def loose_sets(grid: Grid) -> searches.LooseSets:
    return searches.LooseSets(grid.flat)


@per_grid
def almost_locked_sets(grid: Grid) -> searches.AlmostLockedSets:
    return searches.AlmostLockedSets(loose_sets(grid))


def set_numbered(grid: Grid, number: int) -> Als:
    cells, digits, group = almost_locked_sets(grid).found(number)
    return Als(cells, digits, grid.board.groups[group])
