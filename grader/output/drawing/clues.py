"""From the rules' shapes to primitives, such that each clue can be told from the others."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import atan2, cos, dist, sin

from attrs import evolve

from grader.output.console import printable
from grader.output.drawing import textures
from grader.output.drawing.areas import Area, Corners, are_confusable, cages, families, outline
from grader.output.drawing.crowding import (
    broad_lines,
    drawn_back,
    in_lanes,
    is_broad,
    moved,
    shifted,
    side_by_side,
)
from grader.output.drawing.primitives import (
    XY,
    Drawing,
    Key,
    Lettering,
    Path,
    Primitive,
    at,
    pill,
    rectangle,
)
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.puzzle.shapes import Disc, Label, Line, Outline, Point, Shade, Shape
from grader.rules.cages.counts import CountingCircles
from grader.rules.clue import Clue

_HUES = ("orange", "blue", "green", "purple", "grey")
_TONES = dict(zip(_HUES, (0.55, 0.2, 0.8, 0.35, 0.65), strict=True))  # as strengths of grey


class Clues:
    """Every rule's drawing, and a key for each statement that needs one."""

    def __init__(self, puzzle: Puzzle, corners: Corners, colour: bool) -> None:
        self.beneath: list[Primitive] = []
        self.above: list[Primitive] = []  # a clue on a border covers the grid's lines
        self.keys: dict[str, Key] = {}
        self._places, self._corners, self._colour = puzzle.layout.positions, corners, colour
        self._rules = puzzle.rules
        self._tints: list[Path] = []
        # Each lies over the last, so that the finer is never hidden.
        self._bands: list[Primitive] = []
        self._spots: list[Primitive] = []
        self._threads: list[Primitive] = []
        self._taken: Counter[tuple[type, str]] = Counter()

        drawn = side_by_side(drawn_back(in_lanes(dict(_spread(puzzle)))))
        if len(sets := [rule for rule in drawn if isinstance(rule, CountingCircles)]) > 1:
            for circles in sets:
                corners.letter(frozenset(self._places[cell] for cell in circles.cells))
        self.shapes = [shape for shapes in drawn.values() for shape in shapes]
        self._lettered = self._letter(drawn)
        self._crossings = Counter(spot for shapes in drawn.values() for spot in _covered(shapes))
        kinds: dict[str, dict[Rule, list[Shape]]] = {}
        for rule, shapes in drawn.items():
            kinds.setdefault(rule.statement_among(puzzle.rules), {})[rule] = shapes
        for statement in sorted(kinds, key=lambda statement: _precedence(kinds[statement])):
            self._add_kind(statement, kinds[statement])
        self.beneath = [*self._tints, *self.beneath, *self._bands, *self._spots, *self._threads]
        outlines = dict.fromkeys(shape for shape in self.shapes if isinstance(shape, Outline))
        noted = [(self._area(shape), printable(shape.note)) for shape in outlines if shape.cells]
        self.above[:0] = cages(noted, corners)

    def _area(self, shape: Shade | Outline) -> Area:
        return frozenset(self._places[cell] for cell in shape.cells)

    def _letter(self, drawn: dict[Rule, list[Shape]]) -> set[Rule]:
        """Draws the shaded clues with outlines and letters, if they need them. Returns those."""
        pieces = {
            rule: own
            for rule, shapes in drawn.items()
            if (own := {self._area(s) for s in shapes if isinstance(s, Shade) and s.cells})
        }
        shaded = {rule: frozenset().union(*own) for rule, own in pieces.items()}
        clues = [rule for rule, area in shaded.items() if isinstance(rule, Clue) and len(area) > 1]
        if not are_confusable([shaded[clue] for clue in clues], shaded.values()):
            return set()
        for number, family in enumerate(families(pieces[clue] for clue in clues)):
            hue = _HUES[number % len(_HUES)]
            self._corners.letter(frozenset().union(*family))
            for area in sorted(family, key=sorted):
                (tint,) = textures.tint(area, self._ink(hue), "")
                self._tints.append(tint if self._colour else evolve(tint, strength=_TONES[hue]))
                edge = outline(area, 0.06)
                self.beneath.append(Path("area", edge, None, self._ink(hue, thin=True), 0.035))
        return set(clues)

    def _ink(self, colour: str, thin: bool = False) -> str:
        if colour not in _HUES:
            return "ink" if colour == "black" else "paper"
        return ("dark-" if thin else "") + (colour if self._colour else "grey")

    def _add_kind(self, statement: str, drawn: dict[Rule, list[Shape]]) -> None:
        """Adds the clues that share a statement."""
        shapes = [shape for shapes in drawn.values() for shape in shapes]
        lettered = any(rule in self._lettered for rule in drawn)
        model: Shape | None = next(iter(broad_lines(shapes)), None)
        if shapes and not lettered and all(isinstance(shape, Shade) for shape in shapes):
            model = shapes[0]
        texture, sample = "", None
        if isinstance(model, Line | Shade):
            choices = textures.LINES if isinstance(model, Line) else textures.SHADES
            look = type(model), self._ink(model.colour)
            texture = choices[self._taken[look] % len(choices)]
            self._taken[look] += 1
            sample = self._sample(model, texture)
        elif any(isinstance(shape, Shade) for shape in shapes):
            self._taken[Shade, "grey"] = 1
        first, words = next(iter(drawn)), ""
        if texture:
            words = f"{texture} {first.hue}" if self._colour else texture
        elif first.hue != "grey" and (lettered or not self._colour):
            words = "shaded" if lettered or isinstance(model, Shade) else "grey"
        self.keys[statement] = Key(first.statement_among(self._rules, words), sample)

        for rule, own in drawn.items():
            if rule in self._lettered:
                own = [shape for shape in own if not isinstance(shape, Shade)]
            on_a_dot = any(isinstance(shape, Disc) and shape.outline == "black" for shape in own)
            is_crossed = any(self._crossings[spot] > 1 for spot in _covered(own))
            self._bands += _casing(own) if is_crossed else ()
            for shape in own:
                self._add(shape, texture, on_a_dot, is_lone=len(own) == 1 and is_crossed)

    def _sample(self, model: Line | Shade, texture: str) -> Drawing:
        ink = self._ink(model.colour)
        if isinstance(model, Line):
            band = textures.band(((0.2, 0.25), (1.2, 0.25)), ink, model.width, texture)
            return Drawing(0, 0, 1.4, 0.5, {"beneath": tuple(band)})
        edge = Path("cells", (rectangle(0, 0, 1, 1),), None, "quiet", 0.03)
        tint = textures.tint(frozenset({(0, 0)}), ink, texture)
        return Drawing(-0.05, -0.05, 1.1, 1.1, {"beneath": (*tint, edge)})

    def _add(self, shape: Shape, texture: str, on_a_dot: bool, is_lone: bool) -> None:
        if isinstance(shape, Shade):
            hatching = texture if texture in textures.SHADES else ""
            self._tints += textures.tint(self._area(shape), self._ink(shape.colour), hatching)
        elif isinstance(shape, Line):
            layer = self._bands if is_broad(shape) else self._threads
            (self.above if shape.colour == "black" else layer).extend(self._line(shape, texture))
        elif isinstance(shape, Disc):
            layer = self._bands if shape.fill and not shape.outline else self._threads
            if is_lone and layer is self._bands:  # with no rim, it would pass for the line's bulb
                layer, shape = self._spots, evolve(shape, outline=shape.fill)
            (self.above if any(n % 1 for n in shape.centre) else layer).append(self._disc(shape))
        elif isinstance(shape, Label):
            ink = shape.colour if on_a_dot else self._ink(shape.colour, thin=True)
            text = printable(shape.text)
            self.above.append(
                Lettering("label", at(shape.centre), text, shape.height, ink, bold=True)
            )

    def _line(self, line: Line, texture: str) -> Iterator[Path]:
        run = tuple(map(at, line.points))
        if is_broad(line):
            yield from textures.band(run, self._ink(line.colour), line.width, texture)
            return
        runs = (run, _arrowhead(*run[-2:])) if line.arrowhead and len(run) > 1 else (run,)
        if line.colour == "black":
            yield Path("halo", runs, None, "paper", line.width + 0.09)
        yield Path("line", runs, None, self._ink(line.colour, thin=True), line.width)

    def _disc(self, disc: Disc) -> Path:
        (x, y), radius = at(disc.centre), disc.radius
        if disc.square:
            run = rectangle(x - radius, y - radius, 2 * radius, 2 * radius)
        else:
            run = pill((x, y), at(disc.end or disc.centre), radius)
        fill = disc.fill and self._ink(disc.fill)
        stroke = disc.outline and self._ink(disc.outline, thin=True)
        path = Path("disc", (run,), fill, stroke, 0.03, curved=not disc.square)
        is_a_dot = disc.outline == "black" and disc.fill in ("black", "white")
        return evolve(path, fill=disc.fill) if is_a_dot else path


def _spread(puzzle: Puzzle) -> Iterator[tuple[Rule, list[Shape]]]:
    """Each rule's shapes. A clue outside the grid steps back until it has a place of its own."""
    layout, taken = puzzle.layout, set[Point]()
    for rule in puzzle.rules:
        shapes = list(rule.shapes(layout))
        spots = [own.centre for own in shapes if isinstance(own, Label)]
        if isinstance(rule, Clue) and spots and not any(n % 1 for n in spots[0]):
            spot, points = spots[0], rule.points(layout)
            row, column = min(points[0], points[-1], key=lambda end: dist(end, spot))
            step = spot[0] - row, spot[1] - column
            while spot in taken and spot not in layout.cell_at:
                spot, shapes = moved(spot, step), [shifted(own, step) for own in shapes]
            taken.add(spot)
        yield rule, shapes


def _covered(shapes: list[Shape]) -> set[Point]:
    """The centres and corners of cells that a clue's broad lines and filled shapes lie on."""
    points = [shape.centre for shape in shapes if isinstance(shape, Disc) and not shape.outline]
    for line in broad_lines(shapes):
        middles = (((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(line.points))
        points += [*line.points, *middles]
    return {(round(2 * row) / 2, round(2 * column) / 2) for row, column in points}


def _casing(shapes: list[Shape]) -> Iterator[Path]:
    """A rim of paper, so that a line is seen to pass over another and not to join it."""
    for line in broad_lines(shapes):
        yield Path("halo", (tuple(map(at, line.points)),), None, "paper", line.width + 0.07)


def _precedence(drawn: dict[Rule, list[Shape]]) -> tuple[bool, bool]:
    """The plain look goes to a clue of several parts, such as a thermometer, or to a grey one."""
    shapes = next(iter(drawn.values()))
    is_grey = any(isinstance(s, Line | Shade) and s.colour == "grey" for s in shapes)
    return len(set(map(type, shapes))) < 2, not is_grey


def _arrowhead(start: XY, tip: XY) -> tuple[XY, ...]:
    (x, y), size = tip, min(0.22, dist(start, tip) / 2)
    back = atan2(start[1] - y, start[0] - x)
    left, right = ((x + size * cos(a), y + size * sin(a)) for a in (back - 0.6, back + 0.6))
    return left, tip, right
