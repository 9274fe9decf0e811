"""What a drawing is made of. Lengths are in cells."""

from collections.abc import Iterable, Iterator, Mapping
from math import atan2, cos, pi, sin
from typing import Literal

from attrs import evolve, frozen

from grader.puzzle.shapes import Point

XY = tuple[float, float]
Layer = Literal["sheet", "beneath", "grid", "above", "digits", "rows", "columns", "words"]

# Clues are pale, so that digits stay legible on them. Thin lines take the dark inks.
INKS = {
    "ink": "#000000",
    "paper": "#ffffff",
    "quiet": "#606060",
    "black": "#000000",
    "white": "#ffffff",
    "grey": "#cccccc",
    "green": "#a5e0bd",
    "purple": "#e3c3ee",
    "blue": "#b3d4f2",
    "orange": "#fbd29c",
    "dark-grey": "#888888",
    "dark-green": "#4fa674",
    "dark-purple": "#ad76c2",
    "dark-blue": "#5c9bd6",
    "dark-orange": "#d9922e",
}
DIGIT_WIDTH, DIGIT_HEIGHT = 0.58, 0.7  # of a font's size, near enough in any sans serif


@frozen
class Path:
    """Runs of points. A run that ends where it began is closed."""

    role: str
    runs: tuple[tuple[XY, ...], ...]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    dashes: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "round"
    curved: bool = False  # after a run's first point, each three are a cubic Bezier curve
    strength: float = 1  # of the fill: a tint lets what is beneath show through


@frozen
class Lettering:
    role: str
    centre: XY
    text: str
    size: float
    fill: str = "ink"
    bold: bool = False
    flush: bool = False  # it starts at its centre, instead of standing either side of it

    @property
    def baseline(self) -> float:
        return self.centre[1] + self.size * DIGIT_HEIGHT / 2


Primitive = Path | Lettering


@frozen
class Key:
    """A rule in words, and how it looks if the words alone would not say."""

    statement: str
    sample: "Drawing | None" = None


@frozen
class Drawing:
    left: float
    top: float
    width: float
    height: float
    layers: Mapping[Layer, tuple[Primitive, ...]]  # the lowest first
    keys: tuple[Key, ...] = ()
    has_notes: bool = False  # totals or letters stand along the top of some cells
    is_crowded: bool = False  # clues lie on the borders

    @property
    def primitives(self) -> list[Primitive]:
        return [primitive for layer in self.layers.values() for primitive in layer]


def at(point: Point) -> XY:
    """Where a row and column are drawn."""
    return point[1] + 0.5, point[0] + 0.5


def rectangle(left: float, top: float, width: float, height: float) -> tuple[XY, ...]:
    right, bottom = left + width, top + height
    return (left, top), (right, top), (right, bottom), (left, bottom), (left, top)


def squares(places: Iterable[Point]) -> tuple[tuple[XY, ...], ...]:
    return tuple(rectangle(column, row, 1, 1) for row, column in places)


def pill(start: XY, end: XY, radius: float) -> tuple[XY, ...]:
    """A curved run round two points, which is a circle if they are one."""
    heading = atan2(end[1] - start[1], end[0] - start[0])
    reach = radius * 0.5523  # how far a control point lies from the end of its quarter circle

    def on_rim(centre: XY, quarters: int, along: float = 0) -> XY:
        c, s = cos(heading + quarters * pi / 2), sin(heading + quarters * pi / 2)
        return centre[0] + radius * c - along * s, centre[1] + radius * s + along * c

    run = [first := on_rim(end, -1)]
    for centre, quarters, onward in ((end, (-1, 0), on_rim(start, 1)), (start, (1, 2), first)):
        for n in quarters:
            run += on_rim(centre, n, reach), on_rim(centre, n + 1, -reach), on_rim(centre, n + 1)
        run += run[-1], onward, onward
    return tuple(run)


def placed(drawing: Drawing, left: float, top: float, scale: float) -> Iterator[Primitive]:
    """A drawing's primitives, enlarged, with its corner at this point of another."""

    def moved(point: XY) -> XY:
        return left + (point[0] - drawing.left) * scale, top + (point[1] - drawing.top) * scale

    for each in drawing.primitives:
        if isinstance(each, Lettering):
            yield evolve(each, centre=moved(each.centre), size=each.size * scale)
        else:
            runs = tuple(tuple(map(moved, run)) for run in each.runs)
            dashes = tuple(dash * scale for dash in each.dashes)
            yield evolve(each, runs=runs, width=each.width * scale, dashes=dashes)
