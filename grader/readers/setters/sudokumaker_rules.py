"""SudokuMaker's constraints, by their numbered types, each as our rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.puzzle.layout import Layout, Position
from grader.puzzle.rule import Rule
from grader.readers.setters.common import Cells, clue
from grader.readers.setters.values import (
    Object,
    as_flag,
    as_list,
    as_number,
    as_object,
    is_off,
    line_from,
    number_or,
)
from grader.rules.cages.counts import look_and_say
from grader.rules.cages.sums import EqualSums
from grader.rules.lines.groups import cycling
from grader.rules.notation import MAX_CLUE_CELLS
from grader.rules.outside.little_killers import DIRECTIONS, LittleKiller

Stored = tuple[int, Object]  # a constraint, after its type
Reader = Callable[[Object, Layout], Iterable[Rule]]


def objects(value: object) -> list[Object]:
    return [as_object(own) for own in as_list(value)]


def edge_of(own: Object, layout: Layout) -> Cells:
    """Each row has the edges left of its cells, and then those below them."""
    row, place = divmod(as_number(own.get("edge")), 2 * layout.size)
    below, column = divmod(place, layout.size)
    other = (row + 1, column) if below else (row, column - 1)
    return tuple(sorted(_at([(row, column), other], layout)))


def _at(spots: Iterable[Position], layout: Layout) -> list[Cell]:
    try:
        return [layout.cell_at[spot] for spot in spots]
    except KeyError:
        raise InputError("a clue is not on the board") from None


def _cells(value: object, layout: Layout) -> Cells:
    return tuple(_at((divmod(as_number(n), layout.size) for n in as_list(value)), layout))


def _paths(value: object, layout: Layout, fewest: int = 2) -> list[Cells]:
    return [path for own in as_list(value) if len(path := _cells(own, layout)) >= fewest]


def _switch(key: str, *fields: object) -> Reader:
    return lambda stored, layout: [clue(key, *fields)]


def _marked(key: str) -> Reader:
    return lambda stored, layout: [clue(key, cell) for cell in _cells(stored.get("cells"), layout)]


def _area(key: str, fewest: int) -> Reader:
    return lambda stored, layout: _lines(key, fewest)({"lines": [stored.get("cells")]}, layout)


def _lines(key: str, fewest: int = 2) -> Reader:
    return lambda stored, at: [clue(key, own) for own in _paths(stored.get("lines"), at, fewest)]


def _dots(key: str, usual: int | None = None) -> Reader:
    return lambda stored, layout: [
        clue(key, edge_of(dot, layout), as_number(dot.get("value", usual)))
        for dot in objects(stored.get("clues"))
    ]


def _pair_sums(stored: Object, layout: Layout) -> Iterator[Rule]:
    for dot in objects(stored.get("clues")):
        cells, total = edge_of(dot, layout), as_number(dot.get("value"))
        letter = {5: "V", 10: "X"}.get(total)
        yield clue("xv", cells, letter) if letter else clue("sums", cells, (1, 1), total)


def _masks(stored: Object, layout: Layout) -> list[int]:
    masks = as_list(stored.get("groups"))
    if not masks or not all(type(mask) is int and mask > 0 for mask in masks):
        raise InputError("expected groups of digits")
    return [mask & (2 << layout.size) - 2 for mask in masks if isinstance(mask, int)]


def _thermometers(stored: Object, layout: Layout) -> Iterator[Rule]:
    key = "slow-thermometers" if as_flag(stored.get("slow")) else "thermometers"
    return (clue(key, path) for path in _paths(stored.get("thermometers"), layout))


def _cages(stored: Object, layout: Layout) -> Iterator[Rule]:
    for cage in objects(stored.get("cages")):
        if cells := _cells(cage.get("cells"), layout):
            yield clue("cages", cells, number_or(cage.get("value"), 0) or None)


def _look_and_say(stored: Object, layout: Layout) -> Iterator[Rule]:
    for cage in objects(stored.get("cages")):
        if not is_off(cage.get("value")):
            yield clue(
                "digit-counts", _cells(cage.get("cells"), layout), look_and_say(str(cage["value"]))
            )


def _clones(stored: Object, layout: Layout) -> Iterator[Rule]:
    return (clue("clones", cells[:-1], cells[1:]) for cells in _paths(stored.get("groups"), layout))


def _quadruples(stored: Object, layout: Layout) -> Iterator[Rule]:
    for own in objects(stored.get("clues")):
        row, column = divmod(as_number(own.get("corner")), layout.size + 1)
        if digits := [as_number(digit) for digit in as_list(own.get("digits"))]:
            spots = [(r, c) for r in (row - 1, row) for c in (column - 1, column)]
            yield clue("quadruples", _at(spots, layout), digits)


def _whispers(stored: Object, layout: Layout) -> Iterator[Rule]:
    gap = number_or(stored.get("minDifference"), (layout.size + 1) // 2)
    return (clue("whispers", path, gap) for path in _paths(stored.get("lines"), layout))


def _walks(steps: Sequence[tuple[Cell, Cell]], cells: Iterable[Cell]) -> Iterator[Cells]:
    """For each set of cells that these steps join, a walk through it that may double back."""
    beside: dict[Cell, list[Cell]] = {cell: [] for cell in cells}
    for one, other in steps:
        beside[one].append(other)
        beside[other].append(one)
    seen: set[Cell] = set()
    for start in beside:
        walk, trail, end = [], [start] * (start not in seen), 0
        while trail:
            walk.append(trail[-1])
            end = end if trail[-1] in seen else len(walk)
            seen.add(trail[-1])
            onward = [cell for cell in beside[trail[-1]] if cell not in seen]
            trail = trail + onward[:1] if onward else trail[:-1]
        if walk:
            yield tuple(walk[:end])


def _merged(stored: Object, layout: Layout) -> Iterator[tuple[Cells, list[Cells]]]:
    """Lines that share a cell are one: a walk through each such figure, and its lines."""
    paths = _paths(stored.get("lines"), layout)
    if sum(map(len, paths)) > 10 * MAX_CLUE_CELLS:
        raise InputError(f"its lines are past the limit of {10 * MAX_CLUE_CELLS:,} cells")
    for walk in _walks([step for path in paths for step in pairwise(path)], sum(paths, ())):
        own = [path for path in paths if path[0] in walk]
        yield own[0] if len(own) == 1 else walk, own


def _region_sums(stored: Object, layout: Layout) -> Iterator[Rule]:
    home = {cell: house for house in layout.houses if house.kind == "box" for cell in house.cells}
    for walk, paths in _merged(stored, layout):
        steps = [step for path in paths for step in pairwise(path)]
        if as_flag(stored.get("singleRegionTotals")):
            steps = [(one, other) for one in set(walk) for other in set(walk)]
        inside = [(one, other) for one, other in steps if home.get(one) == home.get(other)]
        pieces = sorted(sorted(set(piece)) for piece in _walks(inside, walk))
        if len(pieces) > 1:
            line = clue("region-sum-lines", walk)
            is_plain = sorted(map(sorted, line.pieces(layout))) == pieces
            yield line if is_plain else EqualSums.of(list(map(tuple, pieces)))


def _group_lines(stored: Object, layout: Layout) -> Iterator[Rule]:
    paths = _paths(stored.get("lines"), layout)
    return (cycling(path, _masks(stored, layout), layout) for path in paths)


def _lockouts(stored: Object, layout: Layout) -> Iterator[Rule]:
    return (
        clue("lockout-lines", path, layout.size // 2)
        for path in _paths(stored.get("lines"), layout)
    )


def _arrows(stored: Object, layout: Layout) -> Iterator[Rule]:
    for bulb in objects(stored.get("bulbsWithArrows")):
        circle = sorted(_cells(bulb.get("bulbCells"), layout))
        for _, *shaft in _paths(bulb.get("arrows"), layout):
            yield clue("arrows", (*circle, *shaft), len(circle))


def _outer(stored: Object, layout: Layout) -> Iterator[tuple[Position, int, Object]]:
    for own in objects(stored.get("clues")):
        if not is_off(own.get("value")):
            row, column = divmod(as_number(own.get("outerCell")), layout.size + 2)
            yield (row - 1, column - 1), as_number(own["value"]), own


def _outside(key: str) -> Reader:
    def read(stored: Object, layout: Layout) -> Iterator[Rule]:
        for spot, value, own in _outer(stored, layout):
            if own.get("diagonal"):
                raise InputError("not supported: such a clue along a diagonal")
            cells = line_from(spot, layout)
            yield clue(key, tuple(sorted(cells)) if key == "sandwiches" else cells, value)

    return read


def _little_killers(stored: Object, layout: Layout) -> Iterator[Rule]:
    for (row, column), total, own in _outer(stored, layout):
        ways = [
            (start, way)
            for way, (down, right) in DIRECTIONS.items()
            if own.get("diagonal") == -down * right
            if (start := (row + down, column + right)) in layout.cell_at
        ]
        if len(ways) != 1:
            raise InputError("a little killer points along no diagonal")
        yield LittleKiller.entering(*ways[0], total, layout)


READERS: dict[int, Reader] = {
    10: _switch("diagonal", False),
    11: _switch("diagonal", True),
    12: _switch("anti-king"),
    13: _switch("anti-knight"),
    14: _switch("disjoint"),
    16: lambda stored, layout: [clue("every-2x2", _masks(stored, layout))],
    100: _marked("even"),
    101: _marked("odd"),
    102: _marked("maximum"),
    103: _marked("minimum"),
    200: _dots("white-dots", 1),
    201: _dots("black-dots", 2),
    202: _pair_sums,
    300: _thermometers,
    301: _cages,
    302: _clones,
    303: _quadruples,
    304: _look_and_say,
    305: _area("extra-regions", 2),
    306: _area("counting-circles", 1),
    400: lambda stored, layout: (clue("renbans", walk) for walk, _ in _merged(stored, layout)),
    401: _whispers,
    402: _lines("palindromes"),
    403: _lines("between-lines", 3),
    404: _region_sums,
    405: _lines("step-lines"),
    406: _group_lines,
    407: _lockouts,
    408: _arrows,
    409: _lines("double-arrows", 3),
    500: _little_killers,
    501: _outside("sandwiches"),
    502: _outside("x-sums"),
    503: _outside("skyscrapers"),
    504: _outside("numbered-rooms"),
    600: _marked("row-indexers"),
    601: _marked("column-indexers"),
}
