"""A clue that cannot do without a digit holds it somewhere, just as a house does."""

from grader import Grid, strategy
from grader.toolkit import (
    Findings,
    Needs,
    Sandwich,
    union,
)

from ..sums.hidden_sums import hidden_clues
from .clue import stated_clues
from .reasons import NeededDigit
from .work import ANY_WORK, work_of


@strategy("needed-digit", applies_to=stated_clues, routine=True)
def needed_digit(grid: Grid, *, hidden: bool = False, most_work: int = ANY_WORK) -> Findings:
    """If every combination of a cage has a certain digit, the cage must hold it: three cells that
    add up to 8 always have a 1. So the digit leaves any cell that sees all its places in the cage.
    The same goes for a renban line, a quadruple, an arrow, or a sum from the rule of 45.
    """
    board = grid.board
    for clue in hidden_clues(grid) if hidden else stated_clues(board):
        if not clue.constraint or isinstance(clue.constraint, Sandwich):  # a house in any case
            continue
        if (work := work_of(grid, clue)) > most_work:
            continue
        needs = list(Needs(board, clue.constraint).at(grid))
        lone = [need.places for need in needs if need.places.bit_count() == 1]
        shared = [need for need in needs if need.places not in lone]
        for places in lone:
            yield grid.finding(NeededDigit.of(grid, clue, [places]), places=places, length=work)
        if shared:
            reason = NeededDigit.of(grid, clue, [need.places for need in shared])
            yield grid.finding(reason, union(need.candidates for need in shared), length=work)
