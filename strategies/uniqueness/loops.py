"""Rectangles and longer loops: cells in which two digits could swap and keep every house."""

from grader import Grid
from grader.kernel import sets
from grader.kernel.flat import FlatGrid, HouseSet
from grader.toolkit import Cell, CellSet, DigitSet, Finding, bitset, check_time, is_deadly

from . import loop_types
from .loop_types import LoopTypes
from .reasons import HiddenRectangle


class Rectangles:
    """Each rectangle that a pair could still fill, once from each corner that has only the pair.

    The other corners may have lost one digit of the pair: the swap has to satisfy the puzzle's
    clues, not the pencil marks.
    """

    def __init__(self, flat: FlatGrid) -> None:
        self._flat = flat
        self._corners: list[Cell] = sets.new_list()  # four at a time, in order round a rectangle
        self._find()

    def _find(self) -> None:
        board, cell_sets = self._flat.board, self._flat.cell_sets()
        for corner in sets.each(self._flat.bivalue()):
            pair = self._flat.digit_sets[corner]
            a, b = sets.lowest(pair), sets.highest(pair)
            sides = board.peers[corner] & (cell_sets[a] | cell_sets[b])
            for left in sets.each(sides):
                sides ^= sets.bit(left)
                for right in sets.each(sides & ~board.peers[left]):
                    self._close(corner, left, right)

    def _close(self, corner: Cell, left: Cell, right: Cell) -> None:
        board, digit_sets = self._flat.board, self._flat.digit_sets
        pair = digit_sets[corner]
        in_both = digit_sets[left] & digit_sets[right] & pair
        if in_both:
            houses = board.houses_of[left] ^ board.houses_of[right] ^ board.houses_of[corner]
            opposite = board.cell_in.get(houses, -1)
            wanted = pair if in_both == pair else pair ^ in_both
            if (
                opposite >= 0
                and digit_sets[opposite] & wanted
                and not board.peers[corner] >> opposite & 1
            ):
                self._corners.append(corner)
                self._corners.append(left)
                self._corners.append(opposite)
                self._corners.append(right)

    def show_to(self, types: LoopTypes) -> None:
        """Each once, from the first of its corners that have only the pair."""
        digit_sets, corners = self._flat.digit_sets, self._corners
        for n in range(0, sets.length(corners), 4):
            first = corners[n]
            for m in range(n, n + 4):
                if digit_sets[corners[m]] == digit_sets[corners[n]]:
                    first = min(first, corners[m])
            if first == corners[n]:
                types.examine(corners, n, 4)

    def hidden(self, grid: Grid) -> list[Finding]:
        """Those with a digit that two houses confine to the sides at the opposite corner."""
        flat, corners, board, found = self._flat, self._corners, grid.board, []
        for n in range(0, sets.length(corners), 4):
            pair, opposite = flat.digit_sets[corners[n]], corners[n + 2]
            for digit in sets.digits_in(pair):
                if not flat.digit_sets[opposite] & pair & ~(1 << digit):
                    continue
                first = loop_types.confining_side(flat, digit, opposite, corners[n + 1])
                if first < 0:
                    continue
                second = loop_types.confining_side(flat, digit, opposite, corners[n + 3])
                if second < 0:
                    continue
                path = corners[n], corners[n + 1], opposite, corners[n + 3]
                if is_deadly(grid, board.block(bitset(path), pair)):
                    houses = board.houses[first], board.houses[second]
                    removes = board.marks(opposite, pair ^ 1 << digit)
                    found.append(grid.finding(HiddenRectangle(path, pair, digit, houses), removes))
        return found


class WholeLoops:
    """Loops of any length whose cells all hold the pair, as Sudoku Explainer walks them."""

    def __init__(self, flat: FlatGrid) -> None:
        self._flat = flat
        self._walked: dict[CellSet, int] = sets.new_dict()
        self._path = sets.zeros(self._flat.board.cell_count)
        self._steps = 0

    def show_to(self, types: LoopTypes) -> None:
        flat, cell_sets, self._types = self._flat, self._flat.cell_sets(), types
        nowhere = 0
        for start in sets.each(self._flat.bivalue()):
            self._pair = flat.digit_sets[start]
            self._holders = cell_sets[sets.lowest(self._pair)] & cell_sets[sets.highest(self._pair)]
            self._path[0] = start
            cells = sets.bit(start)
            self._walk(1, cells, flat.board.houses_of[start], nowhere, -1, 0, 0)

    def _walk(
        self,
        length: int,
        cells: CellSet,
        like_last: HouseSet,
        like_next: HouseSet,
        came_by: int,
        roof_count: int,
        met: DigitSet,
    ) -> None:
        """Extends the path, whose cells of each parity lie in `like_last` and `like_next`.

        A third roof needs all extra digits to be the same. Sudoku Explainer counts among them those
        of the cells that it `met` and passed over, and its ratings show it.
        """
        if like_last == like_next:
            self._close(length, cells)
            return
        self._steps += 1
        if not self._steps % 1024:
            check_time()
        board = self._flat.board
        for house in sets.each(board.houses_of[self._path[length - 1]]):
            if house == came_by:
                continue
            for cell in sets.each(self._holders & board.houses[house] & ~cells):
                extras = self._flat.digit_sets[cell] ^ self._pair
                met |= extras
                if board.houses_of[cell] & like_next:
                    continue
                if not extras or roof_count < 2 or sets.count(met) == 1:
                    self._path[length] = cell
                    houses = like_next | board.houses_of[cell]
                    count = roof_count + (extras != 0)
                    longer = cells | sets.bit(cell)
                    self._walk(length + 1, longer, houses, like_last, house, count, met)

    def _close(self, length: int, cells: CellSet) -> None:
        board = self._flat.board
        if (
            self._walked.get(cells, 0)
            or not board.peers[self._path[0]] >> self._path[length - 1] & 1
        ):
            return
        for n in range(length):
            for m in range(n + 2, length, 2):
                if board.peers[self._path[n]] >> self._path[m] & 1:
                    return
        self._walked[cells] = 1
        self._types.examine(self._path, 0, length)
