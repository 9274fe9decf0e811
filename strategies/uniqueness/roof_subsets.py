"""Type 3: the extra digits of a deadly pattern act as one more cell in a naked subset."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from grader import Grid
from grader.toolkit import CandidateSet, CellSet, DigitSet, House, bitset, check_time, union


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
    digit_sets, others = grid.digit_sets, house.cell_set & ~roofs
    fitting = [
        cell
        for cell in house.cells
        if others >> cell & 1
        and digit_sets[cell].bit_count() > 1
        and (digit_sets[cell] | extras).bit_count() <= size
    ]
    for chosen in combinations(fitting, size - 1):
        held = union(digit_sets[cell] for cell in chosen)
        if (digits := held | extras).bit_count() == size:
            cells = bitset(chosen)
            if removes := grid.board.block(others ^ cells, digits) & grid.live:
                yield RoofSubset(house, roofs, cells, digits, held, removes)
