"""The whole board: its grid, clues, digits and numbers."""

from collections.abc import Iterator, Sequence
from math import ceil, dist, sqrt

from grader.base.bits import Digit, each
from grader.output.drawing.areas import Corners, around, is_connected
from grader.output.drawing.clues import Clues
from grader.output.drawing.primitives import (
    Drawing,
    Key,
    Layer,
    Lettering,
    Path,
    Primitive,
    at,
    rectangle,
    squares,
)
from grader.output.shown_rules import as_shown
from grader.output.walls import Walls
from grader.output.wording import statements
from grader.puzzle.layout import Layout, Position
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.shapes import Disc, Label, Line, Point, Shape

_MARGIN, _NUMBERS_ROOM = 0.06, 0.42
_EDGE = 0.15  # a line in a lane ends a little way off


def draw(
    puzzle: Puzzle,
    *,
    digits: bool = True,
    solution: Sequence[Digit] | None = None,
    numbers: bool = False,
    colour: bool = True,
) -> Drawing:
    """The puzzle, with its `solution` in lighter digits and its rows, columns and grids numbered.

    Without `digits` the cells are left to the caller. Without `colour` all is black, grey or white.
    """
    puzzle, layout, corners = as_shown(puzzle), puzzle.layout, Corners()
    _letter_scattered_regions(layout, corners)
    clues = Clues(puzzle, corners, colour)
    allowed = _pencilled(puzzle)
    if not digits:
        for place, options in allowed.items():
            corners.tags[place].append(layout.written(options))

    used = {(round(r), round(c)) for shape in clues.shapes for r, c in _points(shape)}
    names = dict(_grid_names(layout, used, corners)) if numbers else {}
    rows, columns = zip((0, 0), *layout.positions, *used, *names, strict=True)
    top, left, bottom, right = min(rows), min(columns), max(rows) + 1, max(columns) + 1
    layers: dict[Layer, tuple[Primitive, ...]] = {
        "sheet": (Path("paper", squares(layout.positions), "paper"),),
        "beneath": tuple(clues.beneath),
        "grid": (
            Path("cells", squares(layout.positions), None, "quiet", 0.012),
            _walls(layout),
            *(
                Lettering("grid-name", at(place), name, 0.34, bold=True)
                for place, name in names.items()
            ),
        ),
        "above": (*clues.above, *corners.primitives()),
    }
    has_notes = bool(corners.notes or corners.tags) or any(map(_is_along_the_top, clues.shapes))
    if digits:
        layers["digits"] = (
            *_digits(puzzle, solution, has_notes),
            *(() if solution else _pencil_marks(layout, allowed, has_notes)),
        )
    before = _NUMBERS_ROOM if numbers else _MARGIN
    width, height = right - left + before + _MARGIN, bottom - top + before + _MARGIN
    if numbers:
        layers |= _numbers(layout, left - before, top - before, width, height)

    keys = [clues.keys.get(statement, Key(statement)) for statement in statements(puzzle)]
    if corners.letters:
        keys.append(Key("Cells with the same small letter belong together."))
    if allowed:
        keys.append(Key("A cell with small digits holds one of them."))
    is_crowded = bool(clues.above)
    return Drawing(
        left - before, top - before, width, height, layers, tuple(keys), has_notes, is_crowded
    )


def _letter_scattered_regions(layout: Layout, corners: Corners) -> None:
    boxes = (house for house in layout.houses if house.kind == "box")
    for area in (frozenset(layout.positions[cell] for cell in box.cells) for box in boxes):
        if not is_connected(area):
            corners.letter(area)


def _pencilled(puzzle: Puzzle) -> dict[Position, list[Digit]]:
    """The setter's pencil marks, where they rule something out."""
    layout = puzzle.layout
    if not (puzzle.marks_are_clues and puzzle.marks):
        return {}
    options = map(each, puzzle.marks)
    cells = zip(layout.positions, puzzle.givens, options, strict=True)
    return {place: left for place, given, left in cells if not given and len(left) < layout.size}


def _points(shape: Shape) -> tuple[Point, ...]:
    if isinstance(shape, Line):
        # A line that ends on the board's edge needs no room beyond it.
        return tuple(p for p in shape.points if all(abs(n % 1 - 0.5) > _EDGE for n in p))
    return (shape.centre,) if isinstance(shape, Disc | Label) else ()


def _is_along_the_top(shape: Shape) -> bool:
    return isinstance(shape, Label) and 0.6 < shape.centre[0] % 1 < 0.75


def _walls(layout: Layout) -> Path:
    height, width = layout.extent
    walls = Walls(layout, range(height), range(width))
    runs = tuple(
        ((column, row), (column + right, row + down))
        for row in range(height + 1)
        for column in range(width + 1)
        for down, right, stands in ((0, 1, walls.above), (1, 0, walls.left_of))
        if stands(row, column)
    )
    return Path("walls", runs, None, "ink", 0.065, cap="square")


def _digits(
    puzzle: Puzzle, solution: Sequence[Digit] | None, has_notes: bool
) -> Iterator[Lettering]:
    layout = puzzle.layout
    size, lower = (0.56, 0.06) if has_notes else (0.64, 0)
    cells = zip(layout.positions, puzzle.givens, solution or puzzle.givens, strict=True)
    for (row, column), given, digit in cells:
        if digit:
            role, symbol = "given" if given else "filled", layout.symbols[digit - 1]
            yield Lettering(role, at((row + lower, column)), symbol, size, bold=bool(given))


def _pencil_marks(
    layout: Layout, allowed: dict[Position, list[Digit]], has_notes: bool
) -> Iterator[Lettering]:
    across = ceil(sqrt(layout.size))
    top = 0.3 if has_notes else 0.06
    step_right, step_down = 0.88 / across, (0.94 - top) / ceil(layout.size / across)
    for (row, column), options in allowed.items():
        for digit in options:
            down, right = divmod(digit - 1, across)
            centre = (
                column + 0.06 + step_right * (right + 0.5),
                row + top + step_down * (down + 0.5),
            )
            yield Lettering(
                "clue-mark", centre, layout.symbols[digit - 1], min(step_right, step_down)
            )


def _grid_names(
    layout: Layout, used: set[Position], corners: Corners
) -> Iterator[tuple[Position, str]]:
    """Each of several grids is named beside a stretch of its edge that no other grid has."""
    if len(layout.origins) == 1:
        return
    span, (height, width), half = range(layout.size), layout.extent, layout.size // 2
    rims = [
        around((top + r, left + c) for r in span for c in span) - layout.cell_at.keys() - used
        for top, left in layout.origins
    ]
    for number, ((top, left), rim) in enumerate(zip(layout.origins, rims, strict=True), 1):
        middle, name = (top + half, left + half), f"grid {number}"
        own = rim.difference(*(other for other in rims if other is not rim))
        inner = {(row, column) for row, column in own if 0 <= row < height and 0 <= column < width}
        if own:
            yield min(sorted(inner or own), key=lambda place: dist(place, middle)), name
        else:
            corners.tags[middle].append(name)


def _numbers(
    layout: Layout, left: float, top: float, width: float, height: float
) -> dict[Layer, tuple[Primitive, ...]]:
    rows, columns = map(range, layout.extent)
    room = _NUMBERS_ROOM - 0.04
    return {
        "rows": (
            Path("backing", (rectangle(left, top, room, height),)),
            *(
                Lettering("number", (left + room / 2, n + 0.5), str(n + 1), 0.25, "quiet")
                for n in rows
            ),
        ),
        "columns": (
            Path("backing", (rectangle(left, top, width, room),)),
            *(
                Lettering("number", (n + 0.5, top + 0.2), str(n + 1), 0.25, "quiet")
                for n in columns
            ),
        ),
    }
