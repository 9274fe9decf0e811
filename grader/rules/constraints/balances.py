"""Sums that must be equal, as clauses."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from operator import eq
from typing import Literal

from grader.base.bits import Cell
from grader.puzzle.clauses import Clause, Relation
from grader.rules.constraints.sums import Sum

MAX_PAIRED_PIECES = 8  # a longer region sum line compares each piece with the next only


def equal_sums(name: str, pieces: Sequence[Sequence[Cell]]) -> Iterator[Clause]:
    pairs = combinations(pieces, 2) if len(pieces) <= MAX_PAIRED_PIECES else pairwise(pieces)
    for piece, other in pairs:
        weights = Counter(piece)
        weights.subtract(other)
        yield from balance(name, weights, "line")


def balance(name: str, weights: Mapping[Cell, int], kind: Literal["arrow", "line"]) -> list[Clause]:
    """The weighted digits add to nothing."""
    weights = {cell: weight for cell, weight in weights.items() if weight}
    if sorted(weights.values()) == [-1, 1]:
        first, second = weights
        return [Relation(name, "pairing", first, second, eq)]
    return [Sum(name, tuple(weights), tuple(weights.values()), 0, kind)] if weights else []
