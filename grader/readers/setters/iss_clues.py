"""The items of ISS text that are clues: one table, for reading them and for writing them."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, groupby, product
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from attrs import astuple

from grader.base.bits import bitset
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule
from grader.readers.setters.common import Cells, clue
from grader.readers.setters.iss_items import Args, Part, bits_of, key_of, line_name, number
from grader.rules.cages.counts import DigitTally, look_and_say
from grader.rules.cages.sums import EqualSums
from grader.rules.custom.spelt_out import AllPairsLine, MachineLine, PairLine, pairs_in
from grader.rules.outside.little_killers import LittleKiller

MAX_FACTOR = 100


class ItemForm(NamedTuple):
    """An item. What `write` gives for a rule holds only if `read` makes the same rule of it."""

    keys: str  # of the rules that it is written for
    read: Callable[[Args], Iterable[Rule]]
    write: Callable[[Any, Layout], list[Part]] = lambda rule, _: [rule.cells]


def _plain(key: str, fewest: int = 1) -> ItemForm:
    """Cells alone. With too few, it says nothing."""
    return ItemForm(
        key, lambda args: [clue(key, own) for own in [args.cells()] if len(own) >= fewest]
    )


def _numbered(key: str, usual: int | None = None) -> ItemForm:
    def read(args: Args) -> Iterator[Rule]:
        value = args.number(usual)
        yield clue(key, args.cells(), value)

    return ItemForm(key, read, lambda rule, _: [astuple(rule)[1], rule.cells])


def _outside(key: str) -> ItemForm:
    """A row or a column, and the clue at each of its ends."""

    def read(args: Args) -> list[Rule]:
        line, ends = args.line(), {1: args.text(), -1: args.text()}
        return [clue(key, line[::way], number(value)) for way, value in ends.items() if value]

    def write(rule: Any, layout: Layout) -> list[Part]:
        way = 1 if rule.cells[0] < rule.cells[1] else -1
        return [line_name(rule.cells, layout), *[rule.value, ""][::way]]

    return ItemForm(key, read, write)


def _borders(args: Args) -> list[Cells]:
    borders, cells = set(args.layout.borders), dict.fromkeys(args.cells())
    if pairs := [pair for pair in combinations(cells, 2) if (min(pair), max(pair)) in borders]:
        return [*pairs]
    raise InputError("no two of its cells share a side")


def _dots(key: str, value: int | str) -> ItemForm:
    return ItemForm(key, lambda args: [clue(key, pair, value) for pair in _borders(args)])


def _contains(or_more: bool) -> ItemForm:
    def read(args: Args) -> Iterator[Rule]:
        digits = list(map(number, args.text().split("_")))
        tallies = [DigitTally(digit, digits.count(digit), or_more) for digit in digits]
        yield clue("digit-counts", args.cells(), tallies)

    def write(rule: Any, _: Layout) -> list[Part]:
        return ["_".join(str(d) for d, times, _ in rule.tallies for _ in range(times)), rule.cells]

    return ItemForm("digit-counts", read, write)


def _groups(args: Args) -> Iterator[tuple[list[str], str]]:
    """The names in each group of a custom item, and its label."""
    label = ""
    for is_mark, names in groupby(args.rest(), lambda name: name[:1] in ("", "_")):
        if not is_mark:
            yield list(names), label
        else:
            label = next((unquote(name[1:]) for name in reversed(list(names)) if name), label)


def _label(rule: Any) -> list[Part]:
    name = quote(rule.label, safe="").replace(".", "%2E").replace("~", "%7E")
    return [f"_{name}"] if name else []


def _pairs(kind: type[PairLine], swapped: bool = False) -> ItemForm:
    def read(args: Args) -> Iterator[Rule]:
        bits = bits_of(args.text().translate(str.maketrans("-_", "_-") if swapped else {}))
        every = enumerate(product(args.layout.digits, repeat=2))
        pairs = frozenset(pair for place, pair in every if bits >> place & 1)
        for names, label in _groups(args):
            yield kind.of(map(args.cell, names), pairs, args.layout, label)

    def write(rule: PairLine, layout: Layout) -> list[Part]:
        pairs = pairs_in(rule.spelling, layout.size)
        if kind is AllPairsLine:  # its key must be symmetric
            pairs &= {pair[::-1] for pair in pairs}
        return [key_of(lambda *pair: pair in pairs, layout), *_label(rule), rule.cells]

    return ItemForm("" if swapped else kind.key, read, write)


def _regex(args: Args) -> Iterator[Rule]:
    key = args.text()
    try:
        if not re.fullmatch(r".*%.*|[\w=-]*", key, re.ASCII):
            raise ValueError
        pattern = unquote(key) if "%" in key else urlsafe_b64decode(key + "==").decode("ascii")
    except ValueError:
        raise InputError("its pattern is damaged") from None
    for names, _ in _groups(args):
        yield clue("pattern-lines", tuple(map(args.cell, names)), "".join(pattern.split()) or "()")


def _machine(args: Args) -> Iterator[Rule]:
    key = args.text().rstrip("=") or "AAA"  # a machine with no states
    return (MachineLine.of(args.lists(names), key, label) for names, label in _groups(args))


def _candidates(args: Args) -> Iterator[Rule]:
    for cell, *values in (arg.split("_") for arg in args.rest() if arg):
        if not values or not all(number(value) in args.layout.digits for value in values):
            raise InputError(f"{quoted(cell)} needs digits from 1 to {args.layout.size}")
        yield clue("candidates", [args.cell(cell)], bitset(map(number, values)))


def _cage(args: Args) -> Iterator[Rule]:
    total, cells = args.number(0), args.cells()
    counted_twice = len(set(cells)) < len(cells)
    yield clue("cages", set(cells), None if counted_twice else total or None)
    if counted_twice and total:
        yield clue("sums", cells, (1,) * len(cells), total)


def _sum(args: Args) -> Iterator[Rule]:
    (total, _, weights), cells = args.text().partition("_=_"), args.cells()
    factors = weights.split("_") if weights else []
    if factors and len(factors) != len(cells):
        raise InputError(f"it has {len(factors)} factors for {len(cells)} cells")
    yield clue("sums", cells, tuple(map(number, factors)) or (1,) * len(cells), number(total))


def sum_parts(rule: Any, _: Layout) -> list[Part]:
    if max(map(abs, rule.weights)) > MAX_FACTOR:
        raise InputError(f"it takes no factor over {MAX_FACTOR} in a sum")
    factors = "" if set(rule.weights) == {1} else "_=_" + "_".join(map(str, rule.weights))
    return [f"{rule.total}{factors}", rule.cells]


def _pill_arrow(args: Args) -> Iterator[Rule]:
    count, cells = args.number(), args.cells()
    if count not in (2, 3):
        raise InputError("a pill has 2 or 3 cells")
    yield clue("arrows", (*sorted(cells[:count]), *cells[count:]), count)


def _region_sum(args: Args) -> Iterator[Rule]:
    cells, boxes = args.cells(), [h.cells for h in args.layout.houses if h.kind == "box"]
    if not boxes:
        raise InputError("the grid has no boxes or regions")
    pieces = [tuple(own) for _, own in groupby(cells, lambda c: [c in box for box in boxes])]
    if len(pieces) > 1:  # unlike ours, a loop is cut where it starts
        yield EqualSums.of(pieces) if cells[0] == cells[-1] else clue("region-sum-lines", cells)


def _sum_line(args: Args) -> Iterator[Rule]:
    total, loop = args.number(), args.left[-1:] == ["LOOP"]
    del args.left[len(args.left) - loop :]
    yield clue("sum-lines", args.cells(), total, loop)


def _renban(args: Args) -> Iterable[Rule]:
    if len(set(map(args.cell, args.left))) < len(args.left):
        raise InputError("it has a cell twice, which ISS takes to clash with itself")
    return _plain("renbans", 2).read(args)


def _lockout(args: Args) -> Iterator[Rule]:
    gap = args.number()
    yield clue("lockout-lines", args.cells(), gap or 1)  # its ends differ, whatever the gap


def _entropic(args: Args) -> Iterable[Rule]:
    if args.layout.size != 9:
        raise InputError("it needs a grid of size 9")
    return _plain("entropic-lines", 2).read(args)


def _modular(args: Args) -> Iterator[Rule]:
    modulus, cells = args.number(3), args.cells()
    yield clue("parity-lines", cells) if modulus == 2 else clue("modular-lines", cells, modulus)


def _quadruple(args: Args) -> Iterator[Rule]:
    corner, size = args.cell(args.text()), args.layout.size
    if values := list(map(number, args.rest())):
        yield clue("quadruples", [corner, corner + 1, corner + size, corner + size + 1], values)


def _look_and_say(args: Args) -> Iterator[Rule]:
    tallies = look_and_say(args.text())
    yield clue("digit-counts", args.cells(), tallies)


def _same_values(args: Args) -> Iterator[Rule]:
    count, cells = args.number(), args.cells()
    if count < 2 or len(cells) % count:
        raise InputError(f"its {len(cells)} cells do not make {count} equal runs")
    yield clue("same-digits", cells, (len(cells) // count,) * count)


def _indexing(args: Args) -> Iterator[Rule]:
    if (kind := args.text()) not in ("R", "C"):
        raise InputError(f"expected R or C, found {quoted(kind)}")
    return (clue("row-indexers" if kind == "R" else "column-indexers", c) for c in args.cells())


def _sandwich(args: Args) -> Iterator[Rule]:
    total = args.number()
    yield clue("sandwiches", args.line(), total)


def _little_killer(args: Args) -> Iterator[Rule]:
    total, layout = args.number(), args.layout
    (row, column), last = layout.positions[args.cell(args.text())], layout.size - 1
    ways = {"down-right": not column, "down-left": not row, "up-left": column == last}
    way = next((way for way, fits in (ways | {"up-right": row == last}).items() if fits), None)
    if any(args.shift) or not way:
        raise InputError("it must start at the edge, and cannot be shifted")
    yield LittleKiller.entering((row, column), way, total, layout)


OUTSIDE = {
    "Skyscraper": _outside("skyscrapers"),
    "HiddenSkyscraper": _outside("hidden-skyscrapers"),
    "XSum": _outside("x-sums"),
    "NumberedRoom": _outside("numbered-rooms"),
    "FullRank": _outside("full-ranks"),
    "Sandwich": ItemForm("sandwiches", _sandwich, lambda r, at: [r.total, line_name(r.cells, at)]),
    "LittleKiller": ItemForm("little-killers", _little_killer, lambda r, _: [r.total, r.cells[:1]]),
}
CLUES = OUTSIDE | {
    "Given": ItemForm("", _candidates),
    "Thermo": _plain("thermometers", 2),
    "Palindrome": _plain("palindromes", 2),
    "Between": _plain("between-lines", 2),
    "Renban": ItemForm("renbans", _renban),
    "AllDifferent": _plain("extra-regions", 2),
    "Zipper": _plain("zippers", 2),
    "Arrow": _plain("arrows"),
    "DoubleArrow": _plain("double-arrows"),
    "EqualityCage": _plain("equality-cages"),
    "CountingCircles": _plain("counting-circles"),
    "CountDistinct": _plain("distinct-counts"),
    "ValueIndexing": _plain("value-indexers"),
    "Whisper": _numbered("whispers", 5),
    "Lockout": ItemForm("lockout-lines", _lockout, lambda r, _: [r.value, r.cells]),
    "Lunchbox": _numbered("lunchboxes"),
    "RellikCage": _numbered("rellik-cages"),
    "WhiteDot": _dots("white-dots", 1),
    "BlackDot": _dots("black-dots", 2),
    "X": _dots("xv", "X"),
    "V": _dots("xv", "V"),
    "GreaterThan": ItemForm(
        "greater-than",
        lambda args: [clue("greater-than", *pair) for pair in _borders(args)],
        lambda r, _: [(r.larger, r.smaller)],
    ),
    "Entropic": ItemForm("entropic-lines", _entropic),
    "Modular": ItemForm(
        "modular-lines parity-lines", _modular, lambda r, _: [getattr(r, "value", 2), r.cells]
    ),
    "RegionSumLine": ItemForm("region-sum-lines", _region_sum),
    "PillArrow": ItemForm("arrows", _pill_arrow, lambda r, _: [r.circled, r.cells]),
    "SumLine": ItemForm(
        "sum-lines", _sum_line, lambda r, _: [r.value, r.cells, *["LOOP"] * r.loop]
    ),
    "Cage": ItemForm("cages", _cage, lambda r, _: [r.total or 0, r.cells]),
    "Sum": ItemForm("sums", _sum, sum_parts),
    "EqualSum": ItemForm(
        "equal-sums", lambda args: [EqualSums.of(args.lists(args.rest()))], lambda r, _: [r.pieces]
    ),
    "Quad": ItemForm("quadruples", _quadruple, lambda r, _: [r.cells[:1], *r.digits]),
    "LookAndSay": ItemForm(
        "digit-counts",
        _look_and_say,
        lambda r, _: ["".join(f"{times}{digit}" for digit, times, _ in r.tallies), r.cells],
    ),
    "ContainAtLeast": _contains(or_more=True),
    "ContainExact": _contains(or_more=False),
    "SameValues": ItemForm("same-digits", _same_values, lambda r, _: [len(r.lengths), r.cells]),
    "Indexing": ItemForm(
        "row-indexers column-indexers", _indexing, lambda r, _: [r.key[0].upper(), (r.cell,)]
    ),
    "Pair": _pairs(PairLine),
    "PairX": _pairs(AllPairsLine),
    "Binary": _pairs(PairLine, swapped=True),
    "BinaryX": _pairs(AllPairsLine, swapped=True),
    "Regex": ItemForm(
        "pattern-lines",
        _regex,
        lambda r, _: [urlsafe_b64encode(r.spelling.encode()).decode().rstrip("="), r.cells],
    ),
    "NFA": ItemForm("state-machines", _machine, lambda r, _: [r.spelling, *_label(r), r.stretches]),
}
