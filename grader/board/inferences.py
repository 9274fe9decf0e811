"""What the clues remove, stated once for the strategies, the trials and the search.

An inference looks at the digits left in a few cells, and at nothing else, so its answers can be
kept. Each removal carries what a reason needs to tell it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from operator import xor
from typing import NamedTuple

from grader.base.bits import CandidateSet, Cell, Digit, DigitSet, bitset, digits_in, union
from grader.base.clock import check_time
from grader.board.board import Board, per_board
from grader.board.position import Position
from grader.kernel.narrowers import Narrower
from grader.puzzle.clauses import Constraint, Relation
from grader.rules.constraints.compiled import narrower_of


class Removal(NamedTuple):
    candidates: CandidateSet
    is_unmet: bool = False  # the clue cannot be met at all, so these are all that its cells have
    relation: Relation | None = None  # under which they have no partner
    places: CandidateSet = 0  # of a digit that the clue needs, all of which they conflict with


class Inference(ABC):
    def __init__(self, board: Board, cells: tuple[Cell, ...]) -> None:
        self.board, self.cells = board, cells

    @abstractmethod
    def removals(self, options: Sequence[DigitSet], among: CandidateSet = -1) -> Iterator[Removal]:
        """What follows if its cells have these digits left, for the candidates `among` some."""

    def at(self, position: Position) -> Iterator[Removal]:
        """What follows in a position, less the candidates that are not live."""
        options, live = position.options, position.live
        return self.removals([options[cell] for cell in self.cells], live)

    def rules_out(self, possible: CandidateSet) -> CandidateSet:
        options = [self.board.digits_at(possible, cell) for cell in self.cells]
        return union(removal.candidates for removal in self.removals(options))


class Limits(Inference):
    """A constraint rules out of its own cells the digits with which it cannot be met."""

    def __init__(self, board: Board, constraint: Constraint) -> None:
        super().__init__(board, constraint.cells)
        self.constraint = constraint

    @property
    def narrower(self) -> Narrower:
        """The same inference, for compiled code."""
        return narrower_of(self.constraint)

    def removals(self, options: Sequence[DigitSet], among: CandidateSet = -1) -> Iterator[Removal]:
        check_time()
        if not all(options) or not all(kept := self.constraint.narrow(options)):
            yield Removal(union(map(self.board.marks, self.cells, options)) & among, is_unmet=True)
        elif any(lost := [*map(xor, options, kept)]):
            yield Removal(union(map(self.board.marks, self.cells, lost)) & among)


class Needs(Inference):
    """A constraint that cannot do without a digit rules out whatever sees all its places."""

    def __init__(self, board: Board, constraint: Constraint) -> None:
        super().__init__(board, constraint.cells)
        self.constraint = constraint

    def removals(self, options: Sequence[DigitSet], among: CandidateSet = -1) -> Iterator[Removal]:
        check_time()
        choices = [digits if digits & digits - 1 else 0 for digits in options]
        for digit in digits_in(union(choices)):
            places = self._places(digit, choices)
            if victims := self.board.common_conflicts[places] & among:
                without = [a ^ b & 1 << digit for a, b in zip(options, choices, strict=True)]
                if not all(self.constraint.narrow(without)):
                    yield Removal(victims, places=places)

    def _places(self, digit: Digit, choices: Sequence[DigitSet]) -> CandidateSet:
        cells = (cell for cell, own in zip(self.cells, choices, strict=True) if own >> digit & 1)
        return self.board.spots(bitset(cells), digit)


class Partners(Inference):
    """A cell rules out of each related cell the digits that none of its own allows."""

    def __init__(self, board: Board, cell: Cell, relations: Sequence[Relation]) -> None:
        super().__init__(board, (cell,))
        self._others = [(own.first + own.second - cell, own) for own in relations]

    def removals(self, options: Sequence[DigitSet], among: CandidateSet = -1) -> Iterator[Removal]:
        board = self.board
        victims = board.common_conflicts[board.marks(self.cells[0], options[0])] & among
        for other, relation in self._others if victims else ():
            if removes := victims & board.in_cell[other]:
                yield Removal(removes, relation=relation)


def partners_of(board: Board, kinds: tuple[str, ...] = ("order", "pairing")) -> list[Partners]:
    """One for each cell that has relations of these kinds."""
    known = _partners(board)
    if kinds not in known:
        by_cell: dict[Cell, list[Relation]] = {}
        for relation in board.relations:
            for cell in (relation.first, relation.second) if relation.kind in kinds else ():
                by_cell.setdefault(cell, []).append(relation)
        known[kinds] = [Partners(board, cell, own) for cell, own in by_cell.items()]
    return known[kinds]


@per_board
def _partners(board: Board) -> dict[tuple[str, ...], list[Partners]]:
    return {}
