"""The cells with two candidates, which wings and remote pairs are made of."""

from grader import Grid
from grader.toolkit import CellSet, DigitSet, per_grid


@per_grid
def cells_by_pair(grid: Grid) -> dict[DigitSet, CellSet]:
    """For each pair of digits, the cells that have those two candidates and no others."""
    pairs: dict[DigitSet, CellSet] = {}
    for cell, digits in enumerate(grid.digit_sets):
        if digits.bit_count() == 2:
            pairs[digits] = pairs.get(digits, 0) | 1 << cell
    return pairs
