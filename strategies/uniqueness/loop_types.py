"""The ways to use a loop whose two digits could swap, by their customary numbers.

A *roof* is a cell of the loop with other candidates than the pair: its *extras*. A finding's
length is the size of the subset that it needs, counting the roofs as one cell.
"""

from grader import Grid
from grader.kernel import sets
from grader.kernel.flat import FlatGrid
from grader.toolkit import CandidateSet, Cell, CellSet, Digit, Finding, Reason, bitset, is_deadly

from . import roof_subsets
from .reasons import (
    LockedInCorners,
    LockedInRoofs,
    Loop,
    OneExtra,
    OneRoof,
    RoofsInHiddenSubset,
    RoofsInNakedSubset,
)

_LARGEST_SUBSET = 4
_FORMS = {4: "", 6: "", 8: "eight-cells"}  # by the number of cells


class LoopTypes:
    """Tries every type on each loop that it is shown.

    If `strict`, it keeps to Sudoku Explainer's rules, which have no type 6.
    """

    def __init__(self, grid: Grid, strict: bool) -> None:
        self._grid, self._flat, self._strict = grid, grid.flat, strict
        self._found: dict[int, list[tuple[int, Finding]]] = {}  # by type

    def findings(self) -> list[tuple[int, Finding]]:
        """Each after the length of its loop, the lowest type first."""
        return [found for number in sorted(self._found) for found in self._found[number]]

    def examine(self, path: list[Cell], start: int, length: int) -> None:
        """The loop is so many cells of the path."""
        self._path, self._start, self._length = path, start, length
        self._pair = self._flat.digit_sets[path[start]]
        self._roofs = 0
        self._extras = 0
        for n in range(start, start + length):
            if self._flat.digit_sets[path[n]] & ~self._pair:
                self._roofs |= sets.bit(path[n])
                self._extras |= self._flat.digit_sets[path[n]] & ~self._pair
        count = self._roofs.bit_count()
        if count == 1:
            self._add(1, OneRoof(self._loop()), self._flat.block(self._roofs, self._pair), 0)
        elif sets.count(self._extras) == 1:
            self._one_extra()
        elif count == 2:
            self._with_subsets()
        if count == 2:
            self._locked_in_roofs()
            if not self._strict:
                self._locked_in_corners()

    def _one_extra(self) -> None:
        """Types 2 and 5."""
        removes = self._flat.victims(self._flat.block(self._roofs, self._extras))
        if removes:
            self._add(2, OneExtra(self._loop()), removes, 0)

    def _with_subsets(self) -> None:
        """Type 3. Where Explainer turns down a large naked subset, it takes the hidden one."""
        flat, roofs, limit = self._flat, self._roofs, self._flat.board.limit
        in_both = flat.digit_sets[sets.lowest(roofs)] & flat.digit_sets[sets.highest(roofs)]
        for size in range(sets.count(self._extras), _LARGEST_SUBSET + 1):
            for house in sets.each(flat.board.houses_holding(roofs)):
                room = self._open_count(house) - 2 * size if self._strict else 0
                if room < 0:
                    continue
                some = sets.to_int(roofs)
                for naked in roof_subsets.naked_with(self._grid, house, some, self._extras, size):
                    if not (self._strict and naked.digits & ~naked.held & ~in_both):
                        removes = sets.as_candidates(naked.removes, limit)
                        self._add(3, RoofsInNakedSubset(self._loop(), naked), removes, size)
                if not room:
                    continue
                found = roof_subsets.hidden_with(flat, house, roofs, self._pair, self._extras, size)
                for cells, digits, lost in found:
                    home = self._grid.board.houses[house]
                    hidden = RoofsInHiddenSubset(self._loop(), home, cells, digits)
                    self._add(3, hidden, sets.as_candidates(lost, limit), size - 1)

    def _locked_in_roofs(self) -> None:
        """Type 4."""
        for digit in sets.digits_in(self._pair):
            house = confining(self._flat, digit, self._roofs)
            removes = self._flat.block(self._roofs, self._pair ^ 1 << digit)
            if house >= 0 and removes:
                reason = LockedInRoofs(self._loop(), self._grid.board.houses[house], digit)
                self._add(4, reason, removes, 0)

    def _locked_in_corners(self) -> None:
        """Type 6: the roofs face each other across a rectangle."""
        path, start, houses = self._path, self._start, self._grid.board.houses
        if not self._roofs >> path[start + 1] & 1 or not self._roofs >> path[start + 3] & 1:
            return
        for digit in sets.digits_in(self._pair):
            removes = self._flat.block(self._roofs, 1 << digit)
            for near in range(1, 4 if removes else 0, 2):
                first = confining_side(self._flat, digit, path[start], path[start + near])
                second = confining_side(self._flat, digit, path[start + 2], path[start + 4 - near])
                if first >= 0 and second >= 0:
                    reason = LockedInCorners(self._loop(), (houses[first], houses[second]), digit)
                    self._add(6, reason, removes, 0)
                    break

    def _open_count(self, house: int) -> int:
        count = 0
        for cell in self._flat.board.house_cells[house]:
            count += self._flat.digit_sets[cell] != 0
        return count

    def _loop(self) -> Loop:
        path = tuple(sets.to_list(self._path)[self._start : self._start + self._length])
        all_roofs = sets.to_int(self._roofs)
        roofs = tuple([cell for cell in path if all_roofs >> cell & 1])
        return Loop(path, bitset(path), self._pair, roofs, self._extras)

    def _add(self, number: int, reason: Reason, removes: CandidateSet, size: int) -> None:
        grid, form = self._grid, _FORMS.get(self._length, "longer")
        if is_deadly(grid, grid.board.block(self._loop().cells, self._pair)):
            finding = grid.finding(reason, sets.to_int(removes), form=form, length=size)
            self._found.setdefault(number, []).append((self._length, finding))


def confining(flat: FlatGrid, digit: Digit, cells: CellSet) -> int:
    """A house in which a digit has no places but these cells, or else -1."""
    elsewhere = flat.cell_sets()[digit] & ~cells
    for house in sets.each(flat.board.houses_holding(cells)):
        if not flat.board.houses[house] & elsewhere:
            return house
    return -1


def confining_side(flat: FlatGrid, digit: Digit, corner: Cell, other: Cell) -> int:
    side = sets.bit(corner)
    side |= sets.bit(other)
    return confining(flat, digit, side)
