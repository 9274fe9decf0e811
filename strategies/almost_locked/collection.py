"""Almost locked sets: n cells of a house or cage with n + 1 candidates between them.

Such a set lacks exactly one of its digits, so if one is ruled out it holds all the others.
"""

from grader import Grid
from grader.kernel import sets
from grader.kernel.flat import FlatGrid
from grader.kernel.links import LinkGraph
from grader.toolkit import CandidateSet, CellSet, Digit, DigitSet, check_time, per_grid

from .reasons import Als

# A house of a large board has thousands of sets, so there they have at most four cells.
_LARGEST_UNLIMITED_SIZE, _MOST_CELLS = 9, 4


@per_grid
def spare_sets(grid: Grid) -> "SpareSets":
    return SpareSets(grid.flat)


@per_grid
def almost_locked_sets(grid: Grid) -> "AlmostLockedSets":
    return AlmostLockedSets(spare_sets(grid))


class SpareSets:
    """For each group, its sets of cells with one or two digits to spare.

    Those that hold a naked subset are left out, as the subset alone says more.
    """

    def __init__(self, flat: FlatGrid) -> None:
        self.flat = flat
        self.cells: list[list[CellSet]] = sets.new_list()
        self.digits: list[list[DigitSet]] = sets.new_list()
        size = self.flat.board.size
        for group in range(sets.length(self.flat.board.groups)):
            check_time()
            self._find(group, size if size <= _LARGEST_UNLIMITED_SIZE else _MOST_CELLS)

    def _find(self, group: int, most: int) -> None:
        members = self.flat.board.group_cells[group]
        all_cells = sets.zeros(1)
        all_digits = sets.zeros(1)
        kept_cells: list[CellSet] = sets.new_list()
        kept_digits: list[DigitSet] = sets.new_list()
        locked: list[CellSet] = sets.new_list()
        for cell in members:
            own = self.flat.digit_sets[cell]
            for n in range(sets.length(all_cells) if own and sets.length(members) > 1 else 0):
                digits = all_digits[n] | own
                cells = all_cells[n] | sets.bit(cell)
                spare = sets.count(digits) - cells.bit_count()
                if sets.count(digits) > most + 2 or (locked and _holds_any(cells, locked)):
                    continue
                if spare <= 0:
                    locked.append(cells)
                    continue
                if spare <= 2:
                    kept_cells.append(cells)
                    kept_digits.append(digits)
                if cells.bit_count() < most:
                    all_cells.append(cells)
                    all_digits.append(digits)
        self.cells.append(kept_cells)
        self.digits.append(kept_digits)


def _holds_any(cells: CellSet, locked: list[CellSet]) -> bool:
    for subset in locked:  # noqa: SIM110
        if cells & subset == subset:
            return True
    return False


class AlmostLockedSets:
    """Every set, once, the smallest first. A cell with two candidates is one."""

    def __init__(self, spares: SpareSets) -> None:
        self.cells: list[CellSet] = sets.new_list()
        self.digits: list[DigitSet] = sets.new_list()
        self.groups: list[int] = sets.new_list()
        self._blocks: list[CandidateSet] = sets.new_list()
        self._gather(spares)

    def _gather(self, spares: SpareSets) -> None:
        self.flat = spares.flat
        by_size: list[list[int]] = sets.new_lists(self.flat.board.size + 1)
        last_group: dict[CellSet, int] = sets.new_dict()
        for group in range(sets.length(spares.cells)):
            for n in range(sets.length(spares.cells[group])):
                cells = spares.cells[group][n]
                if sets.count(spares.digits[group][n]) == cells.bit_count() + 1:
                    if last_group.get(cells, -1) < 0:
                        by_size[cells.bit_count()].append(sets.pair(group, n))
                    last_group[cells] = group
        for alike in by_size:
            for where in alike:
                cells = spares.cells[sets.first(where)][sets.second(where)]
                self._add(cells, last_group[cells])

    def _add(self, cells: CellSet, group: int) -> None:
        digits = 0
        block = 0
        for cell in sets.each(cells):
            digits |= self.flat.digit_sets[cell]
            block |= self.flat.board.truths[cell]
        self.cells.append(cells)
        self.digits.append(digits)
        self.groups.append(group)
        self._blocks.append(block & self.flat.live)

    def __len__(self) -> int:
        return sets.length(self.cells)

    def places(self, number: int, digit: Digit) -> CandidateSet:
        return self._blocks[number] & self.flat.board.of_digit[digit]

    def as_reason(self, grid: Grid, number: int) -> Als:
        cells = sets.to_int(self.cells[sets.as_index(number, sets.length(self.cells))])
        return Als(cells, self.digits[number], grid.board.groups[self.groups[number]])

    def link_in(self, graph: LinkGraph, by_digit: bool) -> None:
        """Links every two digits of each set, if they have victims. Its tag is its number plus 1.

        A set's links come in the order of its digits, or else of their last places.
        """
        has_victims: dict[CandidateSet, int] = sets.new_dict()
        for number in range(sets.length(self.cells)):
            if not number % 64:
                check_time()
            nodes: list[CandidateSet] = sets.new_list()
            for digit in sets.digits_in(self.digits[number]):
                places = self.places(number, digit)
                has_any = has_victims.get(places, -1)
                if has_any < 0:
                    has_any = 1 if graph.victims_of(places) else 0
                    has_victims[places] = has_any
                if has_any:
                    nodes.append(places)
            if not by_digit:
                _sort(nodes)
            graph.link_all(nodes, number + 1)


def _sort(nodes: list[CandidateSet]) -> None:
    for last in range(1, sets.length(nodes)):
        n = last
        while n and sets.highest(nodes[n - 1]) > sets.highest(nodes[n]):
            nodes[n - 1], nodes[n] = nodes[n], nodes[n - 1]
            n -= 1
