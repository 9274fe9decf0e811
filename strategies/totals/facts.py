"""What an argument may add up: totals that are known, and limits on a few cells together."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    Cell,
    CellSet,
    Constraint,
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
    union,
)

from ..same_digit.colours import SameDigit, equalities, learnt_colours
from .measures import Measure

Terms = tuple[tuple[Cell, int], ...]  # cells and their weights
Case = tuple[DigitSet, ...]  # for each of some cells, digits that count alike

_HEAVIEST = 12  # weight of a cell; nobody cancels larger ones
_MOST_COUNTED = 6  # cells of a clue that may or may not hold a counted digit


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


@per_board
def _pairs(board: Board) -> dict[tuple[Cell, Cell], str]:
    names: dict[tuple[Cell, Cell], dict[str, None]] = {}
    for own in board.relations:
        if own.kind != "apart":
            a, b = sorted((own.first, own.second))
            names.setdefault((a, b), {})[own.name] = None
    return {pair: " and ".join(own) for pair, own in names.items()}


def limits(grid: Grid, measure: Measure, unsure: CellSet) -> Iterator[Limit]:
    """Those that say more than their cells' candidates do. The other cells count as known."""
    board, options = grid.board, grid.options
    known = _known_limits(board)
    for a, b in _pairs(board):
        if unsure >> a & unsure >> b & 1:
            yield from known[(a, b), measure, (options[a], options[b])]
    for clue in constraints_of(board) if measure.counted else ():
        if 1 < (bitset(clue.cells) & unsure).bit_count() <= _MOST_COUNTED:
            yield from known[clue, measure, tuple([options[cell] for cell in clue.cells])]


@per_board
def _known_limits(
    board: Board,
) -> Memo[tuple[tuple[Cell, Cell] | Constraint, Measure, Case], list[Limit]]:
    return Memo(lambda key: list(_limits(board, *key)), 4096)


def _limits(
    board: Board, clue: tuple[Cell, Cell] | Constraint, measure: Measure, options: Case
) -> Iterator[Limit]:
    check_time()
    parts = [measure.split(digits) for digits in options]
    if isinstance(clue, Constraint):
        name, cells = clue.name, clue.cells
        cases = [tuple(kept) for case in product(*parts) if all(kept := clue.narrow(case))]
        sides = clue.weights if isinstance(clue, Sum) else (1,) * len(cells)
        plus, minus = [int(w > 0) for w in sides], [int(w < 0) for w in sides]
        ways = [[1] * len(cells), plus, minus, [a - b for a, b in zip(plus, minus, strict=True)]]
    else:
        name, cells = _pairs(board)[clue], clue
        cases = [kept for case in product(*parts) if all(kept := _paired(board, *clue, *case))]
        ways = [[1, 1], [1, -1]]
    values = [[measure.value(digits) for digits in case] for case in cases]
    spans = [(measure.value(own[0]), measure.value(own[-1])) for own in parts]
    unsure = (
        tuple([w * (len(own) > 1) for w, own in zip(way, parts, strict=True)]) for way in ways
    )
    for way, sign in product(dict.fromkeys(unsure), (1, -1)) if cases else ():
        weights = [sign * weight for weight in way]
        made = [sum(map(int.__mul__, weights, case)) for case in values]
        if min(made) > sum(w * span[w < 0] for w, span in zip(weights, spans, strict=True)):
            terms = tuple([term for term in zip(cells, weights, strict=True) if term[1]])
            yield Limit(name, terms, min(made), cells, tuple(zip(made, cases, strict=True)))


def _paired(board: Board, a: Cell, b: Cell, first: DigitSet, second: DigitSet) -> Case:
    partners = {
        digit: second & ~board.digits_at(board.conflicts[board.candidate(a, digit)], b)
        for digit in digits_in(first)
    }
    return bitset(digit for digit, own in partners.items() if own), union(partners.values())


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
