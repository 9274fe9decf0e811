"""Wings: a few cells with few candidates, one of which must hold a certain digit, z."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial, reduce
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
    Finding,
    Findings,
    House,
    Link,
    Memo,
    Proof,
    Truth,
    bitset,
    digits_in,
    each,
    lowest,
    per_board,
    union,
)

from ._locked_sets import SpotSets, cells_at, choices, groups_in
from ._pairs import cells_by_pair
from ._short_chains import short_chain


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
        if not near & (near - 1):
            continue
        for xz, yz, z in _pincers(digit_sets[pivot], board.all_digits):
            if xz in pairs and yz in pairs and pairs[xz] & near and pairs[yz] & near:
                for first, second in product(each(pairs[xz] & near), each(pairs[yz] & near)):
                    holders = (first, second, pivot)[:pivot_size]
                    if removes := _seeing(grid, holders, z):
                        yield Finding(partial(_pivot, grid, pivot, first, second, z), removes)


def _seeing(grid: Grid, cells: Iterable[Cell], digit: Digit) -> CandidateSet:
    """`grid.victims` of a digit in some cells, which seldom recur and so are not worth a table."""
    board, victims = grid.board, grid.live
    for cell in cells:
        victims &= board.conflicts[cell * board.stride + digit]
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
        if not cells & (cells - 1):
            continue
        for first, second in combinations(each(cells), 2):
            if board.peers[first] >> second & 1:
                continue  # a naked pair
            for z in digits_in(pair):
                if removes := _seeing(grid, (first, second), z):
                    x = lowest(pair ^ 1 << z)
                    for bridge in _bridges(grid, first, second, x):
                        yield Finding(partial(_w, grid, first, second, x, z, *bridge), removes)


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
                            proof = partial(_wxyz, grid, group, cells, wing, x, z)
                            yield Finding(proof, board.spots(targets, z))


@lru_cache(maxsize=512)
def _trios(group: House, digit_sets: SpotSets) -> list[tuple[CellSet, DigitSet]]:
    """Three cells with four digits between them."""
    return [(cells_at(group, spots), digits) for spots, digits in choices(digit_sets, 3, 4)]


@per_board
def _common_peers(board: Board) -> Memo[CellSet, CellSet]:
    return Memo(lambda cells: reduce(and_, [board.peers[cell] for cell in each(cells)]))


def _pivot(grid: Grid, pivot: Cell, first: Cell, second: Cell, z: Digit) -> Proof:
    board, digit_sets = grid.board, grid.digit_sets
    cell, digit = board.names.cell, board.names.digit
    x, y = (lowest(digit_sets[pincer] ^ 1 << z) for pincer in (first, second))
    text = (
        f"The pivot {_cell_with_digits(grid, pivot)} sees the pincers "
        f"{_cell_with_digits(grid, first)} and {_cell_with_digits(grid, second)}. "
        f"If the pivot is {digit(x)}, then {cell(first)} is {digit(z)}; "
        f"if it is {digit(y)}, then {cell(second)} is {digit(z)}"
    )
    marks = (first, z), (first, x), (pivot, x), (pivot, y), (second, y), (second, z)
    nodes = [1 << board.candidate(*mark) for mark in marks]
    truths = pivot, first, second
    if digit_sets[pivot].bit_count() == 2:
        text += f". Either way, a cell that sees both pincers is not {digit(z)}."
        return short_chain(board, text, nodes, truths)
    text += (
        f"; otherwise it is {digit(z)} itself. "
        f"In every case, a cell that sees all three is not {digit(z)}."
    )
    links = tuple(Link(nodes[n], nodes[n + 1], strong=n % 2 == 0) for n in (0, 1, 3, 4))
    return Proof(text, truths, union(nodes[1:-1]), board.spots(bitset(truths), z), links=links)


def _w(
    grid: Grid, first: Cell, second: Cell, x: Digit, z: Digit, bridge: Truth, near: Cell, far: Cell
) -> Proof:
    board = grid.board
    cell, digit = board.names.cell, board.names.digit
    either = board.names.digits(grid.digit_sets[first], "or")
    text = (
        f"{cell(first)} and {cell(second)} can each only be {either}. "
        f"In {board.house_of(bridge)}, {digit(x)} can only go in {cell(near)}, which forces "
        f"{cell(first)} to {digit(z)}, or in {cell(far)}, which does that to {cell(second)}. "
        f"Either way, a cell that sees both {cell(first)} and {cell(second)} is not {digit(z)}."
    )
    marks = (first, z), (first, x), (near, x), (far, x), (second, x), (second, z)
    nodes = [1 << board.candidate(*mark) for mark in marks]
    return short_chain(board, text, nodes, (first, bridge, second))


def _wxyz(grid: Grid, group: House, cells: CellSet, wing: Cell, x: Digit, z: Digit) -> Proof:
    board, names = grid.board, grid.board.names
    digits = union(grid.digit_sets[cell] for cell in each(cells))
    everything = board.block(cells | 1 << wing, digits) & grid.live
    places = everything & board.spots(cells | 1 << wing, z)
    text = (
        f"In {group}, {names.cells(cells)} can only hold {names.digits(digits, 'or')}, "
        f"and {_cell_with_digits(grid, wing)} sees every {names.digit(x)} among them. "
        f"If it is {names.digit(x)}, they must take {names.digits(digits ^ 1 << x)}. "
        f"Either way, {names.digit(z)} is in {names.cells(board.cells_in(places), 'or')}, "
        f"and a cell that sees all of those is not {names.digit(z)}."
    )
    link = Link(board.marks(wing, 1 << x), everything & board.spots(cells, x), strong=False)
    truths = (*each(cells), wing)
    return Proof(text, truths, everything ^ places, places, houses=(group,), links=(link,))


def _cell_with_digits(grid: Grid, cell: Cell) -> str:
    names = grid.board.names
    return f"{names.cell(cell)} ({names.digits(grid.digit_sets[cell], 'or')})"
