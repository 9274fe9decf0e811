"""A clue with the ways that are left to fill it."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Self

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    Finding,
    Sum,
    bitset,
    each,
    union,
)

from .clue import Premise, open_cells
from .ways import WaySet, WayTable, ways_of


class Fillings:
    """A clue in one position, with the ways that are left to it."""

    def __init__(self, grid: Grid, clue: Premise, table: WayTable, ways: WaySet) -> None:
        self._grid = grid
        self.clue, self.table, self.ways = clue, table, ways
        self._found: dict[Search, list[Finding]] = {}
        self.is_cage = isinstance(clue.constraint, Sum) and clue.constraint.kind == "cage"
        # Its reach is the live candidates that some way rules out.
        self.candidates, self.reach = table.touching(ways, grid.flat)

    @classmethod
    def of(cls, grid: Grid, clue: Premise) -> Self:
        found = ways_of(grid, clue)
        assert found, "a search has listed its ways"
        return cls(grid, clue, *found)

    def ruled_out(self, ways: WaySet) -> CandidateSet:
        return self.table.ruled_out(ways, self.reach)

    def listed(self, ways: WaySet) -> tuple[CandidateSet, ...]:
        """Each way as its candidates, which outlast the table."""
        return tuple(bitset(self.table.candidates(1 << way)) for way in each(ways))

    def sparing(self, victims: CandidateSet) -> WaySet:
        """The ways that do not rule out all of these."""
        return union(self.ways & ~self.table.against[victim] for victim in each(victims))

    def count(self, ways: WaySet) -> int:
        """How many combinations these ways come to."""
        return len(list(self.table.combinations(ways)))

    @cached_property
    def combinations(self) -> int:
        return self.count(self.ways)

    @cached_property
    def open_cells(self) -> list[Cell]:
        return open_cells(self._grid, self.clue.cells)

    def work(self, cases: int) -> int:
        """To arrive at the clue, and to go through so many cases in its open cells."""
        return self.clue.work(self._grid) + cases * len(self.open_cells)

    def findings(self, search: "Search") -> list[Finding]:
        """A search's findings on this clue, kept for the scale's other rungs."""
        if search not in self._found:
            self._found[search] = list(search(self._grid, self))
        return self._found[search]


Search = Callable[[Grid, Fillings], Iterable[Finding]]
