"""Which digits are worth a look by the strategies that reason about one digit alone.

Fish, turbot fish and colouring can only remove a candidate that fits no way of placing its digit
all over the board. Most digits have no such candidate, and one quick sweep shows it for them all.
"""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    Digit,
    Memo,
    Truth,
    each,
    lowest,
    per_board,
    per_grid,
    union,
)

# Past this many half-made placements, searching for the patterns themselves is quicker.
_MOST_WAYS = 300


class DigitMap(NamedTuple):
    """Where one digit may still go."""

    digit: Digit
    places: CandidateSet
    suspects: CandidateSet  # includes every place that reasoning on this digit alone can remove
    houses: dict[Truth, CandidateSet]  # its places in each house that lacks it
    links: dict[CandidateSet, Truth]  # its only two places in a house, and the first such house


@per_grid
def suspect_digits(grid: Grid) -> list[DigitMap]:
    """The digits that have suspects."""
    live, maps = grid.live, _maps(grid.board)
    return [
        found
        for everywhere in grid.board.of_digit[1:]
        if (own := live & everywhere) and (found := maps[own])
    ]


class _Maps(Memo[CandidateSet, DigitMap | None]):
    """From the places of a digit to its map, or to None if it has no suspects."""

    def __init__(self, board: Board) -> None:
        room = 8_000_000 // board.candidate_limit
        super().__init__(self._map, room // 8)
        self._board = board
        # Taking row after row keeps the half-made placements few.
        houses = sorted(board.houses, key=lambda house: house.kind != "row")
        flags = [1 << board.candidate_limit + n for n in range(len(houses))]
        self._truths = {d: [board.truth(house, d) for house in houses] for d in board.digits}
        self._flagged = {
            digit: [(flag, board.truths[truth]) for flag, truth in zip(flags, truths, strict=True)]
            for digit, truths in self._truths.items()
        }
        self._move = Memo(self._move_to, room)
        self._moves = Memo[CandidateSet, list[tuple[CandidateSet, int]]](
            lambda own: [self._move[place] for place in each(own)], room
        )

    def _map(self, places: CandidateSet) -> DigitMap | None:
        digit, truths = self._board.digit_of(lowest(places)), self._board.truths
        suspects = places & ~self._placeable(digit, places)
        if not suspects:
            return None
        houses = {n: own for n in self._truths[digit] if (own := truths[n] & places)}
        links = {own: n for n, own in reversed(houses.items()) if own.bit_count() == 2}
        return DigitMap(digit, places, suspects, houses, links)

    def _placeable(self, digit: Digit, places: CandidateSet) -> CandidateSet:
        """The places that some full placement uses, or none if there are too many to follow.

        A half-made placement is known by what it leaves: places, and a flag for each house that
        still lacks the digit. Those that leave the same are followed as one.
        """
        houses = [(flag, own) for flag, truth in self._flagged[digit] if (own := truth & places)]
        ways = {places | sum([flag for flag, _ in houses]): 0}
        for flag, own in houses:
            moves = self._moves[own]
            further: dict[int, CandidateSet] = {}
            for left, used in ways.items():
                if not left & flag:
                    further[left] = further.get(left, 0) | used
                    continue
                for place, spared in moves:
                    if left & place:
                        rest = left & spared
                        further[rest] = further.get(rest, 0) | used | place
            ways = further
            if len(ways) > _MOST_WAYS:
                return 0
            if not any(ways):
                break
        return union(ways.values())

    def _move_to(self, place: Candidate) -> tuple[CandidateSet, int]:
        """The place as a set, and the places and flags that are left once the digit is there."""
        houses = self._flagged[self._board.digit_of(place)]
        settled = sum(flag for flag, truth in houses if truth >> place & 1)
        everything = 2 * houses[-1][0] - 1
        return 1 << place, everything ^ (settled | self._board.conflicts[place] | 1 << place)


_maps = per_board(_Maps)
