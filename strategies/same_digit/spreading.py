"""Following one cell's digit from house to house, without knowing which digit it is."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    CellSet,
    Constraint,
    DigitSet,
    House,
    Memo,
    bitset,
    digits_in,
    each,
    lowest,
    per_board,
    per_grid,
    union,
)

from .colours import colours_of, open_clues, parted, shared_digits, with_digit

FOR_A_COLOUR, FOR_A_HOUSE, FOR_POINTING = 2, 4, 4  # the work of each
_MOST_POINTING = 3  # rounds of it in one step


class Colouring(NamedTuple):
    """Cells that hold one digit, and where else that digit may be."""

    cells: CellSet
    digits: DigitSet
    free: CellSet  # those cells too
    work: int = FOR_A_COLOUR
    pointings: int = 0
    before: "Colouring | None" = None
    by: tuple[House, ...] = ()  # those whose few places led here from the one before


class _Sight:
    """What follows from which cells cannot match. That seldom changes, so the answers are kept."""

    def __init__(self, houses: Sequence[House], unlike: tuple[CellSet, ...]) -> None:
        self._houses = houses
        self.unlike = unlike  # for each cell, those that cannot hold its digit
        self.lone, self.pointing = Memo(self._lone, 1024), Memo(self._pointing, 1024)

    def _open(self, cells: CellSet, free: CellSet) -> list[tuple[House, CellSet]]:
        return [(own, own.cell_set & free) for own in self._houses if not own.cell_set & cells]

    def _lone(self, key: tuple[CellSet, CellSet]) -> dict[CellSet, House]:
        return {places: house for house, places in self._open(*key) if places.bit_count() == 1}

    def _pointing(self, key: tuple[CellSet, CellSet]) -> dict[House, CellSet]:
        return {
            house: seen
            for house, places in self._open(*key)
            if places and (seen := self.seen_by_all(places, key[1]))
        }

    def seen_by_all(self, places: CellSet, among: CellSet) -> CellSet:
        among &= self.unlike[lowest(places)] & ~places
        while places and among:
            cell = places.bit_length() - 1
            among &= self.unlike[cell]
            places ^= 1 << cell
        return among


@per_board
def _sights(board: Board) -> Memo[tuple[CellSet, ...], _Sight]:
    return Memo(partial(_Sight, board.houses), 4)


class _ColourTables(NamedTuple):
    sight: _Sight
    holding: Memo[DigitSet, CellSet]  # the cells whose colour may be one of some digits


@per_grid
def _tables(grid: Grid) -> _ColourTables:
    board, colours, apart = grid.board, colours_of(grid), parted(grid)
    unlike, options = list(board.peers), list(grid.options)
    for cell, others in apart.items():
        unlike[cell] |= bitset(others)
    several = [own for own in set(colours) if own & own - 1]
    for own in several:
        seen, digits = union(unlike[cell] for cell in each(own)), shared_digits(grid, own)
        for cell in each(own):
            unlike[cell], options[cell] = seen, digits
    for own in several:
        unlike = [seen | own if seen & own else seen for seen in unlike]
    alike: dict[DigitSet, CellSet] = {}
    for cell, digits in enumerate(options):
        alike[digits] = alike.get(digits, 0) | 1 << cell
    holding = Memo[DigitSet, CellSet](
        lambda digits: sum([cells for own, cells in alike.items() if own & digits])
    )
    return _ColourTables(_sights(board)[tuple(unlike)], holding)


def started(grid: Grid, cells: CellSet) -> Colouring:
    return Colouring(cells, *_narrowed(grid, cells, -1))


def _narrowed(grid: Grid, cells: CellSet, free: CellSet) -> tuple[DigitSet, CellSet]:
    (sight, holding), digits = _tables(grid), shared_digits(grid, cells)
    return digits, free & holding[digits] & ~union(map(sight.unlike.__getitem__, each(cells)))


def spread(grid: Grid, now: Colouring) -> Colouring | None:
    """Colours each cell that is a house's one place, or else rules out places by pointing."""
    sight, key = _tables(grid).sight, (now.cells, now.free)
    if lone := sight.lone[key]:
        colours = colours_of(grid)
        new = {colours[places.bit_length() - 1]: house for places, house in lone.items()}
        cells, work = now.cells | union(new), now.work + FOR_A_HOUSE * len(new)
        digits, free = _narrowed(grid, cells, now.free)
        return Colouring(cells, digits, free, work, now.pointings, now, tuple(new.values()))
    if now.pointings < _MOST_POINTING and (pointing := sight.pointing[key]):
        free, work = now.free & ~union(pointing.values()), now.work + FOR_POINTING
        return Colouring(now.cells, now.digits, free, work, now.pointings + 1, now, (*pointing,))
    return None


def pointed_at(grid: Grid, house: House, free: CellSet) -> CellSet:
    places = house.cell_set & free
    return _tables(grid).sight.seen_by_all(places, free) if places else free


class ColourEffects(NamedTuple):
    """What follows from a colouring."""

    homeless: tuple[tuple[DigitSet, House], ...]  # digits that it would leave no place in a house
    clues: tuple[tuple[Constraint, CandidateSet], ...]  # what each rules out, given the colouring
    digits: DigitSet  # those left for it
    victims: CandidateSet  # whichever of them it is
    removes: CandidateSet


def outcome(grid: Grid, now: Colouring) -> ColourEffects:
    board, holding, digits = grid.board, _tables(grid).holding, now.digits
    homeless = []
    for digit in digits_in(digits):
        places = holding[1 << digit] & now.free
        if house := next((house for house in grid.houses if not house.cell_set & places), None):
            homeless.append((1 << digit, house))
            digits ^= 1 << digit
    clues, removes = [], 0
    for clue, cells in open_clues(grid):
        if (cells & now.cells).bit_count() > 1:
            cases = (with_digit(grid, clue, now.cells, digit) for digit in digits_in(digits))
            kept = union(union(map(board.marks, clue.cells, own)) for own in cases if all(own))
            if (
                lost := grid.live
                & board.in_cells(cells)
                & ~kept
                & ~board.block(now.cells, ~digits & board.all_digits)
            ):
                clues.append((clue, lost))
                removes |= lost
    for cell in each(board.cells_in(removes) & now.cells):
        digits &= ~board.digits_at(removes, cell)
    victims = grid.live & ~board.in_cells(now.cells) if digits.bit_count() > 1 else 0
    for digit in digits_in(digits) if victims else ():
        victims &= union(board.conflicts[board.candidate(c, digit)] for c in each(now.cells))
    removes |= victims | grid.live & board.block(now.cells, board.all_digits & ~digits)
    return ColourEffects(tuple(homeless), tuple(clues), digits, victims, removes)
