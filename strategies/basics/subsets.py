"""Naked and hidden pairs, triples and quads: n cells and n digits that use each other up."""

from functools import cache, reduce
from operator import and_, or_

from grader import Grid, strategy
from grader.kernel import choices, sets
from grader.kernel.flat import FlatGrid
from grader.toolkit import (
    Cell,
    DigitSet,
    Finding,
    Findings,
    per_grid,
)

from .reasons import HiddenSubset, NakedSubset

LARGEST_TALLY = 9  # a tally takes 2 ** size bytes


@strategy(
    "naked-pair",
    options={"size": 2},
    lesson="""Look for two cells of a house, or of a cage, that have the same two candidates and
    no others. One cell takes one digit and the other takes the other. So no cell that sees both
    can hold either digit.""",
)
@strategy(
    "naked-triple",
    options={"size": 3},
    lesson="""Look for three cells of a house, or of a cage, that have only three candidates
    between them. A cell need not have all three: 12, 23 and 13 will do. The three cells use up
    the three digits, so no other cell there can hold any of them.""",
)
@strategy(
    "naked-quad",
    options={"size": 4},
    lesson="""Look for four cells of a house, or of a cage, that have only four candidates
    between them. A cell need not have all four. The four cells use up the four digits, so no
    other cell there can hold any of them.""",
)
def naked_subsets(grid: Grid, size: int, *, house_only: bool = False) -> Findings:
    """With `house_only`, a subset clears its own house and nothing else that sees it."""
    return _naked(grid, _unsettled(grid), size, house_only)


@strategy(
    "hidden-pair",
    options={"size": 2},
    lesson="""Look for two digits that can only go in the same two cells of a house. The house
    needs both digits, so they fill both cells. Every other candidate leaves those cells.""",
)
@strategy(
    "hidden-triple",
    options={"size": 3},
    lesson="""Look for three digits that have only three places between them in a house. A digit
    need not be a candidate in all three. The house needs all three digits, so they fill those
    cells, and every other candidate leaves them.""",
)
@strategy(
    "hidden-quad",
    options={"size": 4},
    lesson="""Look for four digits that have only four places between them in a house. A digit
    need not be a candidate in all four. The house needs all four digits, so they fill those
    cells, and every other candidate leaves them.""",
)
def hidden_subsets(grid: Grid, size: int) -> Findings:
    return _hidden(grid, _unsettled(grid), size)


def _naked(grid: Grid, houses: list[int], size: int, house_only: bool) -> list[Finding]:
    """In houses, and then in cages, where any may clear something outside."""
    flat, found = grid.flat, []
    for group in houses + sets.to_list(flat.board.cages):
        members = choices.picked(flat.digit_sets, flat.board.group_cells[group])
        if flat.board.group_house[group] < 0:
            chosen = choices.choices(members, size, size)
        else:
            chosen = choices.locked(members, size)
        for choice in chosen:
            cells = flat.board.cells_at(flat.board.group_cells[group], sets.first(choice))
            digits = sets.second(choice)
            removes = flat.block(flat.board.groups[group] ^ cells, digits)
            beyond = 0
            for digit in sets.digits_in(0 if house_only else digits):
                beyond |= flat.victims(flat.block(cells, 1 << digit))
            beyond &= ~(flat.block(cells, digits) | removes)
            if sets.count(digits) == size and removes | beyond:
                house = grid.board.groups[group]
                reason = NakedSubset(house, sets.to_int(cells), digits, sets.to_int(beyond))
                found.append(grid.finding(reason, sets.to_int(removes | beyond)))
    return found


def _hidden(grid: Grid, houses: list[int], size: int) -> list[Finding]:
    flat, found = grid.flat, []
    for group in houses:
        spot_sets = flat.spot_sets()
        members: list[int] = sets.new_list()
        for digit in range(1, flat.board.size + 1):
            members.append(spot_sets[flat.board.truth(flat.board.group_house[group], digit)])
        for choice in choices.locked(members, size):
            cells = flat.board.cells_at(flat.board.group_cells[group], sets.second(choice))
            digits = sets.first(choice)
            reason = HiddenSubset(grid.board.groups[group], sets.to_int(cells), digits)
            found.append(grid.finding(reason, sets.to_int(flat.block(cells, ~digits))))
    return found


@per_grid
def _unsettled(grid: Grid) -> list[int]:
    """The houses with a subset that clears something in them. Any other is only an intersection."""
    return _houses_with_subsets(grid.flat, _shared_tallies())


def _houses_with_subsets(flat: FlatGrid, tallies: "Tallies") -> list[int]:
    board, found = flat.board, []
    is_large = board.size > LARGEST_TALLY
    for group in range(sets.length(board.groups)):
        if board.group_house[group] >= 0 and (
            is_large or tallies.has_subset(flat.digit_sets, board.group_cells[group])
        ):
            found.append(group)
    return found


class Tallies:
    """One quick look that tells whether a house has any subset worth a search.

    A *tally* is a wide integer with a byte for every set of digits. A cell scores 10 for each set
    that has all its candidates, and 1 for each that has only some. Adding a house's cells scores
    every set at once: n digits that pass 10 * n fill n cells, and are candidates in some other.
    """

    def __init__(self) -> None:
        every_set = range(0, 2 << LARGEST_TALLY, 2)
        width = 8 * len(every_set)
        self._passed = sets.as_tally(int.from_bytes(bytes([128 for _ in every_set])), width)
        head_start = bytes([127 - 10 * own.bit_count() for own in every_set])
        self._head_start = sets.as_tally(int.from_bytes(head_start), width)
        sets_with = [
            int.from_bytes(bytes([own >> digit & 1 for own in every_set]))
            for digit in range(LARGEST_TALLY + 1)
        ]
        self._tallies: list[int] = sets.zeros(1)
        for digits in every_set[1:]:
            holding = [own for digit, own in enumerate(sets_with) if digits >> digit & 1]
            tally = 9 * reduce(and_, holding) + reduce(or_, holding)
            self._tallies.append(sets.as_tally(tally, width))

    def has_subset(self, digit_sets: list[DigitSet], cells: list[Cell]) -> bool:
        """A hidden subset leaves a naked one in the other cells, so this serves both."""
        total = self._head_start
        for cell in cells:
            if digit_sets[cell]:
                total += self._tallies[digit_sets[cell] >> 1]
        return (total & self._passed).bit_length() > 0


_shared_tallies = cache(Tallies)
