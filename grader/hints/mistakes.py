"""Where a player has gone wrong."""

from typing import Literal, NamedTuple

from grader.base.bits import Candidate, CandidateSet, Digit, bitset, each, union
from grader.board.board import Board
from grader.puzzle.puzzle import Puzzle

Kind = Literal["wrong-entry", "erased-mark"]

_ERASED = "The pencil mark {digit} should not have been erased from {cell}."


class Mistake(NamedTuple):
    """A wrong entry, or a pencil mark that should not have been erased."""

    kind: Kind
    cell: str
    digit: Digit | None  # what was entered or erased; an erased one is told only at level 3
    text: str


def mistakes(board: Board, puzzle: Puzzle, solution: CandidateSet, reveal: bool) -> list[Mistake]:
    """Wrong entries, and then the erased marks that no wrong entry accounts for."""
    entered = bitset(board.candidate(c, d) for c, d in enumerate(puzzle.entries or ()) if d)
    wrong = each(entered & ~solution)
    found = [_mistake(board, "wrong-entry", c, "The {digit} in {cell} is wrong.") for c in wrong]
    if puzzle.marks is None:
        return found
    marked = union(board.marks(cell, digits) for cell, digits in enumerate(puzzle.marks))
    excused = entered | union(board.conflicts[candidate] for candidate in wrong)
    for true in each(solution & ~marked & ~excused):
        if not puzzle.givens[board.cell_of(true)]:
            text = _ERASED if reveal else "{cell} has lost a pencil mark that it needs."
            mistake = _mistake(board, "erased-mark", true, text)
            found.append(mistake if reveal else mistake._replace(digit=None))
    return found


def _mistake(board: Board, kind: Kind, candidate: Candidate, text: str) -> Mistake:
    cell, digit = board.names.cell(board.cell_of(candidate)), board.digit_of(candidate)
    return Mistake(kind, cell, digit, text.format(cell=cell, digit=board.names.digit(digit)))
