"""Colouring: candidates joined by strong links take two colours, of which exactly one is true."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import (
    Candidate,
    CandidateSet,
    Cell,
    Finding,
    Findings,
    Truth,
    each,
    lowest,
    searches,
    union,
)

from ..fish.digit_maps import DigitMap, suspect_digits
from .reasons import Colors, ColorTrap, ColorWrap, EmptiedCell, sight

Links = Mapping[CandidateSet, Truth]  # the only two candidates of a truth, and that truth
Partners = dict[Candidate, CandidateSet]


@strategy("simple-coloring")
def simple_coloring(grid: Grid) -> Findings:
    """Where a house has just two places for a digit, give them opposite colours, and spread the
    colours through every such house that shares a place. One colour is all true and the other all
    false. A cell that sees both colours cannot hold the digit: a trap. If two cells of one colour
    see each other, that whole colour is false: a wrap.
    """
    for found in suspect_digits(grid):
        for colours, seen in searches.clusters(grid.flat, found.digit):
            yield from _Cluster(grid, colours, seen, found).traps_and_wraps(found.places)


@strategy("medusa")
def medusa(grid: Grid) -> Findings:
    """Colour as in simple colouring, but cross from digit to digit through cells with two
    candidates, which take opposite colours. One colour is all true and the other all false. A
    candidate that conflicts with both colours is false. So is a whole colour, if it conflicts
    with itself or would leave a cell with no candidate.
    """
    for colours, seen in searches.clusters(grid.flat, 0):
        cluster = _Cluster(grid, colours, seen)
        yield from cluster.traps_and_wraps(grid.live)
        yield from cluster.emptied_cells()


class _Cluster(NamedTuple):
    """Candidates that strong links join."""

    grid: Grid
    colours: list[CandidateSet]
    seen: list[CandidateSet]  # what each colour rules out
    one_digit: DigitMap | None = None

    @property
    def members(self) -> CandidateSet:
        return union(self.colours)

    def traps_and_wraps(self, in_play: CandidateSet) -> Iterator[Finding]:
        for colour, seen in zip(self.colours, self.seen, strict=True):
            if seen & colour:
                yield self.grid.finding(partial(self._wrap, colour, seen), colour)
        if trapped := self.seen[0] & self.seen[1] & in_play & ~self.members:
            yield self.grid.finding(partial(self._trap, trapped), trapped)

    def emptied_cells(self) -> Iterator[Finding]:
        board, live = self.grid.board, self.grid.live
        for colour, seen in zip(self.colours, self.seen, strict=True):
            if emptied := board.emptied(live, live & ~seen):
                yield self.grid.finding(partial(self._emptying, colour, lowest(emptied)), colour)

    def _wrap(self, colour: CandidateSet, seen: CandidateSet) -> ColorWrap:
        first = lowest(colour & seen)
        second = lowest(colour & self.grid.board.conflicts[first])
        return ColorWrap(self._shown(self.members), first, second)

    def _emptying(self, colour: CandidateSet, cell: Cell) -> EmptiedCell:
        return EmptiedCell(self._shown(self.members), colour == self.colours[0], cell)

    def _trap(self, trapped: CandidateSet) -> ColorTrap:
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
