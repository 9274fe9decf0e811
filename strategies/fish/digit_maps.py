"""Which digits are worth a look by the strategies that reason about one digit alone.

Fish, turbot fish and colouring can only remove a candidate that fits no way of placing its digit
all over the board. Most digits have no such candidate, and one quick search shows it for them all.
"""

from functools import cached_property, partial

from grader import Grid
from grader.kernel import sets
from grader.kernel.flat import FlatBoard, FlatGrid
from grader.toolkit import Board, CandidateSet, CellSet, Digit, Memo, Truth, per_board, per_grid

_PATIENCE = 1_500  # past this many steps, searching for the patterns themselves is quicker


class DigitMap:
    """Where one digit may still go."""

    def __init__(
        self, board: Board, digit: Digit, places: CandidateSet, suspects: CandidateSet
    ) -> None:
        self._board = board
        self.digit = digit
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
    return _suspect_digits(grid.flat, _maps(grid.board))


def _suspect_digits(flat: FlatGrid, maps: "_Maps") -> list[DigitMap]:
    cell_sets, found = flat.cell_sets(), []
    for digit in range(1, flat.board.size + 1):
        if cell_sets[digit]:
            own = maps[digit, sets.to_int(cell_sets[digit])]
            if own is not None:
                found.append(own)
    return found


_Maps = Memo[tuple[Digit, CellSet], DigitMap | None]


@per_board
def _maps(board: Board) -> _Maps:
    return _Maps(partial(_map, board), 1_000_000 // board.candidate_limit)


def _map(board: Board, key: tuple[Digit, CellSet]) -> DigitMap | None:
    flat = board.flat
    digit, places = sets.as_index(key[0], flat.stride), sets.as_cells(key[1], flat.cell_count)
    suspects = _Templates(flat).suspects(digit, places)
    if not suspects:
        return None
    live, doubted = flat.places(places, digit), flat.places(suspects, digit)
    return DigitMap(board, digit, sets.to_int(live), sets.to_int(doubted))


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

    def suspects(self, digit: Digit, places: CellSet) -> CellSet:
        """Those of a digit's places that no way uses, and any that there was no time for."""
        board = self._board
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
        return suspects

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
