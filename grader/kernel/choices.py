"""The search behind subsets and fish: n truths whose candidates lie within n others.

The truths come as small sets: the digits of a house's cells, the spots of a house's digits, or one
digit's spots in parallel lines. The members of those sets, and the truths themselves, count from 1.
"""

from collections.abc import Sequence

from grader.base.bits import Cell, DigitSet
from grader.kernel import sets

Choice = int  # a `sets.pair`: which of the sets are chosen, and the union of those


def choices(members: list[int], size: int, room: int) -> list[Choice]:
    """Every way to choose `size` sets, none a single, with at most `room` members in all."""
    small: list[Choice] = sets.new_list()
    for n in range(sets.length(members)):
        if 1 < sets.count(members[n]) <= room:
            small.append(sets.pair(2 << n, members[n]))
    chosen = small
    for _ in range(size - 1):
        wider: list[Choice] = sets.new_list()
        for choice in chosen:
            for one in small:
                if one > choice and sets.count(sets.second(choice | one)) <= room:
                    wider.append(choice | one)
        chosen = wider
    return chosen


def locked(members: list[int], size: int) -> list[Choice]:
    """The choices of `size` sets that use up `size` members, of which some other set has one."""
    kept: list[Choice] = sets.new_list()
    for choice in choices(members, size, size):
        others = 0
        for n in range(sets.length(members)):
            if not sets.first(choice) & 2 << n:
                others |= members[n]
        if sets.second(choice) & others and sets.count(sets.second(choice)) == size:
            kept.append(choice)
    return kept


def picked(digit_sets: list[DigitSet], cells: list[Cell]) -> list[DigitSet]:
    members: list[DigitSet] = sets.new_list()
    for cell in cells:
        members.append(digit_sets[cell])
    return members


def choose(small_sets: Sequence[int], size: int, only_locked: bool) -> list[tuple[int, int]]:
    """`choices` or `locked`, for Python: which sets, and their members."""
    members = sets.as_numbers(small_sets, 1 << 31)
    sets.as_index(sets.length(members), 30)
    chosen = locked(members, size) if only_locked else choices(members, size, size)
    return [(sets.first(choice), sets.second(choice)) for choice in sets.to_list(chosen)]
