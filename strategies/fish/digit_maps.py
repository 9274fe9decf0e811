"""Which digits are worth a look by the strategies that reason about one digit alone.

Fish, turbot fish and colouring can only remove a candidate that fits no way of placing its digit
all over the board. Most digits have no such candidate, and one quick search shows it for them all.
"""

from functools import cached_property, partial

from grader import Grid
from grader.kernel import sets
from grader.kernel.flat import FlatBoard
from grader.toolkit import Board, CandidateSet, CellSet, Memo, Truth, lowest, per_board, per_grid

_PATIENCE = 1_500  # past this many steps, searching for the patterns themselves is quicker


class DigitMap:
    """Where one digit may still go."""

    def __init__(self, board: Board, places: CandidateSet, suspects: CandidateSet) -> None:
        self._board = board
        self.digit = board.digit_of(lowest(places))
        self.places = places
        self.suspects = suspects  # with every place that reasoning on this digit alone can remove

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
    suspects = _Templates(board.flat).suspects(places)
    return DigitMap(board, places, suspects) if suspects else None


@per_board
def _truths(board: Board) -> dict[int, list[Truth]]:
    houses = sorted(board.houses, key=lambda house: house.kind != "row")
    return {digit: [board.truth(house, digit) for house in houses] for digit in board.digits}


class _Templates:
    """The ways to place one digit all over the board."""

    def __init__(self, board: FlatBoard) -> None:
        self._board = board
        self._patience = _PATIENCE
        self._rows: list[CellSet] = sets.new_list()
        self._others: list[CellSet] = sets.new_list()

    def suspects(self, candidates: CandidateSet) -> CandidateSet:
        """Those of a digit's places that no way uses, and any that there was no time for."""
        board = self._board
        live = sets.as_candidates(candidates, board.limit)
        digit = board.digit_of(sets.lowest(live))
        places = board.cells_of(live)
        self._rivals = board.rivals(digit)
        for house in range(sets.length(board.houses)):
            own = board.houses[house] & places
            if not own:
                continue
            if board.is_row[house]:
                self._rows.append(own)
            else:
                self._others.append(own)
        suspects = places
        for place in sets.each(places):
            if suspects >> place & 1:
                suspects &= ~self._way(0, places & ~self._rivals[place], suspects)
        return sets.to_int(board.places(suspects, digit))

    def _way(self, row: int, left: CellSet, unused: CellSet) -> CellSet:
        """One way among the places that are left, or nothing. It tries the unused ones first."""
        way = 0
        self._patience -= 1
        if row == sets.length(self._rows):
            for own in self._others:
                if not own & left:
                    return way
            return left
        own = self._rows[row] & left
        while own and self._patience > 0 and not way:
            place = sets.highest(own & unused)
            if place < 0:
                place = sets.highest(own)
            own ^= sets.bit(place)
            way = self._way(row + 1, left & ~self._rivals[place], unused)
        return way
