"""Rules about every pair of cells that lie a certain move apart."""

from collections.abc import Iterator
from operator import ne

from attrs import frozen

from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule
from grader.rules.constraints.pairings import not_both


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


@frozen
class AntiTaxicab(Rule):
    key = "anti-taxicab"
    statement = "Two cells that hold the digit n are never n steps apart, along rows and columns."

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for digit in layout.digits:
            moves = [(down, way * (digit - down)) for down in range(1, digit) for way in (-1, 1)]
            if len(layout.origins) > 1:  # in one grid, a row or a column already says this
                moves += [(0, digit), (digit, 0)]
            for pair in layout.pairs(moves):
                yield Relation("the anti-taxicab rule", "pairing", *pair, not_both(digit))
