"""What every variant rule has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Self

from grader.base.clock import check_time
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Clause
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid

if TYPE_CHECKING:
    from grader.puzzle.shapes import Colour, Shape

Written = bool | int | str | Sequence["Written"] | Mapping[str, "Written"]  # a value in YAML


class Rule(ABC):
    """One rule of a variant. Subclasses are frozen, so that a set of rules compiles only once.

    Unless a subclass says otherwise, its YAML form is a switch: `anti-king: true`.
    """

    __slots__ = ()

    key: ClassVar[str]  # its name in YAML
    hue: ClassVar["Colour | None"] = None  # if its statement tells it by its colour, as {look}
    figure: ClassVar[Figure | None] = None  # if the generator can set it
    completes: ClassVar["type[Rule] | None"] = None  # the clues of which it says that all are given

    @property
    def statement(self) -> str:
        """The rule in one sentence, for a solver to read. Clues of one kind share theirs."""
        return f"The {self.key} rule applies."

    @property
    def parts(self) -> Sequence["Rule"]:
        """The rules inside this one, if it is a choice among them."""
        return ()

    def statement_among(self, rules: Sequence["Rule"], look: str = "") -> str:
        """As it is shown. A drawing that does not use its hue says what it looks like instead."""
        return self.statement.format(look=look or self.hue) if self.hue else self.statement

    def check(self, layout: Layout) -> None:  # noqa: B027
        """Raises InputError if the rule does not fit the layout."""

    @abstractmethod
    def clauses(self, layout: Layout) -> Iterable[Clause]:
        """What the rule demands."""

    def clauses_among(self, layout: Layout, rules: Sequence["Rule"]) -> Iterable[Clause]:
        """What it demands in company: a dot, for one, lifts the non-consecutive rule."""
        return self.clauses(layout)

    def shapes(self, layout: Layout) -> Iterable["Shape"]:
        """How the rule is drawn."""
        return ()

    @classmethod
    def read(cls, node: Node, layout: Layout) -> Iterable[Self]:
        """The rules that the value under `key` states."""
        return [cls()] if node.flag() else []

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        """The value under `key` that states these rules."""
        return True

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        """The clue that is true of the solution on these cells, which are of its `figure`."""
        clue = cls.drawn_on(cells, solution.layout)
        return clue if clue and solution.meets(clue.clauses(solution.layout)) else None

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        """Whether a line that starts so might be proposed. By default each part must hold alone."""
        return cls.propose(cells, solution) is not None

    @classmethod
    def drawn_on(cls, cells: Cells, layout: Layout) -> Self | None:
        """The clue on these cells, if it takes nothing from their digits."""
        return None


def clauses_of(layout: Layout, rules: Sequence[Rule]) -> Iterator[Clause]:
    """What a puzzle's rules demand together. Raises InputError if one does not fit the layout."""
    for rule in rules:
        check_time()
        rule.check(layout)
        yield from rule.clauses_among(layout, rules)
