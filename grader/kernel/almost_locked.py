"""Almost locked sets: n cells of a house or cage with n + 1 candidates between them.

Such a set lacks exactly one of its digits, so if one is ruled out it holds all the others.
"""

from grader.base.bits import CandidateSet, CellSet, Digit, DigitSet
from grader.base.clock import check_time
from grader.kernel import sets
from grader.kernel.flat import FlatGrid
from grader.kernel.links import LinkGraph

# A house of a large board has thousands of sets, so there they have at most four cells.
_LARGEST_UNLIMITED_SIZE, _MOST_CELLS = 9, 4

FoundSet = tuple[CellSet, DigitSet, int]  # and its group


class LooseSets:
    """For each group, its sets of cells with one or two digits to spare.

    Those that hold a naked subset are left out, as the subset alone says more.
    """

    def __init__(self, grid: FlatGrid) -> None:
        self.grid = grid
        self.cells: list[list[CellSet]] = []
        self.digits: list[list[DigitSet]] = []
        size = self.grid.board.size
        for group in range(sets.length(self.grid.board.groups)):
            check_time()
            self._find(group, size if size <= _LARGEST_UNLIMITED_SIZE else _MOST_CELLS)

    def _find(self, group: int, most: int) -> None:
        members = self.grid.board.group_cells[group]
        all_cells = sets.zeros(1)
        all_digits = sets.zeros(1)
        kept_cells: list[CellSet] = []
        kept_digits: list[DigitSet] = []
        locked: list[CellSet] = []
        for cell in members:
            own = self.grid.digit_sets[cell]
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

    def __init__(self, loose: LooseSets) -> None:
        self.cells: list[CellSet] = []
        self.digits: list[DigitSet] = []
        self.groups: list[int] = []
        self._blocks: list[CandidateSet] = []
        self._gather(loose)

    def _gather(self, loose: LooseSets) -> None:
        self.grid = loose.grid
        by_size: list[list[int]] = [[] for _ in range(self.grid.board.size + 1)]
        last_group: dict[CellSet, int] = {}
        for group in range(sets.length(loose.cells)):
            for n in range(sets.length(loose.cells[group])):
                cells = loose.cells[group][n]
                if sets.count(loose.digits[group][n]) == cells.bit_count() + 1:
                    if last_group.get(cells, -1) < 0:
                        by_size[cells.bit_count()].append(group << 32 | n)
                    last_group[cells] = group
        for alike in by_size:
            for where in alike:
                cells = loose.cells[where >> 32][where ^ where >> 32 << 32]
                self._add(cells, last_group[cells])

    def _add(self, cells: CellSet, group: int) -> None:
        digits = 0
        block = 0
        for cell in sets.each(cells):
            digits |= self.grid.digit_sets[cell]
            block |= self.grid.board.truths[cell]
        self.cells.append(cells)
        self.digits.append(digits)
        self.groups.append(group)
        self._blocks.append(block & self.grid.live)

    def places(self, number: int, digit: Digit) -> CandidateSet:
        return self._blocks[number] & self.grid.board.of_digit[digit]

    def found(self, number: int) -> FoundSet:
        return sets.to_int(self.cells[number]), self.digits[number], self.groups[number]

    def count(self) -> int:
        return sets.length(self.cells)

    def link_in(self, graph: LinkGraph, by_digit: bool) -> None:
        """Links every two digits of each set, if they have victims. Its tag is its number plus 1.

        A set's links come in the order of its digits, or else of their last places.
        """
        has_victims: dict[CandidateSet, int] = {}
        for number in range(sets.length(self.cells)):
            if not number & 63:
                check_time()
            nodes: list[CandidateSet] = []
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
