"""Every way to fill a clue's cells, listed once and then narrowed by bit sets."""

from collections.abc import Callable, Iterator
from math import prod

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    Constraint,
    DigitSet,
    Memo,
    Sum,
    bitset,
    check_time,
    digits_in,
    each,
    highest,
    per_board,
    union,
)

from .clue import Premise, options_of

WaySet = int  # ways by their place in a table

MOST_WAYS = 1_500
_MOST_TABLES = 2_048
_MOST_RAW_SUM = 20_000  # ways before any rule is heeded; a sum keeps about one in twenty
_MOST_RAW = 600_000


class _TooManyError(Exception):
    pass


class WayTable:
    """The ways that meet a clue and break no rule between its cells."""

    def __init__(self, board: Board, clue: Premise, possible: CandidateSet) -> None:
        self._board, self._cells = board, clue.cells
        self.base = possible
        self.using: dict[Candidate, WaySet] = dict.fromkeys(each(possible), 0)
        self._count = 0
        options = [board.digits_at(possible, cell) for cell in clue.cells]
        self._list(0, possible, (), _completions(clue.constraint, options))
        self.every: WaySet = (1 << self._count) - 1
        # The ways that a candidate anywhere rules out, and the other way round.
        self.against = Memo(self._against, 512)
        self.conflicts = Memo(self._conflicts, 256)

    def _list(
        self,
        index: int,
        free: CandidateSet,
        chosen: tuple[int, ...],
        completions: Callable[[tuple[int, ...]], DigitSet],
    ) -> None:
        if index == len(self._cells):
            self._count += 1
            if self._count > MOST_WAYS:
                raise _TooManyError
            return
        board, cell = self._board, self._cells[index]
        for digit in digits_in(board.digits_at(free, cell) & completions(chosen)):
            start, candidate = self._count, board.candidate(cell, digit)
            self._list(index + 1, free & ~board.conflicts[candidate], (*chosen, digit), completions)
            self.using[candidate] |= (1 << self._count) - (1 << start)

    def _against(self, candidate: Candidate) -> WaySet:
        return union(
            map(self.using.__getitem__, each(self._board.conflicts[candidate] & self.base))
        )

    def _conflicts(self, way: int) -> CandidateSet:
        return union(map(self._board.conflicts.__getitem__, self.candidates(1 << way)))

    def candidates(self, ways: WaySet) -> list[Candidate]:
        """The candidates that any of these ways uses."""
        return [candidate for candidate, using in self.using.items() if using & ways]

    def ruled_out(self, ways: WaySet, doubtful: CandidateSet) -> CandidateSet:
        """Those of the candidates that every one of the ways rules out."""
        victims = 0
        while doubtful:
            candidate = highest(doubtful)
            if sparing := ways & ~self.against[candidate]:
                doubtful &= self.conflicts[highest(sparing)]
            else:
                victims |= 1 << candidate
                doubtful ^= 1 << candidate
        return victims

    def combinations(self, ways: WaySet) -> Iterator[WaySet]:
        """These ways, grouped by the digits that they use, whatever the order."""
        groups: dict[tuple[int, ...], WaySet] = {(): ways}
        for cell in self._cells:
            before, groups = groups, {}
            for digit in self._board.digits:
                using = self.using.get(self._board.candidate(cell, digit), 0)
                for digits, group in before.items():
                    if group & using:
                        key = tuple(sorted((*digits, digit)))
                        groups[key] = groups.get(key, 0) | group & using
        return (groups[digits] for digits in sorted(groups))


def _completions(
    constraint: Constraint | None, options: list[DigitSet]
) -> Callable[[tuple[int, ...]], DigitSet]:
    """A function from the digits of the first cells to those worth trying in the next."""
    if constraint is None:
        return lambda chosen: options[len(chosen)]
    if not isinstance(constraint, Sum):
        return lambda chosen: constraint.narrow(
            [*(1 << digit for digit in chosen), *options[len(chosen) :]]
        )[len(chosen)]
    # For each cell, from what it and the later cells must make, the digits that it can take.
    digits_for: list[dict[int, DigitSet]] = [{0: 0}]
    for weight, digits in zip(constraint.weights[::-1], options[::-1], strict=True):
        table: dict[int, DigitSet] = {}
        for later in digits_for[-1]:
            for digit in digits_in(digits):
                table[later + weight * digit] = table.get(later + weight * digit, 0) | 1 << digit
        digits_for.append(table)
    digits_for.reverse()
    weights, total = constraint.weights, constraint.total
    return lambda chosen: digits_for[len(chosen)].get(
        total - sum(map(int.__mul__, weights, chosen)), 0
    )


@per_board
def _tables(board: Board) -> dict[object, WayTable | CandidateSet]:
    """Each clue's latest table, or else the candidates that gave it too many ways."""
    return {}


def ways_of(grid: Grid, clue: Premise) -> tuple[WayTable, WaySet] | None:
    """A clue's table and the ways still open in it, unless they are too many to list."""
    board, tables = grid.board, _tables(grid.board)
    possible = grid.possible & board.in_cells(bitset(clue.cells))
    key = clue.constraint or clue.cells
    table = tables.get(key)
    if isinstance(table, WayTable) and not possible & ~table.base:
        gone = union(map(table.using.__getitem__, each(table.base ^ possible)))
        return table, table.every & ~gone
    most = _MOST_RAW_SUM if isinstance(clue.constraint, Sum) else _MOST_RAW
    if table == possible or prod(map(int.bit_count, options_of(grid, clue.cells))) > most:
        return None
    check_time()
    if len(tables) >= _MOST_TABLES:
        tables.clear()
    try:
        tables[key] = table = WayTable(board, clue, possible)
    except _TooManyError:
        tables[key] = possible
        return None
    return table, table.every
