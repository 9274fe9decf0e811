"""What follows from a choice with no further choosing: singles, and what the rules narrow."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.base.bits import Candidate, CandidateSet, Truth, bitset, each
from grader.base.caches import Memo
from grader.base.clock import check_time
from grader.board.board import Board, per_board
from grader.board.hidden_sums import implied_constraints
from grader.board.inferences import Inference, Limits, partners_of
from grader.kernel.lanes import LaneBits

_MEMO_BYTES = 8_000_000  # for all of a board's constraints together


class _Filter(NamedTuple):
    """Looks at what is left of some candidates, and names candidates that must be false."""

    watched: CandidateSet
    rules_out: Memo[CandidateSet, CandidateSet]
    truths: Sequence[Truth]  # those to blame when it finds a contradiction
    work: int


class Propagator:
    """Narrows positions, held as bare lanes, and keeps account of its work."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._tiers = _filters(board)
        self._width = 1 + board.lanes.full.bit_length() // 4000
        self.work = 0  # about a microsecond each, but the same on every run and machine
        self.culprits: Sequence[Truth] = ()  # where the last contradiction showed

    def live(self, lanes: LaneBits) -> CandidateSet:
        return self._board.lanes.open_part(lanes) & self._board.all_candidates

    def place(self, lanes: LaneBits, candidate: Candidate) -> LaneBits | None:
        """A settled position after one more placement, or None if that has no solution."""
        return self.settle(lanes & self._board.lanes.after_placing[candidate], lanes)

    def settle(self, lanes: LaneBits, settled: LaneBits = 0) -> LaneBits | None:
        """All that follows, or None if there is no solution.

        `settled` is an earlier result that `lanes` narrows. It saves looking at what is unchanged.
        """
        seen = [settled] * len(self._tiers)
        while after := self.singles(lanes):
            for tier, filters in enumerate(self._tiers):
                narrowed = self._filtered(after, seen[tier], filters)
                if narrowed is None:
                    return None
                seen[tier] = after
                if narrowed != after:
                    lanes = narrowed
                    break
            else:
                return after
        return None

    def singles(self, lanes: LaneBits) -> LaneBits | None:
        """The position once no single is left, or None if the singles contradict each other."""
        after, steps, culprit = self._board.singles.settle(lanes)
        self.work += steps * self._width
        if after is None:
            self.culprits = (culprit,)
        return after

    def _filtered(self, lanes: LaneBits, seen: LaneBits, filters: list[_Filter]) -> LaneBits | None:
        check_time()
        board = self._board
        before = possible = lanes & board.all_candidates
        changed = (lanes ^ seen) & board.all_candidates if seen else board.all_candidates
        work = len(filters) // 16
        for watched, rules_out, truths, cost in filters:
            if changed & watched:
                work += cost
                if false := rules_out[possible & watched] & possible:
                    possible ^= false
                    if not possible & watched:
                        self.culprits = truths
                        self.work += work
                        return None
        removed = each(before ^ possible)
        self.work += work + len(removed) * self._width
        for candidate in removed:
            lanes &= board.lanes.after_removing[candidate]
        return lanes


@per_board
def _filters(board: Board) -> list[list[_Filter]]:
    """In tiers: each runs only when those before it have nothing left to remove."""
    constraints = implied_constraints(board)
    entry = 160 + board.all_candidates.bit_length() // 4
    room = _MEMO_BYTES // entry // max(len(constraints), 1)
    direct = [_filter(Limits(board, own), room, 8 * len(own.cells)) for own in constraints]
    related = sorted(partners_of(board), key=lambda partners: partners.cells)
    direct += [_filter(partners, 512, 1) for partners in related]
    if not board.relations and not board.constraints:
        return []  # with houses alone, looking further costs more than it saves
    houses = range(len(board.cells), len(board.truths))
    return [direct, [_common_conflicts(board, truth) for truth in houses]]


def _common_conflicts(board: Board, truth: Truth) -> _Filter:
    return _Filter(board.truths[truth], board.common_conflicts, (truth,), 1)


def _filter(inference: Inference, room: int, work: int) -> _Filter:
    watched = inference.board.in_cells(bitset(inference.cells))
    return _Filter(watched, Memo(inference.rules_out, room), inference.cells, work)
