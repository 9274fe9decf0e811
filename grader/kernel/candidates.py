"""Candidates as numbers, and sets of them as integers: a cell's digits lie side by side."""

from collections.abc import Iterable

from grader.base.bits import (
    Candidate,
    CandidateSet,
    Cell,
    CellSet,
    Digit,
    DigitSet,
    bitset,
    digit_range,
    each,
)
from grader.base.caches import Memo


class Numbering:
    """Goes between cells and digits on one side, and candidates on the other."""

    def __init__(self, size: int, cell_count: int) -> None:
        self.size = size
        self.stride = size + 1
        self.all_digits = digit_range(1, size)
        self.in_cell = [self.all_digits << cell * self.stride for cell in range(cell_count)]
        self.all_candidates: CandidateSet = sum(self.in_cell)
        self.candidate_limit = cell_count * self.stride  # every candidate is below this
        self._spread = Memo[CellSet, int](
            lambda cells: bitset(c * self.stride for c in each(cells))
        )
        self.of_digit = [self.spots((1 << cell_count) - 1, digit) for digit in range(size + 1)]

    def candidate(self, cell: Cell, digit: Digit) -> Candidate:
        return cell * self.stride + digit

    def cell_of(self, candidate: Candidate) -> Cell:
        return candidate // self.stride

    def digit_of(self, candidate: Candidate) -> Digit:
        return candidate % self.stride

    def marks(self, cell: Cell, digits: DigitSet) -> CandidateSet:
        """These digits in one cell."""
        return digits << cell * self.stride

    def spots(self, cells: CellSet, digit: Digit) -> CandidateSet:
        """One digit in these cells."""
        return self._spread[cells] << digit

    def block(self, cells: CellSet, digits: DigitSet) -> CandidateSet:
        """These digits in each of these cells."""
        return self._spread[cells] * digits

    def cells_in(self, candidates: CandidateSet) -> CellSet:
        return bitset(candidate // self.stride for candidate in each(candidates))

    def cell_and_digit(self, candidate: Candidate) -> tuple[Cell, Digit]:
        return divmod(candidate, self.stride)

    def digits_at(self, candidates: CandidateSet, cell: Cell) -> DigitSet:
        """The digits of those candidates that are in one cell."""
        return candidates >> cell * self.stride & self.all_digits

    def in_cells(self, cells: CellSet) -> CandidateSet:
        """Every digit in each of these cells."""
        return self._spread[cells] * self.all_digits

    def candidates_of(self, digits: Iterable[Digit]) -> list[Candidate]:
        """From a digit for each cell, with 0 for none."""
        stride = self.stride
        return [cell * stride + digit for cell, digit in enumerate(digits) if digit]

    def values_of(self, candidates: CandidateSet) -> list[Digit]:
        """The other way round."""
        values, stride = [0] * len(self.in_cell), self.stride
        for candidate in each(candidates):
            values[candidate // stride] = candidate % stride
        return values
