"""A clue that cannot do without a digit holds it somewhere, just as a house does."""

from collections.abc import Iterator

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    Constraint,
    DigitSet,
    Finding,
    Findings,
    Memo,
    Needs,
    Removal,
    Sandwich,
    per_board,
    union,
)

from ..sums.hidden_sums import hidden_clues
from .clue import Premise, options_of, stated_clues
from .reasons import NeededDigit
from .work import ANY_WORK, work_of


@strategy("needed-digit", applies_to=stated_clues, routine=True)
def needed_digit(grid: Grid, *, hidden: bool = False, most_work: int = ANY_WORK) -> Findings:
    """If every combination of a cage has a certain digit, the cage must hold it: three cells that
    add up to 8 always have a 1. So the digit leaves any cell that sees all its places in the cage.
    The same goes for a renban line, a quadruple, an arrow, or a sum from the rule of 45.
    """
    for clue in hidden_clues(grid) if hidden else stated_clues(grid.board):
        if (places := _places(grid, clue)) and (work := work_of(grid, clue)) <= most_work:
            yield from _findings(grid, clue, places, work)


def _places(grid: Grid, clue: Premise) -> list[CandidateSet]:
    """Those of each digit that the clue needs, and that removes something."""
    if not clue.constraint or isinstance(clue.constraint, Sandwich):  # a house in any case
        return []
    options, live = tuple(options_of(grid, clue.cells)), grid.live
    needs = _needed(grid.board)[clue.constraint, options]
    return [need.places for need in needs if need.candidates & live]


@per_board
def _needed(board: Board) -> Memo[tuple[Constraint, tuple[DigitSet, ...]], list[Removal]]:
    """Most clues are the same from one round to the next."""
    return Memo(lambda key: list(Needs(board, key[0]).removals(key[1])), 2_048)


def _findings(
    grid: Grid, clue: Premise, places: list[CandidateSet], work: int
) -> Iterator[Finding]:
    for own in places:
        if own.bit_count() == 1:
            yield grid.finding(NeededDigit.of(grid, clue, [own]), places=own, length=work)
    if shared := [own for own in places if own.bit_count() > 1]:
        victims = union(map(grid.victims, shared))
        yield grid.finding(NeededDigit.of(grid, clue, shared), victims, length=work)
