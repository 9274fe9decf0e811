"""The solutions of a position: Algorithm X on dancing links, propagating between choices.

Each choice is followed up on the lanes first. Most die there, and the links dance only for those
that need a further choice.
"""

from collections.abc import Iterator
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from grader.base.bits import Candidate, CandidateSet
from grader.base.clock import check_time
from grader.board.board import Board
from grader.board.position import Position
from grader.kernel.dlx import DancingLinks
from grader.kernel.lanes import LaneBits
from grader.search.cover import matrix_for
from grader.search.propagation import Propagator

NODE_WORK = 100  # a budget counts nodes of this much work: about what one costs on a classic grid
_FIRST_PATIENCE = 150  # dead ends in a row before the first restart
_MOST_REMEMBERED = 1_000  # solutions; a restart must not repeat any, so after these there is none
_PATIENCE_GROWTH = 2
_RECENCY = 1.005  # each contradiction weighs this much more than the one before


class OverBudgetError(Exception):
    """The search used up its nodes before it could answer."""


class _Choice(NamedTuple):
    """A column that the search is branching on, and how to get back to it."""

    lanes: LaneBits
    live: CandidateSet
    moves: int
    column: int
    untried: list[Candidate]


class Search:
    """Searches positions of one board, all within one budget.

    It branches on the shortest column, favouring those where it has met contradictions. After a
    long run of dead ends it starts again, to put that knowledge to use at the top of the tree.
    With `chance`, it tries each column's rows in random order.
    """

    def __init__(
        self, board: Board, budget: int | None = None, chance: Random | None = None
    ) -> None:
        self._board = board
        self._most_work = inf if budget is None else budget * NODE_WORK
        self._chance = chance
        self._propagator = Propagator(board)
        self._weights = [1.0] * len(board.truths)
        self._bump = 1.0

    def solutions(self, lanes: LaneBits) -> Iterator[CandidateSet]:
        """Each solution, as its true candidates. Raises OverBudgetError."""
        root = self._propagator.settle(lanes)
        found: set[CandidateSet] = set()
        patience, dead_ends = _FIRST_PATIENCE, 0
        while root:
            for solution in self._leaves(root):
                if solution is None:
                    dead_ends += 1
                    if dead_ends > patience and len(found) < _MOST_REMEMBERED:
                        break
                elif solution not in found:
                    dead_ends = 0
                    if len(found) < _MOST_REMEMBERED:
                        found.add(solution)
                    yield solution
            else:
                return
            patience, dead_ends = patience * _PATIENCE_GROWTH, 0
            self._chance = self._chance or Random(0)

    def _leaves(self, root: LaneBits) -> Iterator[CandidateSet | None]:
        """Walks the whole tree, yielding each solution, and None for each dead end."""
        board, propagator = self._board, self._propagator
        live = propagator.live(root)
        if not live:
            yield root & board.all_candidates
            return
        links = DancingLinks(matrix_for(board), live)
        propagator.work += live.bit_count()
        choices = [self._choose(links, root, live)]
        while choices:
            choice = choices[-1]
            if not choice.untried:
                choices.pop()
                continue
            check_time()
            if propagator.work > self._most_work:
                raise OverBudgetError
            lanes = propagator.place(choice.lanes, choice.untried.pop())
            if lanes is None:
                self._blame(choice.column)
                yield None
            elif live := propagator.live(lanes):
                self._follow(links, choice, lanes, live)
                choices.append(self._choose(links, lanes, live))
            else:
                yield lanes & board.all_candidates

    def _choose(self, links: DancingLinks, lanes: LaneBits, live: CandidateSet) -> _Choice:
        column = links.shortest(self._weights)
        assert column is not None
        rows = links.rows(column)
        if self._chance:
            self._chance.shuffle(rows)
        self._propagator.work += 10 + live.bit_count() // 10
        return _Choice(lanes, live, links.moves, column, rows)

    def _follow(
        self, links: DancingLinks, choice: _Choice, lanes: LaneBits, live: CandidateSet
    ) -> None:
        """Brings the links to the position that propagation reached from a choice."""
        links.rewind(choice.moves)
        gone = choice.live ^ live
        links.discard(gone & ~lanes)
        links.select(gone & lanes)
        self._propagator.work += 3 * gone.bit_count()

    def _blame(self, column: int) -> None:
        self._bump *= _RECENCY
        for truth in (column, *self._propagator.culprits):
            self._weights[truth] += self._bump
        if self._bump > 1e6:
            self._weights = [w / self._bump + 1e-9 for w in self._weights]
            self._bump = 1.0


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
