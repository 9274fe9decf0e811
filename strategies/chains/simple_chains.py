# cython: infer_types=True, nonecheck=False
"""Chains and cycles as Sudoku Explainer finds them: along one breadth-first tree for each start.

A chain's size is its number of facts, and it settles its start and nothing else. They are ranked as
Sudoku Explainer rates them, because that decides which of them a nested chain uses.
"""

from grader.kernel import sets
from grader.kernel.arguments import Argument, NetSearch
from grader.kernel.net import Net
from grader.toolkit import check_time

from .reach import Reach

LINKS = ("digit", "cell", "mixed")  # the strong links that each pass may use
DIGIT, CELL, MIXED = range(3)
CYCLE, REMOVAL, PLACEMENT = range(3)


class SimpleChains(NetSearch):
    def __init__(self, net: Net) -> None:
        NetSearch.__init__(self, net, -3)
        self.starts: list[tuple[int, bool, bool, bool]] = []  # each with what it may lead to
        self.reach = Reach(net)
        facts = 2 * net.limit
        # The tree, by fact. A fact is in it, or has some role, if it bears the stamp.
        self.seen, self.parents, self.truths = (
            sets.zeros(facts),
            sets.zeros(facts),
            sets.zeros(facts),
        )
        self.queue, self.goals, self.stamp = sets.zeros(facts), sets.zeros(facts), 0
        self.depths = sets.zeros(facts)  # how many facts lead to it, with itself
        self.path, self.length = sets.zeros(facts + 2), 0
        self.marks, self.cell_marks, self.serial = (
            sets.zeros(net.limit),
            sets.zeros(net.cell_count),
            0,
        )
        self.best = sets.zeros(facts)  # the rank for each candidate, by chain and by cycle
        self.found: list[Argument] = []
        self.only_shortest, self.longest = False, 0  # no path with more facts is wanted
        self.digits = -1

    def search(self) -> list[Argument]:
        self.survey()
        self.only_shortest, self.digits = False, -1
        return self._passes(0, len(LINKS), True)

    def survey(self) -> None:
        """Notes where a chain or cycle starts, in the position that the net now has."""
        net, reach, self.starts = self.net, self.reach, []
        reach.load()
        for n in range(net.live_count):
            start = net.live[n]
            circles, fails, holds = reach.circles(start), reach.fails(start), reach.holds(start)
            if circles or fails or holds:
                self.starts.append((start, circles, fails, holds))

    def along(self, links: str, only_shortest: bool = False, digits: int = -1) -> list[Argument]:
        """One pass, after a survey. It places nothing: a chain as long removes the partner.

        With `only_shortest`, any that are longer than the first may be missing. They start
        only from these `digits`.
        """
        self.only_shortest, self.digits = only_shortest, digits
        return self._passes(LINKS.index(links), LINKS.index(links) + 1, False)

    def _passes(self, first: int, last: int, may_place: bool) -> list[Argument]:
        net = self.net
        if not self.starts:
            return []
        self.found, self.stamp, self.serial, self.longest = [], 0, 0, 2 * net.limit + 2
        for n in range(net.live_count):
            for fact in range(2 * net.live[n], 2 * net.live[n] + 2):
                self.best[fact] = self.seen[fact] = self.goals[fact] = self.marks[fact >> 1] = 0
        for cell in range(net.cell_count):
            self.cell_marks[cell] = 0
        next_check = 0
        for start, circles, fails, holds in self.starts:
            if not self.digits >> net.digits[start] & 1:
                continue
            if self.stamp >= next_check:  # each tree takes a stamp
                check_time()
                next_check = self.stamp + 32
            for links in range(first, last):
                self._grow(2 * start + 1, links, fails and links != CELL, circles)
                self._grow(2 * start, links, may_place and holds and links != CELL, False)
        self.found.sort()
        return self.found

    def _grow(self, root: int, links: int, chain: bool, cycles: bool) -> None:
        """Looks for the first chain from a fact to its opposite, and for the cycles through it."""
        if not (chain or cycles):
            return
        reach, head, tail = self.reach, 0, 1
        cycles = self._plant(root, links) and cycles
        while head < tail and (chain or cycles):
            fact = self.queue[head]
            head += 1
            if self.depths[fact] >= self.longest:
                return
            if chain and fact & 1 and self.goals[fact] == self.stamp:
                self._trace(fact, root ^ 1 if root & 1 else -1)
                self._chain(root, links)
                chain = False
            if not (chain or (cycles and (not fact & 1 or reach.leads(fact >> 1, root >> 1)))):
                continue
            for k in range(reach.first_link[fact], reach.last_link[fact]):
                then = reach.links[k]
                if links != MIXED and not self._allows(links, fact, then):
                    continue
                if cycles and fact & 1 and self.goals[then] == self.stamp and fact != root:
                    self._cycle(root, links, fact, then)
                if self.seen[then] != self.stamp:
                    self.seen[then], self.parents[then], self.queue[tail] = self.stamp, fact, then
                    self.truths[then] = -1 if fact & 1 else reach.truths[k]
                    self.depths[then] = self.depths[fact] + 1
                    tail += 1

    def _plant(self, root: int, links: int) -> bool:
        """The goals are the true facts that end a chain, and the false ones that close a cycle.

        Says whether there are any of the latter.
        """
        reach, may_close = self.reach, False
        self.stamp += 1
        self.seen[root], self.parents[root], self.truths[root] = self.stamp, -1, -1
        self.queue[0], self.depths[root] = root, 1
        if not root & 1:
            self.goals[root ^ 1] = self.stamp
            return False
        for fact in range(root - 1, root + 1):
            for k in range(reach.first_link[fact], reach.last_link[fact]):
                if self._allows(links, fact, reach.links[k]):
                    self.goals[reach.links[k] ^ 1] = self.stamp
                    may_close = may_close or fact != root
        return may_close

    def _allows(self, links: int, fact: int, then: int) -> bool:
        same_digit = self.net.digits[fact >> 1] == self.net.digits[then >> 1]
        return same_digit if links == DIGIT else links == MIXED or fact & 1 == 1 or not same_digit

    def _trace(self, fact: int, last: int) -> None:
        """The path, backwards: perhaps a last fact, and then up the tree."""
        self.path[0], self.length = last, last >= 0
        while fact >= 0:
            self.path[self.length] = fact
            self.length += 1
            fact = self.parents[fact]

    def _chain(self, root: int, links: int) -> None:
        removes = [root >> 1] if root & 1 else self.net.cell_mates(root >> 1)
        argument = self._kept(REMOVAL if root & 1 else PLACEMENT, root, links, removes)
        if argument is not None:
            argument.conclusion = root ^ 1

    def _cycle(self, root: int, links: int, fact: int, last: int) -> None:
        """Either the odd or the even candidates are true. The cycle's own cells are left alone."""
        net, removes = self.net, []
        self._trace(fact, last)
        self.serial += 1
        for n in range(self.length):
            if n and self.path[n] == last:
                return
            self.cell_marks[net.cells[self.path[n] >> 1]] = self.serial
        for side in range(2):
            for n in range(side, self.length, 2):
                candidate = self.path[n] >> 1
                for k in range(net.first_rival[candidate], net.last_rival[candidate]):
                    rival = net.rivals[k]
                    is_outside = self.cell_marks[net.cells[rival]] != self.serial
                    if side and is_outside and self.marks[rival] == self.serial:
                        removes.append(rival)
                    self.marks[rival] = 0 if side else self.serial
        if removes and (argument := self._kept(CYCLE, root, links, removes)) is not None:
            removes.sort()
            # It is read both ways, so each link counts as strong.
            for n in range(0, self.length, 2):
                truth = net.shared(self.path[n + 1] >> 1, self.path[n] >> 1, -1)
                if truth >= 0:
                    argument.truths.append(truth)
            argument.truths.append(self._closing_truth(root, last))

    def _closing_truth(self, root: int, last: int) -> int:
        k = self.reach.first_link[last]
        while self.reach.links[k] != root:
            k += 1
        return self.reach.truths[k]

    def _kept(self, form: int, root: int, links: int, removes: list[int]) -> Argument | None:
        """The path as an argument, if it is the best so far for something that it removes."""
        rank = _rating(form, links, self.length)
        rank = _then(_then(rank, self.length, 1 << 14), links, len(LINKS))
        rank = _then(
            _then(_then(rank, root >> 1, self.net.limit), form, 3), len(self.found), 1 << 16
        )
        is_best = False
        for candidate in removes:
            slot = 2 * candidate + (form == CYCLE)
            if not self.best[slot] or rank < self.best[slot]:
                self.best[slot], is_best = rank, True
        if not is_best:
            return None
        if self.only_shortest:
            self.longest = min(self.longest, self.length)
        path = [self.path[self.length - 1 - n] for n in range(self.length)]
        argument = Argument("cycle" if form == CYCLE else "chain", path, [], removes)
        argument.rank, argument.size, argument.level = (rank,), self.length, self.level
        for n in range(self.length):
            argument.note(self.path[n])
            if self.path[n] & 1 and self.truths[self.path[n]] >= 0:
                argument.truths.append(self.truths[self.path[n]])
        self.found.append(argument)
        return argument


def _then(rank: int, value: int, limit: int) -> int:
    """A rank in which a value below the limit breaks ties."""
    return rank * limit + min(value, limit - 1)


def _rating(form: int, links: int, size: int) -> int:
    """In twentieths, as floats put a few ratings of one-digit chains just below their equals."""
    tenths, limit = 70 if links == MIXED else 65 if form == CYCLE else 66, 4
    while size - 2 > limit:
        tenths += 1
        limit = limit * 4 // 3 if limit % 3 == 0 else limit * 3 // 2
    return 2 * tenths - (links == DIGIT and form != CYCLE and tenths in (72, 74, 77, 79))
