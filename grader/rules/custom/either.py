"""A choice: at least one of several sets of rules holds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from attrs import evolve, field, frozen

from grader.base.errors import InputError
from grader.base.words import listed
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Clause
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule, Written, clauses_of
from grader.rules.clue import Clue
from grader.rules.constraints.either import Or
from grader.rules.custom.spelt_out import Candidates, SpeltOut
from grader.rules.kinds import gathered, read_kind, written
from grader.rules.outside.views import OutsideClue

_MOST_TOLD = 180  # characters

Branch = tuple[Rule, ...]


@frozen
class Either(Rule):
    """A list of choices. Each is a list of branches, and a branch is typed as `rules` are."""

    branches: tuple[Branch, ...]
    words: str = field(eq=False)  # the branches, as a sentence says them

    key = "either"

    @classmethod
    def of(cls, branches: Iterable[Iterable[Rule]], layout: Layout) -> Self:
        each = tuple(map(gathered, branches))
        if not each:
            raise InputError("a choice needs at least one branch")
        said = [" and ".join(_said(rule, layout) for rule in own) or "nothing" for own in each]
        return cls(each, "; or ".join(said))

    @property
    def statement(self) -> str:
        return f"At least one of these holds: {self.words}."

    @property
    def parts(self) -> Sequence[Rule]:
        return [rule for branch in self.branches for rule in branch]

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        branches = [list(clauses_of(layout, branch)) for branch in self.branches]
        if all(branches):  # else one of them holds whatever the digits
            needs = f"one of these to hold: {self.words}"
            if len(needs) > _MOST_TOLD:  # the statement has them all
                needs = f"one of its {len(branches)} branches to hold"
            choice = Or.of(branches, layout, "", needs)
            first, place = self.parts[0], f"at {layout.names[choice.cells[0]]}"
            if isinstance(first, OutsideClue) and set(first.cells) == set(choice.cells):
                place = f"of {first.place.write(first.cells, layout)}"
            yield evolve(choice, name=f"the choice {place}")

    @classmethod
    def read(cls, node: Node, layout: Layout) -> Iterator[Self]:
        items = node.items()
        is_one = all(isinstance(item.value, dict) for item in items)  # it needs no list round it
        for choice in [node] * bool(items) if is_one else items:
            branches = [
                [
                    rule
                    for key, own in branch.fields().items()
                    for rule in read_kind(key, own, layout)
                ]
                for branch in choice.items()
            ]
            yield cls.of(branches, layout)

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        return [[written(branch, layout) for branch in rule.branches] for rule in rules]


def _said(rule: Rule, layout: Layout) -> str:
    if isinstance(rule, Candidates):
        return f"{layout.any_of(rule.digits) or 'no digit'} in {layout.said(rule.cells)}"
    if isinstance(rule, Either):
        return f"({rule.words})"
    if isinstance(rule, SpeltOut):
        return rule.name(layout)
    if isinstance(rule, Clue):
        return f"the {rule.noun} {rule.text(layout)}"
    value = rule.write([rule], layout)
    words = listed(value) if isinstance(value, list) else value if isinstance(value, str) else ""
    return f"{rule.key} {words}".strip()
