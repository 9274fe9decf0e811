"""Half the rows against half the columns: where they cross, how much room do the digits have?

A digit can stand in the crossing no more often than it is missing from those rows, nor than it is
missing from those columns. The *slack* is what that allows in all, less the open cells to fill.
Most positions have slack everywhere, and so no locked set and no equivalence.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from grader import Grid
from grader.toolkit import CellSet, House, Memo, bitset, digits_in, each, per_grid

from .frames import LARGEST, Frame, cells_of, frames

# Candidates that are gone, and boxes, can take up a little slack. They seldom take more than 1.
MOST_SLACK = 2

Lines = int  # a set of a frame's rows, or of its columns, by their numbers from 0
Tallies = int  # a byte for each choice of columns, so that one addition counts for them all


class Crossing(NamedTuple):
    rows: tuple[House, ...]
    columns: tuple[House, ...]
    slack: int

    @property
    def cells(self) -> CellSet:
        return cells_of(self.rows) & cells_of(self.columns)


@per_grid
def tight_crossings(grid: Grid) -> list[Crossing]:
    small = frames(grid.board) if grid.board.size <= LARGEST else []
    return [crossing for frame in small for crossing in _tight(grid, frame)]


def _tight(grid: Grid, frame: Frame) -> Iterator[Crossing]:
    size, digit_sets = grid.board.size, grid.digit_sets
    halves = _halves(size)
    open_in = [
        halves.shared[bitset([n for n, cell in enumerate(row.cells) if digit_sets[cell]])][size]
        for row in frame.rows
    ]
    lacking = [
        (_meeting(frame.rows, cells), halves.shared[_meeting(frame.columns, cells)])
        for cells in grid.cell_sets
        if cells
    ]
    top_bits = 128 * halves.ones
    start = top_bits + MOST_SLACK * halves.ones
    # The other rows and the other columns have the same slack, so the smaller halves will do.
    for rows in halves.smaller:
        spare = start
        for row in digits_in(rows):
            spare += open_in[row]
        for in_rows, in_columns in lacking:
            spare -= in_columns[(in_rows & rows).bit_count()]
        for bit in each(spare & top_bits):
            columns, slack = halves.every[bit // 8], MOST_SLACK - (spare >> bit - 7 & 127)
            yield Crossing(_among(frame.rows, rows), _among(frame.columns, columns), slack)
            if size % 2:
                yield Crossing(_among(frame.rows, ~rows), _among(frame.columns, ~columns), slack)


def _meeting(lines: tuple[House, ...], cells: CellSet) -> Lines:
    return sum([1 << n for n, line in enumerate(lines) if line.cell_set & cells])


def _among(lines: tuple[House, ...], chosen: Lines) -> tuple[House, ...]:
    return tuple([line for n, line in enumerate(lines) if chosen >> n & 1])


class _Halves:
    """The ways to choose half of so many lines."""

    def __init__(self, size: int) -> None:
        counts = sorted({size // 2, size - size // 2})
        self.every = [bitset(lines) for n in counts for lines in combinations(range(size), n)]
        self.smaller = [lines for lines in self.every if lines.bit_count() == counts[0]]
        self.ones: Tallies = int.from_bytes(bytes([1] * len(self.every)), "little")
        self._caps = [bytes(min(n, cap) for n in range(256)) for cap in range(size + 1)]
        self.shared = Memo(self._shared)

    def _shared(self, lines: Lines) -> list[Tallies]:
        """How many of these lines each half has, counting to at most 0, at most 1, and so on."""
        counts = bytes([(lines & half).bit_count() for half in self.every])
        return [int.from_bytes(counts.translate(cap), "little") for cap in self._caps]


_halves = cache(_Halves)
