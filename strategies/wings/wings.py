"""Wings: a few cells with few candidates, one of which must hold a certain digit, z."""

from grader import Grid, strategy
from grader.toolkit import Findings, searches

from .reasons import Wing, WWing, WXYZWing


@strategy(
    "xy-wing",
    options={"pivot_size": 2},
    lesson="""Look for a pivot cell with two candidates, x and y, that sees two pincers: one with
    only x and z, the other with only y and z. Whichever digit the pivot takes, one pincer is
    forced to z. So z leaves every cell that sees both pincers.""",
)
@strategy(
    "xyz-wing",
    options={"pivot_size": 3},
    lesson="""Look for a pivot cell with three candidates, x, y and z, that sees two pincers: one
    with only x and z, the other with only y and z. Either the pivot is z, or it forces one
    pincer to z. So z leaves every cell that sees all three.""",
)
def pivot_wings(grid: Grid, pivot_size: int) -> Findings:
    for pivot, first, second, z, removes in searches.pivot_wings(grid.flat, pivot_size):
        yield grid.finding(Wing(pivot, (first, second), z), removes)


@strategy("w-wing")
def w_wing(grid: Grid) -> Findings:
    """Look for two cells with the same two candidates, x and z, and a house with just two places
    for x, one of which sees each cell. One of those places is x, which forces the cell that it
    sees to z. So z leaves every cell that sees both of the cells.
    """
    for first, second, x, z, truth, near, far, removes in searches.w_wings(grid.flat):
        yield grid.finding(WWing(first, second, x, z, truth, near, far), removes)


@strategy("wxyz-wing")
def wxyz_wing(grid: Grid) -> Findings:
    """Look for three cells of a house with four candidates between them, and a cell outside it
    with just two of those, x and z, that sees every x among the three. Either that cell is z, or
    it is x and the three cells must take the other three digits, z among them. So z leaves every
    cell that sees all the places for z in the four.
    """
    for group, cells, wing, x, z, removes in searches.wxyz_wings(grid.flat):
        yield grid.finding(WXYZWing(grid.board.groups[group], cells, wing, x, z), removes)
