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
    per_board,
)


@strategy("full-house")
def full_house(grid: Grid) -> Findings:
    """A row, column or box with one empty cell takes the one digit that it lacks."""
    singles = _singles(grid.board)
    if not grid.singles & singles.cells:
        return ()
    last = grid.singles & grid.board.lanes.nearly_full_houses(grid.lanes)
    return _placements(last, singles.full_houses) if last else ()


@strategy("hidden-single")
def hidden_single(grid: Grid) -> Findings:
    """Every house holds every digit. If a digit has one place left in a house, it goes there,
    whatever other candidates that cell has. They are easiest to spot in boxes.
    """
    singles = _singles(grid.board)
    if in_boxes := grid.singles & singles.boxes:
        yield from _placements(in_boxes, singles.plain)
        yield HARDER
    yield from _placements(grid.singles & singles.lines, singles.plain)


@strategy("naked-single")
def naked_single(grid: Grid) -> Findings:
    """If every digit but one is ruled out of a cell, the cell takes that one."""
    singles = _singles(grid.board)
    return _placements(grid.singles & singles.cells, singles.plain)


# For a bit of the lanes: its finding, and a mask that clears its candidate from every lane.
Table = Memo[int, tuple[Finding, int]]


def _placements(bits: int, table: Table) -> list[Finding]:
    found = []
    while bits:
        finding, others = table[bits.bit_length() - 1]
        found.append(finding)
        bits &= others
    found.reverse()
    return found


class _Singles:
    """A single depends on nothing but its truth, so each finding is made once for a board."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.cells, self.boxes, self.lines = board.lane_kinds
        self.plain = Table(partial(self._entry, _single), board.lanes.room)
        self.full_houses = Table(partial(self._entry, _full_house), board.lanes.room)

    def _entry(self, prove: Callable[..., Proof], bit: int) -> tuple[Finding, int]:
        board, lanes = self._board, self._board.lanes
        truth, candidate = lanes.truth_at(bit), lanes.candidate_at[bit]
        form = "line" if self.lines >> bit & 1 else ""
        finding = Finding(partial(prove, board, truth, candidate), 0, 1 << candidate, form)
        return finding, lanes.after_removing[candidate]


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
