"""Almost locked sets joined by restricted digits: ones that two sets cannot both hold."""

from grader import Grid
from grader.kernel import sets
from grader.kernel.links import LinkGraph
from grader.toolkit import Candidate, CandidateSet, Digit, Finding, check_time

from .collection import AlmostLockedSets
from .reasons import AlsChain, DeathBlossom, DoublyLinked


class SetChains:
    """The sets of a position as a graph, in which each set links every two of its digits."""

    def __init__(self, als: AlmostLockedSets) -> None:
        self._sets = als
        self._flat = self._sets.flat
        self._graph = LinkGraph(self._flat, "digit")
        self._sets.link_in(self._graph, True)

    def reaches(self, length: int) -> bool:
        """Whether anything follows through this many sets, and no fewer."""
        return self._graph.sweep(length - 1)

    def chains(self, grid: Grid, length: int) -> list[Finding]:
        """Chains this long, for every candidate that one removes.

        What else they would remove has a shorter chain, and is left to that: it would depend on
        which of several chains is traced.
        """
        graph, sweep, found = self._graph, length - 1, []
        graph.sweep(sweep)
        order, true = graph.orders[2 * sweep + 1], graph.reached[2 * sweep + 1]
        removable = 0
        for end in order:
            removable |= true[end] & graph.victims[end]
        spared = removable
        for end in order:
            false = true[end] & graph.victims[end] & spared
            while false:
                path = graph.path(sets.lowest(false), end, sweep)
                removes = graph.victims[end] & graph.victims[path[2 * sweep + 1]] & removable
                spared &= ~removes
                false &= spared
                links = tuple([self._sets.as_reason(grid, tag - 1) for tag in graph.tags_on(path)])
                reason = AlsChain(links, graph.nodes_on(path))
                found.append(grid.finding(reason, sets.to_int(removes), length=length))
        return found

    def doubly_linked(self, grid: Grid) -> list[Finding]:
        """Two sets with two restricted digits. In `once` and `twice`, each bit stands for a set."""
        als, graph, found = self._sets, self._graph, []
        graph.sweep(0)
        facing = self._facing()
        spared = self._flat.live
        for second in range(sets.length(als.cells)):
            once = 0
            twice = 0
            for digit in sets.digits_in(als.digits[second]):
                node = graph.numbers.get(als.places(second, digit), -1)
                if node >= 0:
                    twice |= once & facing[node]
                    once |= facing[node]
            for first in sets.each(twice):
                if first >= second:
                    break
                x = self._restricted(first, second, 0)
                y = self._restricted(first, second, x)
                removes = self._locked_out(first, second, 1 << x | 1 << y)
                removes |= self._locked_out(second, first, 1 << x | 1 << y)
                if removes & spared:
                    spared &= ~removes
                    reason = DoublyLinked(
                        als.as_reason(grid, first), als.as_reason(grid, second), x, y
                    )
                    found.append(grid.finding(reason, sets.to_int(removes), length=2))
        return found

    def _facing(self) -> list[CandidateSet]:
        """For each node, the sets whose places for that digit it rules out."""
        als, graph = self._sets, self._graph
        owners = sets.zeros(sets.length(graph.nodes))
        for number in range(sets.length(als.cells)):
            for digit in sets.digits_in(als.digits[number]):
                node = graph.numbers.get(als.places(number, digit), -1)
                if node >= 0:
                    owners[node] |= sets.bit(number)
        check_time()
        facing = sets.zeros(sets.length(graph.nodes))
        for node in range(sets.length(graph.nodes)):
            for other in graph.weak[node]:
                facing[node] |= owners[other]
        return facing

    def _victims(self, number: int, digit: Digit) -> CandidateSet:
        places = self._sets.places(number, digit)
        node = self._graph.numbers.get(places, -1)
        return self._graph.victims[node] if node >= 0 else self._graph.victims_of(places)

    def _restricted(self, first: int, second: int, above: Digit) -> Digit:
        als = self._sets
        for digit in sets.digits_in(als.digits[first] & als.digits[second] & -(2 << above)):
            if not als.places(second, digit) & ~self._victims(first, digit):
                return digit
        return 0

    def _locked_out(self, number: int, other: int, restricted: int) -> CandidateSet:
        removes = 0
        for digit in sets.digits_in(self._sets.digits[number]):
            own = self._victims(number, digit)
            if restricted >> digit & 1:
                own &= self._victims(other, digit)
            removes |= own
        return removes

    def blossoms(self, grid: Grid) -> list[Finding]:
        flat, board, graph, found = self._flat, self._flat.board, self._graph, []
        graph.sweep(0)
        rules_out = sets.zeros(sets.length(board.conflicts))  # by way of one petal
        for node in graph.orders[1]:
            for candidate in sets.each(graph.victims[node]):
                rules_out[candidate] |= graph.reached[1][node]
        for stem in range(board.cell_count):
            if sets.count(flat.digit_sets[stem]) < 2:
                continue
            false = flat.live
            for candidate in sets.each(board.truths[stem] & flat.live):
                false &= rules_out[candidate]
            while false:
                target, petals = sets.lowest(false), []
                z = board.digit_of(target)
                removes = flat.live
                for candidate in sets.each(board.truths[stem] & flat.live):
                    petal = self._petal(candidate, target)
                    petals.append(self._sets.as_reason(grid, petal))
                    removes &= self._victims(petal, z)
                false &= ~removes
                reason = DeathBlossom(stem, tuple(petals), z)
                found.append(grid.finding(reason, sets.to_int(removes)))
        return found

    def _petal(self, first: Candidate, second: Candidate) -> int:
        """The smallest set that these two candidates together would leave short of digits."""
        als = self._sets
        x, z = self._flat.board.digit_of(first), self._flat.board.digit_of(second)
        for number in range(sets.length(als.cells)):
            if (
                als.digits[number] >> x & als.digits[number] >> z & 1
                and self._victims(number, x) >> first & 1
                and self._victims(number, z) >> second & 1
            ):
                return number
        raise AssertionError("the sweep came by way of some set")
