"""Naked and hidden pairs, triples and quads: n cells and n digits that use each other up."""

from grader import Grid, strategy
from grader.toolkit import Findings, digits_in, per_grid, searches, union

from .reasons import HiddenSubset, NakedSubset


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
    for number, cells, digits in _subsets(grid).naked(size):
        group = board.groups[number]
        inside = board.block(cells, digits) & grid.live
        removes = board.block(group.cell_set ^ cells, digits) & grid.live
        beyond = 0
        if not house_only:
            places = (inside & board.of_digit[digit] for digit in digits_in(digits))
            beyond = union(map(grid.victims, places)) & ~inside & ~removes
        if removes | beyond:
            yield grid.finding(NakedSubset(group, cells, digits, beyond), removes | beyond)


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
    for number, cells, digits in _subsets(grid).hidden(size):
        removes = board.block(cells, board.all_digits ^ digits) & grid.live
        yield grid.finding(HiddenSubset(board.groups[number], cells, digits), removes)


@per_grid
def _subsets(grid: Grid) -> searches.Subsets:
    return searches.Subsets(grid.flat)
