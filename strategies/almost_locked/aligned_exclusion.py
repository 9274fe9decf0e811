"""Tries every way to fill two or three cells, against the cells that see them all."""

from grader import Grid, strategy
from grader.kernel import sets
from grader.toolkit import Cell, CellSet, DigitSet, Finding, Findings, check_time, union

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


class _AlignedCells:
    """A *witness* is a cell that sees the whole base, and has no more digits than it has cells."""

    def __init__(self, grid: Grid, size: int) -> None:
        self._grid, self._flat, self._size = grid, grid.flat, size
        self._base, self._kept = sets.zeros(3), sets.zeros(3)
        self._limits = sets.zeros(self._flat.board.cell_count)  # the digits of some witnesses
        self._found: list[Finding] = []
        self._tried: dict[int, int] = sets.new_dict()

    def exclusions(self) -> list[Finding]:
        board, digit_sets = self._flat.board, self._flat.digit_sets
        small = 0
        earlier = 0
        for cell in range(board.cell_count):
            if 1 < sets.count(digit_sets[cell]) <= self._size:
                small |= sets.bit(cell)
        for second in range(board.cell_count):
            if second % 16 == 15:
                check_time()
            if sets.count(digit_sets[second]) > 1:
                for first in sets.each(earlier):
                    self._from_pair(first, second, small)
                earlier |= sets.bit(second)
        return self._found

    def _from_pair(self, first: Cell, second: Cell, small: CellSet) -> None:
        """For a pair, the third cell is the second again."""
        peers = self._flat.board.peers
        witnesses = small & peers[first] & peers[second]
        if witnesses.bit_count() < 2:
            return
        self._base[0], self._base[1] = first, second
        if self._size == 2:
            self._examine(second, witnesses)
            return
        for third in sets.each(small & peers[first]):
            if third != second:
                self._examine(third, witnesses & peers[third])
        for third in sets.each(small & peers[second] & ~peers[first]):
            if third != first:
                self._examine(third, witnesses & peers[third])

    def _examine(self, third: Cell, witnesses: CellSet) -> None:
        if witnesses.bit_count() < 2:
            return
        digit_sets, base, count = self._flat.digit_sets, self._base, 0
        base[2] = third
        offered = digit_sets[base[0]] | digit_sets[base[1]] | digit_sets[third]
        for witness in sets.each(witnesses):
            if not digit_sets[witness] & ~offered:
                self._limits[count] = digit_sets[witness]
                count += 1
        if count and self._is_new() and not self._keeps_all(count):
            self._record(sets.to_int(witnesses))

    def _is_new(self) -> bool:
        """Three cells can come up in several orders."""
        a, b, c = self._base[0], self._base[1], self._base[2]
        if b == c:
            return True
        key = sets.pair(min(a, c) << 16 | max(b, c), a + b + c)
        was_tried = self._tried.get(key, 0)
        self._tried[key] = 1
        return not was_tried

    def _keeps_all(self, limit_count: int) -> bool:
        """Fills `_kept` with the digits that some possible filling gives each cell."""
        digit_sets, kept = self._flat.digit_sets, self._kept
        a, b, c = self._base[0], self._base[1], self._base[2]
        kept[0] = kept[1] = kept[2] = 0
        for x in sets.digits_in(digit_sets[a]):
            for y in sets.digits_in(self._beside(b, a, x)):
                thirds = 1 << y if b == c else self._beside(c, a, x) & self._beside(c, b, y)
                for n in range(limit_count):
                    left = self._limits[n] & ~(1 << x | 1 << y)
                    if not left & (left - 1):
                        thirds &= ~left if left else 0
                if thirds:
                    kept[0] |= 1 << x
                    kept[1] |= 1 << y
                    kept[2] |= thirds
                    if kept[1] == digit_sets[b] and kept[2] == digit_sets[c]:
                        break
        return kept[0] == digit_sets[a] and kept[1] == digit_sets[b] and kept[2] == digit_sets[c]

    def _beside(self, cell: Cell, other: Cell, digit: int) -> DigitSet:
        """A cell's digits, once another cell has taken one."""
        sees: int = self._flat.board.peers[cell] >> other & 1
        return self._flat.digit_sets[cell] & ~(sees << digit)

    def _record(self, witnesses: CellSet) -> None:
        lost = {}
        for n in range(self._size):
            lost[self._base[n]] = self._flat.digit_sets[self._base[n]] ^ self._kept[n]
        removes = union(map(self._grid.board.marks, lost, lost.values()))
        reason = AlignedExclusion(tuple(sorted(lost)), witnesses, removes)
        self._found.append(self._grid.finding(reason, removes))
