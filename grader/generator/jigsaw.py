"""Irregular regions that have a solution.

Regions start as boxes, and trade cells two at a time while each stays in one piece.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from attrs import evolve

from grader.base.bits import Cell, Digit
from grader.base.clock import check_time
from grader.board.position import ContradictionError, Position
from grader.generator.figures import beside
from grader.generator.grids import fill
from grader.generator.order import Order
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import FullGrid
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.symmetry import Image, images
from grader.search.solutions import OverBudgetError

_LARGE = 100  # from so many cells, a solution for random regions is too slow to find
_TRIES_PER_CELL = 16  # at a trade
_NODES_PER_CELL = 25


def jigsaw(order: Order, chance: Random) -> FullGrid | None:
    """A solution with its regions. None if those that were drawn turned out to have none."""
    layout = order.blank.layout
    regions = _Regions(layout, images(order.symmetry or "none", layout), chance)
    budget = _NODES_PER_CELL * len(layout.cells)

    def blank() -> Puzzle:
        return order.unmarked(order.blank_on(regions.layout))

    with suppress(OverBudgetError, ContradictionError):
        if len(layout.cells) < _LARGE:
            regions.trade()
            return fill(blank(), chance, budget) if regions.are_irregular else None
        # Trading cells that hold the same digit keeps a solution that is already known.
        if known := fill(blank(), chance, budget):
            regions.trade(known.digits)
            Position.start(evolve(blank(), givens=known.digits))  # a rule may follow the regions
            return FullGrid(regions.layout, known.digits) if regions.are_irregular else None
    return None


def _boxes(layout: Layout) -> list[int]:
    """Each cell's box. A prime size has none, so bands of two or three rows are cut to length."""
    size = layout.size
    if layout.box[0] > 1:
        boxes = [house for house in layout.houses if house.kind == "box"]
        box_of = {cell: number for number, box in enumerate(boxes) for cell in box.cells}
        return [box_of[cell] for cell in layout.cells]
    regions = []
    for row, column in layout.positions:
        top, height = (0, 3) if row < 3 else (row - (row - 3) % 2, 2)
        regions.append(top + (column * height + row - top) // size)
    return regions


def _mapping(region_of: list[int], image: Image) -> dict[int, int] | None:
    """Where an image takes each region, if it takes each to a region."""
    pairs = {(region, region_of[cell]) for region, cell in zip(region_of, image, strict=True)}
    return dict(pairs) if len(pairs) == len(set(region_of)) else None


class _Regions:
    """They keep as much of the symmetry as boxes or rows have to start with."""

    def __init__(self, layout: Layout, symmetry: Sequence[Image], chance: Random) -> None:
        self._layout, self._chance, self._beside = layout, chance, beside(layout)
        starts = [_boxes(layout)]
        if layout.box[0] == 1:
            starts.append([row for row, _ in layout.positions])
        self._region_of = max(starts, key=lambda own: sum(bool(_mapping(own, i)) for i in symmetry))
        self._moves = [(own, to) for own in symmetry if (to := _mapping(self._region_of, own))]
        # No region may reach from one of several grids into another.
        self._grids = [set[int]() for _ in layout.cells]
        for house in layout.houses:
            for cell in house.cells if house.kind == "row" else ():
                self._grids[cell].add(house.grid)

    @property
    def are_irregular(self) -> bool:
        """Whether at least a third of the regions are no rectangles."""
        regions, crooked = set(self._region_of), 0
        for region in regions:
            rows, columns = zip(
                *(self._layout.positions[c] for c in self._cells_of(region)), strict=True
            )
            crooked += len(set(rows)) * len(set(columns)) != len(rows)
        return 3 * crooked >= len(regions)

    @property
    def layout(self) -> Layout:
        numbers = {region: n for n, region in enumerate(dict.fromkeys(self._region_of))}
        return evolve(self._layout, regions=tuple(numbers[old] for old in self._region_of))

    def trade(self, digits: Sequence[Digit] | None = None) -> None:
        """Makes random trades; given digits, only between cells that hold the same one."""
        cells = self._layout.cells
        for _ in range(_TRIES_PER_CELL * len(cells)):
            check_time()
            region_of, given = self._region_of, self._chance.choice(cells)
            near = self._chance.choice(self._beside[given])
            ours, theirs = region_of[given], region_of[near]
            if ours == theirs or self._grids[given] != self._grids[near]:
                continue
            offers = [
                cell
                for cell in self._cells_of(theirs)
                if any(region_of[other] == ours for other in self._beside[cell])
                and (not digits or digits[cell] == digits[given])
            ]
            if offers:
                self._swap(given, self._chance.choice(offers), digits)

    def _swap(self, given: Cell, taken: Cell, digits: Sequence[Digit] | None) -> None:
        """Two cells change regions, and so do their images, if that leaves all regions whole."""
        before = self._region_of
        changes = {
            (image[cell], to[before[other]])
            for image, to in self._moves
            for cell, other in ((given, taken), (taken, given))
        }
        moved = dict(changes)
        self._region_of = [moved.get(cell, region) for cell, region in enumerate(before)]
        if len(moved) < len(changes) or not all(self._is_whole(cell, digits) for cell in moved):
            self._region_of = before

    def _cells_of(self, region: int) -> list[Cell]:
        return [cell for cell, own in enumerate(self._region_of) if own == region]

    def _is_whole(self, start: Cell, digits: Sequence[Digit] | None) -> bool:
        """Whether a cell's region has enough cells in one piece, with no digit twice."""
        region_of, reached = self._region_of, [start]
        for cell in reached:
            reached += [
                other
                for other in self._beside[cell]
                if region_of[other] == region_of[start] and other not in reached
            ]
        size = self._layout.size
        return len(reached) == size and (not digits or len({digits[c] for c in reached}) == size)
