"""Every truth side by side in one wide integer, so that all singles are found at once.

Truth t has the lane of `size` bits that starts at bit t * stride + 1, one bit for each of its
candidates, and above it a guard bit that is set while the truth is open. The cells' truths come
first, so the low end of the integer is the set of candidates itself.
"""

from collections.abc import Iterable, Sequence

from grader.base.bits import Candidate, CandidateSet, Truth, bitset, each
from grader.base.caches import Memo

LaneBits = int

_TABLE_BYTES = 4_000_000  # for each table of masks, however wide the board


class Lanes:
    """The masks and the arithmetic for one board."""

    def __init__(
        self,
        size: int,
        cell_count: int,
        truths: Sequence[CandidateSet],
        conflicts: Sequence[CandidateSet],
    ) -> None:
        self.size = size
        self._stride = stride = size + 1
        self._conflicts = conflicts
        self._truths = truths
        self._members = [each(truth) for truth in truths]
        self.candidate_at: dict[int, Candidate] = {}
        self.bits_of: list[list[int]] = [[] for _ in conflicts]
        for truth, members in enumerate(self._members):
            for bit, candidate in enumerate(members, truth * stride + 1):
                self.candidate_at[bit] = candidate
                self.bits_of[candidate].append(bit)

        self.guards = bitset(range(stride, (len(truths) + 1) * stride, stride))
        self.full: LaneBits = self.guards | self._under(self.guards)
        room = max(_TABLE_BYTES * 8 // self.full.bit_length(), 2 * cell_count)
        self.after_placing = Memo(self._after_placing, room)
        self.after_removing = Memo(self._after_removing, room)
        self.room = min(room, len(conflicts))  # for how many candidates' masks
        self._after_settlings = Memo(self._after_settling, room)

    def of(self, truths: Iterable[Truth]) -> LaneBits:
        """The bits of these truths' lanes."""
        return self._under(self._guards_of(truths))

    def truth_at(self, bit: int) -> Truth:
        return bit // self._stride

    def open_part(self, lanes: LaneBits) -> LaneBits:
        """The bits in the lanes of truths that no placement has settled."""
        guards = lanes & self.guards
        return lanes & guards - (guards >> self.size)

    def _guards_of(self, truths: Iterable[Truth]) -> LaneBits:
        return bitset((truth + 1) * self._stride for truth in truths)

    def _under(self, guards: LaneBits) -> LaneBits:
        return guards - (guards >> self.size)

    def _after_removing(self, candidate: Candidate) -> LaneBits:
        return self.full ^ bitset(self.bits_of[candidate])

    def _after_settling(self, truth: Truth) -> LaneBits:
        """The truth's guard goes, and all its candidates from every lane."""
        mask = self.full ^ 1 << (truth + 1) * self._stride
        for candidate in self._members[truth]:
            mask &= self.after_removing[candidate]
        return mask

    def _after_placing(self, candidate: Candidate) -> LaneBits:
        mask, others = self.full, self._conflicts[candidate]
        for bit in self.bits_of[candidate]:
            truth = bit // self._stride
            mask &= self._after_settlings[truth]
            others ^= others & self._truths[truth]
        for other in each(others):
            mask &= self.after_removing[other]
        return mask | self.full ^ self.after_removing[candidate]
