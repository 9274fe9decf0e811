"""A truth with one candidate left: the last digit of a cell, or the last place in a house."""

from grader import strategy
from grader.toolkit import (
    Board,
    SinglesFilters,
    SinglesIn,
    finds_singles,
)

from .reasons import FullHouse, Single


@strategy("full-house")
@finds_singles(lambda _, truth, candidate: FullHouse(truth, candidate))
def full_house(board: Board) -> SinglesFilters:
    """A row, column or box with one empty cell takes the one digit that it lacks."""
    # It is a naked single too, and that is the quicker test.
    return {"": SinglesIn(board.singles, board.lane_kinds[0], last_in_house=True)}


@strategy("hidden-single")
@finds_singles(lambda _, truth, candidate: Single(truth, candidate))
def hidden_single(board: Board) -> SinglesFilters:
    """Every house holds every digit. If a digit has one place left in a house, it goes there,
    whatever other candidates that cell has. They are easiest to spot in boxes.
    """
    _, boxes, lines = board.lane_kinds
    return {"": SinglesIn(board.singles, boxes), "line": SinglesIn(board.singles, lines)}


@strategy("naked-single")
@finds_singles(lambda _, truth, candidate: Single(truth, candidate))
def naked_single(board: Board) -> SinglesFilters:
    """If every digit but one is ruled out of a cell, the cell takes that one."""
    return {"": SinglesIn(board.singles, board.lane_kinds[0])}
