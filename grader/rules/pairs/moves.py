"""Rules about every pair of cells that lie a certain move apart."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from operator import ne
from typing import ClassVar

from attrs import frozen

from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule
from grader.rules.pairs.dots import XV, XV_TOTALS, BlackDot, BorderClue, WhiteDot
from grader.rules.pairs.pairings import Allows, adding_to, differing_by, in_ratio, none_of, not_both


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


class Negative(Rule):
    """Forbids some pairs of digits across every border that lacks a mark."""

    __slots__ = ()

    name: ClassVar[str]
    lifted_by: ClassVar[tuple[type[BorderClue], ...]] = (WhiteDot, BlackDot)

    @abstractmethod
    def forbidden(self, rules: Sequence[Rule]) -> list[Allows]: ...

    def clauses(self, layout: Layout) -> list[Relation]:
        return self.clauses_among(layout, ())

    def clauses_among(self, layout: Layout, rules: Sequence[Rule]) -> list[Relation]:
        marked = {rule.cells for rule in rules if isinstance(rule, self.lifted_by)}
        allows = none_of(*self.forbidden(rules))
        bare = [pair for pair in layout.borders if pair not in marked]
        return [Relation(self.name, "pairing", *pair, allows) for pair in bare]


@frozen
class NonConsecutive(Negative):
    key = "non-consecutive"
    name = "the non-consecutive rule"
    statement = "Cells that share a side never hold consecutive digits."

    def statement_among(self, rules: Sequence[Rule]) -> str:
        if any(isinstance(rule, self.lifted_by) for rule in rules):
            return f"{self.statement.removesuffix('.')}, unless a dot joins them."
        return self.statement

    def forbidden(self, rules: Sequence[Rule]) -> list[Allows]:
        return [differing_by(1)]


@frozen
class AllBlackDotsGiven(Negative):
    key = "all-black-dots-given"
    name = "the rule that all black dots are given"
    statement = "Cells that share a side with no dot are never in the ratio of a black dot."

    def forbidden(self, rules: Sequence[Rule]) -> list[Allows]:
        ratios = {rule.ratio for rule in rules if isinstance(rule, BlackDot)}
        return [in_ratio(ratio) for ratio in sorted(ratios or {2})]


@frozen
class AllXVGiven(Negative):
    key = "all-xv-given"
    name = "the rule that every X and V is given"
    statement = "Cells that share a side with no X or V never add to 5 or 10."
    lifted_by = (XV,)

    def forbidden(self, rules: Sequence[Rule]) -> list[Allows]:
        return [adding_to(total) for total in XV_TOTALS.values()]
