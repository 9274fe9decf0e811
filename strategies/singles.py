"""A truth with one candidate left: the last digit of a cell, or the last place in a house."""

from grader import strategy
from grader.toolkit import Board, Candidate, Picks, Proof, Truth, capital, picks_singles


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


@strategy("full-house")
@picks_singles(_full_house)
def full_house(board: Board) -> Picks:
    """A row, column or box with one empty cell takes the one digit that it lacks."""
    cells, nearly_full = board.lane_kinds[0], board.lanes.nearly_full_houses
    # It is a naked single too, and that is the quicker test.
    return {"": lambda lanes, singles: singles & cells and singles & nearly_full(lanes)}


@strategy("hidden-single")
@picks_singles(_single)
def hidden_single(board: Board) -> Picks:
    """Every house holds every digit. If a digit has one place left in a house, it goes there,
    whatever other candidates that cell has. They are easiest to spot in boxes.
    """
    _, boxes, lines = board.lane_kinds
    return {"": lambda _, singles: singles & boxes, "line": lambda _, singles: singles & lines}


@strategy("naked-single")
@picks_singles(_single)
def naked_single(board: Board) -> Picks:
    """If every digit but one is ruled out of a cell, the cell takes that one."""
    cells = board.lane_kinds[0]
    return {"": lambda _, singles: singles & cells}
