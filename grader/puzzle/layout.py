"""Where the cells are, and the rows, columns and boxes that they form."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby
from math import isqrt
from typing import Any, Literal

from attrs import astuple, field, frozen

from grader.base.bits import Cell, CellSet, Digit, DigitSet, bitset, each
from grader.base.caches import lazy
from grader.base.errors import InputError
from grader.base.words import listed, quoted

MIN_SIZE, MAX_SIZE = 4, 25
MAX_CANDIDATES = MAX_SIZE**3  # what one 25x25 grid has; 21 grids of 9x9 stay under it
MAX_SIDE = 99
SYMBOLS = "123456789ABCDEFGHIJKLMNOP"

Position = tuple[int, int]  # row and column, from 0
HouseKind = Literal["box", "row", "column", "extra", "cage"]

_CELL_NAME = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})", re.IGNORECASE)


@frozen(slots=False, cache_hash=True)
class House:
    """Cells in which no digit repeats. With as many cells as digits it holds every digit."""

    name: str  # as a sentence would say it: "row 3", "the cage at r1c1"
    kind: HouseKind
    cells: tuple[Cell, ...]
    grid: int = 0  # which of several overlapping grids it belongs to
    # To name it with others of its kind: ("rows", "3", " of grid 2").
    among: tuple[str, str, str] = field(default=("", "", ""), eq=False, repr=False)

    @lazy
    def cell_set(self) -> CellSet:
        return bitset(self.cells)

    def __str__(self) -> str:
        return self.name


def spans(numbers: Iterable[int], name: Callable[[int], str] = str) -> str:
    """1, 2 or 5 to 9"""
    items = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [name(number) for _, number in pairs]
        items += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return listed(items, "or")


def default_box(size: int) -> tuple[int, int]:
    """Rows and columns of the usual box: as square as can be, and wider than tall."""
    rows = max((rows for rows in range(1, isqrt(size) + 1) if size % rows == 0), default=1)
    return rows, size // rows


@frozen(slots=False, cache_hash=True)
class Layout:
    """The shape of a board. Cells are numbered in reading order, skipping any gaps."""

    size: int = field()
    box: tuple[int, int] = field()
    symbols: str = field()  # how the digits are written, smallest first
    origins: tuple[Position, ...] = ((0, 0),)  # the top left cell of each overlapping grid
    regions: tuple[int | None, ...] | None = None  # a jigsaw: each cell's region, for the boxes

    @box.default
    def _usual_box(self) -> tuple[int, int]:
        self._check_size()
        return default_box(self.size)

    @symbols.default
    def _usual_symbols(self) -> str:
        return SYMBOLS[: self.size]

    def __attrs_post_init__(self) -> None:
        self._check_size()
        size = self.size
        if min(self.box) < 1 or self.box[0] * self.box[1] != size:
            raise InputError(f"a box of {self.box[0]}x{self.box[1]} does not hold {size} cells")
        if len(set(self.symbols)) != size or len(self.symbols) != size:
            raise InputError(f"a grid of size {size} needs {size} different symbols")
        if not self.origins or not all(0 <= n <= MAX_SIDE - size for o in self.origins for n in o):
            raise InputError(f"the grids must lie within {MAX_SIDE} rows and columns")
        if len(self.origins) > MAX_SIDE or len(self.positions) * size > MAX_CANDIDATES:
            raise InputError(f"too large: the limit is {MAX_CANDIDATES // size:,} cells")
        if self.regions is not None and len(self.regions) != len(self.positions):
            raise InputError(f"regions cover {len(self.regions)} cells, not {len(self.positions)}")
        for house in self._regions() if self.regions is not None else ():
            if len(house.cells) != size:
                where = f"the region at {self.names[house.cells[0]]}"
                raise InputError(f"{where} has {len(house.cells)} cells instead of {size}")

    def _check_size(self) -> None:
        if not MIN_SIZE <= self.size <= MAX_SIZE:
            raise InputError(f"size {self.size} is outside the limits, {MIN_SIZE} to {MAX_SIZE}")

    def __reduce__(self) -> tuple[Any, ...]:
        # Workers get the few fields, not the tables derived from them.
        return shared_layout, astuple(self, recurse=False)

    @lazy
    def positions(self) -> tuple[Position, ...]:
        """Each cell's row and column."""
        span = range(self.size)
        spots = {(top + r, left + c) for top, left in self.origins for r in span for c in span}
        return tuple(sorted(spots))

    @lazy
    def cell_at(self) -> dict[Position, Cell]:
        return {position: cell for cell, position in enumerate(self.positions)}

    @lazy
    def cells(self) -> range:
        return range(len(self.positions))

    @lazy
    def digits(self) -> range:
        return range(1, self.size + 1)

    @lazy
    def extent(self) -> tuple[int, int]:
        """The height and width of the whole board."""
        tops, lefts = zip(*self.origins, strict=True)
        return max(tops) + self.size, max(lefts) + self.size

    @lazy
    def names(self) -> tuple[str, ...]:
        """Each cell's name, such as r4c7."""
        return tuple(f"r{row + 1}c{column + 1}" for row, column in self.positions)

    def said(self, cells: Iterable[Cell]) -> str:
        """r1c1, r1c2 and r1c3"""
        return listed(self.names[cell] for cell in cells)

    def any_of(self, digits: DigitSet) -> str:
        """1, 2 or 5 to 9"""
        return spans(each(digits), lambda digit: self.symbols[digit - 1])

    def cell_named(self, name: str) -> Cell:
        match = _CELL_NAME.fullmatch(name)
        if not match:
            raise InputError(f"{quoted(name)} is not a cell's name, such as r4c7")
        cell = self.cell_at.get((int(match[1]) - 1, int(match[2]) - 1))
        if cell is None:
            raise InputError(f"{name} is not on the board")
        return cell

    def pairs(self, moves: Iterable[Position]) -> list[tuple[Cell, Cell]]:
        """The pairs of cells that lie one of these moves apart."""
        return [
            (cell, other)
            for down, right in moves
            for cell, (row, column) in enumerate(self.positions)
            if (other := self.cell_at.get((row + down, column + right))) is not None
        ]

    @lazy
    def borders(self) -> list[tuple[Cell, Cell]]:
        """The pairs of cells that share a side, the earlier cell first."""
        return self.pairs([(0, 1), (1, 0)])

    def written(self, digits: Iterable[Digit]) -> str:
        """Digits in this layout's symbols, with a dot for each 0."""
        return bytes(digits).translate(self._spelling).decode("ascii")

    @lazy
    def _spelling(self) -> bytes:
        return f".{self.symbols}".encode("ascii").ljust(256)

    @lazy
    def houses(self) -> tuple[House, ...]:
        """Boxes, then rows, then columns."""
        return (*self._regions(), *self._lines("row"), *self._lines("column"))

    def _block(self, top: int, left: int, height: int, width: int) -> tuple[Cell, ...]:
        return tuple(self.cell_at[top + r, left + c] for r in range(height) for c in range(width))

    def _lines(self, kind: Literal["row", "column"]) -> Iterable[House]:
        size = self.size
        for grid, (top, left) in enumerate(self.origins):
            of_grid = f" of grid {grid + 1}" if len(self.origins) > 1 else ""
            for n in range(size):
                if kind == "row":
                    number, cells = top + n, self._block(top + n, left, 1, size)
                else:
                    number, cells = left + n, self._block(top, left + n, size, 1)
                among = f"{kind}s", str(number + 1), of_grid
                yield House(f"{kind} {number + 1}{of_grid}", kind, cells, grid, among)

    def _regions(self) -> list[House]:
        if self.regions is not None:
            members: dict[int, list[Cell]] = {}
            for cell, region in enumerate(self.regions):
                if region is not None:
                    members.setdefault(region, []).append(cell)
            return [
                House(f"the region at {at}", "box", tuple(cells), 0, ("the regions at", at, ""))
                for cells in members.values()
                for at in [self.names[cells[0]]]
            ]
        height, width = self.box
        if 1 in self.box:  # such boxes would only repeat the lines
            return []
        boxes: dict[tuple[Cell, ...], House] = {}
        for grid, (top, left) in enumerate(self.origins):
            of_grid = f" of grid {grid + 1}" if len(self.origins) > 1 else ""
            for n in range(self.size):
                band, stack = divmod(n, height)
                cells = self._block(top + band * height, left + stack * width, height, width)
                among = "boxes", str(n + 1), of_grid
                boxes.setdefault(cells, House(f"box {n + 1}{of_grid}", "box", cells, grid, among))
        return list(boxes.values())


@lru_cache(maxsize=32)
def shared_layout(size: int, *rest: Any, **named: Any) -> Layout:
    """`Layout`, for callers that ask for the same few again and again."""
    return Layout(size, *rest, **named)
