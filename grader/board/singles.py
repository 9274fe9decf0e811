"""Strategies that only choose among a position's singles.

Such a strategy says which singles it sees, and its findings are made from that. A solve can then
play a whole run of them on the bare lanes, and leave the findings until someone asks.
"""

from collections.abc import Callable, Mapping
from functools import partial, wraps

from grader.base.bits import Candidate, Truth, highest
from grader.board.board import Board, per_board
from grader.board.finding import HARDER, Findings, Reason
from grader.board.grid import Grid
from grader.kernel.singles import SinglesIn

SinglesFilters = Mapping[str, SinglesIn]  # by form, easiest first

_FILTERS = "__sudoku_singles__"


def finds_singles(
    reason: Callable[[Board, Truth, Candidate], Reason],
) -> Callable[[Callable[[Board], SinglesFilters]], Callable[[Grid], Findings]]:
    """Turns a function that gives a board's filters into a strategy's search."""

    def decorate(make_filters: Callable[[Board], SinglesFilters]) -> Callable[[Grid], Findings]:
        filters = per_board(make_filters)

        @wraps(make_filters)
        def search(grid: Grid) -> Findings:
            board, lanes = grid.board, grid.board.lanes
            for form, sees in filters(board).items() if grid.singles else ():
                bits, found = sees.apply(grid.lanes, grid.singles), []
                while bits:
                    bit = highest(bits)
                    candidate = lanes.candidate_at[bit]
                    bits &= lanes.after_removing[candidate]  # one finding, however many ways
                    why = partial(reason, board, lanes.truth_at(bit), candidate)
                    found.append(grid.finding(why, places=1 << candidate, form=form))
                yield from reversed(found)
                yield HARDER

        setattr(search, _FILTERS, filters)
        return search

    return decorate


def filters_of(search: object) -> Callable[[Board], SinglesFilters] | None:
    return getattr(search, _FILTERS, None)
