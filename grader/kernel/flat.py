"""A board and a position as the compiled searches read them. Houses and groups are numbers."""

from typing import TYPE_CHECKING

from grader.base.bits import CandidateSet, Cell, CellSet, Digit, DigitSet
from grader.kernel import sets

if TYPE_CHECKING:
    from grader.board.board import Board

HouseSet = int


class FlatBoard:
    def __init__(self, board: "Board") -> None:
        self.size = board.size
        self.stride = board.stride
        self.all_digits = board.all_digits
        self.cell_count = len(board.cells)
        self.truths = board.truths
        self.truths_of = board.truths_of
        self.conflicts = board.conflicts
        self.of_digit = board.of_digit
        self.peers = board.peers
        self.groups = [group.cell_set for group in board.groups]
        self.group_cells = [sorted(group.cells) for group in board.groups]
        self.houses = [house.cell_set for house in board.houses]
        self.house_cells = [sorted(house.cells) for house in board.houses]
        self.house_kinds = [house.kind for house in board.houses]
        numbers = {house: number for number, house in enumerate(board.houses)}
        self.group_house = [numbers.get(group, -1) for group in board.groups]  # -1 for a cage
        self.cages = [n for n, group in enumerate(board.groups) if group not in numbers]
        self.is_row = [house.kind == "row" for house in board.houses]
        self._rivals: list[list[CellSet]] = [[] for _ in range(board.stride)]
        self._index_houses()

    def _index_houses(self) -> None:
        self.houses_of = sets.zeros(self.cell_count)
        for house in range(sets.length(self.houses)):
            for cell in self.house_cells[house]:
                self.houses_of[cell] |= sets.bit(house)
        self.cell_in: dict[HouseSet, Cell] = {}
        for cell in range(self.cell_count):
            self.cell_in[self.houses_of[cell]] = cell

    def truth(self, house: int, digit: Digit) -> int:
        return self.cell_count + house * self.size + digit - 1

    def rivals(self, digit: Digit) -> list[CellSet]:
        """For each cell, those that cannot hold this digit if it does."""
        rivals = self._rivals[digit]
        for cell in range(sets.length(rivals), self.cell_count):
            cells = self.peers[cell]
            places = self.conflicts[cell * self.stride + digit] & self.of_digit[digit]
            if places.bit_count() != cells.bit_count():
                cells = self.cells_of(places)
            rivals.append(cells)
        return rivals

    def cells_of(self, candidates: CandidateSet) -> CellSet:
        cells = 0
        for candidate in sets.each(candidates):
            cells |= sets.bit(candidate // self.stride)
        return cells

    def places(self, cells: CellSet, digit: Digit) -> CandidateSet:
        places = 0
        for cell in sets.each(cells):
            places |= sets.bit(cell * self.stride + digit)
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


class FlatGrid:
    def __init__(self, board: FlatBoard, live: CandidateSet, open_lanes: int) -> None:
        self.board = board
        self.live = live
        self._open_lanes = open_lanes
        self.digit_sets = sets.split(self.live, self.board.stride, self.board.cell_count)
        self._spot_sets: list[int] = []
        self._cell_sets: list[CellSet] = []

    def spot_sets(self) -> list[int]:
        if not self._spot_sets:
            lanes = self._open_lanes
            self._spot_sets = sets.split(lanes, self.board.stride, sets.length(self.board.truths))
        return self._spot_sets

    def cell_sets(self) -> list[CellSet]:
        """The cells that have each digit. In place of digit 0 are the cells with two digits."""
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
                block |= sets.bit(cell * self.board.stride + digit)
        return block

    # For Python.

    def digit_list(self) -> list[DigitSet]:
        return sets.to_list(self.digit_sets)

    def spot_list(self) -> list[int]:
        return sets.to_list(self.spot_sets())

    def cell_list(self) -> list[CellSet]:
        return sets.to_list(self.cell_sets())


def split(candidates: CandidateSet, stride: int, count: int) -> list[DigitSet]:
    lanes = candidates
    return sets.to_list(sets.split(lanes, stride, count))


def lone_digits(solution: CandidateSet, stride: int) -> list[Digit]:
    lanes = solution
    found = []
    for candidate in sets.each(lanes):
        found.append(candidate % stride)
    return found
