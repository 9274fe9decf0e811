"""The reasons for unique rectangles, unique loops and BUGs (bivalue universal graves).

A floor cell has only the pattern's two digits. A roof cell has others too.
"""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    CellSet,
    Digit,
    DigitSet,
    House,
    Proof,
    Truth,
    bitset,
    compact_cells,
    compact_digits,
    digits_in,
    each,
    lowest,
    watched_cells,
)


class Loop(NamedTuple):
    """Every house that a loop touches holds two of its cells, an odd one and an even one."""

    path: tuple[Cell, ...]
    cells: CellSet
    pair: DigitSet
    roofs: tuple[Cell, ...]  # the cells with other candidates than the pair
    extras: DigitSet  # those other digits


class RoofSubset(NamedTuple):
    house: House
    roofs: CellSet
    cells: CellSet  # one fewer than the digits
    digits: DigitSet
    held: DigitSet  # the digits that `cells` have themselves
    removes: CandidateSet


def houses_holding(board: Board, cells: CellSet) -> list[House]:
    """The houses that hold all these cells: the box, then the row, then the column."""
    groups = board.groups_of[lowest(cells)]
    return [g for g in groups if g.cell_set & cells == cells and len(g.cells) == board.size]


class OneRoof(NamedTuple):
    """Type 1."""

    loop: Loop

    def proof(self, grid: Grid) -> Proof:
        loop = self.loop
        roof = grid.board.names.cell(loop.roofs[0])
        ending = f"{_floor_words(grid, loop)}, so {roof} must take another digit."
        accent = grid.board.marks(loop.roofs[0], loop.extras)
        return _deadly(grid, 1, loop.cells, loop.pair, ending, _floor(loop), accent)


class OneExtra(NamedTuple):
    """Types 2 and 5."""

    loop: Loop

    def proof(self, grid: Grid) -> Proof:
        loop = self.loop
        ending = (
            f"{_extras_words(grid, loop)}, their only other candidate. Whatever "
            f"{'both' if len(loop.roofs) == 2 else 'all'} of those would rule out is false."
        )
        accent = grid.board.block(loop.cells, loop.extras)
        number = 2 if houses_holding(grid.board, bitset(loop.roofs)) else 5
        return _deadly(grid, number, loop.cells, loop.pair, ending, list(loop.path), accent)


class RoofsInNakedSubset(NamedTuple):
    """Type 3."""

    loop: Loop
    subset: RoofSubset

    def proof(self, grid: Grid) -> Proof:
        loop, subset = self
        ending = f"{_extras_words(grid, loop)}. {_joined(grid, subset)}"
        truths = [*loop.path, *each(subset.cells)]
        accent = grid.board.block(subset.roofs | subset.cells, subset.digits)
        accent &= ~grid.board.block(loop.cells, loop.pair)
        return _deadly(grid, 3, loop.cells, loop.pair, ending, truths, accent, (subset.house,))


class RoofsInHiddenSubset(NamedTuple):
    """Type 3."""

    loop: Loop
    house: House
    cells: CellSet
    digits: DigitSet

    def proof(self, grid: Grid) -> Proof:
        loop, house, cells, digits = self
        board, names = grid.board, grid.board.names
        ending = (
            f"{_floor_words(grid, loop)}, so at most one of {names.cells(bitset(loop.roofs))} is "
            f"{names.digits(loop.pair, 'or')}. In {house}, {names.digits(digits)} have no other "
            f"place than {names.cells(cells)}, so they leave no room there for another digit."
        )
        truths = [*_floor(loop), *(board.truth(house, digit) for digit in digits_in(digits))]
        accent = board.block(cells, digits)
        return _deadly(grid, 3, loop.cells, loop.pair, ending, truths, accent, (house,))


class LockedInRoofs(NamedTuple):
    """Type 4."""

    loop: Loop
    house: House
    digit: Digit

    def proof(self, grid: Grid) -> Proof:
        loop, house, digit = self
        names = grid.board.names
        ending = (
            f"{_floor_words(grid, loop)}, and in {house}, {names.digit(digit)} can only go in "
            f"{names.cells(bitset(loop.roofs), 'or')}. "
            f"Putting {names.digits(loop.pair ^ 1 << digit)} in one would put "
            f"{names.digit(digit)} in the other, and leave all these cells just the two digits."
        )
        truths = [*_floor(loop), grid.board.truth(house, digit)]
        return _deadly(grid, 4, loop.cells, loop.pair, ending, truths, houses=(house,))


class LockedInCorners(NamedTuple):
    """Type 6."""

    loop: Loop
    houses: tuple[House, House]
    digit: Digit

    def proof(self, grid: Grid) -> Proof:
        loop, houses, digit = self
        names = grid.board.names
        ending = (
            f"{_floor_words(grid, loop)}, and in {houses[0]} and {houses[1]}, {names.digit(digit)} "
            f"can only go in these corners. Putting it in {names.cells(bitset(loop.roofs), 'or')} "
            "would put it in both, and leave all four corners just the two digits."
        )
        truths = [*_floor(loop), *(grid.board.truth(house, digit) for house in houses)]
        return _deadly(grid, 6, loop.cells, loop.pair, ending, truths, houses=houses)


class HiddenRectangle(NamedTuple):
    path: tuple[Cell, ...]
    pair: DigitSet
    digit: Digit
    houses: tuple[House, House]

    def proof(self, grid: Grid) -> Proof:
        path, pair, digit, houses = self
        board, names = grid.board, grid.board.names
        corner, left, opposite, right = path
        locked, other = names.digit(digit), names.digits(pair ^ 1 << digit)
        ending = (
            f"In {houses[0]} and in {houses[1]}, {locked} can only go in these corners. Putting "
            f"{other} in {names.cell(opposite)} would put {locked} in "
            f"{names.cells(1 << left | 1 << right)}, leave {other} for {names.cell(corner)}, and "
            "fill all four corners with the two digits."
        )
        truths = [corner, *(board.truth(house, digit) for house in houses)]
        return _deadly(grid, None, bitset(path), pair, ending, truths, houses=houses)


def _deadly(
    grid: Grid,
    number: int | None,
    cells: CellSet,
    pair: DigitSet,
    ending: str,
    truths: list[Truth],
    accent: CandidateSet = 0,
    houses: tuple[House, ...] = (),
) -> Proof:
    """Says why the pair cannot fill the cells, and then what follows from that."""
    board, names = grid.board, grid.board.names
    text = (
        f"If {names.cells(cells)} held only {names.digits(pair)}, the two digits could be "
        f"swapped and the puzzle would have two solutions. {ending}"
    )
    if number:
        text = f"Type {number}. {text}"
    relied_on = dict.fromkeys([*truths, *each(watched_cells(board, cells))])
    pattern = board.block(cells, pair) & grid.live
    shorthand = f"({compact_digits(board, pair)}){compact_cells(board, cells)}"
    return Proof(
        text,
        tuple(relied_on),
        pattern,
        accent & grid.live,
        houses=houses,
        meanings=("the digits that could be swapped", "what prevents that"),
        shorthand=shorthand + f", type {number}" * bool(number),
    )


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


class GraveWithSharedDigit(NamedTuple):
    """Type 4."""

    surplus: CandidateSet
    house: House
    shared: DigitSet

    def proof(self, grid: Grid) -> Proof:
        surplus, house, shared = self
        board = grid.board
        cells, digit = board.cells_in(surplus), board.names.digits(shared)
        ending = (
            f" In {house}, {digit} can only go in "
            f"{board.names.cells(cells, 'or')}, so one of the two is {digit} and the other "
            "is the candidate just named."
        )
        return _grave(grid, surplus, ending, board.block(cells, shared), (house,))


class GraveWithSubset(NamedTuple):
    """Type 3."""

    surplus: CandidateSet
    subset: RoofSubset

    def proof(self, grid: Grid) -> Proof:
        surplus, subset = self
        accent = grid.board.block(subset.cells, subset.digits)
        return _grave(grid, surplus, f" {_joined(grid, subset)}", accent, (subset.house,))


class Grave(NamedTuple):
    """Types 1 and 2."""

    surplus: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        surplus = self.surplus
        is_type_1 = grid.board.cells_in(surplus).bit_count() == 1
        ending = "" if is_type_1 else " Whatever each of those would rule out is false."
        return _grave(grid, surplus, ending)


def _grave(
    grid: Grid,
    surplus: CandidateSet,
    ending: str = "",
    accent: CandidateSet = 0,
    houses: tuple[House, ...] = (),
) -> Proof:
    names = grid.board.names
    named = names.candidates(surplus).replace(";", " and")
    which = "that candidate" if surplus.bit_count() == 1 else "one of those candidates"
    text = (
        f"Without {named}, every empty cell would have two candidates, and every digit two places "
        "in each house that lacks it. Any solution could then be turned into a second by taking "
        f"the other candidate everywhere, so {which} must be true.{ending}"
    )
    meaning = "must be true" if surplus.bit_count() == 1 else "one of these is true"
    meanings = meaning, "in the same house"
    return Proof(text, None, surplus, accent & grid.live, houses=houses, meanings=meanings)


def _joined(grid: Grid, subset: RoofSubset) -> str:
    names, count = grid.board.names, subset.digits.bit_count()
    verb = "holds" if count == 2 else "hold"
    return (
        f"Whichever cell that is, it joins {names.cells(subset.cells)}, which {verb} only "
        f"{names.digits(subset.held, 'or')}. These {count} cells use up "
        f"{names.digits(subset.digits)} in {subset.house}."
    )
