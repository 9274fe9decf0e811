"""A board and a position as the compiled searches read them. Houses and groups are numbers."""

from collections.abc import Sequence

from grader.base.bits import CandidateSet, Cell, CellSet, Digit, DigitSet, Truth
from grader.kernel import sets
from grader.puzzle.layout import House

HouseSet = int


class FlatBoard:
    """`groups` are the houses and the cages. `truths` are the cells', and then the houses'."""

    def __init__(
        self,
        size: int,
        groups: Sequence[House],
        peers: Sequence[CellSet],
        truths: Sequence[CandidateSet],
        truths_of: Sequence[Sequence[Truth]],
        conflicts: Sequence[CandidateSet],
    ) -> None:
        houses = [group for group in groups if len(group.cells) == size]
        self.size, self.stride, self.cell_count = sets.as_index(size, 32), size + 1, len(peers)
        self.all_digits, self.limit = (2 << size) - 2, self.cell_count * self.stride
        if (len(truths), len(conflicts)) != (self.cell_count + len(houses) * size, self.limit):
            raise ValueError("the truths and conflicts are not those of this board")
        self.truths = sets.as_candidate_sets(truths, self.limit)
        self.truths_of = sets.as_number_lists(truths_of, len(truths))
        self.conflicts: list[CandidateSet] = sets.as_candidate_sets(conflicts, self.limit)
        self.peers = sets.as_cell_sets(peers, self.cell_count)
        self.groups = sets.as_cell_sets([own.cell_set for own in groups], self.cell_count)
        self.houses = sets.as_cell_sets([own.cell_set for own in houses], self.cell_count)
        self.group_cells = sets.as_number_lists([sorted(own.cells) for own in groups], len(peers))
        self.house_cells = sets.as_number_lists([sorted(own.cells) for own in houses], len(peers))
        self.house_kinds = [house.kind for house in houses]
        self.is_row = sets.as_numbers([house.kind == "row" for house in houses], 2)
        self._rivals: list[list[CellSet]] = sets.new_lists(self.stride)
        self._index_groups()
        self._index_houses()

    def _index_groups(self) -> None:
        self.group_house: list[int] = sets.new_list()  # each group's house, or -1 for a cage
        self.cages: list[int] = sets.new_list()
        for group in range(sets.length(self.groups)):
            if sets.length(self.group_cells[group]) == self.size:
                self.group_house.append(group - sets.length(self.cages))
            else:
                self.group_house.append(-1)
                self.cages.append(group)
        self.of_digit = sets.zeros(self.stride)
        for candidate in range(self.limit):
            self.of_digit[self.digit_of(candidate)] |= sets.bit(candidate)

    def _index_houses(self) -> None:
        self.houses_of = sets.zeros(self.cell_count)
        for house in range(sets.length(self.houses)):
            for cell in self.house_cells[house]:
                self.houses_of[cell] |= sets.bit(house)
        self.cell_in: dict[HouseSet, Cell] = sets.new_dict()
        for cell in range(self.cell_count):
            self.cell_in[self.houses_of[cell]] = cell

    def candidate(self, cell: Cell, digit: Digit) -> int:
        return cell * self.stride + digit

    def cell_of(self, candidate: int) -> Cell:
        return candidate // self.stride

    def digit_of(self, candidate: int) -> Digit:
        return candidate % self.stride

    def truth(self, house: int, digit: Digit) -> int:
        return self.cell_count + house * self.size + digit - 1

    def house_of(self, truth: Truth) -> int:
        """For a truth that is not a cell's."""
        return (truth - self.cell_count) // self.size

    def rivals(self, digit: Digit) -> list[CellSet]:
        """For each cell, those that cannot hold this digit if it does."""
        rivals = self._rivals[digit]
        for cell in range(sets.length(rivals), self.cell_count):
            cells = self.peers[cell]
            places = self.conflicts[self.candidate(cell, digit)] & self.of_digit[digit]
            if places.bit_count() != cells.bit_count():
                cells = self.cells_of(places)
            rivals.append(cells)
        return rivals

    def cells_of(self, candidates: CandidateSet) -> CellSet:
        cells = 0
        for candidate in sets.each(candidates):
            cells |= sets.bit(self.cell_of(candidate))
        return cells

    def places(self, cells: CellSet, digit: Digit) -> CandidateSet:
        places = 0
        for cell in sets.each(cells):
            places |= sets.bit(self.candidate(cell, digit))
        return places

    def houses_holding(self, cells: CellSet) -> HouseSet:
        houses = self.houses_of[sets.lowest(cells)]
        for cell in sets.each(cells):
            houses &= self.houses_of[cell]
        return houses

    def cells_at(self, members: list[Cell], spots: int) -> CellSet:
        """Some of a group's cells, by their spots, which count from 1."""
        cells = 0
        for spot in sets.digits_in(spots):
            cells |= sets.bit(members[spot - 1])
        return cells

    # For Python.

    def digit_list(self, candidates: CandidateSet) -> list[DigitSet]:
        """Each cell's digits among some candidates."""
        members = sets.as_candidates(candidates, self.limit)
        return sets.to_list(sets.split(members, self.stride, self.cell_count))

    def lone_digits(self, solution: CandidateSet) -> list[Digit]:
        """The digit of each cell, given just one candidate for each."""
        members, found = sets.as_candidates(solution, self.limit), []
        for candidate in sets.each(members):
            found.append(self.digit_of(candidate))
        return found


class FlatGrid:
    def __init__(self, board: FlatBoard, live: CandidateSet, open_lanes: int) -> None:
        self.board: FlatBoard = board
        self.live = sets.as_candidates(live, self.board.limit)
        self._open_lanes = open_lanes
        self.digit_sets = sets.split(self.live, self.board.stride, self.board.cell_count)
        self._spot_sets: list[int] = sets.new_list()
        self._cell_sets: list[CellSet] = sets.new_list()

    def spot_sets(self) -> list[int]:
        if not self._spot_sets:
            count = sets.length(self.board.truths)
            lanes = sets.as_lanes(self._open_lanes, count * self.board.stride)
            self._spot_sets = sets.split(lanes, self.board.stride, count)
        return self._spot_sets

    def cell_sets(self) -> list[CellSet]:
        """The cells that have each digit, after the bivalue ones."""
        if not self._cell_sets:
            cell_sets = sets.zeros(self.board.stride)
            for cell in range(self.board.cell_count):
                digits = self.digit_sets[cell]
                if digits:
                    own = sets.bit(cell)
                    for digit in sets.digits_in(digits | (sets.count(digits) == 2)):
                        cell_sets[digit] |= own
            self._cell_sets = cell_sets
        return self._cell_sets

    def bivalue(self) -> CellSet:
        return self.cell_sets()[0]

    def seeing(self, cell: Cell, digit: Digit) -> CandidateSet:
        """The live candidates that conflict with a digit in a cell."""
        return self.live & self.board.conflicts[self.board.candidate(cell, digit)]

    def victims(self, candidates: CandidateSet) -> CandidateSet:
        """The live candidates that conflict with every one of these."""
        victims = self.live
        for candidate in sets.each(candidates):
            victims &= self.board.conflicts[candidate]
        return victims

    def block(self, cells: CellSet, digits: DigitSet) -> CandidateSet:
        """The live candidates of these digits in these cells."""
        block = 0
        for cell in sets.each(cells):
            for digit in sets.digits_in(self.digit_sets[cell] & digits):
                block |= sets.bit(self.board.candidate(cell, digit))
        return block

    # For Python.

    def digit_list(self) -> list[DigitSet]:
        return sets.to_list(self.digit_sets)

    def spot_list(self) -> list[int]:
        return sets.to_list(self.spot_sets())

    def cell_list(self) -> list[CellSet]:
        return sets.to_list(self.cell_sets())
