"""Digits that add up to a total: cages, arrows, little killers and region sum lines."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Literal

from attrs import field, frozen

from grader.base.bits import Cell, CellSet, bitset
from grader.base.caches import Memo
from grader.base.words import capital
from grader.kernel import combinations
from grader.kernel.narrowers import Narrower, Options, SumNarrower
from grader.puzzle.layout import Layout
from grader.rules.constraints.compiled import KernelConstraint

SumKind = Literal["cage", "arrow", "diagonal", "line", "hidden"]  # hidden: it follows from others
Totals = int  # a set of totals


@frozen(cache_hash=True)
class Sum(KernelConstraint):
    """The digits, each times its cell's weight, add up to the total. In a cage they differ too."""

    weights: tuple[int, ...]
    total: int
    kind: SumKind
    # Sets of cells, no two overlapping, in which other rules keep digits from repeating.
    apart: tuple[CellSet, ...] = ()
    # The cells by their index, in runs that have one weight and no digit twice.
    runs: tuple[tuple[int, tuple[int, ...]], ...] = field(init=False, eq=False, repr=False)

    @runs.default
    def _runs(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        apart = (bitset(self.cells),) if self.kind == "cage" else self.apart
        runs: dict[tuple[int, CellSet], list[int]] = {}
        for index, (cell, weight) in enumerate(zip(self.cells, self.weights, strict=True)):
            group = next((cells for cells in apart if cells >> cell & 1), 1 << cell)
            runs.setdefault((weight, group), []).append(index)
        return tuple((weight, tuple(indices)) for (weight, _), indices in runs.items())

    @cached_property
    def narrower(self) -> Narrower:
        return _shared(self.runs, self.total)

    def demand(self, layout: Layout) -> str:
        terms = zip(self.cells, self.weights, strict=True)
        return f"{capital(self.name)} needs {equation(terms, self.total, layout)}."


def equation(terms: Iterable[tuple[Cell, int]], total: int, layout: Layout) -> str:
    """r1c1 + 2 * r1c2 - r1c3 = 4"""
    words = [
        f"{'+-'[weight < 0]} {f'{abs(weight)} * ' * (abs(weight) != 1)}{layout.names[cell]}"
        for cell, weight in terms
    ]
    return f"{' '.join(words).removeprefix('+ ')} = {total}"


_shared = lru_cache(maxsize=4096)(SumNarrower)
totals_of = Memo[Options, Totals](combinations.reachable, 32_768).__getitem__
making = Memo[tuple[Options, Totals], Options](lambda key: combinations.making(*key)).__getitem__
