"""Rectangles and longer loops: cells in which two digits could swap and keep every house."""

from grader.base.bits import Cell, CellSet, Digit, DigitSet
from grader.base.clock import check_time
from grader.kernel import deadly, sets
from grader.kernel.flat import FlatGrid, HouseSet

Corners = tuple[Cell, Cell, Cell, Cell]
Path = tuple[Cell, ...]


class Rectangles:
    """Each rectangle that a pair could still fill, once from each corner that has only the pair.

    The other corners may have lost one digit of the pair: the swap has to satisfy the puzzle's
    clues, not the pencil marks.
    """

    def __init__(self, grid: FlatGrid) -> None:
        self._grid = grid
        self._corners: list[Cell] = []  # four at a time, in order round a rectangle
        self._find()

    def _find(self) -> None:
        board, cell_sets = self._grid.board, self._grid.cell_sets()
        for corner in sets.each(cell_sets[0]):
            pair = self._grid.digit_sets[corner]
            a, b = sets.lowest(pair), sets.highest(pair)
            sides = board.peers[corner] & (cell_sets[a] | cell_sets[b])
            for left in sets.each(sides):
                sides ^= sets.bit(left)
                for right in sets.each(sides & ~board.peers[left]):
                    self._close(corner, left, right)

    def _close(self, corner: Cell, left: Cell, right: Cell) -> None:
        board, digit_sets = self._grid.board, self._grid.digit_sets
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

    def promising(self) -> list[Corners]:
        """Those that may remove something, each once."""
        digit_sets, corners, found = self._grid.digit_sets, self._corners, []
        for n in range(0, sets.length(corners), 4):
            pair = digit_sets[corners[n]]
            cells = 0
            first = corners[n]
            for m in range(n, n + 4):
                cells |= sets.bit(corners[m])
                if digit_sets[corners[m]] == pair and corners[m] < first:
                    first = corners[m]
            if first == corners[n] and _is_promising(self._grid, cells, pair, False):
                found.append((corners[n], corners[n + 1], corners[n + 2], corners[n + 3]))
        return found

    def hidden(self) -> list[tuple[Corners, Digit, int, int]]:
        """Those with a digit that two houses confine to the sides at the opposite corner."""
        grid, corners, found = self._grid, self._corners, []
        for n in range(0, sets.length(corners), 4):
            pair, opposite = grid.digit_sets[corners[n]], corners[n + 2]
            cells = sets.bit(opposite)
            for digit in sets.digits_in(pair):
                if grid.digit_sets[opposite] & pair & ~(1 << digit):
                    first = deadly.confining(grid, digit, cells | sets.bit(corners[n + 1]))
                    if first < 0:
                        continue
                    second = deadly.confining(grid, digit, cells | sets.bit(corners[n + 3]))
                    if second >= 0:
                        path = corners[n], corners[n + 1], opposite, corners[n + 3]
                        found.append((path, digit, first, second))
        return found


class WholeLoops:
    """Loops of any length whose cells all hold the pair, as Sudoku Explainer walks them."""

    def __init__(self, grid: FlatGrid) -> None:
        self._grid = grid
        self._walked: dict[CellSet, int] = {}
        self._found: list[Path] = []
        self._path = sets.zeros(self._grid.board.cell_count)
        self._steps = 0

    def promising(self) -> list[Path]:
        """Those that may remove something, each once."""
        grid, cell_sets = self._grid, self._grid.cell_sets()
        nowhere = 0
        for start in sets.each(cell_sets[0]):
            self._pair = grid.digit_sets[start]
            self._holders = cell_sets[sets.lowest(self._pair)] & cell_sets[sets.highest(self._pair)]
            self._path[0] = start
            cells = sets.bit(start)
            self._walk(1, cells, grid.board.houses_of[start], nowhere, -1, 0, 0)
        return self._found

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
        if not self._steps & 1023:
            check_time()
        board = self._grid.board
        for house in sets.each(board.houses_of[self._path[length - 1]]):
            if house == came_by:
                continue
            for cell in sets.each(self._holders & board.houses[house] & ~cells):
                extras = self._grid.digit_sets[cell] ^ self._pair
                met |= extras
                if board.houses_of[cell] & like_next:
                    continue
                if not extras or roof_count < 2 or sets.count(met) == 1:
                    self._path[length] = cell
                    houses = like_next | board.houses_of[cell]
                    count = roof_count + (extras != 0)
                    self._walk(
                        length + 1, cells | sets.bit(cell), houses, like_last, house, count, met
                    )

    def _close(self, length: int, cells: CellSet) -> None:
        board = self._grid.board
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
        if _is_promising(self._grid, cells, self._pair, True):
            self._found.append(tuple(sets.to_list(self._path)[:length]))


def _is_promising(grid: FlatGrid, cells: CellSet, pair: DigitSet, strict: bool) -> bool:
    """False if none of the customary types can remove anything by this loop."""
    roofs = 0
    extras = 0
    for cell in sets.each(cells):
        if grid.digit_sets[cell] & ~pair:
            roofs |= sets.bit(cell)
            extras |= grid.digit_sets[cell] & ~pair
    if roofs.bit_count() < 2:
        return True
    if sets.count(extras) == 1 and grid.victims(grid.block(roofs, extras)):
        return True
    if roofs.bit_count() > 2:
        return False
    for digit in sets.digits_in(pair):
        if deadly.confining(grid, digit, roofs) >= 0 or (
            not strict and _has_sides(grid, digit, cells, roofs)
        ):
            return True
    return sets.count(extras) > 1 and _has_subset(grid, roofs, pair, extras, strict)


def _has_sides(grid: FlatGrid, digit: Digit, cells: CellSet, roofs: CellSet) -> bool:
    """Whether a digit is confined to two facing sides of a rectangle, each with one roof."""
    for roof in sets.each(roofs):
        side = sets.bit(sets.lowest(cells ^ roofs))
        side |= sets.bit(roof)
        if (
            deadly.confining(grid, digit, side) >= 0
            and deadly.confining(grid, digit, cells ^ side) >= 0
        ):
            return True
    return False


def _has_subset(
    grid: FlatGrid, roofs: CellSet, pair: DigitSet, extras: DigitSet, or_hidden: bool
) -> bool:
    for house in sets.each(grid.board.houses_holding(roofs)):
        for size in range(sets.count(extras), 5):
            if deadly.naked_with(grid, house, sets.to_int(roofs), extras, size) or (
                or_hidden
                and deadly.hidden_with(grid, house, sets.to_int(roofs), pair, extras, size)
            ):
                return True
    return False
