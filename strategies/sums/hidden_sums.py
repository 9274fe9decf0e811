"""Sums that nobody drew: those that the rule of 45 leaves, and the pieces of split cages."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import inf
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Cell,
    HiddenSum,
    Sum,
    bitset,
    check_time,
    hidden_sums,
    per_grid,
    sum_over,
    sums_of,
)

from ..clues.clue import Premise, Stated
from .arithmetic import Weights, open_part, weights_of
from .reasons import RuleOf45, Split, splitting_work

MOST_CELLS = 5  # in a hidden sum; longer ones are for the rule of 45 alone
_MOST_IN_DIFFERENCE = 6  # cells, if it is to serve as a clue

_Terms = frozenset[tuple[Cell, int]]


class _Open(NamedTuple):
    """A clue's sum over its open cells."""

    clue: Premise
    weights: Weights
    total: int

    @property
    def terms(self) -> _Terms:
        return frozenset(self.weights.items())

    @property
    def leaning(self) -> tuple[int, int, list[tuple[int, int]]]:
        """Of a sum and its turned self, the greater reads better."""
        return sum(self.weights.values()), self.total, sorted(self.weights.items())

    def turned(self) -> "_Open":
        """With its sides swapped, since which is written first must not matter."""
        return _Open(self.clue, {cell: -own for cell, own in self.weights.items()}, -self.total)


def all_hidden_sums(grid: Grid) -> list[HiddenSum]:
    return hidden_sums(grid.board, grid.placed, len(grid.board.houses), MOST_CELLS)


@per_grid
def hidden_clues(grid: Grid) -> list[Premise]:
    short = (split for split in splits(grid) if len(split.cells) <= _MOST_IN_DIFFERENCE)
    return [*map(RuleOf45, all_hidden_sums(grid)), *short]


@per_grid
def splits(grid: Grid) -> list[Split]:
    """What is left of a sum once others are taken from it, each by the least work."""
    stated = [_open(grid, Stated(clue), clue) for clue in sums_of(grid.board)]
    known = stated + [_open(grid, RuleOf45(found), found.sum) for found in all_hidden_sums(grid)]
    least = {own.terms: part.clue.work(grid) for part in known for own in (part, part.turned())}
    found: dict[_Terms, Split] = {}
    for rest, pieces in (*_without_pieces(stated, known), *_overlaps(stated)):
        rest = max(rest, rest.turned(), key=lambda own: own.leaning)
        if rest.weights and (work := splitting_work(grid, pieces)) < least.get(rest.terms, inf):
            least[rest.terms] = work
            left = sum_over(grid.board, "the split sum", rest.weights, rest.total)
            found[rest.terms] = Split(rest.clue, pieces, left)
    return list(found.values())


def _open(grid: Grid, clue: Premise, total: Sum) -> _Open:
    return _Open(clue, *open_part(grid, weights_of(total), total.total))


def _less(whole: _Open, pieces: Iterable[_Open]) -> tuple[_Open, tuple[Premise, ...]]:
    weights, total, clues = dict(whole.weights), whole.total, []
    for piece in pieces:
        total -= piece.total
        clues.append(piece.clue)
        for cell, weight in piece.weights.items():
            weights[cell] = weights.get(cell, 0) - weight
    return _Open(whole.clue, {c: w for c, w in weights.items() if w}, total), tuple(clues)


def _without_pieces(
    wholes: list[_Open], known: list[_Open]
) -> Iterator[tuple[_Open, tuple[Premise, ...]]]:
    """Each sum, less one or two smaller sums that lie inside it."""
    either_way = (own for part in known for own in (part, part.turned()))
    plain = [(bitset(own.weights), own) for own in either_way if set(own.weights.values()) == {1}]
    for whole in (own for part in wholes for own in (part, part.turned())):
        check_time()
        if counted_once := bitset(cell for cell, weight in whole.weights.items() if weight == 1):
            inside = [(cells, piece) for cells, piece in plain if not cells & ~counted_once]
            fewest = len(whole.weights) - MOST_CELLS
            yield from (_less(whole, [own]) for cells, own in inside if cells.bit_count() >= fewest)
            for (a, first), (b, second) in combinations(inside, 2):
                if not a & b and (a | b).bit_count() >= fewest:
                    yield _less(whole, [first, second])


def _overlaps(stated: list[_Open]) -> Iterator[tuple[_Open, tuple[Premise, ...]]]:
    """The difference of each two sums that overlap so far that it is shorter than they are."""
    for first, second in combinations(stated, 2):
        if len(first.weights.keys() & second.weights.keys()) > 1:
            check_time()
            for other in (second, second.turned()):
                rest, pieces = _less(first, [other])
                is_shorter = len(rest.weights) < max(len(first.weights), len(other.weights))
                if is_shorter and len(first.weights.items() & other.weights.items()) > 1:
                    yield rest, pieces
