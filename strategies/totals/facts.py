"""What an argument may add up: totals that are known, and limits on a few cells together."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from math import prod
from operator import itemgetter, mul, neg, sub
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    Cell,
    CellSet,
    DigitSet,
    House,
    Memo,
    Relation,
    Sum,
    bitset,
    check_time,
    constraints_of,
    digits_in,
    each,
    per_board,
    sums_of,
)

from ..same_digit.colours import SameDigit, equalities, learnt_colours
from .measures import Measure

Terms = tuple[tuple[Cell, int], ...]  # cells and their weights
Case = tuple[DigitSet, ...]  # for each of some cells, digits that count alike
Narrow = Callable[[Case], Sequence[DigitSet]]

_HEAVIEST = 12  # weight of a cell; nobody cancels larger ones
_MOST_COUNTED = 6  # cells of a clue that may or may not hold a counted digit
_MOST_KEPT = 96  # sets of limits for a clue: those of a few positions


class Total(NamedTuple):
    """The cells, each times its weight, come to exactly this."""

    source: House | Sum | Relation | SameDigit
    terms: Terms
    total: int


class Limit(NamedTuple):
    """A clue keeps its cells, each times its weight, from coming to less than this."""

    clue: str
    terms: Terms
    least: int
    cells: tuple[Cell, ...]  # all that the clue binds
    cases: tuple[tuple[int, Case], ...]  # what they can come to, and how


def totals(grid: Grid, measure: Measure) -> Iterator[Total]:
    yield from _board_totals(grid.board)[measure]
    for fact in learnt_colours(grid):
        for a, b in combinations(each(fact.cells), 2):
            yield Total(fact, ((a, 1), (b, -1)), 0)


@per_board
def _board_totals(board: Board) -> Memo[Measure, list[Total]]:
    def listed(measure: Measure) -> list[Total]:
        whole = measure.of(board.all_digits)
        found = [Total(h, tuple([(cell, 1) for cell in h.cells]), whole) for h in board.houses]
        for clue in () if measure.counted else sums_of(board):
            if max(map(abs, clue.weights)) <= _HEAVIEST:
                terms = tuple(zip(clue.cells, clue.weights, strict=True))
                found.append(Total(clue, terms, clue.total))
        return found + [Total(r, ((r.first, 1), (r.second, -1)), 0) for r in equalities(board)]

    return Memo(listed)


def _pairs(board: Board) -> dict[tuple[Cell, Cell], str]:
    names: dict[tuple[Cell, Cell], dict[str, None]] = {}
    for own in board.relations:
        if own.kind != "apart":
            a, b = sorted((own.first, own.second))
            names.setdefault((a, b), {})[own.name] = None
    return {pair: " and ".join(own) for pair, own in names.items()}


def limits(grid: Grid, measure: Measure, unsure: CellSet) -> Iterator[Limit]:
    """Those that say more than their cells' candidates do. The other cells count as known."""
    for clue in _limiting_clues(grid.board)[bool(measure.counted)]:
        if 1 < (clue.cell_set & unsure).bit_count() <= _MOST_COUNTED:
            yield from clue.limits[measure, clue.options_in(grid.options)]


class _Clue:
    """A constraint or a related pair, with the limits that it has set."""

    def __init__(
        self, name: str, cells: tuple[Cell, ...], narrow: Narrow, ways: list[list[int]]
    ) -> None:
        """The `ways` are to weigh its cells."""
        self._name, self._cells, self._narrow, self._ways = name, cells, narrow, ways
        self.cell_set, self.options_in = bitset(cells), itemgetter(*cells)
        self.limits = Memo[tuple[Measure, Case], list[Limit]](self._limits, _MOST_KEPT)

    def _limits(self, key: tuple[Measure, Case]) -> list[Limit]:
        check_time()
        measure, options = key
        parts = [measure.split(digits) for digits in options]
        cases = [tuple(kept) for case in product(*parts) if all(kept := self._narrow(case))]
        if len(cases) in (0, prod(map(len, parts))):
            return []
        value = measure.value
        values = [[*map(value, case)] for case in cases]
        spans = [(value(own[0]), value(own[-1])) for own in parts]
        is_unsure, found = [len(own) > 1 for own in parts], []
        for way in dict.fromkeys([tuple(map(mul, way, is_unsure)) for way in self._ways]):
            made = [sum(map(mul, way, case)) for case in values]
            for weights, totals in (way, made), ([*map(neg, way)], [*map(neg, made)]):
                if min(totals) > sum([w * s[w < 0] for w, s in zip(weights, spans, strict=True)]):
                    terms = tuple([own for own in zip(self._cells, weights, strict=True) if own[1]])
                    told = tuple(zip(totals, cases, strict=True))
                    found.append(Limit(self._name, terms, min(totals), self._cells, told))
        return found


@per_board
def _limiting_clues(board: Board) -> tuple[list[_Clue], list[_Clue]]:
    """For a sum, and for a count."""
    pairs = [
        _Clue(name, pair, _partners(board, *pair), [[1, 1], [1, -1]])
        for pair, name in _pairs(board).items()
    ]
    others = []
    for clue in (own for own in constraints_of(board) if len(own.cells) > 1):
        sides = clue.weights if isinstance(clue, Sum) else (1,) * len(clue.cells)
        plus, minus = [int(w > 0) for w in sides], [int(w < 0) for w in sides]
        ways = [[1] * len(sides), plus, minus, [*map(sub, plus, minus)]]
        others.append(_Clue(clue.name, clue.cells, clue.narrow, ways))
    return pairs, pairs + others


def _partners(board: Board, a: Cell, b: Cell) -> Narrow:
    allowed = {d: ~board.digits_at(board.conflicts[board.candidate(a, d)], b) for d in board.digits}

    def narrow(case: Case) -> Case:
        first = second = 0
        for digit in digits_in(case[0]):
            if partners := case[1] & allowed[digit]:
                first, second = first | 1 << digit, second | partners
        return first, second

    return narrow


@per_board
def cliques(board: Board) -> list[list[Cell]]:
    """Sets of cells that all see each other: houses, cages, and the largest such within a clue."""
    found = {group.cell_set for group in board.groups}
    lines: dict[str, CellSet] = {}
    for own in board.relations:
        if own.kind == "order":
            lines[own.name] = lines.get(own.name, 0) | 1 << own.first | 1 << own.second
    for cells in [*lines.values(), *(bitset(clue.cells) for clue in sums_of(board))]:
        if cells.bit_count() <= 2 * board.size:
            found.update(_largest_cliques(board, 0, cells, 0))
    return [each(a) for a in found if not any(a != b == a | b for b in found)]


def _largest_cliques(board: Board, taken: CellSet, free: CellSet, done: CellSet) -> list[CellSet]:
    if not free | done:
        return [taken]
    found = []
    for cell in each(free & ~board.peers[(free | done).bit_length() - 1]):
        peers = board.peers[cell]
        found += _largest_cliques(board, taken | 1 << cell, free & peers, done & peers)
        free, done = free ^ 1 << cell, done | 1 << cell
    return found
