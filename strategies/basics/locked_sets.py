"""The search behind subsets and fish: n truths whose candidates lie within n others.

The truths come as small sets, as `Grid.spot_sets` has them: the digits of a house's cells, the
spots of a house's digits, or one digit's spots in parallel lines. The members of those sets, and
the truths themselves, count from 1.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import itemgetter

from grader.toolkit import Board, CellSet, House, Truth, digits_in, each, per_board, union

SpotSets = tuple[int, ...]
Reader = Callable[[Sequence[int]], SpotSets]
Choice = tuple[int, int]  # which of the sets are chosen, and the union of those


def reader(truths: Iterable[Truth]) -> Reader:
    """A function that takes two or more truths out of `Grid.spot_sets`."""
    return itemgetter(*truths)


@per_board
def groups_in(board: Board) -> list[tuple[House, Reader]]:
    """Each house and cage, with the reader of its cells' digits."""
    return [(group, reader(each(group.cell_set))) for group in board.groups if len(group.cells) > 1]


def cells_at(group: House, spots: int) -> CellSet:
    """The cells at these spots of a house or cage."""
    cells = sorted(group.cells)
    return sum([1 << cells[spot - 1] for spot in digits_in(spots)])


def choices(sets: SpotSets, size: int, room: int) -> list[Choice]:
    """Every way to choose `size` sets, none a single, with at most `room` members in all."""
    small = [(2 << n, members) for n, members in enumerate(sets) if 1 < members.bit_count() <= room]
    if len(small) < size:
        return []
    found = small
    for _ in range(size - 1):
        found = [
            (chosen | one, wider)
            for chosen, cover in found
            for one, members in small
            if one > chosen and (wider := cover | members).bit_count() <= room
        ]
    return found


@lru_cache(maxsize=2048)
def locked_sets(sets: SpotSets, size: int) -> list[Choice]:
    """The choices of `size` sets that use up `size` members, of which some other set has one."""
    return [
        (chosen, cover)
        for chosen, cover in choices(sets, size, size)
        if cover & union([members for n, members in enumerate(sets) if not 2 << n & chosen])
        and cover.bit_count() == size
    ]
