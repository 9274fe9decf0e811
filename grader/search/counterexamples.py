"""Whether a position has a solution that breaks some further clauses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice
from random import Random

from grader.base.bits import Cell, Digit, each
from grader.base.clock import check_time
from grader.board.board import Board
from grader.board.position import Position
from grader.kernel.lanes import LaneBits
from grader.puzzle.clauses import Clause, Constraint, Relation, Restriction
from grader.search.propagation import Propagator
from grader.search.solutions import NODE_WORK, OverBudgetError, Search

_FEW = 8  # solutions


def can_break(position: Position, clauses: Sequence[Clause], budget: int, chance: Random) -> bool:
    """Whether some solution breaks one of the clauses. Raises OverBudgetError.

    A few solutions usually settle it: one breaks a clause, or there are no others. If not, each
    way to break a clause is tried in turn.
    """
    board = position.board
    if not all(isinstance(clause, Restriction) for clause in clauses):
        with suppress(OverBudgetError):
            found = Search(board, budget, chance).solutions(position.lanes)
            count = 0
            for count, solution in enumerate(islice(found, _FEW), 1):  # noqa: B007
                values = board.values_of(solution)
                if not all(_holds(clause, values) for clause in clauses):
                    return True
            if count < _FEW:
                return False
    search, breaker = Search(board, budget, chance), _Breaker(board, budget)
    starts = (lanes for clause in clauses for lanes in breaker.breaking(position.lanes, clause))
    return any(next(search.solutions(lanes), 0) for lanes in starts)


def _holds(clause: Clause, values: Sequence[Digit]) -> bool:
    if isinstance(clause, Restriction):
        return bool(clause.digits >> values[clause.cell] & 1)
    if isinstance(clause, Relation):
        return clause.allows(values[clause.first], values[clause.second])
    if isinstance(clause, Constraint):
        return all(clause.narrow([1 << values[cell] for cell in clause.cells]))
    return len({values[cell] for cell in clause.cells}) == len(clause.cells)


class _Breaker:
    def __init__(self, board: Board, budget: int) -> None:
        self._board, self._most_work = board, budget * NODE_WORK
        self._propagator = Propagator(board)

    def breaking(self, lanes: LaneBits, clause: Clause) -> Iterator[LaneBits]:
        """Narrower positions, whose solutions are all those that break the clause."""
        board = self._board
        if isinstance(clause, Restriction):
            for candidate in each(board.marks(clause.cell, clause.digits)):
                lanes &= board.lanes.after_removing[candidate]
            yield lanes
            return
        if not (root := self._propagator.settle(lanes)):
            return
        if isinstance(clause, Relation):
            for after, (first, second) in self._fillings(root, (clause.first, clause.second)):
                if not clause.allows(first, second):
                    yield after
        elif isinstance(clause, Constraint):
            for after, digits in self._fillings(root, clause.cells):
                if not all(clause.narrow([1 << digit for digit in digits])):
                    yield after
        else:
            for a, b in combinations(clause.cells, 2):
                if not board.peers[a] >> b & 1:
                    yield from (after for after, (x, y) in self._fillings(root, (a, b)) if x == y)

    def _fillings(
        self, lanes: LaneBits, cells: Sequence[Cell]
    ) -> Iterator[tuple[LaneBits, tuple[Digit, ...]]]:
        """Each way to fill some cells that survives propagation."""
        if not cells:
            yield lanes, ()
            return
        board, propagator = self._board, self._propagator
        options = lanes & board.in_cell[cells[0]]
        for candidate in each(options):
            check_time()
            if propagator.work > self._most_work:
                raise OverBudgetError
            if after := propagator.place(lanes, candidate) if options.bit_count() > 1 else lanes:
                for filled, rest in self._fillings(after, cells[1:]):
                    yield filled, (board.digit_of(candidate), *rest)
