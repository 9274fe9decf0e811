"""Rules about every pair of cells that lie a certain move apart."""

from collections.abc import Iterator
from operator import ne

from attrs import frozen

from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule


@frozen
class AntiKing(Rule):
    key = "anti-king"
    statement = "Cells a king's move apart hold different digits."

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for pair in layout.pairs([(0, 1), (1, -1), (1, 0), (1, 1)]):
            yield Relation("the anti-king rule", "apart", *pair, ne)


@frozen
class AntiKnight(Rule):
    key = "anti-knight"
    statement = "Cells a knight's move apart hold different digits."

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for pair in layout.pairs([(1, -2), (1, 2), (2, -1), (2, 1)]):
            yield Relation("the anti-knight rule", "apart", *pair, ne)


def _not_consecutive(first: int, second: int) -> bool:
    return abs(first - second) != 1


@frozen
class NonConsecutive(Rule):
    key = "non-consecutive"
    statement = "Cells that share a side never hold consecutive digits."

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for pair in layout.borders:
            yield Relation("the non-consecutive rule", "pairing", *pair, _not_consecutive)
