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
from grader.generator.grids import Filled, fill
from grader.generator.order import Order
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Puzzle
from grader.rules.named import with_variants
from grader.search.solutions import OverBudgetError

_LARGE = 10  # from this size, a solution for random regions is too slow to find
_TRIES_PER_CELL = 16  # at a trade
_NODES_PER_CELL = 25


def jigsaw(order: Order, chance: Random) -> Filled | None:
    """None if these regions turned out to have no solution."""
    layout = order.blank.layout
    regions = _Regions(layout, chance)
    budget = _NODES_PER_CELL * len(layout.cells)
    with suppress(OverBudgetError, ContradictionError):
        if layout.size < _LARGE:
            regions.trade()
            return fill(regions.blank(order), chance, budget) if regions.are_irregular else None
        # Trading cells that hold the same digit keeps a solution that is already known.
        if filled := fill(regions.blank(order), chance, budget):
            regions.trade(filled.digits)
            blank = regions.blank(order)
            Position.start(evolve(blank, givens=filled.digits))  # a rule may follow the regions
            return Filled(blank, filled.digits)
    return None


def _boxes(layout: Layout) -> list[int]:
    """Each cell's box. A prime size has none, so bands of two or three rows are cut to length."""
    size, (height, width) = layout.size, layout.box
    if height > 1:
        return [row // height * height + column // width for row, column in layout.positions]
    regions = []
    for row, column in layout.positions:
        top, height = (0, 3) if row < 3 else (row - (row - 3) % 2, 2)
        regions.append(top + (column * height + row - top) // size)
    return regions


class _Regions:
    def __init__(self, layout: Layout, chance: Random) -> None:
        self._layout, self._chance = layout, chance
        self._region_of = _boxes(layout)
        self._beside: list[list[Cell]] = [[] for _ in layout.cells]
        for a, b in layout.borders:
            self._beside[a].append(b)
            self._beside[b].append(a)

    @property
    def are_irregular(self) -> bool:
        """Whether some region is no rectangle, which on a small grid is not a given."""
        for region in set(self._region_of):
            spots = [self._layout.positions[cell] for cell in self._cells_of(region)]
            if len({row for row, _ in spots}) * len({column for _, column in spots}) != len(spots):
                return True
        return False

    def blank(self, order: Order) -> Puzzle:
        numbers = {region: n for n, region in enumerate(dict.fromkeys(self._region_of))}
        layout = evolve(self._layout, regions=tuple(numbers[old] for old in self._region_of))
        return with_variants(Puzzle(layout, order.blank.givens), order.rules)

    def trade(self, digits: Sequence[Digit] | None = None) -> None:
        """Makes random trades; given digits, only between cells that hold the same one."""
        region_of, cells = self._region_of, self._layout.cells
        for _ in range(_TRIES_PER_CELL * len(cells)):
            check_time()
            given = self._chance.choice(cells)
            ours, theirs = region_of[given], region_of[self._chance.choice(self._beside[given])]
            if ours == theirs:
                continue
            offers = [
                cell
                for cell in self._cells_of(theirs)
                if any(region_of[other] == ours for other in self._beside[cell])
                and (not digits or digits[cell] == digits[given])
            ]
            if offers:
                taken = self._chance.choice(offers)
                region_of[given], region_of[taken] = theirs, ours
                if not (self._in_one_piece(given) and self._in_one_piece(taken)):
                    region_of[given], region_of[taken] = ours, theirs

    def _cells_of(self, region: int) -> list[Cell]:
        return [cell for cell, own in enumerate(self._region_of) if own == region]

    def _in_one_piece(self, start: Cell) -> bool:
        region_of, reached = self._region_of, [start]
        for cell in reached:
            reached += [
                other
                for other in self._beside[cell]
                if region_of[other] == region_of[start] and other not in reached
            ]
        return len(reached) == self._layout.size
