# cython: infer_types=True, nonecheck=False
"""Our order for a trial: in sweeps, each of which draws all the conclusions in sight.

A trial's length is its number of sweeps. A nested one takes the shortest lemmas that get it on, and
its length is that of the longest that it needs. Neither owes anything to the order of a scan.
"""

from collections.abc import Sequence

from grader.kernel.arguments import Argument
from grader.kernel.net import Net, ints
from grader.toolkit import check_time

from .trial import Trial
from .watches import Watch


class SweepTrial(Trial):
    """A `frugal` one is for telling: it is slower, and prefers the singles that rest on least."""

    def __init__(
        self, net: Net, level: int, watches: Sequence[Watch] = (), frugal: bool = False
    ) -> None:
        Trial.__init__(self, net, level, watches, False)
        self.frugal = frugal
        self.lone: list[int] = []  # the truths that have one candidate from the start
        self.inner = SweepTrial(self.inner_net, level - 2, watches, frugal) if level > 1 else None
        self.longest = 0  # of the lemmas that the branch has taken
        self.ran_dry = False  # the branch ended with nothing more to follow

    def refuted(self, suspects: list[int], enough: int, limit: int) -> list[Argument]:
        """The suspects that fail, quickest first: all up to `enough`, or else the quickest."""
        self.prepare()
        branch, cleared = self.branch, ints(self.net.limit)
        found: list[Argument] = []
        for n, candidate in enumerate(suspects):
            if cleared[candidate]:
                continue
            if self.level or self.watches.watches or not n % 16:
                check_time()
            if length := self._follow(candidate, limit):
                if max(length, enough) < limit:
                    found, limit = [], max(length, enough)
                self.ends[0], self.ends[1], self.end_count = branch.end - 1, branch.clash, 2
                argument = self.argued("contradiction", [2 * candidate + 1], -1, 2 * candidate)
                argument.size, argument.rank = length, (length,)
                if self.frugal:
                    argument.rank = (branch.size(branch.end - 1) + branch.size(branch.clash),)
                found.append(argument)
            elif self.ran_dry:  # so would each candidate that it placed
                for place in range(branch.start, branch.end):
                    cleared[branch.facts[place] >> 1] |= branch.facts[place] & 1
        found.sort()
        return found

    def reach(self, suspects: list[int]) -> list[int]:
        """How many facts follow from each."""
        self.prepare()
        counts = []
        for candidate in suspects:
            check_time()
            self._follow(candidate, self.net.limit)
            counts.append(self.branch.end - self.branch.start)
        return counts

    def replay(self, step: Argument) -> list[int]:
        self.prepare()
        length = self._follow(step.conclusion >> 1, step.size)
        assert length, "the trial was seen to end in a contradiction"
        return [self.branch.end - 1, self.branch.clash]

    def prepare(self) -> None:
        Trial.prepare(self)
        net, self.lone = self.net, []
        for truth in range(net.cell_count if net.one_digit else 0, net.truth_count):
            if net.counts[truth] == 1:
                self.lone.append(truth)

    def _follow(self, candidate: int, limit: int) -> int:
        """The length of the trial, if it ends in a contradiction within the limit."""
        branch, is_nested, self.longest = self.branch, self.level > 1, 1
        self.ran_dry = False
        if branch.end > 4096:
            branch.clear()
        branch.suppose(2 * candidate + 1)
        self.watches.begin()
        if self.level >= 1:
            self.patterns.begin()
        for truth in self.lone:
            branch.sight(truth, self.net.members[truth * self.net.size], -1)
        sweeps, first = 0, branch.start
        while branch.clash < 0:
            sweeps += 1
            if sweeps > limit and not is_nested:
                return 0
            branch.place(first)
            if branch.clash >= 0:
                break
            branch.remove(True)
            first = branch.end
            narrowings = self.watches.ask(0) if self.watches.watches else None
            self._take_singles()
            if branch.clash >= 0:
                break
            if narrowings:
                branch.apply(narrowings, first, False)
            if branch.end == first and not (self._take_patterns() or self._take_lemmas(limit)):
                self.ran_dry = True
                return 0
            sweeps += branch.clash >= 0  # what a clue removes goes in the next sweep
        length = self.longest if is_nested else sweeps
        return length if length <= limit else 0

    def _take_singles(self) -> None:
        branch = self.branch
        if self.frugal:
            for _, n in sorted([(self._cost(k), k) for k in range(branch.single_count)]):
                branch.take_single(n)
        branch.take_singles()

    def _cost(self, single: int) -> int:
        branch, net, cost = self.branch, self.net, 0
        truth = branch.singles[3 * single]
        for k in range(truth * net.size, truth * net.size + net.counts[truth]):
            if branch.knows(2 * net.members[k]):
                cost += branch.size(branch.place_of[2 * net.members[k]])
        return cost

    def _take_patterns(self) -> bool:
        """Applies all those of the easiest kind that has any."""
        if self.level < 1 and not self.watches.watches:
            return False
        found = self.watches.ask(1)
        if self.level >= 1:
            found = found or self.patterns.intersections()
            found = found or self.watches.ask(2) or self.patterns.pairs()
        return self.branch.apply(found, self.branch.end, False)

    def _take_lemmas(self, limit: int) -> bool:
        if self.inner is None:
            return False
        self.load_inner()
        suspects = [self.inner_net.live[n] for n in range(self.inner_net.live_count)]
        found = self.inner.refuted(suspects, self.longest, limit)
        for lemma in found:
            self.longest = max(self.longest, lemma.size)
        return self.branch.apply(found, self.branch.end, False)
