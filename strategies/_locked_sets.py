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

_MOST_FOR_ONE_LOOK = 9
_SIZES = [chosen.bit_count() for chosen in range(1 << _MOST_FOR_ONE_LOOK)]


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


@lru_cache(maxsize=8192)  # most houses are as they were in the position before
def may_have_locked_sets(sets: SpotSets) -> bool:
    """Whether `locked_sets` could find any, of any size, here or with the roles swapped.

    A hidden subset leaves a naked one in the other cells, so one look serves them all.
    """
    if len(sets) - sets.count(0) > _MOST_FOR_ONE_LOOK:
        return True
    covers = [0]
    for members in filter(None, sets):
        covers += [cover | members for cover in covers]
    # The n-th cover is that of the choice whose bits are n, and the list ends with its opposite.
    for cover, others, size in zip(covers, reversed(covers), _SIZES, strict=False):
        if cover.bit_count() <= size and cover & others:
            return True
    return False


@lru_cache(maxsize=2048)
def locked_sets(sets: SpotSets, size: int) -> list[Choice]:
    """The choices of `size` sets that use up `size` members, of which some other set has one."""
    return [
        (chosen, cover)
        for chosen, cover in choices(sets, size, size)
        if cover & union([members for n, members in enumerate(sets) if not 2 << n & chosen])
        and cover.bit_count() == size
    ]
