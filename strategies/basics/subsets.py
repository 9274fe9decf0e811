"""Naked and hidden pairs, triples and quads: n cells and n digits that use each other up."""

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    Findings,
    House,
    digits_in,
    per_board,
    per_grid,
    union,
)

from .locked_sets import Reader, SpotSets, cells_at, groups_in, locked_sets
from .reasons import HiddenSubset, NakedSubset
from .tallies import LARGEST_SIZE, has_subset


@strategy(
    "naked-pair",
    options={"size": 2},
    lesson="""Look for two cells of a house, or of a cage, that have the same two candidates and
    no others. One cell takes one digit and the other takes the other. So no cell that sees both
    can hold either digit.""",
)
@strategy(
    "naked-triple",
    options={"size": 3},
    lesson="""Look for three cells of a house, or of a cage, that have only three candidates
    between them. A cell need not have all three: 12, 23 and 13 will do. The three cells use up
    the three digits, so no other cell there can hold any of them.""",
)
@strategy(
    "naked-quad",
    options={"size": 4},
    lesson="""Look for four cells of a house, or of a cage, that have only four candidates
    between them. A cell need not have all four. The four cells use up the four digits, so no
    other cell there can hold any of them.""",
)
def naked_subsets(grid: Grid, size: int, *, house_only: bool = False) -> Findings:
    """With `house_only`, a subset clears its own house and nothing else that sees it."""
    board = grid.board
    for group, digit_sets in _unsettled(grid) + _cages(grid):
        for spots, digits in locked_sets(digit_sets, size):
            cells = cells_at(group, spots)
            inside = board.block(cells, digits) & grid.live
            removes = board.block(group.cell_set ^ cells, digits) & grid.live
            beyond = 0
            if not house_only:
                places = (inside & board.spots(cells, digit) for digit in digits_in(digits))
                beyond = union(map(grid.victims, places)) & ~inside & ~removes
            if removes | beyond:
                reason = NakedSubset(group, cells, digits, beyond)
                yield grid.finding(reason, removes | beyond)


@strategy(
    "hidden-pair",
    options={"size": 2},
    lesson="""Look for two digits that can only go in the same two cells of a house. The house
    needs both digits, so they fill both cells. Every other candidate leaves those cells.""",
)
@strategy(
    "hidden-triple",
    options={"size": 3},
    lesson="""Look for three digits that have only three places between them in a house. A digit
    need not be a candidate in all three. The house needs all three digits, so they fill those
    cells, and every other candidate leaves them.""",
)
@strategy(
    "hidden-quad",
    options={"size": 4},
    lesson="""Look for four digits that have only four places between them in a house. A digit
    need not be a candidate in all four. The house needs all four digits, so they fill those
    cells, and every other candidate leaves them.""",
)
def hidden_subsets(grid: Grid, size: int) -> Findings:
    board = grid.board
    for house, _ in _unsettled(grid):
        truths = board.house_truths[house]
        for digits, spots in locked_sets(tuple(grid.spot_sets[truths.start : truths.stop]), size):
            cells = cells_at(house, spots)
            removes = board.block(cells, board.all_digits ^ digits) & grid.live
            yield grid.finding(HiddenSubset(house, cells, digits), removes)


@per_grid
def _unsettled(grid: Grid) -> list[tuple[House, SpotSets]]:
    """The houses in which a subset may clear something, each with its cells' digits.

    One that clears nothing in its house can do no more elsewhere than pointing and claiming.
    """
    digit_sets = grid.digit_sets
    houses = [(house, read(digit_sets)) for house, read in _houses_and_cages(grid.board)[0]]
    if grid.board.size > LARGEST_SIZE:
        return houses
    return [(house, own) for house, own in houses if has_subset(own)]


def _cages(grid: Grid) -> list[tuple[House, SpotSets]]:
    """Each cage with its cells' digits, and a set too large to choose, for the cells outside."""
    board = grid.board
    outside = board.all_digits | 1
    return [(cage, (*read(grid.digit_sets), outside)) for cage, read in _houses_and_cages(board)[1]]


@per_board
def _houses_and_cages(board: Board) -> list[list[tuple[House, Reader]]]:
    return [
        [(group, read) for group, read in groups_in(board) if (group in board.house_truths) == full]
        for full in (True, False)
    ]
