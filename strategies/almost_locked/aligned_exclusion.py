# cython: infer_types=True
"""Tries every way to fill two or three cells, against the cells that see them all."""

from grader import Grid, strategy
from grader.kernel.net import ints
from grader.toolkit import Board, Finding, Findings, bitset, check_time, per_board, union

from .reasons import AlignedExclusion


@strategy(
    "aligned-pair-exclusion",
    options={"size": 2},
    lesson="""Take two cells, and list the ways to fill them. Strike out any that repeats a digit
    where they see each other, or that takes both candidates of a cell that sees them both. A
    candidate that appears in none of the remaining ways is false.""",
)
@strategy(
    "aligned-triple-exclusion",
    options={"size": 3},
    costly=True,
    lesson="""Take three cells, and list the ways to fill them. Strike out any that repeats a
    digit in cells that see each other, or that takes every candidate of a cell that sees all
    three. A candidate that appears in none of the remaining ways is false.""",
)
def aligned_exclusion(grid: Grid, size: int) -> Findings:
    return _AlignedCells(grid, size).exclusions()


@per_board
def _sees(board: Board) -> bytes:
    return bytes([peers >> cell & 1 for peers in board.peers for cell in board.cells])


class _AlignedCells:
    """`sees` has a byte for each pair of cells. A *witness* is a small cell that sees the base."""

    def __init__(self, grid: Grid, size: int) -> None:
        self.grid, digit_sets, sees = grid, grid.digit_sets, _sees(grid.board)
        self.count, self.sees, self.size = len(digit_sets), sees, size
        self.digits, self.counts = ints(self.count), ints(self.count)
        for cell in range(self.count):
            self.digits[cell], self.counts[cell] = digit_sets[cell], digit_sets[cell].bit_count()
        # The small cells that each cell sees.
        self.first_seen, self.seen = ints(self.count + 1), ints(sees.count(1) + 1)
        self.base, self.kept = ints(3), ints(3)
        self.witnesses, self.witness_count = ints(self.count), 0  # of the first two of the base
        self.limits, self.limit_count = ints(self.count), 0
        self.found: dict[tuple[int, ...], Finding] = {}

    def exclusions(self) -> list[Finding]:
        count, used = self.count, 0
        for cell in range(count):
            for other in range(count if self.counts[cell] > 1 else 0):
                if self.sees[cell * count + other] and 1 < self.counts[other] <= self.size:
                    self.seen[used] = other
                    used += 1
            self.first_seen[cell + 1] = used
        for second in range(count):
            if self.counts[second] > 1:
                check_time()
                for first in range(second):
                    self._from_pair(first, second)
        return list(self.found.values())

    def _from_pair(self, first: int, second: int) -> None:
        self.base[0], self.base[1], self.witness_count = first, second, 0
        for k in range(self.first_seen[first], self.first_seen[first + 1]):
            self.witnesses[self.witness_count] = self.seen[k]
            self.witness_count += self.sees[second * self.count + self.seen[k]]
        if self.witness_count < 2:
            return
        if self.size == 2:
            self._examine(second)
            return
        for k in range(self.first_seen[first], self.first_seen[first + 1]):
            if self.seen[k] != second:
                self._examine(self.seen[k])
        for k in range(self.first_seen[second], self.first_seen[second + 1]):
            if self.seen[k] != first and not self.sees[first * self.count + self.seen[k]]:
                self._examine(self.seen[k])

    def _examine(self, third: int) -> None:
        """For a pair, the third cell is the second again."""
        first, second, witnesses = self.base[0], self.base[1], 0
        offered = self.digits[first] | self.digits[second] | self.digits[third]
        self.base[2], self.limit_count = third, 0
        for n in range(self.witness_count):
            if self.sees[third * self.count + self.witnesses[n]]:
                witnesses += 1
                self.limits[self.limit_count] = self.digits[self.witnesses[n]]
                self.limit_count += self.digits[self.witnesses[n]] & ~offered == 0
        if witnesses > 1 and self.limit_count and not self._keeps_all():
            self._record()

    def _keeps_all(self) -> bool:
        """Fills `kept` with the digits that some possible filling gives each cell."""
        a, b, c = self.base[0], self.base[1], self.base[2]
        self.kept[0] = self.kept[1] = self.kept[2] = 0
        firsts = self.digits[a]
        while firsts:
            x = firsts & -firsts
            firsts ^= x
            seconds = self.digits[b] & ~(x * self.sees[a * self.count + b])
            while seconds:
                y = seconds & -seconds
                seconds ^= y
                thirds = y if b == c else self.digits[c] & ~(y * self.sees[b * self.count + c])
                thirds &= ~(x * self.sees[a * self.count + c])
                for n in range(self.limit_count):
                    left = self.limits[n] & ~(x | y)
                    if not left & (left - 1):
                        thirds &= ~left if left else 0
                if thirds:
                    self.kept[0] |= x
                    self.kept[1] |= y
                    self.kept[2] |= thirds
        all_kept = self.kept[0] == self.digits[a] and self.kept[1] == self.digits[b]
        return all_kept and self.kept[2] == self.digits[c]

    def _record(self) -> None:
        lost = {self.base[n]: self.digits[self.base[n]] ^ self.kept[n] for n in range(self.size)}
        base, row = tuple(sorted(lost)), self.base[2] * self.count
        witnesses = []
        for n in range(self.witness_count):
            if self.sees[row + self.witnesses[n]]:
                witnesses.append(self.witnesses[n])
        removes = union(map(self.grid.board.marks, lost, lost.values()))
        reason = AlignedExclusion(base, bitset(witnesses), removes)
        self.found.setdefault(base, self.grid.finding(reason, removes))
