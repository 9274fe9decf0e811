"""What a rule compiles to. The engine knows these four things, and no rule by name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal

from attrs import frozen

from grader.base.bits import Cell, Digit, DigitSet
from grader.puzzle.layout import House

RelationKind = Literal[
    "apart",  # the digits differ: a king's or a knight's move
    "order",  # one is the larger: thermometers, signs
    "pairing",  # only some digits go together: dots, whispers, non-consecutive
]


@frozen
class Restriction:
    """A cell takes one of these digits."""

    cell: Cell
    digits: DigitSet


@frozen
class Relation:
    """Which digits two cells may hold together."""

    name: str  # as a sentence would say it: "the anti-knight rule", "the thermometer at r1c1"
    kind: RelationKind
    first: Cell
    second: Cell
    allows: Callable[[Digit, Digit], bool]  # tabulated once for each function, so share them


@frozen(cache_hash=True)
class Constraint(ABC):
    """A rule over several cells that no set of pairs can express, such as a sum."""

    name: str  # as a sentence would say it: "the 15 cage at r1c1"
    cells: tuple[Cell, ...]  # no cell twice

    @abstractmethod
    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        """Given the digits that each of `cells` may hold, those that it still can.

        It may keep too much while cells are open, but never too little. Once every cell has one
        digit it is exact. An empty set in the answer means that the constraint cannot be met.
        """


Clause = House | Restriction | Relation | Constraint
