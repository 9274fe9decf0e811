"""The Grid that strategies are given: a position, with views that need no bit arithmetic."""

from collections.abc import Callable, Iterable

from grader.base.bits import CandidateSet, Cell, CellSet, Digit, bitset, digits_in, each, union
from grader.base.caches import Memo, lazy
from grader.board.board import Board, per_board
from grader.board.finding import Finding, Link, Proof, Reason
from grader.board.learnt import LearntFact
from grader.board.position import Position
from grader.puzzle.layout import House

CellAndDigit = tuple[Cell, Digit]

_new_tuple = tuple.__new__  # twice as quick as a named tuple's own
_AS_SET = Memo[int, frozenset[Digit]](lambda digits: frozenset(digits_in(digits)))


class NamedCell(int):
    """A cell's number, which prints as its name. `row` and `column` count from 1."""

    row: int
    column: int

    def __repr__(self) -> str:
        return f"r{self.row}c{self.column}"


@per_board
def _named_cells(board: Board) -> list[NamedCell]:
    cells = [NamedCell(cell) for cell in board.cells]
    for cell, (row, column) in zip(cells, board.layout.positions, strict=True):
        cell.row, cell.column = row + 1, column + 1
    return cells


class Grid(Position):
    """A position, read in Sudoku's own terms. Every view lists open cells only."""

    @property
    def digits(self) -> range:
        return self.board.digits

    @property
    def houses(self) -> tuple[House, ...]:
        """The rows, columns, boxes and other regions that hold every digit once."""
        return self.board.houses

    @property
    def cells(self) -> list[NamedCell]:
        return self._open(self.board.cells)

    def cells_of(self, house: House) -> list[NamedCell]:
        return self._open(house.cells)

    def houses_of(self, cell: Cell) -> list[House]:
        return [house for house in self.board.groups_of[cell] if house in self.board.house_truths]

    def candidates(self, cell: Cell) -> frozenset[Digit]:
        """The digits that an open cell may still hold."""
        return _AS_SET[self.digit_sets[cell]]

    def value(self, cell: Cell) -> Digit | None:
        """The digit in a filled cell."""
        return self.values[cell] or None

    def places(self, digit: Digit, house: House | None = None) -> list[NamedCell]:
        """The cells where a digit may still go, in one house or anywhere."""
        return self._open(each(self.cell_sets[digit] & (house.cell_set if house else -1)))

    def sees(self, cell: Cell, other: Cell) -> bool:
        """Whether some rule keeps two cells from holding the same digit."""
        return bool(self.board.peers[cell] >> other & 1)

    def peers(self, cell: Cell, *others: Cell) -> list[NamedCell]:
        """The cells that see every one of these."""
        common = self.board.peers[cell]
        for other in others:
            common &= self.board.peers[other]
        return self._open(each(common & self._open_cells))

    def links(self, digit: Digit) -> list[tuple[NamedCell, NamedCell, House]]:
        """The strong links on a digit: its only two places in a house, and that house."""
        named, places, links = _named_cells(self.board), self.cell_sets[digit], []
        for house in self.houses:
            if (ends := places & house.cell_set).bit_count() == 2:
                first, second = each(ends)
                links.append((named[first], named[second], house))
        return links

    def finding(
        self,
        reason: Reason | Callable[[], Reason],
        removes: CandidateSet = 0,
        places: CandidateSet = 0,
        form: str = "",
        length: int = 0,
        learns: tuple[LearntFact, ...] = (),
    ) -> Finding:
        """What a strategy yields. A reason that is costly to work out can be left to a function."""
        return _new_tuple(Finding, (self, reason, removes, places, form, length, learns))

    def step(
        self,
        because: str | Reason,
        *,
        remove: Iterable[CellAndDigit] = (),
        place: Iterable[CellAndDigit] = (),
        cells: Iterable[Cell] = (),
        pattern: Iterable[CellAndDigit] = (),
        houses: Iterable[House] = (),
        strong: Iterable[tuple[CellAndDigit, CellAndDigit]] = (),
        weak: Iterable[tuple[CellAndDigit, CellAndDigit]] = (),
    ) -> Finding:
        """A step for a strategy to yield, in which a candidate is a (cell, digit) pair.

        `because` states the pattern and why it holds; the result is added for you. The last five
        arguments say what to draw, which a `Reason` says for itself.
        """
        if hasattr(because, "proof"):
            return self.finding(because, self._marks(remove), self._marks(place))
        links = [
            Link(self._marks([start]), self._marks([end]), is_strong)
            for pairs, is_strong in ((strong, True), (weak, False))
            for start, end in pairs
        ]
        proof = Proof(
            str(because),
            truths=None,
            pattern=self._marks(pattern) | union(link.start | link.end for link in links),
            cells=bitset(map(self._on_board, cells)),
            houses=tuple(houses),
            links=tuple(links),
        )
        return self.finding(proof, self._marks(remove), self._marks(place))

    @lazy
    def _open_cells(self) -> CellSet:
        return union(self.cell_sets)

    def _open(self, cells: Iterable[Cell]) -> list[NamedCell]:
        named = _named_cells(self.board)
        return [named[cell] for cell in cells if self.digit_sets[cell]]

    def _on_board(self, cell: Cell) -> Cell:
        if cell not in self.board.cells:
            raise ValueError(f"{cell!r} is not a cell of this grid; take cells from its views")
        return cell

    def _marks(self, marks: Iterable[CellAndDigit]) -> int:
        candidates = 0
        for mark in marks:
            if not isinstance(mark, tuple | list) or len(mark) != 2:
                raise ValueError(f"give a list of (cell, digit) pairs, not of {mark!r}")
            cell, digit = mark
            if digit not in self.digits:
                raise ValueError(f"{digit!r} is not a digit of this grid; give (cell, digit) pairs")
            candidates |= 1 << self.board.candidate(self._on_board(cell), digit)
        return candidates
