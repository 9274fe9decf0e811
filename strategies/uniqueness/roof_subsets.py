"""Type 3: the extra digits of a deadly pattern act as one more cell in a naked subset."""

from collections.abc import Iterator
from typing import NamedTuple

from grader import Grid
from grader.toolkit import CandidateSet, CellSet, DigitSet, House, check_time, each, searches, union


class RoofSubset(NamedTuple):
    house: House
    roofs: CellSet
    cells: CellSet  # one fewer than the digits
    digits: DigitSet
    held: DigitSet  # the digits that `cells` have themselves
    removes: CandidateSet


def roof_subsets(
    grid: Grid, house: House, roofs: CellSet, extras: DigitSet, size: int
) -> Iterator[RoofSubset]:
    """The subsets of so many digits that remove something, given that a roof takes an extra."""
    check_time()
    number = grid.board.houses.index(house)
    for cells, digits, removes in searches.naked_with(grid.flat, number, roofs, extras, size):
        held = union(grid.digit_sets[cell] for cell in each(cells))
        yield RoofSubset(house, roofs, cells, digits, held, removes)
