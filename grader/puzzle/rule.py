"""What every variant rule has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from grader.puzzle.clauses import Clause
from grader.puzzle.layout import Layout
from grader.puzzle.shapes import Shape


class Rule(ABC):
    """One rule of a variant. Subclasses are frozen, so that a set of rules compiles only once."""

    __slots__ = ()

    key: ClassVar[str]  # its name in YAML
    statement: ClassVar[str]  # the rule in one sentence, for a solver to read

    @abstractmethod
    def clauses(self, layout: Layout) -> Iterable[Clause]:
        """What the rule demands. Raises InputError if it does not fit the layout."""

    def shapes(self, layout: Layout) -> Iterable[Shape]:
        """How the rule is drawn."""
        return ()
