"""Rules that add houses. On overlapping grids, each grid gets its own."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Self

from attrs import frozen

from grader.base.errors import InputError
from grader.base.words import unknown
from grader.base.yamlnodes import Node
from grader.puzzle.layout import House, Layout
from grader.puzzle.rule import Rule, Written
from grader.puzzle.shapes import Line, Shade
from grader.rules.geometry import block, boxes_of_grid, grids

_SLOPES = {"falling": [False], "rising": [True], "true": [False, True], "false": []}


@frozen
class Diagonal(Rule):
    """`diagonal: true` for both, or `rising` or `falling` for one."""

    rising: bool  # from bottom left to top right

    key = "diagonal"
    statement = "No digit repeats on a marked diagonal."

    def clauses(self, layout: Layout) -> Iterator[House]:
        last = layout.size - 1
        for grid, (top, left), of_grid in grids(layout):
            spots = [(top + n, left + (last - n if self.rising else n)) for n in range(last + 1)]
            cells = tuple(layout.cell_at[spot] for spot in spots)
            yield House(f"the {self._slope} diagonal{of_grid}", "extra", cells, grid)

    def shapes(self, layout: Layout) -> Iterator[Line]:
        near, far = -0.5, layout.size - 0.5
        start, end = (far, near) if self.rising else (near, far)
        for top, left in layout.origins:
            yield Line(((top + start, left + near), (top + end, left + far)), "blue", 0.04)

    @classmethod
    def read(cls, node: Node, layout: Layout) -> list[Self]:
        slope = node.text().lower()
        slope = {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(slope, slope)
        if slope not in _SLOPES:
            node.fail(unknown("diagonal", slope, _SLOPES))
        return [cls(rising) for rising in _SLOPES[slope]]

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        return len(set(rules)) == 2 or rules[0]._slope

    @property
    def _slope(self) -> str:
        return "rising" if self.rising else "falling"


@frozen
class Windoku(Rule):
    key = "windoku"
    statement = "Each shaded window holds every digit once."

    def check(self, layout: Layout) -> None:
        if layout.box[0] != layout.box[1]:
            raise InputError("windoku needs square boxes, as at sizes 4, 9, 16 and 25")

    def clauses(self, layout: Layout) -> Iterator[House]:
        side = layout.box[0]
        offsets = range(1, layout.size - side, side + 1)
        for grid, (top, left), _ in grids(layout):
            for down, right in product(offsets, offsets):
                cells = block(layout, (top + down, left + right), side, side)
                yield House(f"the window at {layout.names[cells[0]]}", "extra", cells, grid)

    def shapes(self, layout: Layout) -> list[Shade]:
        return [Shade(window.cells) for window in self.clauses(layout)]


@frozen
class Disjoint(Rule):
    key = "disjoint"
    statement = "Cells in the same place within their boxes hold different digits."

    def clauses(self, layout: Layout) -> Iterator[House]:
        for grid, origin, of_grid in grids(layout):
            for place, cells in enumerate(zip(*boxes_of_grid(layout, origin), strict=True), 1):
                yield House(f"disjoint group {place}{of_grid}", "extra", cells, grid)
