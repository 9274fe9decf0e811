"""Colouring: candidates joined by strong links take two colours, of which exactly one is true."""

from collections.abc import Iterator, Mapping
from functools import partial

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
    union,
)

from ..fish.digit_maps import suspect_digits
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
        for cluster in _clusters(grid, found.links):
            yield from cluster.traps_and_wraps(found.places)


@strategy("medusa")
def medusa(grid: Grid) -> Findings:
    """Colour as in simple colouring, but cross from digit to digit through cells with two
    candidates, which take opposite colours. One colour is all true and the other all false. A
    candidate that conflicts with both colours is false. So is a whole colour, if it conflicts
    with itself or would leave a cell with no candidate.
    """
    board, live = grid.board, grid.live
    twos = [truth for truth, spots in enumerate(grid.spot_sets) if spots.bit_count() == 2]
    links = {board.truths[truth] & live: truth for truth in reversed(twos)}
    for cluster in _clusters(grid, links):
        if cluster.has_several_digits:
            yield from cluster.traps_and_wraps(live)
            yield from cluster.emptied_cells()


class _Cluster:
    """The candidates that strong links join to a first one."""

    def __init__(self, grid: Grid, links: Links, partners: Partners, first: Candidate) -> None:
        self._grid, self._links, self._partners = grid, links, partners
        self._first = first
        self._colours = colours = [0, 0]
        self._seen = seen = [0, 0]  # what each colour rules out
        conflicts = grid.board.conflicts
        self.members, layer, side = 0, 1 << first, 0
        while layer:
            self.members |= layer
            colours[side] |= layer
            beyond = 0
            for member in each(layer):
                seen[side] |= conflicts[member]
                beyond |= partners[member]
            layer, side = beyond & ~self.members, 1 - side

    @property
    def has_several_digits(self) -> bool:
        board = self._grid.board
        return bool(self.members & ~board.of_digit[board.digit_of(self._first)])

    def traps_and_wraps(self, in_play: CandidateSet) -> Iterator[Finding]:
        for colour, seen in zip(self._colours, self._seen, strict=True):
            if seen & colour:
                yield self._grid.finding(partial(self._wrap, colour, seen), colour)
        if trapped := self._seen[0] & self._seen[1] & in_play & ~self.members:
            yield self._grid.finding(partial(self._trap, trapped), trapped)

    def emptied_cells(self) -> Iterator[Finding]:
        board, live = self._grid.board, self._grid.live
        for colour, seen in zip(self._colours, self._seen, strict=True):
            if emptied := board.emptied(live, live & ~seen):
                yield self._grid.finding(partial(self._emptying, colour, lowest(emptied)), colour)

    def _wrap(self, colour: CandidateSet, seen: CandidateSet) -> ColorWrap:
        first = lowest(colour & seen)
        second = lowest(colour & self._grid.board.conflicts[first])
        return ColorWrap(self._shown(self.members), first, second)

    def _emptying(self, colour: CandidateSet, cell: Cell) -> EmptiedCell:
        return EmptiedCell(self._shown(self.members), colour == self._colours[0], cell)

    def _trap(self, trapped: CandidateSet) -> ColorTrap:
        needed = union(link.start for link in sight(self._grid.board, self._colours, trapped))
        return ColorTrap(self._shown(needed), trapped)

    def _shown(self, needed: CandidateSet) -> Colors:
        """Only as much of the cluster as it takes to join the needed candidates."""
        # Only where there is no solution can a link join two of one colour. It must not be used.
        partners = {
            member: self._partners[member] & ~colour
            for colour in self._colours
            for member in each(colour)
        }
        pairs = _joining(partners, needed)
        first, second = (colour & (union(pairs) | needed) for colour in self._colours)
        return Colors(
            first, second, tuple(map(self._links.__getitem__, pairs)), self.has_several_digits
        )


def _clusters(grid: Grid, links: Links) -> Iterator[_Cluster]:
    """The clusters of more than one link."""
    partners: Partners = {}
    forks = 0
    for pair in links:
        for end in each(pair):
            if end in partners:
                forks |= 1 << end
            partners[end] = partners.get(end, 0) | pair ^ 1 << end
    while forks:
        cluster = _Cluster(grid, links, partners, lowest(forks))
        forks &= ~cluster.members
        yield cluster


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
