"""What a position can know beside its candidates, such as that two cells hold the same digit."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from grader.base.bits import Digit, bitset
from grader.board.board import Board, per_board


class LearntFact(Protocol):
    """Frozen data. It is a step's result like any other, and later steps may rest on it."""

    def said(self, board: Board, /) -> str:
        """Words to follow "note that"."""

    def holds(self, solution: Sequence[Digit], /) -> bool:
        """Whether it is true of these digits, one for each cell."""


def bits_of(board: Board, facts: Iterable[LearntFact]) -> int:
    """A bit for each fact, above the candidates', so that one set can hold both."""
    known = _bits(board)
    return bitset(known.setdefault(fact, board.candidate_limit + len(known)) for fact in facts)


@per_board
def _bits(board: Board) -> dict[LearntFact, int]:
    return {}
