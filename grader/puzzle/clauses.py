"""What a rule compiles to. The engine knows these four things, and no rule by name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal

from attrs import frozen

from grader.base.bits import Cell, Digit, DigitSet, bitset
from grader.base.words import capital, listed
from grader.puzzle.layout import House, Layout

_MOST_CELLS_TOLD, _MOST_CELLS_LISTED = 4, 9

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
        """Takes the candidates of each of `cells`, and gives those that the rule leaves.

        It may keep too much while cells are open, but never too little. Once every cell has one
        digit it is exact. An empty set in the answer means that the constraint cannot be met.
        """

    def demand(self, layout: Layout) -> str:
        """What it demands, as a sentence."""
        return f"{capital(self.name)} binds {briefly(sorted(self.cells), layout)}."

    def why_not(
        self, options: Sequence[DigitSet], index: int, digits: DigitSet, layout: Layout
    ) -> str:
        """Why `narrow` takes these digits from one of its cells: words to follow "With 5 in r1c1,".

        By default it gives each other cell all its digits back in turn. A cell is to blame if
        the constraint can then be met.
        """
        every, trial = bitset(layout.digits), [*options[:index], digits, *options[index + 1 :]]
        blamed = []
        for place in sorted(range(len(trial)), key=lambda place: -options[place].bit_count()):
            if place != index and trial[place] != every:
                trial[place] = every
                if all(self.narrow(trial)):
                    trial[place] = options[place]
                    blamed.append(place)
        if not blamed:
            return "that cannot be done, whatever the other cells hold"
        last, *others = blamed
        trial[last] = every
        wanted = self.narrow(trial)[last]
        if len(blamed) > _MOST_CELLS_TOLD or not wanted or wanted & options[last]:
            cells = briefly(sorted(self.cells[place] for place in blamed), layout)
            return f"that cannot be done with what is left in {cells}"
        names = [layout.names[cell] for cell in self.cells]
        facts = listed(f"{names[n]} is {layout.any_of(options[n])}" for n in sorted(others))
        clash = f"would have to be {layout.any_of(wanted)}"
        if wanted.bit_count() > max(options[last].bit_count(), _MOST_CELLS_TOLD):
            clash = f"could not be {layout.any_of(options[last])}"
        return f"{names[last]} {clash}" + f", as {facts}" * bool(others)


def briefly(cells: Sequence[Cell], layout: Layout) -> str:
    """Some cells for a sentence: all their names, or how many they are if that would be long."""
    if len(cells) <= _MOST_CELLS_LISTED:
        return layout.said(cells)
    return f"{len(cells)} cells from {layout.names[cells[0]]} to {layout.names[cells[-1]]}"


Clause = House | Restriction | Relation | Constraint
