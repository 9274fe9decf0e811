"""The items of ISS text that are clues, each as our rules."""

import re
from base64 import urlsafe_b64decode
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, groupby, product
from string import ascii_letters, digits
from urllib.parse import unquote

from grader.base.bits import Cell, bitset
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule
from grader.readers.setters.iss_items import Args, number
from grader.rules.cages.combinations import EqualityCage, Lunchbox, RellikCage
from grader.rules.cages.counts import (
    CountingCircles,
    DigitCount,
    DigitTally,
    DistinctCount,
    SameDigitSets,
    look_and_say,
)
from grader.rules.cages.killer import Cage
from grader.rules.cages.regions import ExtraRegion
from grader.rules.cages.sums import EqualSums, WeightedSum
from grader.rules.cells.indexers import ColumnIndexer, RowIndexer
from grader.rules.custom.spelt_out import (
    AllPairsLine,
    Candidates,
    MachineLine,
    PairLine,
    PatternLine,
)
from grader.rules.dots.dots import XV, BlackDot, WhiteDot
from grader.rules.dots.quadruples import Quadruple
from grader.rules.dots.signs import GreaterThan
from grader.rules.lines.arrows import Arrow, DoubleArrow
from grader.rules.lines.between import BetweenLine, LockoutLine
from grader.rules.lines.groups import EntropicLine, ModularLine, ParityLine
from grader.rules.lines.palindromes import Palindrome
from grader.rules.lines.renbans import Renban
from grader.rules.lines.sequences import ValueIndexer
from grader.rules.lines.sums import RegionSumLine, SumLine, Zipper
from grader.rules.lines.thermometers import Thermometer
from grader.rules.lines.whispers import Whisper
from grader.rules.outside.little_killers import LittleKiller
from grader.rules.outside.ranks import FullRank
from grader.rules.outside.sandwiches import SandwichSum
from grader.rules.outside.views import HiddenSkyscraper, NumberedRoom, Skyscraper, XSum

Cells = tuple[Cell, ...]
Reader = Callable[[Args], Iterable[Rule]]

BASE64 = ascii_letters[26:] + ascii_letters[:26] + digits + "-_"

# Items that are their cells alone; that are a number and then cells; that look along a line.
PLAIN: dict[str, Callable[[Cells], Rule]] = {
    "Thermo": Thermometer,
    "Palindrome": Palindrome,
    "Between": BetweenLine,
    "Renban": Renban,
    "AllDifferent": ExtraRegion,
    "Zipper": Zipper,
    "Entropic": EntropicLine,
    "Arrow": Arrow,
    "DoubleArrow": DoubleArrow,
    "EqualityCage": EqualityCage,
    "CountingCircles": CountingCircles,
    "CountDistinct": DistinctCount,
    "ValueIndexing": ValueIndexer,
}
NUMBERED: dict[str, Callable[[Cells, int], Rule]] = {
    "Lockout": LockoutLine,
    "Lunchbox": Lunchbox,
    "RellikCage": RellikCage,
}
OUTSIDE: dict[str, Callable[[Cells, int], Rule]] = {
    "Skyscraper": Skyscraper,
    "HiddenSkyscraper": HiddenSkyscraper,
    "XSum": XSum,
    "NumberedRoom": NumberedRoom,
    "FullRank": FullRank,
}
_IDLE_ALONE = ("Thermo", "Palindrome", "Between", "Renban", "AllDifferent", "Zipper", "Entropic")


def bits_of(key: str) -> int:
    """Six bits to a character, the least significant first."""
    if not set(key) <= set(BASE64) or len(key) > 1_000:
        raise InputError(f"the key {quoted(key)} is damaged")
    return sum(BASE64.index(symbol) << 6 * place for place, symbol in enumerate(key))


def killer_direction(cell: Cell, layout: Layout) -> str | None:
    """The way that a little killer runs from a cell at the edge."""
    (row, column), last = layout.positions[cell], layout.size - 1
    ways = {"down-right": not column, "down-left": not row, "up-left": column == last}
    return next((way for way, fits in (ways | {"up-right": row == last}).items() if fits), None)


def _plain(name: str) -> Reader:
    def read(args: Args) -> list[Rule]:
        if name == "Entropic" and args.layout.size != 9:
            raise InputError("it needs a grid of size 9")
        cells = args.cells()
        return [] if len(cells) == 1 and name in _IDLE_ALONE else [PLAIN[name](cells)]

    return read


def _numbered(kind: Callable[[Cells, int], Rule], usual: int | None = None) -> Reader:
    def read(args: Args) -> list[Rule]:
        value = args.number(usual)
        return [kind(args.cells(), value)]

    return read


def _line(args: Args) -> Cells:
    name = args.text()
    found = re.fullmatch("([RC])([1-9a-g]|1[0-6])", name, re.IGNORECASE)
    if not found or any(args.shift):
        raise InputError(f"expected a row or a column that is not shifted, found {quoted(name)}")
    first = args.cell(f"R{found[2]}C1" if found[1] in "Rr" else f"R1C{found[2]}")
    size = args.layout.size
    return tuple(range(first, first + size) if found[1] in "Rr" else range(first, size**2, size))


def _outside(kind: Callable[[Cells, int], Rule]) -> Reader:
    def read(args: Args) -> list[Rule]:
        line, values = _line(args), (args.text(), args.text())
        return [kind(line[::way], number(v)) for way, v in zip((1, -1), values, strict=True) if v]

    return read


def _on_borders(kind: Callable[[Cells], Rule]) -> Reader:
    def read(args: Args) -> list[Rule]:
        borders, cells = set(args.layout.borders), dict.fromkeys(args.cells())
        pairs = [pair for pair in combinations(cells, 2) if (min(pair), max(pair)) in borders]
        if not pairs:
            raise InputError("no two of its cells share a side")
        return list(map(kind, pairs))

    return read


def _groups(args: Args) -> Iterator[tuple[list[str], str]]:
    """The names in each group of a custom item, and its label."""
    label = ""
    for is_mark, names in groupby(args.rest(), lambda name: name[:1] in ("", "_")):
        if not is_mark:
            yield list(names), label
        else:
            label = next((unquote(name[1:]) for name in reversed(list(names)) if name), label)


def _pairs(kind: type[PairLine], swapped: bool = False) -> Reader:
    def read(args: Args) -> Iterator[Rule]:
        key = args.text()
        bits = bits_of(key.translate(str.maketrans("-_", "_-")) if swapped else key)
        every = enumerate(product(args.layout.digits, repeat=2))
        pairs = frozenset(pair for place, pair in every if bits >> place & 1)
        for names, label in _groups(args):
            yield kind.of(map(args.cell, names), pairs, args.layout, label)

    return read


def _regex(args: Args) -> Iterator[Rule]:
    key = args.text()
    try:
        if "%" not in key and not set(key) <= {*BASE64, "="}:
            raise ValueError
        pattern = unquote(key) if "%" in key else urlsafe_b64decode(key + "==").decode("ascii")
    except ValueError:
        raise InputError("its pattern is damaged") from None
    for names, _ in _groups(args):
        yield PatternLine(tuple(map(args.cell, names)), "".join(pattern.split()) or "()")


def _machine(args: Args) -> Iterator[Rule]:
    key = args.text().rstrip("=") or "AAA"  # a machine with no states
    return (MachineLine.of(args.lists(names), key, label) for names, label in _groups(args))


def _candidates(args: Args) -> Iterator[Rule]:
    for cell, *values in (arg.split("_") for arg in args.rest() if arg):
        if not values or not all(number(value) in args.layout.digits for value in values):
            raise InputError(f"{quoted(cell)} needs digits from 1 to {args.layout.size}")
        yield Candidates([args.cell(cell)], bitset(map(number, values)))


def _cage(args: Args) -> Iterator[Rule]:
    total, cells = args.number(0), args.cells()
    counted_twice = len(set(cells)) < len(cells)
    yield Cage(set(cells), None if counted_twice else total or None)
    if counted_twice and total:
        yield WeightedSum(cells, (1,) * len(cells), total)


def _sum(args: Args) -> Iterator[Rule]:
    (total, *factors), cells = args.text().replace("_=_", "_", 1).split("_"), args.cells()
    if factors and len(factors) != len(cells):
        raise InputError(f"it has {len(factors)} factors for {len(cells)} cells")
    yield WeightedSum(cells, tuple(map(number, factors)) or (1,) * len(cells), number(total))


def _pill_arrow(args: Args) -> Iterator[Rule]:
    count, cells = args.number(), args.cells()
    if count not in (2, 3):
        raise InputError("a pill has 2 or 3 cells")
    yield Arrow((*sorted(cells[:count]), *cells[count:]), count)


def _region_sum(args: Args) -> Iterator[Rule]:
    cells, boxes = args.cells(), [h.cells for h in args.layout.houses if h.kind == "box"]
    if not boxes:
        raise InputError("the grid has no boxes or regions")
    pieces = [tuple(own) for _, own in groupby(cells, lambda c: [c in box for box in boxes])]
    if len(pieces) > 1:  # unlike ours, a loop is cut where it starts
        yield EqualSums.of(pieces) if cells[0] == cells[-1] else RegionSumLine(cells)


def _sum_line(args: Args) -> Iterator[Rule]:
    total, loop = args.number(), args.left[-1:] == ["LOOP"]
    del args.left[len(args.left) - loop :]
    yield SumLine(args.cells(), total, loop)


def _quadruple(args: Args) -> Iterator[Rule]:
    corner, size = args.cell(args.text()), args.layout.size
    if values := list(map(number, args.rest())):
        yield Quadruple([corner, corner + 1, corner + size, corner + size + 1], values)


def _contains(or_more: bool) -> Reader:
    def read(args: Args) -> list[Rule]:
        values = list(map(number, args.text().split("_")))
        return [DigitCount(args.cells(), [DigitTally(d, values.count(d), or_more) for d in values])]

    return read


def _look_and_say(args: Args) -> Iterator[Rule]:
    tallies = look_and_say(args.text())
    yield DigitCount(args.cells(), tallies)


def _same_values(args: Args) -> Iterator[Rule]:
    count, cells = args.number(), args.cells()
    if count < 2 or len(cells) % count:
        raise InputError(f"its {len(cells)} cells do not make {count} equal runs")
    yield SameDigitSets(cells, (len(cells) // count,) * count)


def _indexing(args: Args) -> Iterator[Rule]:
    if (kind := args.text()) not in ("R", "C"):
        raise InputError(f"expected R or C, found {quoted(kind)}")
    return map(RowIndexer if kind == "R" else ColumnIndexer, args.cells())


def _sandwich(args: Args) -> Iterator[Rule]:
    total = args.number()
    yield SandwichSum(_line(args), total)


def _little_killer(args: Args) -> Iterator[Rule]:
    total, cell, layout = args.number(), args.cell(args.text()), args.layout
    if any(args.shift) or not (direction := killer_direction(cell, layout)):
        raise InputError("it must start at the edge, and cannot be shifted")
    yield LittleKiller.entering(layout.positions[cell], direction, total, layout)


CLUES: dict[str, Reader] = {
    **{name: _plain(name) for name in PLAIN},
    **{name: _numbered(kind) for name, kind in NUMBERED.items()},
    **{name: _outside(kind) for name, kind in OUTSIDE.items()},
    "Given": _candidates,
    "Whisper": _numbered(Whisper, 5),
    "Modular": _numbered(
        lambda cells, m: ParityLine(cells) if m == 2 else ModularLine(cells, m), 3
    ),
    "PillArrow": _pill_arrow,
    "RegionSumLine": _region_sum,
    "SumLine": _sum_line,
    "Cage": _cage,
    "Sum": _sum,
    "EqualSum": lambda args: [EqualSums.of(args.lists(args.rest()))],
    "WhiteDot": _on_borders(WhiteDot),
    "BlackDot": _on_borders(BlackDot),
    "X": _on_borders(lambda pair: XV(pair, "X")),
    "V": _on_borders(lambda pair: XV(pair, "V")),
    "GreaterThan": _on_borders(lambda pair: GreaterThan(*pair)),
    "Quad": _quadruple,
    "ContainAtLeast": _contains(or_more=True),
    "ContainExact": _contains(or_more=False),
    "LookAndSay": _look_and_say,
    "SameValues": _same_values,
    "Indexing": _indexing,
    "Sandwich": _sandwich,
    "LittleKiller": _little_killer,
    "Pair": _pairs(PairLine),
    "PairX": _pairs(AllPairsLine),
    "Binary": _pairs(PairLine, swapped=True),
    "BinaryX": _pairs(AllPairsLine, swapped=True),
    "Regex": _regex,
    "NFA": _machine,
}
