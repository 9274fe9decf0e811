"""Sue de Coq: cells of two crossing houses that have just enough digits to go round."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    Cell,
    CellSet,
    DigitSet,
    Finding,
    Findings,
    House,
    Proof,
    bitset,
    capital,
    check_time,
    each,
    per_board,
    union,
)

from ._almost_locked import loose_sets
from ._locked_sets import groups_in

_CORE_SIZES = (2, 3)


class _Wing(NamedTuple):
    """Cells of one of the two houses, besides the core."""

    house: House
    cells: CellSet
    digits: DigitSet


@strategy("sue-de-coq", costly=True)
def sue_de_coq(grid: Grid) -> Findings:
    """Look for two or three cells where a box crosses a line, with at least two more candidates
    than cells. Add cells from the line, and others from the box that share none of those digits
    with them, until there are as many cells as digits. No digit can appear twice, so every one
    appears once. The line's digits leave the rest of the line, the box's leave the rest of the
    box, and any others leave both.
    """
    board, live = grid.board, grid.live
    loose = {
        group: loose_sets(group, read(grid.spot_sets), board.size)
        for group, read in groups_in(board)
    }
    for house, other, shared in _crossings(board):
        check_time()
        for core, digits, surplus in _cores(grid, shared):
            firsts = _wings(house, loose[house], core, digits)
            for gain, second in _wings(other, loose[other], core, digits) if firsts else ():
                for own, first in firsts:
                    if (
                        own + gain != surplus
                        or first.digits & second.digits & digits
                        or first.cells & second.cells
                    ):
                        continue
                    removes = live & union(
                        board.block(
                            wing.house.cell_set & ~(core | wing.cells),
                            wing.digits | digits & ~opposite.digits,
                        )
                        for wing, opposite in ((first, second), (second, first))
                    )
                    if removes:
                        yield Finding(partial(_proof, grid, core, digits, first, second), removes)


@per_board
def _crossings(board: Board) -> list[tuple[House, House, list[Cell]]]:
    return [
        (house, other, each(shared))
        for house, other in combinations(board.groups, 2)
        if (shared := house.cell_set & other.cell_set).bit_count() > 1
    ]


def _cores(grid: Grid, shared: list[Cell]) -> Iterator[tuple[CellSet, DigitSet, int]]:
    """Cells of a crossing, their digits, and how many more digits than cells: at least two."""
    digit_sets = grid.digit_sets
    open_cells = [cell for cell in shared if digit_sets[cell]]
    for size in _CORE_SIZES:
        for cells in combinations(open_cells, size):
            digits = union([digit_sets[cell] for cell in cells])
            if (surplus := digits.bit_count() - size) > 1:
                yield bitset(cells), digits, surplus


def _wings(
    house: House, loose: list[tuple[CellSet, DigitSet, int]], core: CellSet, wanted: DigitSet
) -> list[tuple[int, _Wing]]:
    """The sets that bring the core more cells than new digits, and how many more."""
    return [
        (gain, _Wing(house, cells, digits))
        for cells, digits, spare in loose
        if not cells & core and (gain := (digits & wanted).bit_count() - spare) > 0
    ]


def _proof(grid: Grid, core: CellSet, digits: DigitSet, first: _Wing, second: _Wing) -> Proof:
    board, names = grid.board, grid.board.names
    cells = core | first.cells | second.cells
    parts = [(core, f"where {first.house} crosses {second.house}", digits)]
    parts += [(wing.cells, f"in {wing.house}", wing.digits) for wing in (first, second)]
    holdings = [
        f"{where}, {names.cells(part)} can only hold {names.digits(own, 'or')}"
        for part, where, own in parts
    ]
    supply = [f"{names.digits(wing.digits)} in {wing.house}" for wing in (first, second)]
    if rest := digits & ~(first.digits | second.digits):
        supply.append(f"{names.digits(rest)} in the crossing")
    text = (
        f"{capital('; '.join(holdings))}. These {cells.bit_count()} cells have just as many digits "
        f"to draw on, once each: {'; '.join(supply)}. They need them all, leaving none for the "
        "other cells of those houses."
    )
    pattern, accent = (board.block(part, board.all_digits) & grid.live for part in (core, cells))
    houses = first.house, second.house
    return Proof(text, tuple(each(cells)), pattern, accent ^ pattern, houses=houses)
