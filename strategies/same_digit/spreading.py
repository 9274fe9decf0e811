"""Following one cell's digit from house to house, without knowing which digit it is."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    CellSet,
    Constraint,
    DigitSet,
    House,
    bitset,
    digits_in,
    each,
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


class _ColourTables(NamedTuple):
    unlike: list[CellSet]  # for each cell, those that cannot hold its digit
    holding: list[CellSet]  # for each digit, the cells whose colour may be it


@per_grid
def _tables(grid: Grid) -> _ColourTables:
    board, colours, apart = grid.board, colours_of(grid), parted(grid)
    several = [own for own in set(colours) if own & own - 1]
    unlike = {}
    for own in set(colours):
        seen = union(board.peers[cell] | bitset(apart.get(cell, ())) for cell in each(own))
        unlike[own] = seen | union(other for other in several if other & seen)
    holding = [0] * (board.size + 1)
    for own in unlike:
        for digit in digits_in(shared_digits(grid, own)):
            holding[digit] |= own
    return _ColourTables([unlike[own] for own in colours], holding)


def started(grid: Grid, cells: CellSet) -> Colouring:
    return Colouring(cells, *_narrowed(grid, cells, -1))


def _narrowed(grid: Grid, cells: CellSet, free: CellSet) -> tuple[DigitSet, CellSet]:
    (unlike, holding), digits = _tables(grid), shared_digits(grid, cells)
    free &= union(map(holding.__getitem__, digits_in(digits)))
    return digits, free & ~union(map(unlike.__getitem__, each(cells)))


def spread(grid: Grid, now: Colouring) -> Colouring | None:
    """Colours each cell that is a house's one place, or else rules out places by pointing."""
    colours, (unlike, _) = colours_of(grid), _tables(grid)
    open_houses = [
        (house, house.cell_set & now.free)
        for house in grid.houses
        if not house.cell_set & now.cells
    ]
    if lone := {places: house for house, places in open_houses if places.bit_count() == 1}:
        new = {colours[places.bit_length() - 1]: house for places, house in lone.items()}
        cells, work = now.cells | union(new), now.work + FOR_A_HOUSE * len(new)
        digits, free = _narrowed(grid, cells, now.free)
        return Colouring(cells, digits, free, work, now.pointings, now, tuple(new.values()))
    if now.pointings < _MOST_POINTING:
        pointing = {
            house: seen
            for house, places in open_houses
            if places and (seen := seen_by_all(unlike, places, now.free))
        }
        if pointing:
            free, work = now.free & ~union(pointing.values()), now.work + FOR_POINTING
            return Colouring(
                now.cells, now.digits, free, work, now.pointings + 1, now, (*pointing,)
            )
    return None


def pointed_at(grid: Grid, house: House, free: CellSet) -> CellSet:
    return seen_by_all(_tables(grid).unlike, house.cell_set & free, free)


def seen_by_all(unlike: list[CellSet], places: CellSet, among: CellSet) -> CellSet:
    while places and among:
        cell = places.bit_length() - 1
        among &= unlike[cell]
        places ^= 1 << cell
    return among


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
        places = holding[digit] & now.free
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
