"""Whatever conflicts with every place left for a digit in a house is false.

On a classic grid that happens where a box crosses a line. Under other rules it also happens
by a king's or a knight's move, or next to a consecutive digit.
"""

from grader import Grid, strategy
from grader.kernel import sets
from grader.toolkit import Board, CandidateSet, Finding, Findings, Truth, per_board

from .reasons import Cornered, LockedCandidates
from .segments import Segments


@strategy(
    "pointing",
    options={"in_boxes": True},
    lesson="""If all the places for a digit in a box lie on one line, the digit must go on that
    line inside the box, so it leaves the rest of the line. In a variant, the places may instead
    all rule out a candidate by some other rule, such as a knight's move.""",
)
@strategy(
    "claiming",
    options={"in_boxes": False},
    lesson="""If all the places for a digit on a line lie in one box, the digit must go in that
    box on the line, so it leaves the rest of the box. In a variant, the places may instead all
    rule out a candidate by some other rule, and the line may be a diagonal or a window.""",
)
def intersections(grid: Grid, in_boxes: bool) -> Findings:
    return Intersections(grid, in_boxes).findings()


class Intersections:
    """Each is a truth, what it removes, and the truth that those lie in, or -1 for none."""

    def __init__(self, grid: Grid, in_boxes: bool) -> None:
        self._grid, self.flat = grid, grid.flat
        self.truths: list[Truth] = sets.new_list()
        self.removes: list[CandidateSet] = sets.new_list()
        self.crossings: list[Truth] = sets.new_list()
        self._find(in_boxes)

    def _find(self, in_boxes: bool) -> None:
        board = self.flat.board
        if self._grid.board.is_classic:
            rows, columns = _segments(self._grid.board)
            confined = rows.confined(self.flat, in_boxes) | columns.confined(self.flat, in_boxes)
            for truth in sets.each(confined):
                self._examine(truth)
            return
        for house in range(sets.length(board.houses)):
            if (board.house_kinds[house] == "box") == in_boxes:
                for digit in range(1, board.size + 1):
                    self._examine(board.truth(house, digit))

    def _examine(self, truth: Truth) -> None:
        board = self.flat.board
        places = board.truths[truth] & self.flat.live
        if places.bit_count() < 2:
            return
        victims = self.flat.victims(places)
        for other in board.truths_of[sets.lowest(places)]:
            removes = victims & board.truths[other]
            if removes and board.truths[other] & places == places:
                victims ^= removes
                self._add(truth, removes, other)
        if victims:
            self._add(truth, victims, -1)

    def _add(self, truth: Truth, removes: CandidateSet, crossing: Truth) -> None:
        self.truths.append(truth)
        self.removes.append(removes)
        self.crossings.append(crossing)

    def finding(self, n: int) -> Finding:
        board, houses = self.flat.board, self._grid.board.houses
        places = board.truths[self.truths[n]] & self.flat.live
        house, digit = houses[board.house_of(self.truths[n])], board.digit_of(sets.lowest(places))
        own, removes = sets.to_int(places), sets.to_int(self.removes[n])
        if self.crossings[n] < 0:
            return self._grid.finding(Cornered(house, digit, own, removes), removes, form="variant")
        pair = house, houses[board.house_of(self.crossings[n])]
        return self._grid.finding(LockedCandidates(pair, digit, own), removes)

    def findings(self) -> list[Finding]:
        return [self.finding(n) for n in range(sets.length(self.truths))]


@per_board
def _segments(board: Board) -> list[Segments]:
    return [Segments(board.flat, kind, board.layout.box) for kind in ("row", "column")]
