"""The cells that clues are drawn on, and the room that each takes in the picture."""

from collections.abc import Callable, Iterator, Set
from functools import lru_cache
from itertools import pairwise
from random import Random

from grader.base.bits import Cell
from grader.puzzle.layout import Layout, Position
from grader.puzzle.proposing import Cells, Form
from grader.rules.geometry import neighbours

# A cell, a border or a corner, as the sum of the positions on either side of it. No two clues
# share one, so that none crosses or hides another.
Spot = tuple[int, ...]

_STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_SLANTS = [step for step in _STEPS if all(step)]
_STEPS_FROM_EACH_START = 70


def _between(a: Position, b: Position) -> Spot:
    return a[0] + b[0], a[1] + b[1]


def _before(first: Position, second: Position) -> Position:
    return 2 * first[0] - second[0], 2 * first[1] - second[1]


def room_for(form: Form, cells: Cells, layout: Layout) -> set[Spot]:
    points = [layout.positions[cell] for cell in cells]
    if form in ("border", "corner"):
        return {_between(min(points), max(points))}
    if form in ("row", "view", "diagonal"):
        outside = _before(*points[:2])
        if outside in layout.cell_at:  # another grid is in the way
            outside = _before(points[-1], points[-2])
        whole = {(*min(points), *max(points))} if form == "diagonal" else set()  # from either end
        return {_between(outside, outside), *whole}
    steps = pairwise(points) if form == "line" else ()
    return {_between(point, point) for point in points} | {_between(*step) for step in steps}


@lru_cache(maxsize=16)
def places(form: Form, layout: Layout) -> list[Cells]:
    """Every figure of a form that has few, which lines and cages have not."""
    at, positions = layout.cell_at, layout.positions

    def is_at_edge(cells: Cells) -> bool:
        return _before(positions[cells[0]], positions[cells[1]]) not in at

    rows = [house.cells for house in layout.houses if house.kind != "box"]
    match form:
        case "border":
            return [*layout.borders]
        case "corner":
            blocks = ([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)] for r, c in positions)
            return [tuple(at[spot] for spot in own) for own in blocks if at.keys() >= set(own)]
        case "row":
            return [row for row in rows if is_at_edge(row) or is_at_edge(row[::-1])]
        case "view":
            return [view for row in rows for view in (row, row[::-1]) if is_at_edge(view)]
        case "diagonal":
            rays = (_ray(start, step, layout) for start in positions for step in _SLANTS)
            return [ray for ray in rays if 1 < len(ray) <= layout.size and is_at_edge(ray)]
    return [(cell,) for cell in layout.cells]


def _ray(start: Position, step: Position, layout: Layout) -> Cells:
    cells = []
    while start in layout.cell_at:
        cells.append(layout.cell_at[start])
        start = start[0] + step[0], start[1] + step[1]
    return tuple(cells)


@lru_cache(maxsize=8)
def beside(layout: Layout) -> list[list[Cell]]:
    return [neighbours(layout, cell) for cell in layout.cells]


def cage_from(start: Cell, length: int, free: Set[Cell], layout: Layout, chance: Random) -> Cells:
    """Free cells in one piece: so many, if there is room."""
    cells, around = [start], beside(layout)
    while len(cells) < length:
        edge = [
            near for cell in cells for near in around[cell] if near in free and near not in cells
        ]
        if not edge:
            break
        cells.append(chance.choice(edge))
    return tuple(sorted(cells))


def lines_from(
    start: Cell,
    longest: int,
    taken: Set[Spot],
    may_grow: Callable[[Cells], bool],
    layout: Layout,
    chance: Random,
) -> Iterator[tuple[Cells, float]]:
    """Some lines in free room, each with how crooked it is. None turns sharply or meets itself."""
    stack: list[tuple[Cells, Position, tuple[Spot, ...], float]] = [((start,), (0, 0), (), 0.0)]
    for _ in range(_STEPS_FROM_EACH_START):
        if not stack:
            return
        cells, heading, crossed, crooked = stack.pop()
        if len(cells) > 1:
            if not may_grow(cells):
                continue
            yield cells, crooked
        onward = []
        for cell, step, spot, across in _steps(layout)[cells[-1]] if len(cells) < longest else ():
            turn = _TURNS[heading, step]
            is_free = spot not in taken and across not in taken and across not in crossed
            if turn is not None and is_free and cell not in cells:
                onward.append(((*cells, cell), step, (*crossed, across), crooked + turn))
        stack += sorted(onward, key=lambda line: chance.random() - line[-1])


def _turn(heading: Position, step: Position) -> float | None:
    """What a step costs a line in looks. Setters like straight lines and square corners."""
    onward, slant = heading[0] * step[0] + heading[1] * step[1], 0.3 * all(step)
    if onward < 0:
        return None
    if heading in (step, (0, 0)):
        return slant
    return slant + (0.45 if slant and not onward else 0.25)


_TURNS = {(heading, step): _turn(heading, step) for heading in [*_STEPS, (0, 0)] for step in _STEPS}


@lru_cache(maxsize=8)
def _steps(layout: Layout) -> list[list[tuple[Cell, Position, Spot, Spot]]]:
    """From each cell: the next cell, the step, that cell's spot, and the spot that is crossed."""
    return [
        [
            (layout.cell_at[there], step, _between(there, there), _between(here, there))
            for step in _STEPS
            if (there := (here[0] + step[0], here[1] + step[1])) in layout.cell_at
        ]
        for here in layout.positions
    ]
