"""A truth with one candidate left: the last digit of a cell, or the last place in a house."""

from collections.abc import Callable
from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Board,
    Candidate,
    Finding,
    Findings,
    Memo,
    Proof,
    Truth,
    capital,
    each,
    per_board,
)


@strategy("full-house")
def full_house(grid: Grid) -> Findings:
    """A row, column or box with one empty cell takes the one digit that it lacks."""
    if last := grid.singles & grid.board.lanes.nearly_full_houses(grid.lanes):
        return _singles(grid.board).full_houses(last)
    return ()


@strategy("hidden-single")
def hidden_single(grid: Grid) -> Findings:
    """Every house holds every digit. If a digit has one place left in a house, it goes there,
    whatever other candidates that cell has. They are easiest to spot in boxes.
    """
    singles = _singles(grid.board)
    yield from singles.at(grid.singles & singles.boxes)
    yield HARDER
    yield from singles.at(grid.singles & singles.lines)


@strategy("naked-single")
def naked_single(grid: Grid) -> Findings:
    """If every digit but one is ruled out of a cell, the cell takes that one."""
    singles = _singles(grid.board)
    return singles.at(grid.singles & singles.cells)


class _Singles:
    """A single depends on nothing but its truth, so each finding is made once for a board."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.cells, self.boxes, self.lines = board.lane_kinds
        self._plain = Memo(partial(self._finding, _single))
        self._full = Memo(partial(self._finding, _full_house))

    def at(self, bits: int) -> Findings:
        return map(self._plain.__getitem__, each(bits))

    def full_houses(self, bits: int) -> Findings:
        return map(self._full.__getitem__, each(bits))

    def _finding(self, prove: Callable[[Board, Truth, Candidate], Proof], bit: int) -> Finding:
        board = self._board
        truth, candidate = board.lanes.truth_at(bit), board.lanes.candidate_at[bit]
        form = "line" if self.lines >> bit & 1 else ""
        return Finding(partial(prove, board, truth, candidate), places=1 << candidate, form=form)


_singles = per_board(_Singles)


def _single(board: Board, truth: Truth, candidate: Candidate) -> Proof:
    cell = board.names.cell(board.cell_of(candidate))
    digit = board.names.digit(board.digit_of(candidate))
    if house := board.house_of(truth):
        text = f"{cell} is the only place left for {digit} in {house}."
        return Proof(text, (truth,), 1 << candidate, houses=(house,))
    return Proof(f"Every digit but {digit} is ruled out of {cell}.", (truth,), 1 << candidate)


def _full_house(board: Board, truth: Truth, candidate: Candidate) -> Proof:
    house = board.house_of(truth)
    assert house
    cell = board.names.cell(board.cell_of(candidate))
    digit = board.names.digit(board.digit_of(candidate))
    text = f"{capital(house.name)} lacks only {digit}, and {cell} is its last empty cell."
    others = tuple(other for other in house.cells if other != board.cell_of(candidate))
    return Proof(text, (truth, *others), 1 << candidate, houses=(house,))
