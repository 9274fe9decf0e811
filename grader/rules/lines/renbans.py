"""Renban lines, whose digits make a run, and nabners, whose digits make none."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Self

from attrs import frozen

from grader.base.words import capital
from grader.kernel.narrowers import Narrower, RunNarrower
from grader.puzzle.clauses import Clause, Relation
from grader.puzzle.layout import House, Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Line, Shape
from grader.rules.clue import Clue, in_reading_order
from grader.rules.constraints.compiled import KernelConstraint
from grader.rules.constraints.pairings import at_least_apart, at_most_apart, related
from grader.rules.geometry import tagged


@frozen(cache_hash=True)
class Run(KernelConstraint):
    """The rule adds the no-repeat House itself."""

    @property
    def narrower(self) -> Narrower:
        return _shared(len(self.cells))

    def demand(self, layout: Layout) -> str:
        return f"{capital(self.name)} needs {len(self.cells)} consecutive digits, in any order."


_shared = cache(RunNarrower)


@frozen
class Renban(Clue):
    """A line may close, or double back into a branch; each cell counts once."""

    key = "renbans"
    figure = Figure("line", (3, 6))
    noun = "renban line"
    hue = "purple"
    statement = "A {look} line holds a run of consecutive digits, in any order."
    may_revisit = True

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if (length := len(set(self.cells))) > layout.size:
            self.refuse(layout, f"has {length} cells but can have only {layout.size}")

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, cells = self.name(layout), tuple(sorted(set(self.cells)))
        yield House(name, "cage", cells)
        if 1 < len(cells) < layout.size:
            yield Run(name, cells)
            allows = at_most_apart(len(cells) - 1)
            yield from (Relation(name, "pairing", *pair, allows) for pair in combinations(cells, 2))

    def shapes(self, layout: Layout) -> list[Line]:
        return [Line(self.points(layout), "purple")]

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        digits = sorted(solution.at(cells))
        return cls(cells) if digits == [*range(digits[0], digits[0] + len(cells))] else None

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        digits = set(solution.at(cells))
        return len(digits) == len(cells) and max(digits) - min(digits) <= len(cells) + 1


@frozen
class Nabner(Clue):
    """A line may close, or double back into a branch; each cell counts once."""

    key = "nabners"
    figure = Figure("line", (3, 4))
    noun = "nabner line"
    statement = "Any two digits on a nabner line, tagged N, differ by at least 2."
    may_revisit = True

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, cells = self.name(layout), in_reading_order(set(self.cells))
        if len(cells) < layout.size:
            yield House(name, "cage", cells)
        for pair in combinations(cells, 2):
            yield related(name, "pairing", pair, at_least_apart(2), layout)

    def shapes(self, layout: Layout) -> list[Shape]:
        return tagged(self.points(layout), "orange", "N")
