"""A quick look for pointing and claiming on a classic board, for every digit and house at once.

A *segment* is where a box crosses a line. Boxes repeat at even steps, so shifting the set of all
candidates lays each segment on its neighbours. A segment's digits are kept in its first cell.
"""

from collections.abc import Iterator
from typing import NamedTuple

from grader.base.bits import CandidateSet, bitset
from grader.kernel.candidates import Numbering


class _Run(NamedTuple):
    """Cells or segments that lie side by side, all over the board."""

    shifts: range  # from the first of a run to each of the others
    firsts: CandidateSet

    def held(self, candidates: CandidateSet) -> CandidateSet:
        """The digits that some member of a run has, kept in its first."""
        once = candidates
        for shift in self.shifts:
            once |= candidates >> shift
        return once & self.firsts

    def shared(self, candidates: CandidateSet) -> CandidateSet:
        """The digits that several members of a run have, kept in every member."""
        once, twice = candidates, 0
        for shift in self.shifts:
            member = candidates >> shift
            twice |= once & member
            once |= member
        shared = twice = twice & self.firsts
        for shift in self.shifts:
            shared |= twice << shift
        return shared


Segments = list[tuple[str, _Run, _Run, _Run]]


def segments_of(board: Numbering, height: int, width: int) -> Segments:
    """For each kind of line: the cells of a segment, the segments of a line, and those of a box."""
    size = board.size

    def run(cell_step: int, gap: int, count: int) -> _Run:
        firsts = bitset(c for c in range(size * size) if c // cell_step % (gap * count) == 0)
        shift = cell_step * gap * board.stride
        return _Run(range(shift, shift * count, shift), board.in_cells(firsts))

    across, down = run(1, 1, width), run(size, 1, height)
    return [
        ("row", across, run(1, width, height), down),
        ("column", down, run(size, height, width), across),
    ]


def confined(
    segments: Segments, live: CandidateSet, in_boxes: bool
) -> Iterator[tuple[str, CandidateSet]]:
    """The digits of boxes, or of lines, that lie in one segment while its other house has more."""
    for line_kind, segment, line, box in segments:
        held = segment.held(live)
        own, other = (box, line) if in_boxes else (line, box)
        yield line_kind, held & other.shared(held) & ~own.shared(held)
