"""Strategies that only pick among a position's singles.

Such a strategy says which singles it sees, and its findings are made from that. A solve can then
play a whole run of them on the bare lanes, and leave the findings until someone asks.
"""

from collections.abc import Callable, Mapping
from functools import partial, wraps

from grader.base.bits import Candidate, Truth
from grader.board.board import Board, per_board
from grader.board.finding import HARDER, Finding, Findings, Proof
from grader.board.lanes import LaneBits
from grader.board.position import Position

# Given a position's lanes and its singles, those singles that one form of a strategy sees.
Pick = Callable[[LaneBits, LaneBits], LaneBits]
Picks = Mapping[str, Pick]  # by form, easiest first
Search = Callable[[Position], Findings]

_PICKS = "__sudoku_picks__"


def picks_singles(
    prove: Callable[[Board, Truth, Candidate], Proof],
) -> Callable[[Callable[[Board], Picks]], Search]:
    """Turns a function that gives a board's picks into a strategy's search."""

    def decorate(make_picks: Callable[[Board], Picks]) -> Search:
        picks = per_board(make_picks)

        @wraps(make_picks)
        def search(grid: Position) -> Findings:
            board, lanes = grid.board, grid.board.lanes
            for form, pick in picks(board).items() if grid.singles else ():
                bits, found = pick(grid.lanes, grid.singles), []
                while bits:
                    bit = bits.bit_length() - 1
                    candidate = lanes.candidate_at[bit]
                    bits &= lanes.after_removing[candidate]  # one finding, however many ways
                    proof = partial(prove, board, lanes.truth_at(bit), candidate)
                    found.append(Finding(proof, places=1 << candidate, form=form))
                yield from reversed(found)
                yield HARDER

        setattr(search, _PICKS, picks)
        return search

    return decorate


def picks_of(search: object) -> Callable[[Board], Picks] | None:
    return getattr(search, _PICKS, None)
