"""SudokuMaker's constraints, by their numbered types, each as our rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.puzzle.layout import Layout, Position
from grader.puzzle.rule import Rule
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
from grader.rules.cages.counts import CountingCircles, DigitCount, look_and_say
from grader.rules.cages.killer import Cage
from grader.rules.cages.regions import Clone, ExtraRegion
from grader.rules.cages.sums import EqualSums, WeightedSum
from grader.rules.cells.indexers import ColumnIndexer, RowIndexer
from grader.rules.cells.marks import Even, Maximum, Minimum, Odd
from grader.rules.dots.dots import XV, XV_TOTALS, BlackDot, WhiteDot
from grader.rules.dots.quadruples import Quadruple
from grader.rules.lines.arrows import Arrow, DoubleArrow
from grader.rules.lines.between import BetweenLine, LockoutLine
from grader.rules.lines.groups import cycling
from grader.rules.lines.palindromes import Palindrome
from grader.rules.lines.renbans import Renban
from grader.rules.lines.sequences import StepLine
from grader.rules.lines.sums import RegionSumLine
from grader.rules.lines.thermometers import SlowThermometer, Thermometer
from grader.rules.lines.whispers import Whisper
from grader.rules.notation import MAX_CLUE_CELLS
from grader.rules.outside.little_killers import DIRECTIONS, LittleKiller
from grader.rules.outside.sandwiches import SandwichSum
from grader.rules.outside.views import NumberedRoom, Skyscraper, XSum
from grader.rules.whole_grid.areas import EverySquare
from grader.rules.whole_grid.houses import Diagonal, Disjoint
from grader.rules.whole_grid.moves import AntiKing, AntiKnight

Cells = tuple[Cell, ...]
Stored = tuple[int, Object]  # a constraint, after its type
Reader = Callable[[Object, Layout], Iterable[Rule]]


def objects(value: object) -> list[Object]:
    return [as_object(own) for own in as_list(value)]


def edge_of(clue: Object, layout: Layout) -> Cells:
    """Each row has the edges left of its cells, and then those below them."""
    row, place = divmod(as_number(clue.get("edge")), 2 * layout.size)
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


def _switch(rule: Rule) -> Reader:
    return lambda stored, layout: [rule]


def _marked(kind: Callable[[Cell], Rule]) -> Reader:
    return lambda stored, layout: map(kind, _cells(stored.get("cells"), layout))


def _area(kind: Callable[[Cells], Rule], fewest: int) -> Reader:
    return lambda stored, layout: map(kind, _paths([stored.get("cells")], layout, fewest))


def _lines(kind: Callable[[Cells], Rule], fewest: int = 2) -> Reader:
    return lambda stored, layout: map(kind, _paths(stored.get("lines"), layout, fewest))


def _dots(kind: Callable[[Cells, int], Rule], usual: int | None = None) -> Reader:
    return lambda stored, layout: (
        kind(edge_of(clue, layout), as_number(clue.get("value", usual)))
        for clue in objects(stored.get("clues"))
    )


def _pair_sum(cells: Cells, total: int) -> Rule:
    letters = [letter for letter, own in XV_TOTALS.items() if own == total]
    return XV(cells, letters[0]) if letters else WeightedSum(cells, (1, 1), total)


def _masks(stored: Object, layout: Layout) -> list[int]:
    masks = as_list(stored.get("groups"))
    if not masks or not all(type(mask) is int and mask > 0 for mask in masks):
        raise InputError("expected groups of digits")
    return [mask & (2 << layout.size) - 2 for mask in masks if isinstance(mask, int)]


def _thermometers(stored: Object, layout: Layout) -> Iterator[Rule]:
    kind = SlowThermometer if as_flag(stored.get("slow")) else Thermometer
    return map(kind, _paths(stored.get("thermometers"), layout))


def _cages(stored: Object, layout: Layout) -> Iterator[Rule]:
    for cage in objects(stored.get("cages")):
        if cells := _cells(cage.get("cells"), layout):
            yield Cage(cells, number_or(cage.get("value"), 0) or None)


def _look_and_say(stored: Object, layout: Layout) -> Iterator[Rule]:
    for cage in objects(stored.get("cages")):
        if not is_off(cage.get("value")):
            yield DigitCount(_cells(cage.get("cells"), layout), look_and_say(str(cage["value"])))


def _clones(stored: Object, layout: Layout) -> Iterator[Rule]:
    return (Clone(cells[:-1], cells[1:]) for cells in _paths(stored.get("groups"), layout))


def _quadruples(stored: Object, layout: Layout) -> Iterator[Rule]:
    for clue in objects(stored.get("clues")):
        row, column = divmod(as_number(clue.get("corner")), layout.size + 1)
        if digits := [as_number(digit) for digit in as_list(clue.get("digits"))]:
            spots = [(r, c) for r in (row - 1, row) for c in (column - 1, column)]
            yield Quadruple(_at(spots, layout), digits)


def _whispers(stored: Object, layout: Layout) -> Iterator[Rule]:
    gap = number_or(stored.get("minDifference"), Whisper.usual(layout))
    return (Whisper(path, gap) for path in _paths(stored.get("lines"), layout))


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
            line = RegionSumLine(walk)
            is_plain = sorted(map(sorted, line.pieces(layout))) == pieces
            yield line if is_plain else EqualSums.of(list(map(tuple, pieces)))


def _group_lines(stored: Object, layout: Layout) -> Iterator[Rule]:
    paths = _paths(stored.get("lines"), layout)
    return (cycling(path, _masks(stored, layout), layout) for path in paths)


def _lockouts(stored: Object, layout: Layout) -> Iterator[Rule]:
    return (LockoutLine(path, layout.size // 2) for path in _paths(stored.get("lines"), layout))


def _arrows(stored: Object, layout: Layout) -> Iterator[Rule]:
    for bulb in objects(stored.get("bulbsWithArrows")):
        circle = sorted(_cells(bulb.get("bulbCells"), layout))
        for _, *shaft in _paths(bulb.get("arrows"), layout):
            yield Arrow((*circle, *shaft), len(circle))


def _outer(stored: Object, layout: Layout) -> Iterator[tuple[Position, int, Object]]:
    for clue in objects(stored.get("clues")):
        if not is_off(clue.get("value")):
            row, column = divmod(as_number(clue.get("outerCell")), layout.size + 2)
            yield (row - 1, column - 1), as_number(clue["value"]), clue


def _outside(kind: Callable[[Cells, int], Rule]) -> Reader:
    def read(stored: Object, layout: Layout) -> Iterator[Rule]:
        for spot, value, clue in _outer(stored, layout):
            if clue.get("diagonal"):
                raise InputError("not supported: such a clue along a diagonal")
            yield kind(line_from(spot, layout), value)

    return read


def _little_killers(stored: Object, layout: Layout) -> Iterator[Rule]:
    for (row, column), total, clue in _outer(stored, layout):
        ways = [
            (start, way)
            for way, (down, right) in DIRECTIONS.items()
            if clue.get("diagonal") == -down * right
            if (start := (row + down, column + right)) in layout.cell_at
        ]
        if len(ways) != 1:
            raise InputError("a little killer points along no diagonal")
        yield LittleKiller.entering(*ways[0], total, layout)


READERS: dict[int, Reader] = {
    10: _switch(Diagonal(rising=False)),
    11: _switch(Diagonal(rising=True)),
    12: _switch(AntiKing()),
    13: _switch(AntiKnight()),
    14: _switch(Disjoint()),
    16: lambda stored, layout: [EverySquare(_masks(stored, layout))],
    100: _marked(Even),
    101: _marked(Odd),
    102: _marked(Maximum),
    103: _marked(Minimum),
    200: _dots(WhiteDot, 1),
    201: _dots(BlackDot, 2),
    202: _dots(_pair_sum),
    300: _thermometers,
    301: _cages,
    302: _clones,
    303: _quadruples,
    304: _look_and_say,
    305: _area(ExtraRegion, 2),
    306: _area(CountingCircles, 1),
    400: lambda stored, layout: (Renban(walk) for walk, _ in _merged(stored, layout)),
    401: _whispers,
    402: _lines(Palindrome),
    403: _lines(BetweenLine, 3),
    404: _region_sums,
    405: _lines(StepLine),
    406: _group_lines,
    407: _lockouts,
    408: _arrows,
    409: _lines(DoubleArrow, 3),
    500: _little_killers,
    501: _outside(lambda cells, total: SandwichSum(tuple(sorted(cells)), total)),
    502: _outside(XSum),
    503: _outside(Skyscraper),
    504: _outside(NumberedRoom),
    600: _marked(RowIndexer),
    601: _marked(ColumnIndexer),
}
