"""Negative rules: what holds across a border that has no mark."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from attrs import frozen

from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule
from grader.rules.constraints.pairings import (
    Allows,
    adding_to,
    differing_by,
    in_ratio,
    none_of,
)
from grader.rules.dots.dots import XV, XV_TOTALS, BlackDot, BorderClue, WhiteDot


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
    completes = WhiteDot
    statement = "Cells that share a side never hold consecutive digits."

    def statement_among(self, rules: Sequence[Rule], look: str = "") -> str:
        if any(isinstance(rule, self.lifted_by) for rule in rules):
            return "Cells that share a side never hold consecutive digits, unless a dot joins them."
        return self.statement

    def forbidden(self, rules: Sequence[Rule]) -> list[Allows]:
        return [differing_by(1)]


@frozen
class AllBlackDotsGiven(Negative):
    key = "all-black-dots-given"
    name = "the rule that all black dots are given"
    completes = BlackDot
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
    completes = XV

    def forbidden(self, rules: Sequence[Rule]) -> list[Allows]:
        return [adding_to(total) for total in XV_TOTALS.values()]
