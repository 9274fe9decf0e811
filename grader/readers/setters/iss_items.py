"""The text of Interactive Sudoku Solver (ISS): items such as `.Cage~15~R1C1~R1C2`, which nest."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from grader.base.bits import Cell, bitset
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import SYMBOLS, Layout, Position
from grader.readers.setters.lz import BASE64
from grader.rules.constraints.pairings import Allows

MAX_TEXT = 500_000  # characters
MAX_NESTING = 8
DIVIDER = "# ---"  # between puzzles in a file; to ISS it is a comment
COMPOSITES = ("And", "Or", "Replicate")

Part = int | str | tuple[Cell, ...] | list[tuple[Cell, ...]]  # of an item: a word, cells, or lists

_BASE64 = BASE64.replace("+/", "-_")
_CELL = re.compile(r"R([1-9a-g]|1[0-6])C([1-9a-g]|1[0-6])", re.IGNORECASE)


class Item(NamedTuple):
    name: str
    args: list[str]
    children: list["Item"]


def parse(text: str) -> list[Item]:
    if len(text) > MAX_TEXT:
        raise InputError(f"too long: the limit for ISS text is {MAX_TEXT:,} characters")
    lines = (line for line in text.splitlines() if not line.lstrip().startswith("#"))
    before, *words = "".join("".join(lines).split()).split(".")
    if before:
        raise InputError(f"ISS text starts with a dot, not with {quoted(before)}")
    open_items = [Item("", [], [])]
    for word in filter(None, words):
        name, *args = word.split("~")
        if name != "End":
            open_items[-1].children.append(item := Item(name or "Given", args, []))
            open_items += [item] * (name in COMPOSITES)
        elif open_items.pop().name not in COMPOSITES:
            raise InputError("an .End closes nothing")
        if len(open_items) > MAX_NESTING + 1:
            raise InputError(f"items are nested past the limit of {MAX_NESTING} levels")
    if len(open_items) > 1:
        raise InputError(f"an .{open_items[-1].name} has no .End")
    return open_items[0].children


def walk(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from walk(item.children)


def number(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,6}", text):
        raise InputError(f"expected a whole number, found {quoted(text)}")
    return int(text)


def position(name: str) -> Position:
    if not (match := _CELL.fullmatch(name)):
        raise InputError(f"{quoted(name)} is not a cell's name, such as R4C7")
    row, column = (int(part, 10 if part.isdigit() else 17) - 1 for part in match.groups())
    return row, column


def bits_of(key: str) -> int:
    """Six bits to a character, the least significant first."""
    if not set(key) <= set(_BASE64) or len(key) > 1_000:
        raise InputError(f"the key {quoted(key)} is damaged")
    return sum(_BASE64.index(symbol) << 6 * place for place, symbol in enumerate(key))


def key_of(allows: Allows, layout: Layout) -> str:
    """The key with a bit for each pair of digits."""
    bits = bitset(n for n, pair in enumerate(product(layout.digits, repeat=2)) if allows(*pair))
    return "".join(_BASE64[bits >> start & 63] for start in range(0, layout.size**2, 6))


def spelt(parts: Iterable[Part], layout: Layout) -> list[str]:
    words = []
    for part in parts:
        if isinstance(part, tuple):
            spots = map(layout.positions.__getitem__, part)
            words += [f"R{SYMBOLS[r].lower()}C{SYMBOLS[c].lower()}" for r, c in spots]
        elif isinstance(part, list):
            words += [word for cells in part for word in spelt(["-", cells], layout)][1:]
        else:
            words.append(str(part))
    return words


def line_name(cells: Sequence[Cell], layout: Layout) -> str:
    (row, column), (other_row, _) = layout.positions[cells[0]], layout.positions[cells[1]]
    return f"R{row + 1}" if row == other_row else f"C{column + 1}"  # decimal, unlike a cell's


class Args:
    """An item's arguments, taken from the front. Inside a Replicate, its cells are shifted."""

    def __init__(self, args: Sequence[str], layout: Layout, shift: Position) -> None:
        self.left, self.layout, self.shift = list(args), layout, shift

    def text(self) -> str:
        """The next argument, which is empty if there is none."""
        return self.left.pop(0) if self.left else ""

    def number(self, usual: int | None = None) -> int:
        if usual is not None and self.left and _CELL.fullmatch(self.left[0]):
            return usual
        text = self.text()
        return usual if usual is not None and not text else number(text)

    def cell(self, name: str) -> Cell:
        (row, column), (down, right) = position(name), self.shift
        if (cell := self.layout.cell_at.get((row + down, column + right))) is None:
            raise InputError(f"{name}{', once shifted,' * any(self.shift)} is not on the board")
        return cell

    def line(self) -> tuple[Cell, ...]:
        found = re.fullmatch("([RC])([1-9a-g]|1[0-6])", name := self.text(), re.IGNORECASE)
        if not found or any(self.shift):
            raise InputError(f"expected a row or column that is not shifted, found {quoted(name)}")
        form = "R{0}C{1}" if found[1] in "Rr" else "R{1}C{0}"
        return tuple(self.cell(form.format(found[2], n)) for n in self.layout.digits)

    def rest(self) -> list[str]:
        rest, self.left = self.left, []
        return rest

    def cells(self) -> tuple[Cell, ...]:
        if not (cells := tuple(map(self.cell, self.rest()))):
            raise InputError("it has no cells")
        return cells

    def lists(self, names: Sequence[str]) -> list[tuple[Cell, ...]]:
        """The cells between `-` arguments."""
        return [tuple(map(self.cell, part.split())) for part in f" {' '.join(names)} ".split("-")]
