"""From ISS text to a puzzle. An item that is not understood is refused, never dropped."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from attrs import evolve

from grader.base.bits import DigitSet, bitset, each, lowest
from grader.base.errors import InputError
from grader.base.words import listed, quoted
from grader.puzzle.layout import Layout, Position, shared_layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.readers.setters.common import Ban, banning, clue, layout_with, within
from grader.readers.setters.iss_clues import CLUES, OUTSIDE
from grader.readers.setters.iss_items import (
    COMPOSITES,
    Args,
    Item,
    bits_of,
    number,
    parse,
    walk,
)
from grader.rules.constraints.pairings import adding_to, differing_by, in_ratio
from grader.rules.custom.either import Either
from grader.rules.custom.spelt_out import Candidates
from grader.rules.geometry import block, boxes_of_grid
from grader.rules.lines.groups import remainders, thirds
from grader.rules.registry import gathered

MAX_SIZE = 16
MAX_ITEMS = 20_000  # with each copy that a Replicate makes

SWITCHES: dict[str, Rule] = {
    "AntiKing": clue("anti-king"),
    "AntiKnight": clue("anti-knight"),
    "AntiTaxicab": clue("anti-taxicab"),
    "Diagonal~1": clue("diagonal", True),
    "Diagonal~-1": clue("diagonal", False),
    "DutchFlatmates": clue("dutch-flatmates"),
    "FullRankTies~none": clue("no-tied-lines"),
    "GlobalEntropy": clue("every-2x2", thirds(Layout(9))),
    "GlobalMod": clue("every-2x2", remainders(3, Layout(9))),
}
ONE_TO_A_PLACE = (*OUTSIDE, "Quad")
_MARKS = {"StrictKropki": ("WhiteDot", "BlackDot"), "StrictXV": ("X", "V")}
_BARE = (*SWITCHES, *_MARKS, "AntiConsecutive", "DisjointSets", "Windoku", "NoBoxes")
_WHOLE_GRID = (
    *(*_BARE, "Shape", "Jigsaw", "Diagonal", "ConnectedValues", "FullRankTies"),
    *("RegionSize", "RegionSameValues", "SearchPriority"),
)
_TOTALS = ("cages", "lunchboxes", *(form.keys for form in OUTSIDE.values()))
_HIDDEN = ("Var", "ChaosConstruction", "ChaosArrow", "ChaosCount")


def read_iss(text: str) -> Puzzle:
    items = parse(text)
    _refuse_unsupported(items)
    layout, regions = _layout(items)
    clues = list(_Clues(layout).among(items))
    rules = [*clues, *regions, *_negatives(items, clues, layout)]
    ties = [item for item in items if item.name == "FullRankTies"]  # the last one counts
    for item in [item for item in items if item.name != "FullRankTies"] + ties[-1:]:
        with within(f".{item.name}"):
            for rule in _whole_grid(item, layout):
                rule.check(layout)
                rules.append(rule)
    if ties and ties[-1].args == ["any"]:
        rules = [_may_tie(rule, layout) for rule in rules]
    return _with_candidates(rules, layout)


def _refuse_unsupported(items: Sequence[Item]) -> None:
    names = dict.fromkeys(item.name for item in walk(items))
    if not names:
        raise InputError("the ISS text holds no puzzle")
    faults = [
        f"hidden variables (.{name})" if name in _HIDDEN else f"the ISS item {quoted(name)}"
        for name in names
        if name not in CLUES and name not in (*_WHOLE_GRID, *COMPOSITES)
    ]
    if faults:
        raise InputError(f"not supported: {listed(faults[:5])}")


def _layout(items: Sequence[Item]) -> tuple[Layout, list[Rule]]:
    """The layout, and the jigsaw regions that come on top of its own."""
    sizes = {_size(item.args) for item in items if item.name == "Shape"} or {9}
    if len(sizes) > 1:
        raise InputError("the .Shape items disagree")
    usual = shared_layout(sizes.pop())
    jigsaws = [_regions(item.args, usual) for item in items if item.name == "Jigsaw"]
    layout = usual
    if 1 in usual.box or any(item.name == "NoBoxes" for item in items):
        layout = layout_with(jigsaws.pop(0) if jigsaws else [None] * len(usual.cells), usual.size)
    extras = [
        clue("extra-regions", [cell for cell in usual.cells if regions[cell] == label])
        for regions in jigsaws
        for label in set(regions) - {None}
    ]
    return layout, extras


def _size(args: list[str]) -> int:
    shape, digits, kind, *more = [*args, *[""] * (3 - len(args))]
    height, _, width = shape.partition("x")
    if number(height) != number(width or height):
        raise InputError(f"not supported: a grid that is not square ({shape})")
    if digits not in ("", height, f"1-{height}"):
        raise InputError(
            f"not supported: a digit range other than 1 to {height} ({quoted(digits)})"
        )
    if kind not in ("", "Sudoku") or any(more):
        raise InputError(f"not supported: a grid of the kind {quoted('~'.join(args[2:]))}")
    if int(height) > MAX_SIZE:
        raise InputError(f"ISS text has no grid larger than {MAX_SIZE}x{MAX_SIZE}")
    return int(height)


def _regions(args: list[str], layout: Layout) -> list[int | None]:
    counts = Counter(labels := "".join(args[-1:]))
    if len(labels) != len(layout.cells) or sum(n != layout.size for n in counts.values()) > 1:
        raise InputError(f"a .Jigsaw needs a label for each cell, {layout.size} of each")
    return [ord(label) if counts[label] == layout.size else None for label in labels]


def _may_tie(rule: Any, layout: Layout) -> Any:
    if isinstance(rule, Either):
        return Either.of([[_may_tie(r, layout) for r in own] for own in rule.branches], layout)
    return evolve(rule, may_tie=True) if rule.key == "full-ranks" else rule


def _whole_grid(item: Item, layout: Layout) -> Iterator[Rule]:
    name, args, size = item.name, item.args, layout.size
    usual = shared_layout(size)
    if name in _BARE and any(args):
        raise InputError("it takes no arguments")
    if name.startswith("Global") and size != 9:
        raise InputError("it needs a grid of size 9")
    if switch := SWITCHES.get("~".join([name, *args]).rstrip("~")):
        yield switch
    elif name == "Diagonal":
        raise InputError("expected 1 or -1")
    elif name == "DisjointSets":
        sets = (
            clue("extra-regions", own) for own in zip(*boxes_of_grid(usual, (0, 0)), strict=True)
        )
        yield from [clue("disjoint")] if layout == usual else sets
    elif name == "Windoku":
        height, width = usual.box
        corners = product(range(1, size - height, height + 1), range(1, size - width, width + 1))
        windows = (
            clue("extra-regions", block(layout, corner, height, width)) for corner in corners
        )
        yield from [clue("windoku")] if height == width else windows
    elif name == "ConnectedValues":
        yield _connected(args, layout)
    elif name == "RegionSize" and args != [str(size)]:
        raise InputError(f"not supported: regions of a size other than {size}")
    elif name == "FullRankTies" and args not in (["any"], ["only-unclued"]):
        raise InputError(f"not supported: {quoted('~'.join(args))}")


def _connected(args: list[str], layout: Layout) -> Any:
    cells, values, count, *more = [*args, *[""] * (3 - len(args))]
    digits, size = set(map(number, values.split("_"))), layout.size
    if cells or more or not digits <= set(layout.digits):
        raise InputError(f"expected no cells, and digits from 1 to {size}")
    if count and number(count) != len(digits) * size:
        raise InputError(f"its digits fill {len(digits) * size} cells, not {count}")
    return clue("connected-digits", bitset(digits))


def _negatives(items: Sequence[Item], clues: list[Any], layout: Layout) -> list[Rule]:
    names = {item.name for item in items}
    in_choices = {own.name for item in walk(items) if item.name == "Or" for own in walk([item])}
    for name, marks in _MARKS.items():
        if name in names and in_choices.intersection(marks):
            raise InputError(f"not supported: .{name} with its marks inside an .Or")
    dots = {dot.cells for dot in clues if dot.key in ("white-dots", "black-dots")}
    letters = {letter.cells for letter in clues if letter.key == "xv"}
    bans = {
        "AntiConsecutive": [Ban(differing_by(1), set())],
        "StrictKropki": [Ban(differing_by(1), dots), Ban(in_ratio(2), dots)],
        "StrictXV": [Ban(adding_to(5), letters), Ban(adding_to(10), letters)],
    }
    return banning([ban for name in bans if name in names for ban in bans[name]], clues, layout)


def _with_candidates(rules: list[Rule], layout: Layout) -> Puzzle:
    """Lists of candidates become givens, odd and even cells, and pencil marks that are clues."""
    every = bitset(layout.digits)
    marks: list[DigitSet] = [every] * len(layout.cells)
    for rule in rules:
        if isinstance(rule, Candidates):
            marks[rule.cells[0]] &= rule.digits
    rules = [rule for rule in rules if not isinstance(rule, Candidates)]
    parities = dict(zip(remainders(2, layout), ("odd", "even"), strict=True))
    rules += [clue(parities[own], cell) for cell, own in enumerate(marks) if own in parities]
    marks = [every if own in parities else own for own in marks]
    givens = tuple(lowest(own) if own.bit_count() == 1 else 0 for own in marks)
    if all(given or own == every for given, own in zip(givens, marks, strict=True)):
        return Puzzle(layout, givens, gathered(rules))
    return Puzzle(layout, givens, gathered(rules), marks=tuple(marks), marks_are_clues=True)


class _Clues:
    """Reads the items that have cells, and counts them against the limit."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._count = layout, 0
        self._choices = 0  # how many Ors are open

    def among(self, items: Sequence[Item], shift: Position | None = None) -> Iterator[Rule]:
        """The rules of siblings that all hold. There is no `shift` outside every composite."""
        latest: dict[object, Rule] = {}  # a later clue replaces one in the same place
        for item in items:
            if shift is not None or item.name not in _WHOLE_GRID:
                for rule in self._of(item, shift or (0, 0)):
                    if item.name in ONE_TO_A_PLACE:
                        latest[item.name, getattr(rule, "cells", None)] = rule
                    else:
                        yield rule
        yield from latest.values()

    def _of(self, item: Item, shift: Position) -> Iterator[Rule]:
        self._spend()
        if item.name == "And":
            yield from self.among(item.children, shift)
        elif item.name == "Or":
            self._choices += 1
            branches = [gathered(self._of(child, shift)) for child in item.children]
            self._choices -= 1
            yield from branches[0] if len(branches) == 1 else [Either.of(branches, self._layout)]
        elif item.name == "Replicate":
            for own in self._shifts(item, shift):
                yield from self.among(item.children, own)
        elif item.name in _WHOLE_GRID:
            raise InputError(f"an .And, .Or or .Replicate cannot hold .{item.name}")
        else:
            with within(f".{item.name}"):
                args = Args(item.args, self._layout, shift)
                for rule in CLUES[item.name].read(args):
                    self._spend()
                    yield self._checked(rule)
                if any(args.left):
                    raise InputError(f"{quoted('~'.join(args.left))} is left over")

    def _checked(self, rule: Any) -> Any:
        """In a choice, a total that no digits can make is only a branch that never holds."""
        try:
            rule.check(self._layout)
        except InputError:
            if not self._choices or rule.key not in _TOTALS:
                raise
            return clue("candidates", rule.cells[:1], 0)
        return rule

    def _shifts(self, item: Item, shift: Position) -> Iterator[Position]:
        layout, args = self._layout, Args(item.args, self._layout, (0, 0))
        with within(".Replicate"):
            chosen, origin = bits_of(args.text()), args.cell(args.text() or "R1C1")
            if any(args.left) or chosen << origin >> len(layout.cells):
                raise InputError("it has too many arguments, or chooses a cell past the board")
        top, left = layout.positions[origin]
        for row, column in (layout.positions[cell] for cell in each(chosen << origin)):
            self._spend()
            yield shift[0] + row - top, shift[1] + column - left

    def _spend(self) -> None:
        self._count += 1
        if self._count > MAX_ITEMS:
            raise InputError(f"too many clues; the limit is {MAX_ITEMS:,}, with copies counted")
