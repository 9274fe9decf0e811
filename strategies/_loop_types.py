"""The ways to use a deadly loop, by their customary numbers.

A finding's length is the size of the subset that it needs, counting the roofs as one cell.
"""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    CellSet,
    Digit,
    DigitSet,
    Finding,
    House,
    Proof,
    Truth,
    bitset,
    digits_in,
    each,
    union,
)

from ._deadly import watched_cells
from ._loops import Loop, houses_holding
from ._roof_subsets import RoofSubset, roof_subsets

LARGEST_SUBSET = 4


def one_roof(grid: Grid, loop: Loop) -> Iterator[Finding]:
    """Type 1."""
    if len(loop.roofs) == 1:
        removes = grid.board.marks(loop.roofs[0], loop.pair) & grid.live
        yield Finding(partial(_one_roof, grid, loop), removes)


def one_extra(grid: Grid, loop: Loop) -> Iterator[Finding]:
    """Types 2 and 5."""
    if len(loop.roofs) < 2 or loop.extras.bit_count() > 1:
        return
    if removes := grid.victims(grid.board.block(bitset(loop.roofs), loop.extras)):
        yield Finding(partial(_one_extra, grid, loop), removes)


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
                    yield Finding(partial(_naked, grid, loop, subset), subset.removes, length=size)
            if room > 0:
                yield from _hidden_subsets(grid, loop, house, size)


def _hidden_subsets(grid: Grid, loop: Loop, house: House, size: int) -> Iterator[Finding]:
    board, others = grid.board, house.cell_set & ~loop.cells
    free = digits_in(board.all_digits & ~loop.pair & ~loop.extras)
    for more in combinations([d for d in free if grid.cell_sets[d] & others], size - 2):
        digits = loop.pair | bitset(more)
        cells = union(grid.cell_sets[digit] for digit in digits_in(digits)) & others
        if cells.bit_count() != size - 1:
            continue
        if removes := board.block(cells, board.all_digits ^ digits) & grid.live:
            proof = partial(_hidden, grid, loop, house, cells, digits)
            yield Finding(proof, removes, length=size - 1)


def locked_in_roofs(grid: Grid, loop: Loop) -> Iterator[Finding]:
    """Type 4."""
    roofs = bitset(loop.roofs)
    for digit in digits_in(loop.pair) if len(loop.roofs) == 2 else ():
        house = confining_house(grid, digit, roofs)
        if house and (removes := grid.board.block(roofs, loop.pair ^ 1 << digit) & grid.live):
            yield Finding(partial(_locked, grid, loop, house, digit), removes)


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
                yield Finding(partial(_crossed, grid, loop, (first, second), digit), removes)
                break


def confining_house(grid: Grid, digit: Digit, cells: CellSet) -> House | None:
    """A house in which a digit has no places but these cells."""
    elsewhere = grid.cell_sets[digit] & ~cells
    return next((h for h in houses_holding(grid.board, cells) if not h.cell_set & elsewhere), None)


def loop_proof(
    grid: Grid,
    cells: CellSet,
    pair: DigitSet,
    reason: str,
    truths: list[Truth],
    accent: CandidateSet = 0,
    houses: tuple[House, ...] = (),
) -> Proof:
    """Says why the pair cannot fill the cells, and then what follows from that."""
    board, names = grid.board, grid.board.names
    text = (
        f"If {names.cells(cells)} held only {names.digits(pair)}, the two digits could be "
        f"swapped and the puzzle would have two solutions. {reason}"
    )
    relied_on = dict.fromkeys([*truths, *each(watched_cells(board, cells))])
    pattern = board.block(cells, pair) & grid.live
    return Proof(text, tuple(relied_on), pattern, accent & grid.live, houses=houses)


def _floor(loop: Loop) -> list[Truth]:
    return [cell for cell in loop.path if cell not in loop.roofs]


def _floor_words(grid: Grid, loop: Loop) -> str:
    return f"{grid.board.names.cells(bitset(_floor(loop)))} have no other candidates"


def _extras_words(grid: Grid, loop: Loop) -> str:
    names = grid.board.names
    return (
        f"To prevent that, {names.cells(bitset(loop.roofs), 'or')} must be "
        f"{names.digits(loop.extras, 'or')}"
    )


def _one_roof(grid: Grid, loop: Loop) -> Proof:
    roof = grid.board.names.cell(loop.roofs[0])
    reason = f"{_floor_words(grid, loop)}, so {roof} must take another digit."
    accent = grid.board.marks(loop.roofs[0], loop.extras)
    return loop_proof(grid, loop.cells, loop.pair, reason, _floor(loop), accent)


def _one_extra(grid: Grid, loop: Loop) -> Proof:
    reason = (
        f"{_extras_words(grid, loop)}, their only other candidate. "
        f"Whatever {'both' if len(loop.roofs) == 2 else 'all'} of those would rule out is false."
    )
    accent = grid.board.block(loop.cells, loop.extras)
    return loop_proof(grid, loop.cells, loop.pair, reason, list(loop.path), accent)


def _naked(grid: Grid, loop: Loop, subset: RoofSubset) -> Proof:
    reason = f"{_extras_words(grid, loop)}. {subset.words(grid)}"
    truths = [*loop.path, *each(subset.cells)]
    accent = grid.board.block(subset.roofs | subset.cells, subset.digits)
    accent &= ~grid.board.block(loop.cells, loop.pair)
    return loop_proof(grid, loop.cells, loop.pair, reason, truths, accent, (subset.house,))


def _hidden(grid: Grid, loop: Loop, house: House, cells: CellSet, digits: DigitSet) -> Proof:
    board, names = grid.board, grid.board.names
    reason = (
        f"{_floor_words(grid, loop)}, so at most one of {names.cells(bitset(loop.roofs))} is "
        f"{names.digits(loop.pair, 'or')}. In {house}, {names.digits(digits)} have no other "
        f"place than {names.cells(cells)}, so they leave no room there for another digit."
    )
    truths = [*_floor(loop), *(board.truth(house, digit) for digit in digits_in(digits))]
    accent = board.block(cells, digits)
    return loop_proof(grid, loop.cells, loop.pair, reason, truths, accent, (house,))


def _locked(grid: Grid, loop: Loop, house: House, digit: Digit) -> Proof:
    names = grid.board.names
    reason = (
        f"{_floor_words(grid, loop)}, and in {house}, {names.digit(digit)} can only go in "
        f"{names.cells(bitset(loop.roofs), 'or')}. "
        f"Putting {names.digits(loop.pair ^ 1 << digit)} in either would complete the pattern."
    )
    truths = [*_floor(loop), grid.board.truth(house, digit)]
    return loop_proof(grid, loop.cells, loop.pair, reason, truths, houses=(house,))


def _crossed(grid: Grid, loop: Loop, houses: tuple[House, House], digit: Digit) -> Proof:
    names = grid.board.names
    reason = (
        f"{_floor_words(grid, loop)}, and in {houses[0]} and {houses[1]}, {names.digit(digit)} "
        f"can only go in these corners. Putting it in {names.cells(bitset(loop.roofs), 'or')} "
        "would put it in both, and complete the pattern."
    )
    truths = [*_floor(loop), *(grid.board.truth(house, digit) for house in houses)]
    return loop_proof(grid, loop.cells, loop.pair, reason, truths, houses=houses)
