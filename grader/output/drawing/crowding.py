"""Clues that would hide one another: lines get lanes, and small marks stand side by side."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import ceil, floor, hypot

from attrs import evolve

from grader.puzzle.rule import Rule
from grader.puzzle.shapes import Disc, Label, Line, Point, Shape
from grader.rules.geometry import towards

Drawn = dict[Rule, list[Shape]]
Stretch = tuple[Point, Point]  # its middle, and which way it runs

_SHORT_BY = 0.15
_BROAD = 0.1  # the narrowest line that can carry a texture
_WIDEST_IN_A_LANE, _GAP, _MOST_ACROSS = 0.16, 0.035, 0.7
_SMALL = 0.2  # the radius of the largest dot or plate


def is_broad(line: Line) -> bool:
    return line.width >= _BROAD and not line.arrowhead and line.colour not in ("black", "white")


def broad_lines(shapes: Iterable[Shape]) -> list[Line]:
    return [shape for shape in shapes if isinstance(shape, Line) and is_broad(shape)]


def moved(point: Point, step: Point) -> Point:
    return point[0] + step[0], point[1] + step[1]


def shifted(shape: Shape, step: Point) -> Shape:
    if isinstance(shape, Line):
        return evolve(shape, points=tuple(moved(point, step) for point in shape.points))
    if isinstance(shape, Disc):
        return evolve(
            shape, centre=moved(shape.centre, step), end=shape.end and moved(shape.end, step)
        )
    return evolve(shape, centre=moved(shape.centre, step)) if isinstance(shape, Label) else shape


def in_lanes(drawn: Drawn) -> Drawn:
    """Lines that share a stretch run side by side along it. A thin one may lie on a broad one."""
    lines = {
        (rule, n): _through_centres(shape)
        for rule, shapes in drawn.items()
        for n, shape in enumerate(shapes)
        if isinstance(shape, Line) and shape.colour != "black"
    }
    sharing: dict[tuple[Stretch, bool], list[tuple[Rule, int]]] = defaultdict(list)
    for key, line in lines.items():
        for stretch in dict.fromkeys(map(_stretch, pairwise(line.points))):
            sharing[stretch, is_broad(line)].append(key)
    spread = {rule: list(shapes) for rule, shapes in drawn.items()}
    for key, line in lines.items():
        stretches = list(map(_stretch, pairwise(line.points)))
        company = [sharing[stretch, is_broad(line)] for stretch in stretches]
        if all(len(own) == 1 for own in company):
            continue
        steps = []
        for (_, (down, right)), own in zip(stretches, company, strict=True):
            pitch = (_WIDEST_IN_A_LANE if is_broad(line) else _BROAD) + _GAP
            aside = (own.index(key) - (len(own) - 1) / 2) * min(pitch, _MOST_ACROSS / len(own))
            steps.append((right * aside, -down * aside))
        corners = map(_corner, [steps[0], *steps], [*steps, steps[-1]])
        points = tuple(map(moved, line.points, corners))
        spread[key[0]][key[1]] = evolve(
            line, points=points, width=min(line.width, _WIDEST_IN_A_LANE)
        )
    return spread


def drawn_back(drawn: Drawn) -> Drawn:
    """A broad line that ends or turns where another lies stops short, so that both are seen."""
    visits = Counter(
        point
        for shapes in drawn.values()
        for point in {p for line in broad_lines(shapes) for p in _through_centres(line).points}
    )

    def back(line: Line) -> Line:
        points = list(line.points)
        for n, point in enumerate(line.points):
            if visits[point] > 1 and line.points[0] != line.points[-1]:
                for other in line.points[max(n - 1, 0) : n + 2]:
                    row, column = towards(point, other, _SHORT_BY)
                    points[n] = moved(points[n], (row - point[0], column - point[1]))
        return evolve(line, points=tuple(points))

    return {
        rule: [back(own) if isinstance(own, Line) and is_broad(own) else own for own in shapes]
        for rule, shapes in drawn.items()
    }


def _through_centres(line: Line) -> Line:
    """With a point in each cell that it passes straight through."""
    points = list(line.points[:1])
    for start, end in pairwise(line.points):
        axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
        low, high = sorted((start[axis], end[axis]))
        stops = range(floor(low) + 1, ceil(high))
        for share in sorted((stop - start[axis]) / (end[axis] - start[axis]) for stop in stops):
            points.append(moved(start, (share * (end[0] - start[0]), share * (end[1] - start[1]))))
        points += [end] * (end != start)
    return evolve(line, points=tuple(points))


def _stretch(ends: tuple[Point, Point]) -> Stretch:
    """The same for any part of the way from one cell's centre to the next, in either direction."""
    start, end = sorted(ends)
    down, right = end[0] - start[0], end[1] - start[1]
    axis, length = int(abs(right) > abs(down) + 1e-6), hypot(down, right)
    share = (floor((start[axis] + end[axis]) / 2) + 0.5 - start[axis]) / (down, right)[axis]
    middle = round(start[0] + share * down, 2), round(start[1] + share * right, 2)
    return middle, (round(down / length, 2), round(right / length, 2))


def _corner(before: Point, after: Point) -> Point:
    """How far to move the point where two stretches meet, so that both keep their lanes."""
    is_straight = before[0] * after[0] + before[1] * after[1] > 0
    share = 0.5 if is_straight else 1
    return share * (before[0] + after[0]), share * (before[1] + after[1])


def side_by_side(drawn: Drawn) -> Drawn:
    """Dots, tags and signs of different clues that share a spot spread out along its border."""
    spots: dict[Point, dict[Rule, float]] = defaultdict(dict)
    for rule, shapes in drawn.items():
        for spot, width in filter(None, map(_small_mark, shapes)):
            spots[spot][rule] = max(width, spots[spot].get(rule, 0))
    return {
        rule: [_aside(shape, rule, spots) for shape in shapes] for rule, shapes in drawn.items()
    }


def _aside(shape: Shape, rule: Rule, spots: dict[Point, dict[Rule, float]]) -> Shape:
    if not (mark := _small_mark(shape)) or len(widths := spots[mark[0]]) < 2:
        return shape
    (row, column), before = mark[0], list(widths).index(rule)
    is_upright = column % 1 == 0.5 and not row % 1
    sizes = [(min(own, 0.3) if is_upright else own) + 0.02 for own in widths.values()]
    aside = sum(sizes[:before]) + sizes[before] / 2 - sum(sizes) / 2
    if not (row % 1 or column % 1):  # no border to run along
        return shifted(shape, (0.26 * (before - (len(widths) - 1) / 2), 0))
    return shifted(shape, (aside, 0) if is_upright else (0, aside))


def _small_mark(shape: Shape) -> tuple[Point, float] | None:
    """Its middle and its width."""
    if isinstance(shape, Label) and shape.height < 2 * _SMALL:
        points, width = [shape.centre], 0.6 * shape.height * len(shape.text)
    elif isinstance(shape, Disc) and shape.radius <= _SMALL and shape.outline:
        points = [shape.centre, shape.end or shape.centre]
        width = 2 * shape.radius + abs(points[1][1] - points[0][1])
    elif isinstance(shape, Line) and shape.colour == "black" and len(shape.points) == 3:
        left, tip, right = shape.points  # a sign
        points, width = [left, right, tip, tip], 0.26
    else:
        return None
    row, column = (round(sum(own) / len(points), 2) for own in zip(*points, strict=True))
    return (row, column), width
