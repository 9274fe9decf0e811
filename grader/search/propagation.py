"""What follows from a choice with no further choosing: singles, and what the rules narrow."""

from collections.abc import Iterable

from grader.base.bits import Candidate, CandidateSet, bitset, each
from grader.board.board import Board, per_board
from grader.board.hidden_sums import implied_constraints
from grader.board.implied import constraints_of
from grader.kernel.dlx import DancingLinks, Matrix
from grader.kernel.lanes import LaneBits
from grader.puzzle.clauses import Constraint
from grader.rules.constraints.compiled import narrower_of


@per_board
def plain_matrix(board: Board) -> Matrix:
    return _matrix(board, constraints_of(board))


@per_board
def strong_matrix(board: Board) -> Matrix:
    """With the sums that the rule of 45 adds, which take a while to find."""
    return _matrix(board, implied_constraints(board))


def _matrix(board: Board, constraints: Iterable[Constraint]) -> Matrix:
    related = bitset(cell for own in board.relations for cell in (own.first, own.second))
    short_first = sorted(constraints, key=lambda own: len(own.cells))
    return Matrix(board.flat, related, [(own.cells, narrower_of(own)) for own in short_first])


class Propagator:
    """Narrows positions, held as bare lanes, and keeps account of its work."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._width = 1 + board.lanes.full.bit_length() // 4000
        self.work = 0  # the same on every run and machine

    def live(self, lanes: LaneBits) -> CandidateSet:
        return self._board.lanes.open_part(lanes) & self._board.all_candidates

    def place(self, lanes: LaneBits, candidate: Candidate) -> LaneBits | None:
        """A settled position after one more placement, or None if that has no solution."""
        return self.settle(lanes & self._board.lanes.after_placing[candidate], lanes)

    def settle(self, lanes: LaneBits, settled: LaneBits = 0) -> LaneBits | None:
        """All that follows, or None if there is no solution.

        `settled` is an earlier result that `lanes` narrows. It saves looking at what is unchanged.
        """
        board, after = self._board, self.singles(lanes)
        if not after or not (board.relations or board.constraints):
            return after
        links = DancingLinks(strong_matrix(board), (settled or after) & board.all_candidates)
        if not settled:
            links.wake_all()
        links.keep(after & board.all_candidates)
        survives = links.settle()
        self.work += links.work
        if not survives:
            return None
        for candidate in each(after & board.all_candidates ^ links.left()):
            after &= board.lanes.after_removing[candidate]
        return self.singles(after)

    def singles(self, lanes: LaneBits) -> LaneBits | None:
        """The position once no single is left, or None if the singles contradict each other."""
        after, steps = self._board.singles.settle(lanes)
        self.work += steps * self._width
        return after
