"""Rectangles and longer loops: cells in which two digits could swap and keep every house."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    Cell,
    CellSet,
    DigitSet,
    House,
    Memo,
    bitset,
    check_time,
    digits_in,
    each,
    lowest,
    per_board,
    per_grid,
)

HouseSet = int  # by index into Board.houses
Corners = tuple[Cell, Cell, Cell, Cell]  # in order round a rectangle
Outline = tuple[CellSet, CellSet, Corners]  # the far corner, the two near ones, and all four
Outlines = dict[CellSet, list[Outline]]  # by the first near corner


class Loop(NamedTuple):
    """Every house that a loop touches holds two of its cells, an odd one and an even one."""

    path: tuple[Cell, ...]
    cells: CellSet
    pair: DigitSet
    roofs: tuple[Cell, ...]  # the cells with other candidates than the pair
    extras: DigitSet  # those other digits


def _loop(grid: Grid, path: tuple[Cell, ...], pair: DigitSet) -> Loop:
    roofs, extras = [], 0
    for cell in path:
        if more := grid.digit_sets[cell] & ~pair:
            roofs.append(cell)
            extras |= more
    return Loop(path, bitset(path), pair, tuple(roofs), extras)


def houses_holding(board: Board, cells: CellSet) -> list[House]:
    """The houses that hold all these cells: the box, then the row, then the column."""
    groups = board.groups_of[lowest(cells)]
    return [g for g in groups if g.cell_set & cells == cells and len(g.cells) == board.size]


@per_board
def _house_sets(board: Board) -> list[HouseSet]:
    house_sets = [0 for _ in board.cells]
    for n, house in enumerate(board.houses):
        for cell in house.cells:
            house_sets[cell] |= 1 << n
    return house_sets


@per_grid
def rectangles(grid: Grid) -> list[tuple[Corners, DigitSet]]:
    """Each rectangle that a pair could still fill, once from each corner that has only the pair.

    The other corners may have lost one digit of the pair: the swap has to satisfy the puzzle's
    clues, not the pencil marks.
    """
    around, digit_sets, cell_sets = _rectangles_at(grid.board), grid.digit_sets, grid.cell_sets
    found = []
    for corner in each(grid.bivalue):
        pair = digit_sets[corner]
        a, b = digits_in(pair)
        with_a, with_b = cell_sets[a], cell_sets[b]
        with_either = with_a | with_b
        for side, outlines in around[corner].items():
            for opposite, sides, path in outlines if side & with_either else ():
                if (with_b & opposite and with_a & sides == sides) or (
                    with_a & opposite and with_b & sides == sides
                ):
                    found.append((path, pair))
    return found


def promising_rectangles(grid: Grid) -> Iterator[Loop]:
    """Those with two roofs at most or with one extra digit, each once."""
    digit_sets = grid.digit_sets
    for path, pair in rectangles(grid):
        corner, left, opposite, right = path
        x, y, z = digit_sets[left], digit_sets[opposite], digit_sets[right]
        promising = pair in (x, y, z) or (x | y | z | pair).bit_count() == 3
        if promising and corner == min(cell for cell in path if digit_sets[cell] == pair):
            yield _loop(grid, path, pair)


@per_board
def _rectangles_at(board: Board) -> Memo[Cell, Outlines]:
    cell_in = {houses: cell for cell, houses in enumerate(_house_sets(board))}
    return Memo(partial(_rectangles_from, board, cell_in))


def _rectangles_from(board: Board, cell_in: dict[HouseSet, Cell], corner: Cell) -> Outlines:
    houses, peers = _house_sets(board), board.peers
    found: Outlines = {}
    for left in each(peers[corner]):
        for right in each(peers[corner] & ~peers[left] & -2 << left):
            opposite = cell_in.get(houses[left] ^ houses[right] ^ houses[corner])
            if opposite is not None and not peers[corner] >> opposite & 1:
                path = corner, left, opposite, right
                outline = 1 << opposite, 1 << left | 1 << right, path
                found.setdefault(1 << left, []).append(outline)
    return found


@per_grid
def whole_loops(grid: Grid) -> list[Loop]:
    """Loops of any length whose cells all hold the pair, as Sudoku Explainer walks them."""
    found: dict[CellSet, Loop] = {}
    for start in each(grid.bivalue):
        pair = grid.digit_sets[start]
        for path in _walk(grid, pair, (start,), _house_sets(grid.board)[start]):
            if bitset(path) not in found:
                found[bitset(path)] = _loop(grid, path, pair)
    return list(found.values())


def _walk(
    grid: Grid,
    pair: DigitSet,
    path: tuple[Cell, ...],
    like_last: HouseSet,
    like_next: HouseSet = 0,
    came_by: House | None = None,
    roofs: int = 0,
    met: DigitSet = 0,
) -> Iterator[tuple[Cell, ...]]:
    """Extends a path, whose cells of each parity lie in `like_last` and `like_next`.

    A third roof needs all extra digits to be the same. Sudoku Explainer counts among them those
    of the cells that it `met` and passed over, and its ratings show it.
    """
    board, houses = grid.board, _house_sets(grid.board)
    if like_last == like_next:
        apart = all(not board.peers[c] & bitset(path[n % 2 :: 2]) for n, c in enumerate(path))
        if apart and board.peers[path[0]] >> path[-1] & 1:
            yield path
        return
    check_time()
    a, b = digits_in(pair)
    holders = grid.cell_sets[a] & grid.cell_sets[b] & ~bitset(path)
    for house in houses_holding(board, 1 << path[-1]):
        for cell in each(holders & house.cell_set) if house is not came_by else ():
            extras = grid.digit_sets[cell] ^ pair
            met |= extras
            if not houses[cell] & like_next and (not extras or roofs < 2 or met.bit_count() == 1):
                taken, count = like_next | houses[cell], roofs + bool(extras)
                yield from _walk(grid, pair, (*path, cell), taken, like_last, house, count, met)
