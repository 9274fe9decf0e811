"""The searches that look at one digit alone."""

from grader.base.bits import CandidateSet, CellSet, Digit, Truth
from grader.kernel import sets
from grader.kernel.flat import FlatBoard

_PATIENCE = 1_500  # past this many steps, searching for the patterns themselves is quicker


class Placements:
    """The ways to place one digit all over the board."""

    def __init__(self, board: FlatBoard) -> None:
        self._board = board
        self._patience = _PATIENCE
        self._rows: list[CellSet] = []
        self._others: list[CellSet] = []

    def suspects(self, candidates: CandidateSet) -> CandidateSet:
        """Those of a digit's places that no way uses, and any that there was no time for."""
        board = self._board
        live = candidates
        digit = sets.lowest(live) % board.stride
        places = board.cells_of(live)
        self._rivals = board.rivals(digit)
        for house in range(sets.length(board.houses)):
            own = board.houses[house] & places
            if not own:
                continue
            if board.is_row[house]:
                self._rows.append(own)
            else:
                self._others.append(own)
        suspects = places
        for place in sets.each(places):
            if suspects >> place & 1:
                suspects &= ~self._way(0, places & ~self._rivals[place], suspects)
        return sets.to_int(board.places(suspects, digit))

    def _way(self, row: int, left: CellSet, unused: CellSet) -> CellSet:
        """One way among the places that are left, or nothing. It tries the unused ones first."""
        way = 0
        self._patience -= 1
        if row == sets.length(self._rows):
            for own in self._others:
                if not own & left:
                    return way
            return left
        own = self._rows[row] & left
        while own and self._patience > 0 and not way:
            place = sets.highest(own & unused)
            if place < 0:
                place = sets.highest(own)
            own ^= sets.bit(place)
            way = self._way(row + 1, left & ~self._rivals[place], unused)
        return way


Arm = tuple[Truth, CandidateSet, CandidateSet]  # a digit in a house: the base, and the tip


class Arms:
    """The houses with two places for a digit, each both ways round, whose tip sees a suspect."""

    def __init__(self, board: FlatBoard, places: CandidateSet, suspects: CandidateSet) -> None:
        self._board = board
        self._places = places
        self._suspects = suspects
        self._truths: list[Truth] = []
        self._bases: list[int] = []
        self._tips: list[int] = []
        self._digit: Digit = sets.lowest(self._places) % self._board.stride
        self._find(True)
        self._find(False)

    def _find(self, in_rows: bool) -> None:
        board = self._board
        for house in range(sets.length(board.houses)):
            if board.is_row[house] != in_rows:
                continue
            truth = board.truth(house, self._digit)
            own = board.truths[truth] & self._places
            if own.bit_count() == 2:
                self._add(truth, sets.lowest(own), sets.highest(own))
                self._add(truth, sets.highest(own), sets.lowest(own))

    def _add(self, truth: Truth, start: int, end: int) -> None:
        if self._board.conflicts[end] & self._suspects:
            self._truths.append(truth)
            self._bases.append(start)
            self._tips.append(end)

    def _arm(self, n: int) -> Arm:
        one = sets.to_int(1)
        return self._truths[n], one << self._bases[n], one << self._tips[n]

    def turbots(self) -> list[tuple[Arm, Arm, CandidateSet]]:
        """Two arms whose bases see each other, and what their tips remove."""
        board, found = self._board, []
        for first in range(sets.length(self._tips)):
            a, b = self._bases[first], self._tips[first]
            for second in range(first + 1, sets.length(self._tips)):
                c, d = self._bases[second], self._tips[second]
                if board.conflicts[a] >> c & 1 and a != d and b != c and b != d:
                    removes = board.conflicts[b] & board.conflicts[d] & self._places
                    if removes:
                        found.append((self._arm(first), self._arm(second), sets.to_int(removes)))
        return found

    def empty_rectangles(self) -> list[tuple[Arm, Arm, CandidateSet]]:
        """An arm on a line, a box whose base that arm's base sees, and what the tips remove."""
        board, found = self._board, []
        boxes = [n for n, kind in enumerate(board.house_kinds) if kind == "box"]
        for line in range(sets.length(self._tips)):
            if board.house_kinds[(self._truths[line] - board.cell_count) // board.size] == "box":
                continue
            a, b = self._bases[line], self._tips[line]
            for box in boxes:
                truth = board.truth(box, self._digit)
                inside = board.truths[truth] & self._places
                base = inside & board.conflicts[a]
                if not base or base == inside or inside >> a & 1 or inside >> b & 1:
                    continue
                removes = board.conflicts[b] & self._suspects & ~inside
                for place in sets.each(inside ^ base):
                    removes &= board.conflicts[place]
                if removes:
                    arm = truth, sets.to_int(base), sets.to_int(inside ^ base)
                    found.append((self._arm(line), arm, sets.to_int(removes)))
        return found
