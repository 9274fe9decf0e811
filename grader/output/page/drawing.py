"""The geometry of an empty board with its clues, in SVG's terms."""

from collections.abc import Collection, Iterable, Iterator
from math import atan2, cos, degrees, dist, sin

from grader.base.bits import Cell
from grader.output.walls import Walls
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.shapes import Disc, Label, Line, Outline, Point, Shade, Shape

CELL = 100  # the side of a cell; r1c1 has its top left corner at the origin
_CAGE_INSET = 7
_LABEL_ROOM = 42  # for the numbers of the rows and columns
_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Drawing:
    def __init__(self, puzzle: Puzzle) -> None:
        self.layout = layout = puzzle.layout
        self.height, self.width = layout.extent
        shapes = list(dict.fromkeys(s for rule in puzzle.rules for s in rule.shapes(layout)))
        shapes.sort(key=lambda shape: not isinstance(shape, Shade))
        # A clue on a border covers the grid's lines; the others lie beneath them.
        self.beneath = [shape for shape in shapes if not _is_on_top(shape)]
        self.on_top = [shape for shape in shapes if _is_on_top(shape)]
        self.has_notes = any(isinstance(shape, Outline) and shape.note for shape in shapes)
        self.is_crowded = bool(self.on_top)

        points = [*layout.positions, *(point for shape in shapes for point in _points(shape))]
        rows, columns = ([round(n) for n in numbers] for numbers in zip(*points, strict=True))
        self.top, self.left = min(0, *rows) * CELL, min(0, *columns) * CELL
        bottom, right = (max(rows) + 1) * CELL, (max(columns) + 1) * CELL
        x, y = self.left - _LABEL_ROOM, self.top - _LABEL_ROOM
        self.view_box = f"{x} {y} {right - x + 8} {bottom - y + 8}"

    @staticmethod
    def kind(shape: Shape) -> str:
        return type(shape).__name__

    @staticmethod
    def at(point: Point) -> tuple[float, float]:
        """The x and y of a point."""
        return (point[1] + 0.5) * CELL, (point[0] + 0.5) * CELL

    def corner(self, cell: Cell) -> tuple[int, int]:
        row, column = self.layout.positions[cell]
        return column * CELL, row * CELL

    def squares(self, cells: Iterable[Cell]) -> str:
        return "".join(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z" for x, y in map(self.corner, cells))

    def walls(self) -> str:
        walls = Walls(self.layout, range(self.height), range(self.width))
        return "".join(
            f"M{column * CELL} {row * CELL}{direction}{CELL}"
            for row in range(self.height + 1)
            for column in range(self.width + 1)
            for direction, stands in (("h", walls.above), ("v", walls.left_of))
            if stands(row, column)
        )

    def path(self, line: Line) -> str:
        points = [self.at(point) for point in line.points]
        path = _through(points)
        if line.arrowhead and len(points) > 1:
            (x0, y0), (x, y) = points[-2:]
            back, size = atan2(y0 - y, x0 - x), min(22, dist((x0, y0), (x, y)) / 2)
            barbs = [(x + size * cos(a), y + size * sin(a)) for a in (back - 0.6, back + 0.6)]
            path += _through([barbs[0], (x, y), barbs[1]])
        return path

    def pill(self, disc: Disc) -> dict[str, str]:
        """The attributes of a rectangle, which may be a circle."""
        (x, y), (x1, y1) = self.at(disc.centre), self.at(disc.end or disc.centre)
        radius = disc.radius * CELL
        sizes = {
            "x": x - radius,
            "y": y - radius,
            "width": dist((x, y), (x1, y1)) + 2 * radius,
            "height": 2 * radius,
            "rx": 0 if disc.square else radius,
        }
        turn = f"rotate({degrees(atan2(y1 - y, x1 - x)):g} {x:g} {y:g})"
        return {name: f"{size:g}" for name, size in sizes.items()} | {"transform": turn}

    def outline(self, cells: Collection[Cell]) -> str:
        """A line just inside these cells, side by side."""
        inside = {self.layout.positions[cell] for cell in cells}
        return "".join(
            _through([self.at(end) for end in _inner_side(inside, place, side)])
            for place in sorted(inside)
            for side in _SIDES
            if (place[0] + side[0], place[1] + side[1]) not in inside
        )


def _inner_side(inside: Collection[Point], place: Point, side: Point) -> Iterator[Point]:
    """The two ends of the line along one side of a cell, which meet its neighbours' lines."""
    inset = _CAGE_INSET / CELL
    (row, column), (down, right) = place, side
    for along_down, along_right in ((right, down), (-right, -down)):
        reach = 0.5 - inset
        if (row + along_down, column + along_right) in inside:
            turns_outwards = (row + along_down + down, column + along_right + right) in inside
            reach = 0.5 + inset * turns_outwards
        out = 0.5 - inset
        yield row + down * out + along_down * reach, column + right * out + along_right * reach


def _through(points: Iterable[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:.5g},{y:.5g}" for x, y in points)


def _points(shape: Shape) -> tuple[Point, ...]:
    if isinstance(shape, Line):
        # A line that ends on the board's edge needs no room beyond it.
        return tuple(p for p in shape.points if p[0] % 1 != 0.5 and p[1] % 1 != 0.5)
    return (shape.centre,) if isinstance(shape, Disc | Label) else ()


def _is_on_top(shape: Shape) -> bool:
    if isinstance(shape, Disc):
        return any(n % 1 for n in shape.centre)
    if isinstance(shape, Line):
        return shape.colour == "black"
    return isinstance(shape, Label | Outline)
