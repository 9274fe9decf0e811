"""Colouring: candidates joined by strong links take two colours, of which exactly one is true."""

from collections.abc import Iterator, Mapping
from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    Cell,
    Finding,
    Findings,
    Link,
    Proof,
    Truth,
    bitset,
    each,
    lowest,
    union,
)

from ._one_digit import suspect_digits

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
        everywhere = board.spots((1 << len(board.cells)) - 1, board.digit_of(self._first))
        return bool(self.members & ~everywhere)

    def traps_and_wraps(self, in_play: CandidateSet) -> Iterator[Finding]:
        for colour, seen in zip(self._colours, self._seen, strict=True):
            if seen & colour:
                yield Finding(partial(self._wrap, colour, seen), colour)
        if trapped := self._seen[0] & self._seen[1] & in_play & ~self.members:
            yield Finding(partial(self._trap, trapped), trapped)

    def emptied_cells(self) -> Iterator[Finding]:
        board, live = self._grid.board, self._grid.live
        for colour, seen in zip(self._colours, self._seen, strict=True):
            if emptied := _filled(board, live) ^ _filled(board, live & ~seen):
                cell = board.cell_of(lowest(emptied)) - 1
                yield Finding(partial(self._emptying, colour, cell), colour)

    def _wrap(self, colour: CandidateSet, seen: CandidateSet) -> Proof:
        board = self._grid.board
        first = lowest(colour & seen)
        second = lowest(colour & board.conflicts[first])
        bond = board.bond(first, second)
        outcome = (
            f"But {self._name(colour)} has both {board.names.candidate(first)} and "
            f"{board.names.candidate(second)}, which {bond.name if bond else 'one cell'} "
            "does not allow, so it is the false one."
        )
        return self._proof(self.members, outcome, [Link(1 << first, 1 << second, strong=False)])

    def _emptying(self, colour: CandidateSet, cell: Cell) -> Proof:
        grid, board, name = self._grid, self._grid.board, self._name(colour)
        weak = [
            Link(1 << lowest(colour & board.conflicts[lost]), 1 << lost, strong=False)
            for lost in each(board.in_cell[cell] & grid.live)
        ]
        outcome = (
            f"But {name} would rule out every candidate of {board.names.cell(cell)}, "
            "so it is the false one."
        )
        return self._proof(self.members, outcome, weak, (cell,))

    def _trap(self, trapped: CandidateSet) -> Proof:
        board = self._grid.board
        weak = [
            Link(1 << lowest(colour & board.conflicts[victim]), 1 << victim, strong=False)
            for victim in each(trapped)
            for colour in self._colours
        ]
        outcome = f"Each colour rules out {board.names.candidates(trapped)}."
        return self._proof(union(link.start for link in weak), outcome, weak)

    def _proof(
        self, needed: CandidateSet, outcome: str, weak: list[Link], more: tuple[Truth, ...] = ()
    ) -> Proof:
        """Shows only as much of the cluster as it takes to join the needed candidates."""
        # Only where there is no solution can a link join two of one colour. It must not be used.
        partners = {
            member: self._partners[member] & ~colour
            for colour in self._colours
            for member in each(colour)
        }
        names, pairs = self._grid.board.names, _joining(partners, needed)
        first, second = (colour & union(pairs) for colour in self._colours)
        where = "a cell or a house" if self.has_several_digits else "a house"
        text = (
            f"Give opposite colours to candidates that are the only two in {where}. "
            f"First colour: {names.candidates(first)}. Second colour: {names.candidates(second)}. "
            f"One colour is all true, the other all false. {outcome}"
        )
        strong = [Link(pair & first, pair & second, strong=True) for pair in pairs]
        truths = (*(self._links[pair] for pair in pairs), *more)
        return Proof(text, truths, first, second, cells=bitset(more), links=(*strong, *weak))

    def _name(self, colour: CandidateSet) -> str:
        return "the first colour" if colour == self._colours[0] else "the second colour"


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


def _filled(board: Board, candidates: CandidateSet) -> int:
    """For each cell that has one of these candidates, the bit just above that cell's own."""
    return candidates + board.all_candidates & ~board.all_candidates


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
