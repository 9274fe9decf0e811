"""Almost locked sets joined by restricted digits: ones that two sets cannot both hold.

A digit is restricted when its every place in one set sees its every place in the other. The sets
may overlap anywhere else.
"""

from collections.abc import Iterator
from itertools import combinations, count

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Candidate,
    CandidateSet,
    Finding,
    Findings,
    digits_in,
    each,
    highest,
    lowest,
    per_grid,
    union,
)

from ..chains.link_graph import Assumptions, LinkGraph
from .reasons import AlsChain, DeathBlossom, DoublyLinked
from .sets import AlmostLockedSet, almost_locked_sets


@strategy("als-xz", costly=True)
def als_xz(grid: Grid) -> Findings:
    """An almost locked set is n cells of a house with n + 1 candidates: if it lacks one digit,
    it holds all the others. Look for two that share a digit x, where every x in one sees every x
    in the other. One of them lacks x, so any other digit z that they share is in at least one,
    and leaves every cell that sees all its places in both. With two digits like x, each set
    lacks one of those and holds all its other digits.
    """
    yield from _sets(grid).chains(2)
    yield from _doubly_linked(grid)


@strategy("als-xy-wing", costly=True)
def als_xy_wing(grid: Grid) -> Findings:
    """An XY-wing whose three cells have grown into almost locked sets: n cells of a house with
    n + 1 candidates. The middle set must hold x or y. Its x would rule x out of the first set,
    and its y would rule y out of the last, so one of those two holds all its other digits. A
    digit z that they share leaves every cell that sees all its places in both.
    """
    return _sets(grid).chains(3)


@strategy("als-chain", costly=True)
def als_chain(grid: Grid) -> Findings:
    """An XY-chain whose cells have grown into almost locked sets: n cells of a house with n + 1
    candidates. If the first set lacks z, it holds a digit that the second must then lack, so the
    second holds one that the third must lack, and so on until the last holds z. So z leaves every
    cell that sees all its places in the first set and the last.
    """
    sets = _sets(grid)
    for length in count(2):
        if not sets.reached(length):
            return
        yield from sets.chains(length)
        yield HARDER


@strategy("death-blossom", costly=True)
def death_blossom(grid: Grid) -> Findings:
    """Look for a cell, the stem, each of whose candidates sees all that digit's places in an
    almost locked set, its petal: n cells of a house with n + 1 candidates. Whichever digit the
    stem takes, one petal lacks it and so holds all its other digits. A digit z that every petal
    has leaves each cell that sees all its places in all of them.
    """
    board, sets = grid.board, _sets(grid)
    graph, forced = sets.graph, sets.reached(1)
    rules_out: dict[Candidate, Assumptions] = {}  # by way of one petal
    for node, assumptions in forced.items():
        for candidate in each(graph.victims[node]):
            rules_out[candidate] = rules_out.get(candidate, 0) | assumptions
    for stem in board.cells:
        candidates = each(board.in_cell[stem] & grid.live)
        false = grid.live if len(candidates) > 1 else 0
        for candidate in candidates:
            false &= rules_out.get(candidate, 0)
        while false:
            petals = [sets.petal(candidate, lowest(false)) for candidate in candidates]
            z = board.digit_of(lowest(false))
            removes = sets.victims(union(petal.places[z] for petal in petals))
            false &= ~removes
            yield grid.finding(DeathBlossom(stem, tuple(petal.als for petal in petals), z), removes)


class _Sets:
    """The sets of a position as a graph, in which each set links every two of its digits."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.places = [everywhere & grid.live for everywhere in grid.board.of_digit]
        self._set_of: dict[tuple[CandidateSet, CandidateSet], AlmostLockedSet] = {}
        for found in almost_locked_sets(grid):
            nodes = [own for d, own in found.places.items() if found.conflicts[d] & self.places[d]]
            for link in combinations(nodes, 2):
                self._set_of.setdefault(link, found)
        self.graph = LinkGraph(self._set_of, self.victims)
        self._sweeps = self.graph.sweeps(grid.live)
        self._reached: list[dict[int, Assumptions]] = []

    def victims(self, places: CandidateSet) -> CandidateSet:
        """The other places of the same digit that see all of these."""
        board = self._grid.board
        return board.common_conflicts[places] & self.places[board.digit_of(highest(places))]

    def reached(self, length: int) -> dict[int, Assumptions]:
        """The assumptions that make each node true through this many sets, and no fewer."""
        while len(self._reached) < length:
            self._reached.append(next(self._sweeps, {}))
        return self._reached[length - 1]

    def chains(self, length: int) -> Iterator[Finding]:
        """Chains of this many sets, for every candidate that one of them removes.

        What else they would remove has a shorter chain, and is left to that: it would depend on
        which of several chains is traced.
        """
        victims = self.graph.victims
        ends = {end: false & victims[end] for end, false in self.reached(length).items()}
        spared = removable = union(ends.values())
        for end, assumptions in ends.items():
            while false := assumptions & spared:
                nodes = self.graph.chain(lowest(false), end)
                sets = [self._between(*nodes[n : n + 2]).als for n in range(0, len(nodes), 2)]
                removes = self.victims(nodes[0] | nodes[-1]) & removable
                spared &= ~removes
                yield self._grid.finding(
                    AlsChain(tuple(sets), tuple(nodes)), removes, length=length
                )

    def twice_restricted(self) -> Iterator[tuple[AlmostLockedSet, AlmostLockedSet]]:
        """The pairs of sets with two restricted digits. Here a bit stands for a set."""
        sets, nodes = almost_locked_sets(self._grid), self.graph.nodes
        owners: dict[CandidateSet, int] = {}
        for number, found in enumerate(sets):
            for own in found.places.values():
                owners[own] = owners.get(own, 0) | 1 << number
        facing = {
            node: union([owners[nodes[other]] for other in others])
            for node, others in zip(nodes, self.graph.weak, strict=True)
            if others
        }
        for number, second in enumerate(sets):
            once = twice = 0
            for others in filter(None, map(facing.get, second.places.values())):
                twice |= once & others
                once |= others
            for earlier in each(twice & (1 << number) - 1):
                yield sets[earlier], second

    def petal(self, candidate: Candidate, assumption: Candidate) -> AlmostLockedSet:
        """The smallest set that these two candidates together would leave short of digits."""
        x, z = map(self._grid.board.digit_of, (candidate, assumption))
        return next(
            found
            for found in almost_locked_sets(self._grid)
            if found.conflicts.get(x, 0) >> candidate & found.conflicts.get(z, 0) >> assumption & 1
        )

    def _between(self, first: CandidateSet, second: CandidateSet) -> AlmostLockedSet:
        return self._set_of.get((first, second)) or self._set_of[second, first]


_sets = per_grid(_Sets)


def _doubly_linked(grid: Grid) -> Iterator[Finding]:
    sets, spared = _sets(grid), grid.live
    for first, second in sets.twice_restricted():
        shared = digits_in(first.digits & second.digits)
        x, y, *_ = (d for d in shared if not second.places[d] & ~first.conflicts[d])
        removes = 0
        for own, other in (first, second), (second, first):
            for digit, conflicts in own.conflicts.items():
                locked = conflicts & other.conflicts[digit] if digit in (x, y) else conflicts
                removes |= locked & sets.places[digit]
        if removes & spared:
            spared &= ~removes
            reason = DoublyLinked(first.als, second.als, x, y)
            yield grid.finding(reason, removes, length=2)
