"""What several rules need to know about a layout, and about points on it."""

from collections.abc import Sequence
from math import dist

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.puzzle.layout import Layout, Position
from grader.puzzle.shapes import Colour, Disc, Label, Line, Point, Shape

SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))


def grids(layout: Layout) -> list[tuple[int, Position, str]]:
    """Each grid's index and origin, and the words that tell its houses from another grid's."""
    several = len(layout.origins) > 1
    return [
        (grid, origin, f" of grid {grid + 1}" if several else "")
        for grid, origin in enumerate(layout.origins)
    ]


def block(layout: Layout, corner: Position, height: int, width: int) -> tuple[Cell, ...]:
    top, left = corner
    return tuple(layout.cell_at[top + r, left + c] for r in range(height) for c in range(width))


def boxes_of_grid(layout: Layout, origin: Position) -> list[tuple[Cell, ...]]:
    """One grid's boxes or jigsaw regions. At a prime size the boxes are the rows."""
    if layout.regions is not None:
        inside = set(block(layout, origin, layout.size, layout.size))
        return [h.cells for h in layout.houses if h.kind == "box" and inside.issuperset(h.cells)]
    (top, left), (height, width) = origin, layout.box
    return [
        block(layout, (top + down, left + right), height, width)
        for down in range(0, layout.size, height)
        for right in range(0, layout.size, width)
    ]


def neighbours(layout: Layout, cell: Cell) -> list[Cell]:
    """The cells that share a side with this one."""
    row, column = layout.positions[cell]
    spots = [(row + down, column + right) for down, right in SIDES]
    return [layout.cell_at[spot] for spot in spots if spot in layout.cell_at]


def towards(start: Point, end: Point, length: float) -> Point:
    """The point this far along the way from one point to another."""
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def chevron(start: Point, end: Point, reach: float, size: float = 0.12) -> Line:
    """A `>` that points from one point to another, and stands `reach` from the first."""
    tip, (row, column) = (
        towards(start, end, reach + size / 2),
        towards(start, end, reach - size / 2),
    )
    down, right = tip[0] - row, tip[1] - column
    return Line(((row - right, column + down), tip, (row + right, column - down)), "black", 0.035)


def tagged(points: Sequence[Point], colour: Colour, tag: str, width: float = 0.2) -> list[Shape]:
    """A line with a tag on its first stretch, which tells it from other lines in any ink."""
    first, second = points[0], points[min(1, len(points) - 1)]
    row, column = towards(first, second, min(dist(first, second), 1.415) / 2)
    if first == second:  # a lone cell has it in a corner
        row, column = row - 0.3, column - 0.3
    reach = 0.06 * (len(tag) - 1)
    plate = Disc((row, column - reach), 0.14, "white", "grey", end=(row, column + reach))
    return [Line(tuple(points), colour, width), plate, Label((row, column), tag, 0.2)]


def directed(points: Sequence[Point], colour: Colour, tag: str, width: float) -> list[Shape]:
    """A tagged line with a dot at its start."""
    return [Disc(points[0], width / 2 + 0.09, colour), *tagged(points, colour, tag, width)]


def check_one_grid(layout: Layout, key: str) -> None:
    if len(layout.origins) > 1:
        raise InputError(f"{key} needs a single grid")
