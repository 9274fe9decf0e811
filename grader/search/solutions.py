"""The solutions of a position, by dancing links, propagating between choices."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from grader.base.bits import CandidateSet
from grader.board.board import Board
from grader.board.position import Position
from grader.kernel.backtracking import Blame, Walk
from grader.kernel.dlx import DancingLinks
from grader.kernel.lanes import LaneBits
from grader.search.propagation import plain_matrix, strong_matrix

NODE_WORK = 100  # a budget counts nodes of this much work: about what one costs on a classic grid
_UNLIMITED = 1 << 60
_FIRST_PATIENCE = 150  # dead ends in a row before the first restart
_PATIENCE_GROWTH = 2
_PATIENCE_FOR_HIDDEN_SUMS = 600  # until then, looking for them costs more than they save
_MOST_REMEMBERED = 1_000  # solutions; a restart must not repeat any, so after these there is none


class OverBudgetError(Exception):
    """The search used up its nodes before it could answer."""


class Search:
    """Searches positions of one board, all within one budget.

    It favours the truths where it has met contradictions. After a long run of dead ends it starts
    again, to put that knowledge to use at the top of the tree. With `chance`, it tries each
    truth's candidates in random order.
    """

    def __init__(
        self, board: Board, budget: int | None = None, chance: Random | None = None
    ) -> None:
        self._board, self._chance = board, chance
        self._work_left = _UNLIMITED if budget is None else budget * NODE_WORK
        self._blame = Blame(len(board.truths))
        self._matrix = plain_matrix(board)

    def solutions(self, lanes: LaneBits) -> Iterator[CandidateSet]:
        """Each solution, as its true candidates. Raises OverBudgetError."""
        possible = (self._board.singles.settle(lanes)[0] or 0) & self._board.all_candidates
        found: set[CandidateSet] = set()
        patience = _FIRST_PATIENCE
        while possible:
            links = DancingLinks(self._matrix, possible)
            links.wake_all()
            walk = Walk(
                links, self._blame, self._chance.randrange(1, 1 << 30) if self._chance else 0
            )
            self._work_left -= links.work
            while True:
                before, may_restart = links.work, len(found) < _MOST_REMEMBERED
                solution = walk.advance(
                    before + self._work_left, patience if may_restart else _UNLIMITED
                )
                self._work_left -= links.work - before
                if not solution:
                    break
                if solution not in found:
                    if may_restart:
                        found.add(solution)
                    yield solution
            if walk.is_over:
                return
            if self._work_left < 0:
                raise OverBudgetError
            possible, patience = walk.abandon(), patience * _PATIENCE_GROWTH
            self._chance = self._chance or Random(0)
            if patience > _PATIENCE_FOR_HIDDEN_SUMS:
                self._matrix = strong_matrix(self._board)


def solutions(position: Position, budget: int | None = None) -> Iterator[CandidateSet]:
    """Each solution, as its true candidates. Raises OverBudgetError after `budget` nodes."""
    return Search(position.board, budget).solutions(position.lanes)


def first_two(position: Position, budget: int | None = None) -> list[CandidateSet]:
    """Up to two solutions, which is enough to tell none, one and many apart.

    The budget is for 81 cells and grows with the board, or it would not even fill a large one.
    """
    if budget:
        budget *= max(len(position.board.cells) // 81, 1)
    return list(islice(solutions(position, budget), 2))
