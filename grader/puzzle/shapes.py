"""How a rule is drawn, in terms that a page can draw without knowing the rule."""

from typing import Literal

from attrs import frozen

from grader.base.bits import Cell

Point = tuple[float, float]  # row and column; the centre of r1c1 is (0, 0), its corner (-0.5, -0.5)
Colour = Literal["black", "white", "grey", "green", "purple", "blue", "orange"]


@frozen
class Line:
    """A path through points: a thermometer's stem, an arrow, a diagonal, a sign."""

    points: tuple[Point, ...]
    colour: Colour = "grey"
    width: float = 0.25  # in cells
    arrowhead: bool = False


@frozen
class Disc:
    """A circle or a square, stretched into a pill if it has an `end`."""

    centre: Point
    radius: float
    fill: Colour | None = "grey"
    outline: Colour | None = None
    square: bool = False
    end: Point | None = None


@frozen
class Label:
    """Text at a point, which may lie outside the grid."""

    centre: Point
    text: str
    height: float = 0.4  # in cells
    colour: Colour = "black"


@frozen
class Outline:
    """A dashed line just inside some cells, with a note in its corner: a cage."""

    cells: tuple[Cell, ...]
    note: str = ""


@frozen
class Shade:
    """Tinted cells: an extra region."""

    cells: tuple[Cell, ...]
    colour: Colour = "grey"


Shape = Line | Disc | Label | Outline | Shade
