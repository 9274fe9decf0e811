# cython: infer_types=True, nonecheck=False
"""The patterns that a branch has made, once its singles have run out.

Only truths that have lost a candidate are looked at. A pair or an X-wing is one shape: two truths
of two candidates each, which two other truths cover.
"""

from grader.kernel import sets
from grader.kernel.arguments import Argument
from grader.kernel.branch import Branch
from grader.kernel.net import KINDS, ints
from grader.toolkit import CandidateSet

COLUMN = KINDS.index("column")
ROW = KINDS.index("row")
CELL = KINDS.index("cell")
HIDDEN, NAKED, FISH = range(3)


class Patterns:
    """With `explainer`, they are found as Sudoku Explainer finds them, and in its order."""

    def __init__(self, branch: Branch, explainer: bool) -> None:
        self.branch, self.explainer = branch, explainer
        self.net = self.branch.net
        self.places = ints(self.net.size)
        self.looked = ints(self.net.truth_count)  # each truth's count, when last looked at
        self.prepare()

    def prepare(self) -> None:
        """For whatever position the net now has."""
        self.rivals: list[CandidateSet] = sets.new_list()  # of each candidate, once they are needed

    def begin(self) -> None:
        """For a new branch."""
        for truth in range(self.net.cell_count, self.net.truth_count):
            self.looked[truth] = self.net.counts[truth]

    def intersections(self) -> list[Argument]:
        """Whatever conflicts with every place left for a digit in a house.

        We apply all that are found, so we look at a truth again only once it has changed.
        """
        branch, net = self.branch, self.net
        found: list[Argument] = []
        for truth in range(net.cell_count, net.truth_count):
            before = net.counts[truth] if self.explainer else self.looked[truth]
            if 2 <= branch.counts[truth] < before:
                self.looked[truth], count = branch.counts[truth], 0
                for k in range(truth * net.size, truth * net.size + net.counts[truth]):
                    if branch.place_of[2 * net.members[k]] < branch.start:
                        self.places[count] = net.members[k]
                        count += 1
                self._intersect(truth, count, found)
        found.sort()
        return found

    def pairs(self) -> list[Argument]:
        """Hidden pairs, or else naked pairs, or else X-wings. We take both pairs together."""
        branch, net = self.branch, self.net
        found: list[Argument] = []
        for truth in range(net.truth_count):
            if branch.counts[truth] == 2 and net.counts[truth] > 2:
                k = truth * net.size
                while branch.place_of[2 * net.members[k]] >= branch.start:
                    k += 1
                first = net.members[k]
                for k in range(net.first_truth[first], net.first_truth[first + 1]):
                    if net.truths[k] != truth:
                        self._twins(truth, first, net.truths[k], found)
        found.sort()
        while found and self._class_of(found[len(found) - 1]) != self._class_of(found[0]):
            found.pop()
        return found

    def _class_of(self, argument: Argument) -> int:
        shape = argument.rank[0]
        return shape if self.explainer else max(shape, NAKED)

    def _intersect(self, truth: int, count: int, found: list[Argument]) -> None:
        branch, net, first = self.branch, self.net, self.places[0]
        for k in range(net.first_truth[first] + 1, net.first_truth[first + 1]):
            crossing, inside = net.truths[k], 1
            if branch.counts[crossing] > count:
                while inside < count and net.holds(crossing, self.places[inside]):
                    inside += 1
                if inside == count:
                    removes = self._others(crossing, truth, truth)
                    argument = Argument("locked", (truth, crossing), [truth], removes)
                    argument.spared = crossing
                    argument.rank = net.kinds[truth], net.kinds[crossing], net.digits[first], truth
                    found.append(argument)
        if not net.is_classic and (removes := self._victims(count)):
            argument = Argument("cornered", (truth,), [truth], removes)
            argument.rank = net.kinds[truth], len(KINDS), net.digits[first], truth
            found.append(argument)

    def _twins(self, truth: int, first: int, cover: int, found: list[Argument]) -> None:
        """Looks along a truth through the first of two candidates, for a truth like its own."""
        branch, net = self.branch, self.net
        kind, across = net.kinds[truth], net.kinds[cover]
        shape = NAKED if kind == CELL else HIDDEN if across == CELL else FISH
        if shape == FISH and (min(kind, across) != COLUMN or max(kind, across) != ROW):
            return
        second = branch.sums[truth] - first
        for m in range(cover * net.size, cover * net.size + net.counts[cover]):
            mate = net.members[m]
            if mate in (first, second) or branch.place_of[2 * mate] >= branch.start:
                continue
            for k in range(net.first_truth[mate], net.first_truth[mate + 1]):
                twin = net.truths[k]
                if net.kinds[twin] != kind or branch.counts[twin] != 2:
                    continue
                last = branch.sums[twin] - mate
                is_repeat = twin < truth and net.counts[twin] > 2
                if not is_repeat and last not in (first, second):
                    other = net.shared(second, last, across)
                    if other >= 0 and self._is_pattern(shape, truth, twin, cover, other):
                        self._pair(shape, min(truth, twin), max(truth, twin), cover, other, found)

    def _is_pattern(self, shape: int, truth: int, twin: int, cover: int, other: int) -> bool:
        if shape == NAKED:
            return self._house(cover) == self._house(other)
        if shape == FISH:
            return cover != other
        net, house, unfilled = self.net, self._house(truth), 0
        for digit in range(net.size):
            unfilled += net.counts[net.cell_count + house * net.size + digit] > 0
        # With four cells open or fewer, Sudoku Explainer leaves a hidden pair to the naked one.
        return house == self._house(twin) and (unfilled > 4 or not self.explainer)

    def _pair(
        self, shape: int, low: int, high: int, cover: int, other: int, found: list[Argument]
    ) -> None:
        net = self.net
        if self.explainer or shape != NAKED:
            removes = self._others(cover, low, high) + self._others(other, low, high)
        else:
            removes = self._beyond(cover, low, high) + self._beyond(other, low, high)
        if removes:
            kind = "hidden" if shape == HIDDEN else "naked" if shape == NAKED else "fish"
            argument = Argument(kind, (low, high, cover, other), [low, high], sorted(removes))
            scanned = cover if shape == NAKED else high
            first = 0 if shape == FISH else high
            argument.rank = shape, net.kinds[scanned], self._house(scanned), first, low
            found.append(argument)

    def _house(self, truth: int) -> int:
        return (truth - self.net.cell_count) // self.net.size

    def _others(self, cover: int, low: int, high: int) -> list[int]:
        """What is left of a truth, outside two others."""
        net, others = self.net, []
        for k in range(cover * net.size, cover * net.size + net.counts[cover]):
            member = net.members[k]
            if not (self.branch.knows(2 * member) or net.holds(low, member)):  # noqa: SIM102
                if not net.holds(high, member):
                    others.append(member)
        return others

    def _beyond(self, cover: int, low: int, high: int) -> list[int]:
        """Whatever conflicts with one digit of a naked pair in both its cells."""
        net, count = self.net, 0
        for k in range(cover * net.size, cover * net.size + net.counts[cover]):
            if net.cells[net.members[k]] in (low, high):
                self.places[count] = net.members[k]
                count += 1
        return self._victims(count)

    def _victims(self, count: int) -> list[int]:
        """What is left that conflicts with each of the first few `places`."""
        net, victims = self.net, []
        if not self.rivals:
            self.rivals = sets.zeros(net.limit)
            for n in range(net.live_count):
                candidate = net.live[n]
                for k in range(net.first_rival[candidate], net.last_rival[candidate]):
                    self.rivals[candidate] |= sets.bit(net.rivals[k])
        common = self.rivals[self.places[0]]
        for n in range(1, count):
            common &= self.rivals[self.places[n]]
        for rival in sets.each(common):
            if not self.branch.knows(2 * rival):
                victims.append(rival)
        return victims
