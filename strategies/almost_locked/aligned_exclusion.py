"""Tries every way to fill two or three cells, against the cells that see them all."""

from grader import Grid, strategy
from grader.toolkit import Findings, bitset, nets, union

from .reasons import AlignedExclusion


@strategy(
    "aligned-pair-exclusion",
    options={"size": 2},
    lesson="""Take two cells, and list the ways to fill them. Strike out any that repeats a digit
    where they see each other, or that takes both candidates of a cell that sees them both. A
    candidate that appears in none of the remaining ways is false.""",
)
@strategy(
    "aligned-triple-exclusion",
    options={"size": 3},
    costly=True,
    lesson="""Take three cells, and list the ways to fill them. Strike out any that repeats a
    digit in cells that see each other, or that takes every candidate of a cell that sees all
    three. A candidate that appears in none of the remaining ways is false.""",
)
def aligned_exclusion(grid: Grid, size: int) -> Findings:
    for base, witnesses, lost in nets.aligned_exclusions(grid, size):
        removes = union(map(grid.board.marks, base, lost))
        yield grid.finding(AlignedExclusion(base, bitset(witnesses), removes), removes)
