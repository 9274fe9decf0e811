"""The search behind subsets and fish: n truths whose candidates lie within n others.

The truths come as small sets: the digits of a house's cells, the spots of a house's digits, or one
digit's spots in parallel lines. The members of those sets, and the truths themselves, count from 1.
"""

from collections.abc import Sequence
from functools import cache, reduce
from operator import and_, or_

from grader.base.bits import Cell, CellSet, DigitSet
from grader.kernel import sets
from grader.kernel.flat import FlatGrid

Choice = int  # which of the sets are chosen, 32 bits up, and below that the union of those
MEMBERS = 0xFFFFFFFF

LARGEST_TALLY = 9  # a tally takes 2 ** size bytes


def choices(members: list[int], size: int, room: int) -> list[Choice]:
    """Every way to choose `size` sets, none a single, with at most `room` members in all."""
    small: list[Choice] = []
    one = MEMBERS + 1
    for own in members:
        one <<= 1
        if own & own - 1 and sets.count(own) <= room:
            small.append(one | own)
    chosen = small
    for _ in range(size - 1):
        wider: list[Choice] = []
        for choice in chosen:
            for one in small:
                if one > choice and sets.count((choice | one) & MEMBERS) <= room:
                    wider.append(choice | one)
        chosen = wider
    return chosen


def locked(members: list[int], size: int) -> list[Choice]:
    """The choices of `size` sets that use up `size` members, of which some other set has one."""
    kept: list[Choice] = []
    for choice in choices(members, size, size):
        others = 0
        for n in range(sets.length(members)):
            if not choice >> 33 + n & 1:
                others |= members[n]
        if choice & others and sets.count(choice & MEMBERS) == size:
            kept.append(choice)
    return kept


def picked(digit_sets: list[DigitSet], cells: list[Cell]) -> list[DigitSet]:
    members: list[DigitSet] = []
    for cell in cells:
        members.append(digit_sets[cell])
    return members


def choose(small_sets: Sequence[int], size: int, only_locked: bool) -> list[tuple[int, int]]:
    """`choices` or `locked`, for Python: which sets, and their members."""
    members = list(small_sets)
    chosen = locked(members, size) if only_locked else choices(members, size, size)
    return [divmod(choice, MEMBERS + 1) for choice in sets.to_list(chosen)]


class Tallies:
    """One quick look that tells whether a house has any subset worth a search.

    A *tally* is a wide integer with a byte for every set of digits. A cell scores 10 for each set
    that has all its candidates, and 1 for each that has only some. Adding a house's cells scores
    every set at once: n digits that pass 10 * n fill n cells, and are candidates in some other.
    """

    def __init__(self) -> None:
        every_set = range(0, 2 << LARGEST_TALLY, 2)
        self._passed = int.from_bytes(bytes([128 for _ in every_set]))
        self._head_start = int.from_bytes(bytes([127 - 10 * own.bit_count() for own in every_set]))
        sets_with = [
            int.from_bytes(bytes([own >> digit & 1 for own in every_set]))
            for digit in range(LARGEST_TALLY + 1)
        ]
        tallies = [0]
        for digits in every_set[1:]:
            holding = [own for digit, own in enumerate(sets_with) if digits >> digit & 1]
            tallies.append(9 * reduce(and_, holding) + reduce(or_, holding))
        self._tallies = tallies

    def _has_subset(self, digit_sets: list[DigitSet], cells: list[Cell]) -> bool:
        """A hidden subset leaves a naked one in the other cells, so this serves both."""
        total = self._head_start
        for cell in cells:
            if digit_sets[cell]:
                total += self._tallies[digit_sets[cell] >> 1]
        return (total & self._passed).bit_length() > 0


_shared_tallies = cache(Tallies)


class Subsets:
    """The naked and hidden subsets of a position, each as its group, cells and digits."""

    def __init__(self, grid: FlatGrid) -> None:
        self._grid = grid
        self._find_unsettled()

    def _find_unsettled(self) -> None:
        """A subset that clears nothing in its house does no more than pointing and claiming."""
        board, digit_sets, tallies = self._grid.board, self._grid.digit_sets, _shared_tallies()
        is_large = board.size > LARGEST_TALLY
        self._groups: list[int] = []
        for group in range(sets.length(board.groups)):
            if board.group_house[group] >= 0 and (
                is_large or tallies._has_subset(digit_sets, board.group_cells[group])
            ):
                self._groups.append(group)

    def naked(self, size: int) -> list[tuple[int, CellSet, DigitSet]]:
        """In houses, and then in cages, where any may clear something outside."""
        board, digit_sets, found = self._grid.board, self._grid.digit_sets, []
        for group in self._groups:
            for choice in locked(picked(digit_sets, board.group_cells[group]), size):
                found.append(self._subset(group, choice >> 32, choice & MEMBERS))
        for group in board.cages:
            for choice in choices(picked(digit_sets, board.group_cells[group]), size, size):
                if sets.count(choice & MEMBERS) == size:
                    found.append(self._subset(group, choice >> 32, choice & MEMBERS))
        return found

    def hidden(self, size: int) -> list[tuple[int, CellSet, DigitSet]]:
        board, found = self._grid.board, []
        for group in self._groups:
            spot_sets = self._grid.spot_sets()
            members: list[int] = []
            first = board.truth(board.group_house[group], 1)
            for truth in range(first, first + board.size):
                members.append(spot_sets[truth])
            for choice in locked(members, size):
                found.append(self._subset(group, choice & MEMBERS, choice >> 32))
        return found

    def _subset(self, group: int, spots: int, digits: DigitSet) -> tuple[int, CellSet, DigitSet]:
        board = self._grid.board
        return group, sets.to_int(board.cells_at(board.group_cells[group], spots)), digits
