"""The rows, columns and boxes of each grid, for the patterns that are defined by their shape."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from grader.toolkit import Board, CellSet, House, per_board, union

LARGEST = 9  # on larger grids there are too many sets of lines to compare


class Frame(NamedTuple):
    """One grid. Without regular boxes it has no bands, stacks or boxes."""

    rows: tuple[House, ...]
    columns: tuple[House, ...]
    bands: tuple[tuple[House, ...], ...]  # the rows that pass through the same boxes
    stacks: tuple[tuple[House, ...], ...]
    boxes: tuple[tuple[House, ...], ...]  # by band, then by stack

    def transposed(self) -> "Frame":
        boxes = tuple(zip(*self.boxes, strict=True))
        return Frame(self.columns, self.rows, self.stacks, self.bands, boxes)

    @property
    def is_three_by_three(self) -> bool:
        return len(self.bands) == len(self.stacks) == 3


class Rectangle(NamedTuple):
    """Two rows and two columns that cross in four boxes."""

    lines: tuple[House, ...]
    boxes: tuple[House, ...]
    pivots: CellSet  # where the lines cross
    loop: CellSet  # the lines' other cells in the boxes
    corners: CellSet  # the rest of the boxes
    ring: CellSet  # the pivots, and the lines' cells outside the boxes


def cells_of(houses: tuple[House, ...]) -> CellSet:
    return union(house.cell_set for house in houses)


@per_board
def frames(board: Board) -> list[Frame]:
    layout, found = board.layout, []
    height, width = layout.box
    boxes = {house.cell_set: house for house in layout.houses if house.kind == "box"}
    for grid in range(len(layout.origins)):
        rows, columns = (
            tuple(house for house in layout.houses if house.grid == grid and house.kind == kind)
            for kind in ("row", "column")
        )
        bands = tuple(rows[top : top + height] for top in range(0, board.size, height))
        stacks = tuple(columns[left : left + width] for left in range(0, board.size, width))
        blocks = [[cells_of(band) & cells_of(stack) for stack in stacks] for band in bands]
        if all(block in boxes for band in blocks for block in band):
            own = tuple(tuple(boxes[block] for block in band) for band in blocks)
            found.append(Frame(rows, columns, bands, stacks, own))
        else:
            found.append(Frame(rows, columns, (), (), ()))
    return found


@per_board
def rectangles(board: Board) -> list[Rectangle]:
    small = frames(board) if board.size <= LARGEST else []
    return [rectangle for frame in small for rectangle in _rectangles(frame)]


@lru_cache(maxsize=32)  # every Killer has its own board, but they share their frame
def _rectangles(frame: Frame) -> list[Rectangle]:
    found = []
    for (bands, rows), (stacks, columns) in product(_apart(frame.bands), _apart(frame.stacks)):
        boxes = tuple([frame.boxes[band][stack] for band in bands for stack in stacks])
        across, down, inside = cells_of(rows), cells_of(columns), cells_of(boxes)
        pivots, lines = across & down, across | down
        parts = lines & inside ^ pivots, inside & ~lines, lines & ~inside | pivots
        found.append(Rectangle(rows + columns, boxes, pivots, *parts))
    return found


def _apart(
    bands: tuple[tuple[House, ...], ...],
) -> Iterator[tuple[tuple[int, int], tuple[House, ...]]]:
    """Each two lines in different bands, after the numbers of those bands.

    The inner lines of the outer bands come first: they make the ring that people know.
    """
    for first, second in sorted(combinations(range(len(bands)), 2), key=lambda n: n[0] - n[1]):
        for lines in product(bands[first][::-1], bands[second]):
            yield (first, second), lines
