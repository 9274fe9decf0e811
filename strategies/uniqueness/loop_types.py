"""The ways to use a deadly loop, by their customary numbers.

A finding's length is the size of the subset that it needs, counting the roofs as one cell.
"""

from collections.abc import Iterator

from grader import Grid
from grader.toolkit import (
    CellSet,
    Digit,
    Finding,
    House,
    bitset,
    digits_in,
    searches,
)

from .loops import Loop, houses_holding
from .reasons import (
    LockedInCorners,
    LockedInRoofs,
    OneExtra,
    OneRoof,
    RoofsInHiddenSubset,
    RoofsInNakedSubset,
)
from .roof_subsets import roof_subsets

LARGEST_SUBSET = 4


def one_roof(grid: Grid, loop: Loop) -> Iterator[Finding]:
    """Type 1."""
    if len(loop.roofs) == 1:
        removes = grid.board.marks(loop.roofs[0], loop.pair) & grid.live
        yield grid.finding(OneRoof(loop), removes)


def one_extra(grid: Grid, loop: Loop) -> Iterator[Finding]:
    """Types 2 and 5."""
    if len(loop.roofs) < 2 or loop.extras.bit_count() > 1:
        return
    if removes := grid.victims(grid.board.block(bitset(loop.roofs), loop.extras)):
        yield grid.finding(OneExtra(loop), removes)


def with_subset(grid: Grid, loop: Loop, strict: bool) -> Iterator[Finding]:
    """Type 3. Where Sudoku Explainer turns down a large naked subset, it takes the hidden one."""
    if len(loop.roofs) != 2 or loop.extras.bit_count() < 2:
        return
    roofs, houses = bitset(loop.roofs), houses_holding(grid.board, bitset(loop.roofs))
    in_both = grid.digit_sets[loop.roofs[0]] & grid.digit_sets[loop.roofs[1]]
    for size in range(loop.extras.bit_count(), LARGEST_SUBSET + 1):
        for house in houses:
            room = len(grid.cells_of(house)) - 2 * size if strict else 0
            for subset in roof_subsets(grid, house, roofs, loop.extras, size) if room >= 0 else ():
                if not (strict and subset.digits & ~subset.held & ~in_both):
                    yield grid.finding(
                        RoofsInNakedSubset(loop, subset), subset.removes, length=size
                    )
            if room > 0:
                yield from _hidden_subsets(grid, loop, house, size)


def _hidden_subsets(grid: Grid, loop: Loop, house: House, size: int) -> Iterator[Finding]:
    number, roofs = grid.board.houses.index(house), bitset(loop.roofs)
    subsets = searches.hidden_with(grid.flat, number, roofs, loop.pair, loop.extras, size)
    for cells, digits, removes in subsets:
        reason = RoofsInHiddenSubset(loop, house, cells, digits)
        yield grid.finding(reason, removes, length=size - 1)


def locked_in_roofs(grid: Grid, loop: Loop) -> Iterator[Finding]:
    """Type 4."""
    roofs = bitset(loop.roofs)
    for digit in digits_in(loop.pair) if len(loop.roofs) == 2 else ():
        house = confining_house(grid, digit, roofs)
        if house and (removes := grid.board.block(roofs, loop.pair ^ 1 << digit) & grid.live):
            yield grid.finding(LockedInRoofs(loop, house, digit), removes)


def locked_in_corners(grid: Grid, loop: Loop) -> Iterator[Finding]:
    """Type 6."""
    corner, left, opposite, right = loop.path
    if loop.roofs != (left, right):
        return
    for digit in digits_in(loop.pair):
        removes = grid.board.spots(1 << left | 1 << right, digit) & grid.live
        for near, far in ((left, right), (right, left)) if removes else ():
            first = confining_house(grid, digit, 1 << corner | 1 << near)
            if first and (second := confining_house(grid, digit, 1 << opposite | 1 << far)):
                yield grid.finding(LockedInCorners(loop, (first, second), digit), removes)
                break


def confining_house(grid: Grid, digit: Digit, cells: CellSet) -> House | None:
    """A house in which a digit has no places but these cells."""
    number = searches.confining_house(grid.flat, digit, cells)
    return grid.board.houses[number] if number >= 0 else None
