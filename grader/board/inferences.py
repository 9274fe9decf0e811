"""What the clues remove, stated once for the strategies and the trials.

An inference looks at the digits left in a few cells, and at nothing else. Its work is done in the
kernel. Each removal carries what a reason needs to tell it.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from grader.base.bits import CandidateSet, Cell, DigitSet, lowest
from grader.base.caches import Memo
from grader.base.clock import check_time
from grader.board.board import Board, per_board
from grader.board.position import Position
from grader.kernel.inferences import Inferrer, LimitInferrer, NeedInferrer, PartnerInferrer
from grader.puzzle.clauses import Constraint, Relation
from grader.rules.constraints.compiled import narrower_of


class Removal(NamedTuple):
    candidates: CandidateSet
    is_unmet: bool = False  # the clue cannot be met at all, so these are all that its cells have
    relation: Relation | None = None  # under which they have no partner
    places: CandidateSet = 0  # of a digit that the clue needs, all of which they conflict with


class Inference(ABC):
    def __init__(self, board: Board, cells: tuple[Cell, ...], inferrer: Inferrer) -> None:
        self._everything, self.cells, self.inferrer = board.all_candidates, cells, inferrer

    @abstractmethod
    def removal(self, candidates: CandidateSet, grounds: CandidateSet) -> Removal:
        """From the kernel's two sets."""

    def at(self, position: Position) -> list[Removal]:
        """What follows in a position, less the candidates that are not live."""
        options = position.options
        return self.removals([options[cell] for cell in self.cells], position.live)

    def removals(self, options: Sequence[DigitSet], among: CandidateSet = -1) -> list[Removal]:
        """What follows if its cells have these digits left, for the candidates `among` some."""
        check_time()
        found = self.inferrer.removals(options, among & self._everything)
        return [self.removal(*own) for own in found]


class Limits(Inference):
    """A constraint rules out of its own cells the digits with which it cannot be met."""

    def __init__(self, board: Board, constraint: Constraint) -> None:
        self.narrower = narrower_of(constraint)
        super().__init__(
            board, constraint.cells, LimitInferrer(board.flat, constraint.cells, self.narrower)
        )

    def removal(self, candidates: CandidateSet, grounds: CandidateSet) -> Removal:
        return Removal(candidates, is_unmet=bool(grounds))


class Needs(Inference):
    """A constraint that cannot do without a digit rules out whatever sees all its places."""

    def __init__(self, board: Board, constraint: Constraint) -> None:
        cells = constraint.cells
        super().__init__(board, cells, NeedInferrer(board.flat, cells, narrower_of(constraint)))

    def removal(self, candidates: CandidateSet, grounds: CandidateSet) -> Removal:
        return Removal(candidates, places=grounds)


class Partners(Inference):
    """A cell rules out of each related cell the digits that none of its own allows."""

    def __init__(self, board: Board, cell: Cell, relations: Sequence[Relation]) -> None:
        others = [own.first + own.second - cell for own in relations]
        super().__init__(board, (cell,), PartnerInferrer(board.flat, cell, others))
        self._relations = relations

    def removal(self, candidates: CandidateSet, grounds: CandidateSet) -> Removal:
        return Removal(candidates, relation=self._relations[lowest(grounds)])


def partners_of(board: Board, kinds: tuple[str, ...] = ("order", "pairing")) -> list[Partners]:
    """One for each cell that has relations of these kinds."""
    return _partners(board)[kinds]


@per_board
def _partners(board: Board) -> Memo[tuple[str, ...], list[Partners]]:
    def of_kinds(kinds: tuple[str, ...]) -> list[Partners]:
        by_cell: dict[Cell, list[Relation]] = {}
        for relation in board.relations:
            for cell in (relation.first, relation.second) if relation.kind in kinds else ():
                by_cell.setdefault(cell, []).append(relation)
        return [Partners(board, cell, own) for cell, own in by_cell.items()]

    return Memo(of_kinds)
