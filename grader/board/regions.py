"""The groups of whole houses that people add up or compare."""

from collections.abc import Iterator
from itertools import combinations

from grader.base.bits import CellSet, each, union
from grader.board.board import Board
from grader.puzzle.layout import House

_MOST_SHAPES = 120  # of any one number of boxes; a 9x9 has at most 49


def regions_of(board: Board) -> dict[CellSet, tuple[House, ...]]:
    """Each house, band of lines, clump of boxes and cross; the smallest first."""
    shapes: list[tuple[House, ...]] = [(house,) for house in board.houses]
    shapes += [*bands(board), *_clumps(board), *_crosses(board)]
    regions: dict[CellSet, tuple[House, ...]] = {}
    for houses in sorted(shapes, key=len):
        regions.setdefault(union(house.cell_set for house in houses), houses)
    return regions


def bands(board: Board) -> Iterator[tuple[House, ...]]:
    """Every run of neighbouring rows, or of neighbouring columns."""
    families: dict[tuple[str, int], list[House]] = {}
    for house in board.layout.houses:
        if house.kind != "box":
            families.setdefault((house.kind, house.grid), []).append(house)
    for lines in families.values():
        for start in range(len(lines)):
            yield from (tuple(lines[start : end + 1]) for end in range(start, len(lines)))


def _crosses(board: Board) -> Iterator[tuple[House, ...]]:
    """A row and a column, or two diagonals, that share one cell, which then counts twice."""
    lines = [house for house in board.houses if house.kind != "box"]
    for a, b in combinations(lines, 2):
        alike = (a.kind == "extra") == (b.kind == "extra")
        if alike and (a.cell_set & b.cell_set).bit_count() == 1:
            yield a, b


def _clumps(board: Board) -> Iterator[tuple[House, ...]]:
    boxes = [house for house in board.houses if house.kind == "box"]
    box_at = {cell: number for number, box in enumerate(boxes) for cell in box.cells}
    touching = [0] * len(boxes)
    for a, b in board.layout.borders:
        if a in box_at and b in box_at:
            touching[box_at[a]] |= 1 << box_at[b]
            touching[box_at[b]] |= 1 << box_at[a]
    clumps = {1 << number for number in range(len(boxes))}
    while 0 < len(clumps) <= _MOST_SHAPES:
        yield from (tuple([boxes[number] for number in each(clump)]) for clump in sorted(clumps))
        clumps = {
            clump | 1 << number
            for clump in clumps
            for number in each(union(touching[n] for n in each(clump)) & ~clump)
        }
