"""Wings: a few cells with few candidates, one of which must hold a certain digit, z."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import combinations, product
from operator import and_

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    CellSet,
    Digit,
    DigitSet,
    Findings,
    House,
    Memo,
    Truth,
    digits_in,
    each,
    lowest,
    per_board,
)

from ..basics.locked_sets import SpotSets, cells_at, choices, groups_in
from .bivalue import cells_by_pair
from .reasons import Wing, WWing, WXYZWing


@strategy(
    "xy-wing",
    options={"pivot_size": 2},
    lesson="""Look for a pivot cell with two candidates, x and y, that sees two pincers: one with
    only x and z, the other with only y and z. Whichever digit the pivot takes, one pincer is
    forced to z. So z leaves every cell that sees both pincers.""",
)
@strategy(
    "xyz-wing",
    options={"pivot_size": 3},
    lesson="""Look for a pivot cell with three candidates, x, y and z, that sees two pincers: one
    with only x and z, the other with only y and z. Either the pivot is z, or it forces one
    pincer to z. So z leaves every cell that sees all three.""",
)
def pivot_wings(grid: Grid, pivot_size: int) -> Findings:
    board, digit_sets, pairs = grid.board, grid.digit_sets, cells_by_pair(grid)
    bivalue = sum(pairs.values())
    for pivot in [cell for cell, own in enumerate(digit_sets) if own.bit_count() == pivot_size]:
        near = board.peers[pivot] & bivalue
        if near.bit_count() < 2:
            continue
        for xz, yz, z in _pincers(digit_sets[pivot], board.all_digits):
            if xz in pairs and yz in pairs and pairs[xz] & near and pairs[yz] & near:
                for first, second in product(each(pairs[xz] & near), each(pairs[yz] & near)):
                    holders = (first, second, pivot)[:pivot_size]
                    if removes := _seeing(grid, holders, z):
                        yield grid.finding(Wing(pivot, (first, second), z), removes)


def _seeing(grid: Grid, cells: Iterable[Cell], digit: Digit) -> CandidateSet:
    """`grid.victims` of a digit in some cells, which seldom recur and so are not worth a table."""
    board, victims = grid.board, grid.live
    for cell in cells:
        victims &= board.conflicts[board.candidate(cell, digit)]
    return victims


@lru_cache(maxsize=4096)
def _pincers(pivot: DigitSet, all_digits: DigitSet) -> list[tuple[DigitSet, DigitSet, Digit]]:
    """The candidates, xz and yz, that two pincers of this pivot could have, and their z."""
    return [
        (1 << x | 1 << z, 1 << y | 1 << z, z)
        for z in digits_in(pivot if pivot.bit_count() == 3 else all_digits ^ pivot)
        for x, y in [digits_in(pivot & ~(1 << z))]
    ]


@strategy("w-wing")
def w_wing(grid: Grid) -> Findings:
    """Look for two cells with the same two candidates, x and z, and a house with just two places
    for x, one of which sees each cell. One of those places is x, which forces the cell that it
    sees to z. So z leaves every cell that sees both of the cells.
    """
    board = grid.board
    for pair, cells in cells_by_pair(grid).items():
        if cells.bit_count() < 2:
            continue
        for first, second in combinations(each(cells), 2):
            if board.peers[first] >> second & 1:
                continue  # a naked pair
            for z in digits_in(pair):
                if removes := _seeing(grid, (first, second), z):
                    x = lowest(pair ^ 1 << z)
                    for bridge in _bridges(grid, first, second, x):
                        yield grid.finding(WWing(first, second, x, z, *bridge), removes)


def _bridges(
    grid: Grid, first: Cell, second: Cell, digit: Digit
) -> Iterator[tuple[Truth, Cell, Cell]]:
    """The houses with two places for a digit, of which one sees each cell, and those places."""
    board, live = grid.board, grid.live
    fars = _seeing(grid, [second], digit) & ~board.in_cell[second]
    for near in each(_seeing(grid, [first], digit) & ~board.in_cell[first]):
        if board.digit_of(near) == digit and (ends := fars & board.conflicts[near]):
            for truth in board.truths_of[near][1:]:
                far = board.truths[truth] & live ^ 1 << near
                if far & ends and far.bit_count() == 1:
                    yield truth, board.cell_of(near), board.cell_of(lowest(far))


@strategy("wxyz-wing")
def wxyz_wing(grid: Grid) -> Findings:
    """Look for three cells of a house with four candidates between them, and a cell outside it
    with just two of those, x and z, that sees every x among the three. Either that cell is z, or
    it is x and the three cells must take the other three digits, z among them. So z leaves every
    cell that sees all the places for z in the four.
    """
    board, cell_sets, digit_sets = grid.board, grid.cell_sets, grid.digit_sets
    seeing_all, bivalue = _common_peers(board), sum(cells_by_pair(grid).values())
    for group, read in groups_in(board):
        outside = bivalue & ~group.cell_set
        for cells, digits in _trios(group, read(digit_sets)):
            for x in digits_in(digits):
                wings = seeing_all[cell_sets[x] & cells] & cell_sets[x] & outside
                for wing in each(wings) if wings else ():
                    if not digit_sets[wing] & ~digits:
                        z = lowest(digit_sets[wing] ^ 1 << x)
                        targets = seeing_all[cell_sets[z] & cells] & board.peers[wing]
                        if targets := targets & cell_sets[z]:
                            reason = WXYZWing(group, cells, wing, x, z)
                            yield grid.finding(reason, board.spots(targets, z))


@lru_cache(maxsize=512)
def _trios(group: House, digit_sets: SpotSets) -> list[tuple[CellSet, DigitSet]]:
    """Three cells with four digits between them."""
    return [(cells_at(group, spots), digits) for spots, digits in choices(digit_sets, 3, 4)]


@per_board
def _common_peers(board: Board) -> Memo[CellSet, CellSet]:
    return Memo(lambda cells: reduce(and_, [board.peers[cell] for cell in each(cells)]))
