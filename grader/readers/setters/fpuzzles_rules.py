"""The keys of f-puzzles' JSON that are rules, each as one of ours."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout, Position
from grader.puzzle.rule import Rule
from grader.readers.setters.values import (
    Object,
    as_cells,
    as_flag,
    as_list,
    as_number,
    as_object,
    as_paths,
    as_text,
    is_off,
    line_from,
    number_or,
)
from grader.rules.cages.killer import Cage
from grader.rules.cages.regions import Clone, ExtraRegion
from grader.rules.cells.indexers import BoxIndexer, ColumnIndexer, RowIndexer
from grader.rules.cells.marks import Even, Maximum, Minimum, Odd
from grader.rules.dots.dots import XV, BlackDot, WhiteDot
from grader.rules.dots.negative import AllBlackDotsGiven, AllXVGiven, NonConsecutive
from grader.rules.dots.quadruples import Quadruple
from grader.rules.lines.arrows import Arrow, DoubleArrow
from grader.rules.lines.between import BetweenLine, LockoutLine
from grader.rules.lines.groups import EntropicLine, ModularLine
from grader.rules.lines.palindromes import Palindrome
from grader.rules.lines.renbans import Nabner, Renban
from grader.rules.lines.sums import RegionSumLine, Zipper
from grader.rules.lines.thermometers import SlowThermometer, Thermometer
from grader.rules.lines.whispers import Whisper
from grader.rules.outside.little_killers import DIRECTIONS, LittleKiller
from grader.rules.outside.sandwiches import SandwichSum
from grader.rules.outside.views import Skyscraper, XSum
from grader.rules.whole_grid.houses import Diagonal, Disjoint
from grader.rules.whole_grid.moves import AntiKing, AntiKnight

Reader = Callable[[Object, Layout], Iterable[Rule]]

FLAGS: dict[str, Rule] = {
    "diagonal+": Diagonal(rising=True),
    "diagonal-": Diagonal(rising=False),
    "antiking": AntiKing(),
    "antiknight": AntiKnight(),
    "disjointgroups": Disjoint(),
    "nonconsecutive": NonConsecutive(),
}
NEGATIVES: dict[str, Rule] = {"xv": AllXVGiven(), "ratio": AllBlackDotsGiven()}
CELL_MARKS: dict[str, Callable[[Cell], Rule]] = {
    "odd": Odd,
    "even": Even,
    "minimum": Minimum,
    "maximum": Maximum,
}
LINES: dict[str, Callable[[tuple[Cell, ...]], Rule]] = {
    "thermometer": Thermometer,
    "palindrome": Palindrome,
    "betweenline": BetweenLine,
    "renban": Renban,
    "zipperline": Zipper,
    "doublearrow": DoubleArrow,
    "entropicline": EntropicLine,
    "slowthermometer": SlowThermometer,
    "nabner": Nabner,
}
INDEXERS: dict[str, Callable[[Cell], Rule]] = {
    "rowindexer": RowIndexer,
    "columnindexer": ColumnIndexer,
    "boxindexer": BoxIndexer,
}
HEADINGS = {"UL": "up-left", "UR": "up-right", "DL": "down-left", "DR": "down-right"}
_LOOKS = ("outlineC", "fontC", "baseC", "width", "height", "size", "angle")
_ANY_CELL = re.compile(r"R([0-9]{1,2})C([0-9]{1,2})", re.IGNORECASE)


def read_rules(key: str, value: object, layout: Layout) -> Iterator[Rule]:
    """The rules under one of RULE_KEYS."""
    if key in FLAGS:
        yield from [FLAGS[key]] * as_flag(value)
    elif key == "negative":
        for name in map(as_text, as_list(value)):
            if name not in NEGATIVES:
                raise InputError(f"the negative constraint {quoted(name)} is not supported")
            yield NEGATIVES[name]
    else:
        keys, read = _CLUES[key]
        for clue in as_list(value):
            for rule in read(as_object(clue, [*keys.split(), *_LOOKS]), layout):
                rule.check(layout)
                yield rule


def _cells(clue: Object, layout: Layout) -> tuple[Cell, ...]:
    return as_cells(clue.get("cells"), layout)


def _paths(clue: Object, layout: Layout) -> list[tuple[Cell, ...]]:
    """A path of one cell, left by a stray click, says nothing."""
    return [path for path in as_paths(clue.get("lines"), layout) if len(path) > 1]


def _outside(clue: Object) -> Position:
    match = _ANY_CELL.fullmatch(name := as_text(clue.get("cell")))
    if not match:
        raise InputError(f"{quoted(name)} is not a cell's name, such as R0C4")
    return int(match[1]) - 1, int(match[2]) - 1


def _lines(kind: Callable[[tuple[Cell, ...]], Rule]) -> Reader:
    return lambda clue, layout: map(kind, _paths(clue, layout))


def _marked(kind: Callable[[Cell], Rule]) -> Reader:
    return lambda clue, layout: [kind(layout.cell_named(as_text(clue.get("cell"))))]


def _dots(kind: Callable[[tuple[Cell, ...], int], Rule], usual: int) -> Reader:
    return lambda clue, layout: [kind(_cells(clue, layout), number_or(clue.get("value"), usual))]


def _extra_region(clue: Object, layout: Layout) -> Iterator[Rule]:
    if len(cells := _cells(clue, layout)) != 1:
        yield ExtraRegion(cells)


def _cage(clue: Object, layout: Layout) -> Iterator[Rule]:
    yield Cage(_cells(clue, layout), number_or(clue.get("value"), 0) or None)


def _little_killer(clue: Object, layout: Layout) -> Iterator[Rule]:
    if is_off(clue.get("value")):
        return
    heading = as_text(clue.get("direction"))
    if heading not in HEADINGS:
        raise InputError(f"expected UL, UR, DL or DR, found {quoted(heading)}")
    (row, column), (down, right) = _outside(clue), DIRECTIONS[HEADINGS[heading]]
    start, total = (row + down, column + right), as_number(clue["value"])
    rule = LittleKiller.entering(start, HEADINGS[heading], total, layout)
    if (cells := _cells(clue, layout)) and sorted(cells) != sorted(rule.cells):
        raise InputError(f"the cells listed for {clue['cell']} are not those that it points at")
    yield rule


def _looking_in(kind: Callable[[tuple[Cell, ...], int], Rule]) -> Reader:
    return lambda clue, layout: (
        kind(line_from(_outside(clue), layout), as_number(value))
        for value in [clue.get("value")]
        if not is_off(value)
    )


def _indexers(kind: Callable[[Cell], Rule]) -> Reader:
    return lambda clue, layout: map(kind, _cells(clue, layout))


def _lockout(clue: Object, layout: Layout) -> Iterator[Rule]:
    return (LockoutLine(path, layout.size // 2) for path in _paths(clue, layout))


def _arrow(clue: Object, layout: Layout) -> Iterator[Rule]:
    circle = _cells(clue, layout)
    for start, *shaft in _paths(clue, layout):
        if start not in circle:
            raise InputError(f"the line from {layout.names[start]} does not start on its circle")
        for (row, column), after in pairwise(layout.positions[cell] for cell in circle):
            if after[0] < row or after[1] < column:
                pill = f"the pill at {layout.names[circle[0]]}"
                raise InputError(f"{pill} is stored backwards, so its number is in doubt")
        yield Arrow((*circle, *shaft), len(circle))


def _whispers(clue: Object, layout: Layout) -> Iterator[Rule]:
    gap = number_or(clue.get("value"), Whisper.usual(layout))
    return (Whisper(path, gap) for path in _paths(clue, layout))


def _region_sum(clue: Object, layout: Layout) -> Iterator[Rule]:
    for path in _paths(clue, layout):
        if path[0] == path[-1]:
            loop = f"the loop at {layout.names[path[0]]}"
            raise InputError(f"the format does not say whether {loop} is cut there; use YAML")
        yield RegionSumLine(path)


def _xv(clue: Object, layout: Layout) -> Iterator[Rule]:
    if not is_off(letter := clue.get("value")):
        yield XV(_cells(clue, layout), as_text(letter).upper())


def _quadruple(clue: Object, layout: Layout) -> Iterator[Rule]:
    if digits := [as_number(value) for value in as_list(clue.get("values"))]:
        yield Quadruple(_cells(clue, layout), digits)


def _clone(clue: Object, layout: Layout) -> Iterator[Rule]:
    yield Clone(_cells(clue, layout), as_cells(clue.get("cloneCells"), layout))


# For each list of clues: the keys that its objects have, and their reader.
_CLUES: dict[str, tuple[str, Reader]] = {
    "extraregion": ("cells", _extra_region),
    "killercage": ("cells value", _cage),
    "littlekillersum": ("cell direction cells value", _little_killer),
    "sandwichsum": ("cell value", _looking_in(lambda line, n: SandwichSum(tuple(sorted(line)), n))),
    "skyscraper": ("cell value", _looking_in(Skyscraper)),
    "xsum": ("cell value", _looking_in(XSum)),
    "arrow": ("cells lines", _arrow),
    **{key: ("lines", _lines(kind)) for key, kind in LINES.items()},
    "modularline": ("lines", _lines(lambda path: ModularLine(path, 3))),
    "lockout": ("lines", _lockout),
    **{key: ("cells", _indexers(kind)) for key, kind in INDEXERS.items()},
    "whispers": ("lines value", _whispers),
    "regionsumline": ("lines", _region_sum),
    "difference": ("cells value", _dots(WhiteDot, 1)),
    "ratio": ("cells value", _dots(BlackDot, 2)),
    "xv": ("cells value", _xv),
    "quadruple": ("cells values", _quadruple),
    "clone": ("cells cloneCells", _clone),
    **{key: ("cell", _marked(kind)) for key, kind in CELL_MARKS.items()},
}
RULE_KEYS = (*FLAGS, "negative", *_CLUES)
