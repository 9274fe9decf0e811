# cython: infer_types=True, nonecheck=False
"""The strong links of a position, and where they lead. It shows which chains are worth a search."""

from array import array

from grader.kernel import sets
from grader.kernel.net import Net
from grader.toolkit import check_time


class Reach:
    """For each candidate with a strong link: the others that are true if it is, as a bit set."""

    def __init__(self, net: Net) -> None:
        self.net = net
        # By fact: the facts that follow and lead on, and for a strong link its truth.
        self.first_link, self.last_link = sets.zeros(2 * net.limit), sets.zeros(2 * net.limit)
        strong = len(net.wiring.truths) + 1
        self.links, self.truths = sets.zeros(net.room + strong), sets.zeros(strong)
        self.rows = sets.zeros(net.limit)  # -1 for a candidate with no strong link
        self.one = 1  # of a type that can be shifted to the top of a word
        self.table, self.words = array("Q", [0]), 0
        self.spare = 0  # a row to work in

    def load(self) -> None:
        net, used, count = self.net, 0, 0
        for n in range(net.live_count):
            candidate = net.live[n]
            first = self.first_link[2 * candidate] = used
            for k in range(net.first_truth[candidate], net.first_truth[candidate + 1]):
                if net.counts[net.truths[k]] == 2:
                    self.links[used] = 2 * (net.sums[net.truths[k]] - candidate) + 1
                    self.truths[used], same = net.truths[k], first
                    while self.links[same] != self.links[used]:
                        same += 1
                    used += same == used
            self.last_link[2 * candidate] = used
            self.rows[candidate] = count if used > first else -1
            count += used > first
        for n in range(net.live_count):
            candidate = net.live[n]
            self.first_link[2 * candidate + 1] = used
            for k in range(net.first_rival[candidate], net.last_rival[candidate]):
                self.links[used] = 2 * net.rivals[k]
                used += self.rows[net.rivals[k]] >= 0
            self.last_link[2 * candidate + 1] = used
        self._close(count)

    def leads(self, start: int, goal: int) -> bool:
        """Whether one of these candidates makes the other true. Both have strong links."""
        return self._has(self.rows[start], self.rows[goal])

    def fails(self, candidate: int) -> bool:
        """Whether a chain leads from its being true to its being false."""
        first, last = self.first_link[2 * candidate + 1], self.last_link[2 * candidate + 1]
        row = self.rows[candidate]
        if row < 0:
            row = self.spare
            for word in range(self.words):
                self.table[row * self.words + word] = 0
            for k in range(first, last):
                for m in range(self.first_link[self.links[k]], self.last_link[self.links[k]]):
                    self._add(row, self.rows[self.links[m] >> 1])
        for k in range(first, last):  # noqa: SIM110 (a loop compiles to plain C)
            if self._has(row, self.rows[self.links[k] >> 1]):
                return True
        return False

    def holds(self, candidate: int) -> bool:
        """Whether a chain leads from its being false to its being true."""
        for k in range(self.first_link[2 * candidate], self.last_link[2 * candidate]):
            if self.leads(self.links[k] >> 1, candidate):
                return True
        return False

    def circles(self, candidate: int) -> bool:
        """Whether it is on a cycle."""
        if self.rows[candidate] >= 0:
            for k in range(self.first_link[2 * candidate + 1], self.last_link[2 * candidate + 1]):
                for m in range(self.first_link[self.links[k]], self.last_link[self.links[k]]):
                    other = self.links[m] >> 1
                    if other != candidate and self.leads(other, candidate):
                        return True
        return False

    def _close(self, count: int) -> None:
        self.words, self.spare = count // 64 + 1, count
        if len(self.table) < (count + 1) * self.words:
            self.table = array("Q", [0]) * (2 * (count + 1) * self.words)
        for word in range(count * self.words):
            self.table[word] = 0
        for n in range(self.net.live_count):
            true = 2 * self.net.live[n] + 1
            row = self.rows[true >> 1]
            if row >= 0:
                self._set(row, row)
                for k in range(self.first_link[true], self.last_link[true]):
                    for m in range(self.first_link[self.links[k]], self.last_link[self.links[k]]):
                        self._set(row, self.rows[self.links[m] >> 1])
        for through in range(count):
            if through % 64 == 0:
                check_time()
            word, bit = through >> 6, self.one << (through & 63)
            for row in range(count):
                if self.table[row * self.words + word] & bit:
                    self._add(row, through)

    def _has(self, row: int, member: int) -> bool:
        return self.table[row * self.words + (member >> 6)] & self.one << (member & 63) != 0

    def _set(self, row: int, member: int) -> None:
        self.table[row * self.words + (member >> 6)] |= self.one << (member & 63)

    def _add(self, row: int, other: int) -> None:
        for word in range(self.words):
            self.table[row * self.words + word] |= self.table[other * self.words + word]
