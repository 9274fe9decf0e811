"""A board as an exact-cover problem.

Each candidate is a row and each truth a primary column. Every conflict that no truth accounts
for lies in a secondary column: a clique of candidates of which at most one holds.
"""

from collections.abc import Iterator

from grader.base.bits import CandidateSet, each, highest, union
from grader.base.clock import check_time
from grader.board.board import Board, per_board
from grader.kernel.dlx import Matrix


@per_board
def matrix_for(board: Board) -> Matrix:
    rows = columns_of(board)
    width = max(map(max, filter(None, rows))) + 1
    return Matrix(len(board.truths), width - len(board.truths), rows)


def columns_of(board: Board) -> list[list[int]]:
    """For each candidate."""
    rows = [list(truths) for truths in board.truths_of]
    for column, clique in enumerate(_cliques(board), len(board.truths)):
        for candidate in each(clique):
            rows[candidate].append(column)
    return rows


def _cliques(board: Board) -> Iterator[CandidateSet]:
    """Covers the conflicts greedily. A few large cliques make shorter rows than many pairs."""
    if not board.relations and len(board.groups) == len(board.houses):
        return
    uncovered = [
        conflicts & ~union(board.truths[truth] for truth in truths)
        for conflicts, truths in zip(board.conflicts, board.truths_of, strict=True)
    ]
    for candidate, conflicts in enumerate(board.conflicts):
        check_time()
        while uncovered[candidate]:
            clique, fitting, wanted = 1 << candidate, conflicts, uncovered[candidate]
            while fitting & wanted:
                member = highest(fitting & wanted)
                clique |= 1 << member
                fitting &= board.conflicts[member]
                wanted |= uncovered[member]
            for member in each(clique):
                uncovered[member] &= ~clique
            yield clique
