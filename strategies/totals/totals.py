"""Add up what is known until nearly everything cancels."""

from functools import partial

from grader import Grid, strategy
from grader.toolkit import Board, Findings

from .measures import Measure, kinds_of_digit
from .reasons import reason_for
from .search import arguments


def _has_clues(board: Board) -> bool:
    return bool(board.constraints) or any(own.kind != "apart" for own in board.relations)


@strategy("sum-argument", applies_to=_has_clues)
def sum_argument(grid: Grid, *, longest: int = 100) -> Findings:
    """Add up some houses, cages, arrows or lines and take others away, so that nearly every cell
    cancels. Then work out the least that the cells left over can make: three that see each other
    are at least 1+2+3, and a thermometer's tip is above its bulb. If that just meets the total,
    every one of them is at its limit. With 1 or 2 to spare, none can be further from it than that.
    """
    return _findings(grid, Measure(grid.board.size), longest)


@strategy("count-argument", applies_to=_has_clues)
def count_argument(grid: Grid, *, longest: int = 60) -> Findings:
    """Count one kind of digit, such as the 9s, the high digits or the odd ones. Every house has so
    many, and a clue may need some or have room for few: an arrow's line holds at most one digit
    above 4. Add and take away houses and clues as in a sum argument. If they only just have room,
    that settles which cells hold such a digit.
    """
    for measure in kinds_of_digit(grid):
        yield from _findings(grid, measure, longest)


def _findings(grid: Grid, measure: Measure, longest: int) -> Findings:
    for argument, removes in arguments(grid, measure, longest):
        yield grid.finding(partial(reason_for, grid, argument), removes, length=argument.work)
