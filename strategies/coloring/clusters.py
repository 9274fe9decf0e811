"""A cluster: candidates that strong links join. Its reasons show only the part that they need."""

from collections.abc import Mapping
from typing import NamedTuple

from grader import Grid
from grader.toolkit import Candidate, CandidateSet, Cell, Truth, each, lowest, union

from ..fish.digit_maps import DigitMap
from .reasons import Colors, ColorTrap, ColorWrap, EmptiedCell, sight

Links = Mapping[CandidateSet, Truth]  # the only two candidates of a truth, and that truth
Partners = dict[Candidate, CandidateSet]


class Cluster(NamedTuple):
    grid: Grid
    colours: list[CandidateSet]
    one_digit: DigitMap | None

    @property
    def members(self) -> CandidateSet:
        return union(self.colours)

    def wrap(self, side: int, seen: CandidateSet) -> ColorWrap:
        colour = self.colours[side]
        first = lowest(colour & seen)
        second = lowest(colour & self.grid.board.conflicts[first])
        return ColorWrap(self._shown(self.members), first, second)

    def emptying(self, side: int, cell: Cell) -> EmptiedCell:
        return EmptiedCell(self._shown(self.members), side == 0, cell)

    def trap(self, trapped: CandidateSet) -> ColorTrap:
        needed = union(link.start for link in sight(self.grid.board, self.colours, trapped))
        return ColorTrap(self._shown(needed), trapped)

    def _shown(self, needed: CandidateSet) -> Colors:
        """Only as much of the cluster as it takes to join the needed candidates."""
        links = self.one_digit.links if self.one_digit else _all_links(self.grid)
        partners = dict.fromkeys(each(self.members), 0)
        for pair in links:
            # Only where there is no solution can a link join two of one colour. It is not used.
            if all(pair & colour for colour in self.colours):
                for end in each(pair):
                    partners[end] |= pair ^ 1 << end
        pairs = _joining(partners, needed)
        first, second = (colour & (union(pairs) | needed) for colour in self.colours)
        return Colors(first, second, tuple(map(links.__getitem__, pairs)), not self.one_digit)


def _all_links(grid: Grid) -> Links:
    truths = reversed(grid.open_truths.items())
    return {members: truth for truth, members in truths if members.bit_count() == 2}


def _joining(partners: Partners, needed: CandidateSet) -> list[CandidateSet]:
    """The links on the shortest ways from the first of the needed candidates to the others."""
    order, parents = [lowest(needed)], {lowest(needed): 0}
    for member in order:
        for partner in each(partners[member]):
            if partner not in parents:
                parents[partner] = 1 << member
                order.append(partner)
    pairs = []
    for member in reversed(order[1:]):
        if needed >> member & 1:
            needed |= parents[member]
            pairs.append(parents[member] | 1 << member)
    return pairs
