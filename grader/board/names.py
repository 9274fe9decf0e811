"""What to call cells, digits and candidates in a sentence."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from grader.base.bits import Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, each
from grader.base.words import listed
from grader.kernel.candidates import Numbering
from grader.puzzle.layout import House, Layout

_named: ContextVar[tuple[set[Cell], ...]] = ContextVar("named", default=())


class Names:
    def __init__(self, layout: Layout, numbering: Numbering) -> None:
        self._layout = layout
        self._cell_and_digit = numbering.cell_and_digit

    @staticmethod
    @contextmanager
    def noted() -> Iterator[set[Cell]]:
        """The cells that are named within the block, so that they can be highlighted."""
        cells: set[Cell] = set()
        token = _named.set((*_named.get(), cells))
        try:
            yield cells
        finally:
            _named.reset(token)

    def cell(self, cell: Cell) -> str:
        """r4c7"""
        for cells in _named.get():
            cells.add(cell)
        return self._layout.names[cell]

    def digit(self, digit: Digit) -> str:
        """5, in the symbols that the puzzle came in."""
        return self._layout.symbols[digit - 1]

    def cells(self, cells: CellSet, last: str = "and") -> str:
        """r1c1, r1c2 and r1c3"""
        return listed(map(self.cell, each(cells)), last)

    def digits(self, digits: DigitSet, last: str = "and") -> str:
        """2, 5 and 7"""
        return listed(map(self.digit, each(digits)), last)

    def houses(self, houses: Sequence[House], last: str = "and") -> str:
        """rows 2, 5 and 7 of grid 3"""
        (plural, end), *others = {house.among[::2] for house in houses}
        if others or not plural or len(houses) == 1:
            return listed(houses, last)
        return f"{plural} {listed((house.among[1] for house in houses), last)}{end}"

    def candidate(self, candidate: Candidate) -> str:
        """5 in r4c7"""
        cell, digit = self._cell_and_digit(candidate)
        return f"{self.digit(digit)} in {self.cell(cell)}"

    def candidates(self, candidates: CandidateSet, joint: str = "in") -> str:
        """2 and 5 in r1c1 and r1c2; 7 in r3c3"""
        digits_by_cell: dict[Cell, DigitSet] = {}
        for candidate in each(candidates):
            cell, digit = self._cell_and_digit(candidate)
            digits_by_cell[cell] = digits_by_cell.get(cell, 0) | 1 << digit
        cells_by_digits: dict[DigitSet, CellSet] = {}
        for cell, digits in digits_by_cell.items():
            cells_by_digits[digits] = cells_by_digits.get(digits, 0) | 1 << cell
        return "; ".join(
            f"{self.digits(digits)} {joint} {self.cells(cells)}"
            for digits, cells in cells_by_digits.items()
        )
