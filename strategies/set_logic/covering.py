"""Truths covered by links: the one argument behind complex fish, fireworks and locked sets.

A *link* is a set of candidates of which at most one holds. Each truth's true candidate uses up a
link that it lies in, so only so many links are left over: that number is the *rank*. The patterns
propose the sets, and `covered` alone concludes.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from grader import Grid
from grader.kernel import sets
from grader.kernel.flat import FlatBoard, FlatGrid
from grader.toolkit import (
    Board,
    CandidateSet,
    CellSet,
    House,
    Truth,
    bitset,
    each,
    lowest,
    per_board,
    per_grid,
)


class Outcome(NamedTuple):
    removes: CandidateSet
    fins: CandidateSet  # in more truths than links: the count holds only if these are false


def covered(grid: Grid, truths: Sequence[Truth], links: Sequence[CandidateSet]) -> Outcome:
    """What sees every fin, and would use up more links than can be spared. No truth is settled."""
    live, rank = grid.live, len(links) - len(truths)
    waste = Counter(candidate for link in links for candidate in each(link & live))
    for truth in truths:
        waste.subtract(each(grid.board.truths[truth] & live))
    fins = bitset(candidate for candidate, count in waste.items() if count < 0)
    wasteful = bitset(candidate for candidate, count in waste.items() if count > rank)
    return Outcome(wasteful & grid.victims(fins), fins)


def smallest_covers(
    board: Board, cells: CellSet, most: int, among: Collection[House] | None = None
) -> list[tuple[House, ...]]:
    """Each way to cover these cells with the fewest houses or cages, if so many are enough.

    The ways that mix the fewest kinds of house come first.
    """
    ways: list[tuple[tuple[House, ...], CellSet]] = [((), cells)]
    for _ in range(most):
        if not all(left for _, left in ways):
            break
        ways = [
            ((*houses, house), left & ~house.cell_set)
            for houses, left in ways
            for house in board.groups_of[lowest(left)]
            if among is None or house in among
        ]
    covers = {in_order(houses): None for houses, left in ways if not left}
    return sorted(covers, key=lambda houses: len({house.kind for house in houses}))


@per_grid
def filled_cells(grid: Grid) -> list[CellSet]:
    """The cells that hold each digit, and the open ones in place of digit 0."""
    filled = [0] * (grid.board.size + 1)
    for cell, digit in enumerate(grid.values):
        filled[digit] |= 1 << cell
    return filled


@per_board
def covers_of(board: Board) -> "Covers":
    """The quick way to ask whether there is a cover."""
    return Covers(board.flat)


def in_order(houses: Iterable[House]) -> tuple[House, ...]:
    """Rows, columns, boxes and the rest, each kind in reading order."""
    kinds = "row", "column", "box", "extra", "cage"
    return tuple(sorted(houses, key=lambda house: (kinds.index(house.kind), house.cells)))


class Covers:
    """Counts the houses and cages that it takes to cover cells, without listing them."""

    def __init__(self, board: FlatBoard) -> None:
        self.board = board
        self._index()

    def _index(self) -> None:
        self.through = sets.zeros(self.board.cell_count)  # each cell's groups
        for group in range(sets.length(self.board.groups)):
            for cell in self.board.group_cells[group]:
                self.through[cell] |= sets.bit(group)

    def _suffice(self, cells: CellSet, count: int) -> bool:
        if not cells:
            return True
        if count > 0:
            for group in sets.each(self.through[sets.lowest(cells)]):
                if self._suffice(cells & ~self.board.groups[group], count - 1):
                    return True
        return False

    def suffice(self, some: CellSet, count: int) -> bool:
        """Whether so many groups can cover these cells."""
        return self._suffice(sets.as_cells(some, self.board.cell_count), count)

    def needed(self, flat: FlatGrid, some: CellSet) -> int:
        """The fewest groups that cover each digit's places in these cells, added up."""
        cells = sets.as_cells(some, self.board.cell_count)
        cell_sets, total = flat.cell_sets(), 0
        for digit in range(1, flat.board.size + 1):
            count = 0
            while not self._suffice(cells & cell_sets[digit], count):
                count += 1
            total += count
        return total
