# cython: infer_types=True, nonecheck=False
"""A position as flat arrays: each live candidate's rivals, and each truth's live members.

Searches here speak of *facts*: 2c + 1 says that candidate c is true, and 2c that it is false.
"""

from array import array
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple, TypeAlias

from grader.base.bits import CandidateSet, each
from grader.base.clock import check_time

Ints: TypeAlias = "array[int]"

# The kinds of truth. Houses come in the order that Sudoku Explainer scans them.
KINDS = ("box", "column", "row", "other", "cell")


def ints(length: int, fill: int = 0) -> Ints:
    return array("i", [fill]) * length if fill else array("i", bytes(4 * length))


class Wiring(NamedTuple):
    """What all the positions of a board share."""

    size: int
    cell_count: int
    is_classic: bool
    kinds: Ints  # of each truth
    cells: Ints  # of each candidate
    digits: Ints
    first_truth: Ints  # candidate c has truths[first_truth[c] : first_truth[c + 1]]
    truths: Ints


class Net:
    """The links of one position. It can be loaded again and again, from any that holds it."""

    def __init__(self, wiring: Wiring, room: int) -> None:
        self.wiring = wiring
        self.size, self.cell_count, self.is_classic = wiring[:3]
        self.kinds, self.cells, self.digits, self.first_truth, self.truths = wiring[3:]
        self.limit, self.truth_count = len(wiring.cells), len(wiring.kinds)
        self.one_digit, self.live_count, self.room = False, 0, room
        # One array is cut up, as making each would take longer than most searches.
        truth_room = self.truth_count * (self.size + 2)
        self._uncut = ints(self.cell_count + 4 * self.limit + room + 1 + truth_room)
        self._used = 0
        self.options = self._cut(self.cell_count)  # each cell's digits, and bit 0 once it is filled
        self.live, self.is_live = self._cut(self.limit), self._cut(self.limit)
        self.first_rival, self.last_rival = self._cut(self.limit), self._cut(self.limit)
        self.rivals = self._cut(room + 1)
        self.members = self._cut(self.truth_count * self.size)  # from truth * size on
        # How many members each truth has, and their sum. With one left, the sum names it.
        self.counts, self.sums = self._cut(self.truth_count), self._cut(self.truth_count)

    def _cut(self, length: int) -> Ints:
        self._used += length
        return self._uncut[self._used - length : self._used]

    def at(self, options: list[int], digit_sets: list[int], one_digit: bool) -> "Net":
        """A position within this one. With `one_digit`, only equal digits are linked."""
        if not len(options) == len(digit_sets) == self.cell_count:
            raise ValueError("the position is not one of this board")
        room, cell, digits = 0, -1, 0
        for n in range(self.live_count):
            candidate = self.live[n]
            if self.cells[candidate] != cell:
                cell = self.cells[candidate]
                digits = digit_sets[cell]
            if digits >> self.digits[candidate] & 1:
                room += self.last_rival[candidate] - self.first_rival[candidate]
        net = Net(self.wiring, room)
        for cell in range(self.cell_count):
            net.options[cell] = digit_sets[cell] or options[cell] | 1
        net.one_digit = one_digit
        net.load(self)
        return net

    def load(self, outer: "Net") -> None:
        """Keeps of an outer position what `options` allows."""
        for truth in range(self.truth_count):
            self.counts[truth] = self.sums[truth] = 0
        for n in range(self.live_count):
            self.is_live[self.live[n]] = 0
        count = 0
        for n in range(outer.live_count):
            candidate = outer.live[n]
            digits = self.options[self.cells[candidate]]
            if digits >> self.digits[candidate] & ~digits & 1:
                self.live[count] = candidate
                self.is_live[candidate] = 1
                count += 1
        self.live_count = count

        used = 0
        for n in range(count):
            candidate = self.live[n]
            self.first_rival[candidate] = used
            for k in range(outer.first_rival[candidate], outer.last_rival[candidate]):
                rival = self.rivals[used] = outer.rivals[k]
                if not self.one_digit or self.digits[rival] == self.digits[candidate]:
                    used += self.is_live[rival]
            self.last_rival[candidate] = used
            for k in range(self.first_truth[candidate], self.first_truth[candidate + 1]):
                truth = self.truths[k]
                self.members[truth * self.size + self.counts[truth]] = candidate
                self.counts[truth] += 1
                self.sums[truth] += candidate

    def holds(self, truth: int, candidate: int) -> bool:
        for k in range(self.first_truth[candidate], self.first_truth[candidate + 1]):
            if self.truths[k] == truth:
                return True
        return False

    def shared(self, first: int, second: int, kind: int) -> int:
        """The first truth of a kind, or of any for -1, that holds both; -1 if there is none."""
        for k in range(self.first_truth[first], self.first_truth[first + 1]):
            truth = self.truths[k]
            if (kind < 0 or self.kinds[truth] == kind) and self.holds(truth, second):
                return truth
        return -1

    def cell_mates(self, candidate: int) -> list[int]:
        """What a placement removes from its own cell."""
        cell, mates = self.cells[candidate], []
        for k in range(cell * self.size, cell * self.size + self.counts[cell]):
            if self.members[k] != candidate:
                mates.append(self.members[k])
        return mates


def checked(net: object) -> Net:
    """The engine's loops are compiled with no test for None, so it is made once, here."""
    if not isinstance(net, Net):
        raise TypeError(f"expected a Net, not {net!r}")
    return net


def whole_net(
    size: int,
    is_classic: bool,
    kinds: Sequence[str],
    truths: Sequence[CandidateSet],
    truths_of: Sequence[Sequence[int]],
    conflicts: Sequence[CandidateSet],
) -> Net:
    """An empty board. Rivals come by cell, box, row and column, which shows in Explainer sizes."""
    stride, members = size + 1, [each(truth) for truth in truths]
    rivals, starts = ints(0), ints(1)
    for candidate, own in enumerate(truths_of):
        check_time()
        ordered, others = {}, conflicts[candidate]
        for truth in own:
            ordered.update(dict.fromkeys(members[truth]))
            others &= ~truths[truth]
        ordered.pop(candidate, None)
        rivals.extend([*ordered, *each(others)])
        starts.append(len(rivals))
    wiring = Wiring(
        size,
        len(conflicts) // stride,
        is_classic,
        array("i", [KINDS.index(kind if kind in KINDS else "other") for kind in kinds]),
        array("i", [n // stride for n in range(len(conflicts))]),
        array("i", [n % stride for n in range(len(conflicts))]),
        array("i", accumulate(map(len, truths_of), initial=0)),
        array("i", chain.from_iterable(truths_of)),
    )
    net = Net(wiring, len(rivals))
    net.rivals, net.first_rival, net.last_rival = rivals, starts, starts[1:]
    net.live = array("i", [n for n in range(len(conflicts)) if n % stride])
    net.live_count = wiring.cell_count * size
    return net
