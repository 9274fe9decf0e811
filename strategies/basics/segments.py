"""A quick look for pointing and claiming on a classic board, for every digit and house at once.

A *segment* is where a box crosses a line. Boxes repeat at even steps, so shifting the set of all
candidates lays each segment on its neighbours. A segment's digits are kept in its first cell.
"""

from grader.kernel import sets
from grader.kernel.flat import FlatBoard, FlatGrid
from grader.toolkit import CandidateSet


class Strip:
    """Cells or segments that lie side by side, all over the board."""

    def __init__(self, board: FlatBoard, cell_step: int, gap: int, count: int) -> None:
        self._lay_out(board, cell_step, gap, count)

    def _lay_out(self, board: FlatBoard, cell_step: int, gap: int, count: int) -> None:
        self._shifts: list[int] = sets.new_list()  # from the first of a strip to each of the others
        for n in range(1, count):
            self._shifts.append(n * cell_step * gap * board.stride)
        self._firsts = 0
        for cell in range(board.cell_count):
            if cell // cell_step % (gap * count) == 0:
                self._firsts |= board.truths[cell]

    def held(self, candidates: CandidateSet) -> CandidateSet:
        """The digits that some member of a strip has, kept in its first."""
        once = candidates
        for shift in self._shifts:
            once |= candidates >> shift
        return once & self._firsts

    def shared(self, candidates: CandidateSet) -> CandidateSet:
        """The digits that several members of a strip have, kept in every member."""
        once = candidates
        twice = 0
        for shift in self._shifts:
            member = candidates >> shift
            twice |= once & member
            once |= member
        twice &= self._firsts
        shared = twice
        for shift in self._shifts:
            shared |= twice << shift
        return shared


class Segments:
    """Those of the rows, or of the columns."""

    def __init__(self, board: FlatBoard, kind: str, box: tuple[int, int]) -> None:
        self._board = board
        self._kind = kind
        along, across, (breadth, length) = 1, box[0] * box[1], box
        if kind == "column":
            along, across, breadth, length = across, along, length, breadth
        self._segment = Strip(board, along, 1, length)
        self._line = Strip(board, along, length, breadth)
        self._box = Strip(board, across, 1, breadth)

    def confined(self, flat: FlatGrid, in_boxes: bool) -> int:
        """The set of the truths that lie in one segment whose other house has more places."""
        board = self._board
        found = 0
        held = self._segment.held(flat.live)
        if in_boxes:
            held = held & self._line.shared(held) & ~self._box.shared(held)
        else:
            held = held & self._box.shared(held) & ~self._line.shared(held)
        for candidate in sets.each(held):
            for house in sets.each(board.houses_of[board.cell_of(candidate)]):
                if board.house_kinds[house] == ("box" if in_boxes else self._kind):
                    found |= sets.bit(board.truth(house, board.digit_of(candidate)))
        return found
