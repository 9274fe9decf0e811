"""Swapping the two digits of every cell of a pattern, as uniqueness arguments do."""

from grader.base.bits import Candidate, CandidateSet
from grader.kernel import sets
from grader.kernel.flat import FlatBoard


def swaps_cleanly(board: FlatBoard, pattern: CandidateSet, others: CandidateSet) -> bool:
    """Whether nothing that conflicts with a swapped-in candidate can be there after the swap.

    The pattern must have two candidates in each cell. `others` are those possible elsewhere.
    """
    core = sets.as_candidates(pattern, board.limit)
    possible = sets.as_candidates(others, board.limit)
    for candidate in sets.each(core):
        in_cell = board.truths[board.cell_of(candidate)]
        if not in_cell >> candidate & 1 or (in_cell & core).bit_count() != 2:
            return False
        possible &= ~in_cell
    possible |= core
    for new in sets.each(core):  # noqa: SIM110
        if not _stays_clear(board, core, possible, new):
            return False
    return True


def _stays_clear(
    board: FlatBoard, core: CandidateSet, possible: CandidateSet, new: Candidate
) -> bool:
    threats = board.conflicts[new] & possible
    for truth in board.truths_of[new]:
        pair = board.truths[truth] & possible
        if pair.bit_count() == 2 and pair & core == pair:
            threats &= ~pair  # one of the two held before the swap, so one holds after it
    absent = board.conflicts[_swapped(board, core, new)]
    for ousted in sets.each(absent & core):
        absent |= board.conflicts[_swapped(board, core, ousted)]
    for threat in sets.each(threats & core):
        if not absent >> _swapped(board, core, threat) & 1:
            return False
    return not threats & ~core & ~absent


def _swapped(board: FlatBoard, core: CandidateSet, candidate: Candidate) -> Candidate:
    pair = board.truths[board.cell_of(candidate)] & core
    return sets.highest(pair) if candidate == sets.lowest(pair) else sets.lowest(pair)
