"""Forcing chains by plain links. Read backwards, each is one assumption that empties a truth."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from grader import Grid
from grader.kernel import sets
from grader.kernel.links import LinkGraph
from grader.toolkit import HARDER, Candidate, CandidateSet, Finding, Truth, each, lowest

from ..chains.reasons import truth_joining
from .reasons import Cases, Fact


def forcing_chains(grid: Grid) -> Iterator[Finding | None]:
    search = _Forcing(grid)
    for sweep in count():
        if not search.graph.sweep(sweep):
            return
        yield from search.refuted(sweep)
        yield HARDER


class _Forcing:
    def __init__(self, grid: Grid) -> None:
        self._grid, self.graph = grid, LinkGraph(grid.flat)
        self.graph.link_truths(False)
        self._spared = self.graph.grid.live
        # For each candidate, the assumptions that have made it false.
        self._false: list[CandidateSet] = sets.zeros(self.graph.grid.board.limit)
        for candidate in sets.each(self._spared):
            self._false[candidate] = self.graph.grid.board.conflicts[candidate] & self._spared

    def refuted(self, sweep: int) -> list[Finding]:
        """The assumptions that this sweep is the first to refute."""
        graph, flat, found = self.graph, self.graph.grid, []
        for node in graph.orders[2 * sweep + 1]:
            for candidate in sets.each(graph.victims[node]):
                self._false[candidate] |= graph.reached[2 * sweep + 1][node]
        for truth in range(sets.length(flat.board.truths)):
            members = flat.board.truths[truth] & flat.live
            if members.bit_count() > 2:
                refuted = self._spared
                for candidate in sets.each(members):
                    refuted &= self._false[candidate]
                self._spared ^= refuted
                for candidate in sets.each(refuted):
                    reason = partial(self.cases, truth, candidate)
                    removes = 1 << sets.to_int(candidate)
                    found.append(self._grid.finding(reason, removes, length=sweep + 1))
        return found

    def cases(self, truth: Truth, target: Candidate) -> Cases:
        grid, branches = self._grid, []
        for case in each(grid.open_truths[truth]):
            facts = [Fact(case, True)]
            if not grid.board.conflicts[case] >> target & 1:
                nodes = self._chain(target, case)[::-1]
                for false, true in zip(nodes[::2], nodes[1::2], strict=True):
                    joining = truth_joining(grid, false | true)
                    facts.append(Fact(lowest(false), False, (len(facts) - 1,)))
                    facts.append(Fact(lowest(true), True, (len(facts) - 1,), joining))
            branches.append((*facts, Fact(target, False, (len(facts) - 1,))))
        return Cases(tuple(branches), truth)

    def _chain(self, assumption: Candidate, victim: Candidate) -> tuple[CandidateSet, ...]:
        """The shortest by which the assumption rules out the victim."""
        graph = self.graph
        for sweep in range(sets.length(graph.orders) // 2):
            for end in graph.orders[2 * sweep + 1]:
                is_reached = graph.reached[2 * sweep + 1][end] >> assumption & 1
                if is_reached and graph.victims[end] >> victim & 1:
                    return graph.nodes_on(graph.path(assumption, end, sweep))
        raise AssertionError("the sweeps came by some chain")
