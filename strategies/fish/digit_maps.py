"""Which digits are worth a look by the strategies that reason about one digit alone.

Fish, turbot fish and colouring can only remove a candidate that fits no way of placing its digit
all over the board. Most digits have no such candidate, and one quick search shows it for them all.
"""

from functools import cached_property, partial

from grader import Grid
from grader.toolkit import Board, CandidateSet, Memo, Truth, lowest, per_board, per_grid, searches


class DigitMap:
    """Where one digit may still go."""

    def __init__(self, board: Board, places: CandidateSet, suspects: CandidateSet) -> None:
        self._board = board
        self.digit = board.digit_of(lowest(places))
        self.places = places
        self.suspects = suspects  # with every place that reasoning on this digit alone can remove
        self.arms = searches.Arms(board.flat, places, suspects)

    @cached_property
    def houses(self) -> dict[Truth, CandidateSet]:
        """Its places in each house that lacks it, the rows first."""
        truths, places = self._board.truths, self.places
        return {n: own for n in _truths(self._board)[self.digit] if (own := truths[n] & places)}

    @cached_property
    def links(self) -> dict[CandidateSet, Truth]:
        """Its only two places in a house, and the first such house."""
        return {own: n for n, own in reversed(self.houses.items()) if own.bit_count() == 2}


@per_grid
def suspect_digits(grid: Grid) -> list[DigitMap]:
    """The digits that have suspects."""
    live, maps = grid.live, _maps(grid.board)
    return [
        found
        for everywhere in grid.board.of_digit[1:]
        if (own := live & everywhere) and (found := maps[own])
    ]


@per_board
def _maps(board: Board) -> Memo[CandidateSet, DigitMap | None]:
    return Memo(partial(_map, board), 1_000_000 // board.candidate_limit)


def _map(board: Board, places: CandidateSet) -> DigitMap | None:
    suspects = searches.Placements(board.flat).suspects(places)
    return DigitMap(board, places, suspects) if suspects else None


@per_board
def _truths(board: Board) -> dict[int, list[Truth]]:
    houses = sorted(board.houses, key=lambda house: house.kind != "row")
    return {digit: [board.truth(house, digit) for house in houses] for digit in board.digits}
