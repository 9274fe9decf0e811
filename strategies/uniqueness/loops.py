"""Rectangles and longer loops: cells in which two digits could swap and keep every house."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import Board, Cell, CellSet, DigitSet, House, bitset, lowest, per_grid, searches


class Loop(NamedTuple):
    """Every house that a loop touches holds two of its cells, an odd one and an even one."""

    path: tuple[Cell, ...]
    cells: CellSet
    pair: DigitSet
    roofs: tuple[Cell, ...]  # the cells with other candidates than the pair
    extras: DigitSet  # those other digits


def _loop(grid: Grid, path: tuple[Cell, ...]) -> Loop:
    pair, roofs, extras = grid.digit_sets[path[0]], [], 0
    for cell in path:
        if more := grid.digit_sets[cell] & ~pair:
            roofs.append(cell)
            extras |= more
    return Loop(path, bitset(path), pair, tuple(roofs), extras)


def houses_holding(board: Board, cells: CellSet) -> list[House]:
    """The houses that hold all these cells: the box, then the row, then the column."""
    groups = board.groups_of[lowest(cells)]
    return [g for g in groups if g.cell_set & cells == cells and len(g.cells) == board.size]


@per_grid
def rectangles(grid: Grid) -> searches.Rectangles:
    return searches.Rectangles(grid.flat)


def promising_rectangles(grid: Grid) -> list[Loop]:
    return [_loop(grid, path) for path in rectangles(grid).promising()]


@per_grid
def whole_loops(grid: Grid) -> list[Loop]:
    """The promising loops of any length whose cells all hold the pair."""
    return [_loop(grid, path) for path in searches.WholeLoops(grid.flat).promising()]
