"""What sums and the like remove in the course of a trial."""

from collections.abc import Iterator
from functools import partial

from grader import Grid
from grader.toolkit import Board, CandidateSet, Constraint, Memo, bitset, constraints_of, per_board

from .branch import Removal
from .reasons import Lemma, Narrowing


@per_board
def constraint_tables(
    board: Board,
) -> list[tuple[Constraint, CandidateSet, Memo[int, CandidateSet]]]:
    """Each constraint, its cells' candidates, and what it removes from each subset of those."""
    return [
        (c, board.in_cells(bitset(c.cells)), Memo(partial(board.unsupported, c), 2048))
        for c in constraints_of(board)
    ]


def narrowings(position: Grid, possible: CandidateSet, gone: CandidateSet) -> Iterator[Removal]:
    for clue, cells, unsupported in constraint_tables(position.board):
        if removes := unsupported[possible & cells] & position.live:
            yield Removal(removes, gone & cells, Lemma(Narrowing(clue), clue.cells, position))
