# cython: infer_types=True, nonecheck=False
"""Sudoku Explainer's order for a trial, and its way to size one.

True facts are followed before false ones. A step's size is the sum of the supports of its
branches' last facts, so what two branches share counts twice, and of its distinct lemmas.
"""

from collections.abc import Sequence

from grader.kernel.arguments import Argument, Lemmas, NetSearch
from grader.kernel.net import Net, ints
from grader.toolkit import check_time

from ..chains.simple_chains import SimpleChains
from .trial import Trial
from .watches import Watch

KINDS = ("double", "cell", "region", "contradiction")  # among steps of one size, the best first
DOUBLE, CELL, REGION, CONTRADICTION = range(4)
NONE = 1 << 30
LONGEST_TRAIL = 1 << 20
KIND_COUNT = len(KINDS)


class ExplainerTrial(Trial):
    def __init__(
        self, net: Net, level: int, watches: Sequence[Watch] = (), lemmas: Lemmas | None = None
    ) -> None:
        Trial.__init__(self, net, level, watches, True)
        self.lemmas = lemmas or Lemmas()
        self.inner: list[NetSearch] = []  # the searches for lemmas, in the order of asking
        if level in (2, 3):
            self.inner.append(SimpleChains(self.inner_net))
        lower = [Trial.STATIC] * (level == 3) + [Trial.DYNAMIC] * (level > 3)
        for own in lower + [level - 3] * (level > 4):
            self.inner.append(ExplainerTrial(self.inner_net, own, watches, self.lemmas))
        facts = 2 * net.limit
        # By supposition: its stretch of the trail, less the fact that clashes, and the clash.
        self.starts, self.stops, self.clashes = ints(facts), ints(facts), ints(facts)
        # By conclusion: the best step's cost, its truth or fact, and when it was found.
        self.best, self.sources = ints(facts), ints(facts)
        self.stamps, self.orders = ints(facts), ints(facts)
        self.cases, self.case_count = ints(net.size + 2), 0
        # By fact, for the cases in hand: how many give it, how deep in all, and where.
        self.hits, self.depths = ints(facts), ints(facts)
        self.places = ints(facts * (net.size + 2))
        self.stamp = 0

    def search(self) -> list[Argument]:
        """The best step for each conclusion, the smallest first."""
        self.prepare()
        net = self.net
        for cell in range(net.cell_count):
            if net.counts[cell] >= (2 if self.branch.dynamic else 3):
                check_time()
                for k in range(cell * net.size, cell * net.size + net.counts[cell]):
                    self._start_from(net.members[k])
                if not net.one_digit:
                    self._compare(CELL, cell)
        found = []
        for fact in range(2 * net.limit):
            if self.best[fact] != NONE:
                kind, source = self.best[fact] % KIND_COUNT, self.sources[fact]
                self._find_ends(kind, source, fact)
                cases = [self.cases[n] for n in range(self.case_count)]
                truth = source if kind in (CELL, REGION) else -1
                argument = self.argued(KINDS[kind], cases, truth, fact)
                argument.size = self.best[fact] // KIND_COUNT
                argument.rank = self.best[fact], self.stamps[fact], self.orders[fact]
                found.append(argument)
        found.sort()
        return found

    def replay(self, step: Argument) -> list[int]:
        self.prepare()
        source = step.source if step.source >= 0 else step.parts[0]
        self._find_ends(KINDS.index(step.kind), source, step.conclusion)
        return [self.ends[n] for n in range(self.end_count)]

    def prepare(self) -> None:
        Trial.prepare(self)
        self.stamp = 0
        for fact in range(2 * self.net.limit):
            self.starts[fact], self.best[fact], self.hits[fact] = -1, NONE, 0

    def _start_from(self, candidate: int) -> None:
        net = self.net
        if self.branch.dynamic:
            self._refute(2 * candidate + 1)
            self._refute(2 * candidate)
        if net.one_digit:
            return
        if self.branch.dynamic and net.counts[net.cells[candidate]] > 2:
            self._compare(DOUBLE, 2 * candidate + 1)
        for k in range(net.first_truth[candidate] + 1, net.first_truth[candidate + 1]):
            truth = net.truths[k]
            if net.members[truth * net.size] == candidate and net.counts[truth] > 1:
                self._compare(REGION, truth)

    def _refute(self, supposed: int) -> None:
        self._follow_cases(CONTRADICTION, supposed)
        self.stamp += 1
        if self.clashes[supposed] >= 0:
            self._find_ends(CONTRADICTION, supposed, supposed ^ 1)
            self._offer(CONTRADICTION, supposed, supposed ^ 1, 0)

    def _compare(self, kind: int, source: int) -> None:
        """Offers what every case gives: true facts first, in the order of the first case."""
        self._follow_cases(kind, source)
        branch, count, width = self.branch, self.case_count, self.net.size + 2
        stamp = self.stamp
        self.stamp += count
        for n in range(count):
            shared = False
            for place in range(self.starts[self.cases[n]], self.stops[self.cases[n]]):
                fact = branch.facts[place]
                if not n or self.hits[fact] == stamp + n:
                    self.depths[fact] = branch.depths[place] + (self.depths[fact] if n else 0)
                    self.hits[fact], self.places[fact * width + n] = stamp + n + 1, place
                    shared = True
            if not shared:
                return
        first = self.starts[self.cases[0]]
        for place in range(first, self.stops[self.cases[0]]):
            fact = branch.facts[place]
            if self.hits[fact] == self.stamp and _cost(self.depths[fact], kind) < self.best[fact]:
                for n in range(count):
                    self.ends[n] = self.places[fact * width + n]
                self.end_count = count
                self._offer(kind, source, fact, place - first + (0 if fact & 1 else LONGEST_TRAIL))

    def _offer(self, kind: int, source: int, conclusion: int, order: int) -> None:
        size = 0
        for n in range(self.end_count):
            size += self.branch.size(self.ends[n])
        if self.inner and _cost(size, kind) < self.best[conclusion]:
            size += self._size_of_lemmas()
        if _cost(size, kind) < self.best[conclusion]:
            self.best[conclusion], self.sources[conclusion] = _cost(size, kind), source
            self.stamps[conclusion], self.orders[conclusion] = self.stamp, order

    def _size_of_lemmas(self) -> int:
        branch, size, counted = self.branch, 0, set()
        for n in range(self.end_count):
            for k in range(branch.walk(self.ends[n])):
                lemma = branch.argument_at(branch.walked[k])
                if lemma is not None and lemma.size and lemma.identity not in counted:
                    counted.add(lemma.identity)
                    size += lemma.size
        return size

    def _find_ends(self, kind: int, source: int, conclusion: int) -> None:
        self._follow_cases(kind, source)
        if kind == CONTRADICTION:
            last, other = self.stops[source], self.clashes[source]
            is_true = self.branch.facts[last] & 1
            self.ends[1 - is_true], self.ends[is_true], self.end_count = last, other, 2
            return
        for n in range(self.case_count):
            place = self.starts[self.cases[n]]
            while self.branch.facts[place] != conclusion:
                place += 1
            self.ends[n] = place
        self.end_count = self.case_count

    def _follow_cases(self, kind: int, source: int) -> None:
        """Each supposition is followed once, unless a large board fills the trail."""
        net = self.net
        if self.branch.top > LONGEST_TRAIL:
            self.branch.clear()
            self.starts = ints(2 * net.limit, -1)
        if kind in (CELL, REGION):
            self.case_count = net.counts[source]
            for n in range(self.case_count):
                self.cases[n] = 2 * net.members[source * net.size + n] + 1
        else:
            self.cases[0], self.cases[1] = source, source ^ 1
            self.case_count = 2 if kind == DOUBLE else 1
        for n in range(self.case_count):
            if self.starts[self.cases[n]] < 0:
                self._follow(self.cases[n])

    def _follow(self, supposed: int) -> None:
        branch = self.branch
        branch.suppose(supposed)
        self.watches.begin()
        branch.place(branch.start)
        while branch.clash < 0:
            branch.remove(False)
            if branch.single_count:
                first = branch.end
                branch.take_singles()
                branch.place(first)
            elif not self._look_further():
                break
        self.starts[supposed], self.clashes[supposed] = branch.start, branch.clash
        self.stops[supposed] = branch.end - (branch.clash >= 0)

    def _look_further(self) -> bool:
        """Applies all that the first class of pattern or lemma gives, of those that give any."""
        branch = self.branch
        if self.watches.watches:
            check_time()
            if branch.apply(self.watches.ask(0), branch.end, True):
                return True
        return self.level >= 1 and (
            branch.apply(self.patterns.intersections(), branch.end, True)
            or branch.apply(self.patterns.pairs(), branch.end, True)
            or (self.level > 1 and self._take_lemmas())
        )

    def _take_lemmas(self) -> bool:
        self.load_inner()
        for search in self.inner:
            if self.branch.apply(self.lemmas.found_by(search), self.branch.end, True):
                return True
        return False


def _cost(size: int, kind: int) -> int:
    """In the order of sizes, and then of kinds."""
    return size * KIND_COUNT + kind
