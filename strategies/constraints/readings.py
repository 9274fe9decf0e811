"""The ways to read a line that follows a pattern, with the digits that act alike kept together."""

from collections.abc import Sequence
from functools import cache

from grader.toolkit import DigitSet, Machine, bitset, check_time, digits_in

Reading = tuple[DigitSet, ...]  # along the path; any choice of one digit from each will do

_MOST_READINGS, _MOST_STATES = 24, 2_000


class _TooManyError(Exception):
    pass


def readings_of(clue: Machine, options: Sequence[DigitSet]) -> list[Reading] | None:
    """None if they are too many to list."""
    along, reader = clue.unrolled.on_path(options), clue.reader

    @cache
    def endings(place: int, state: object) -> list[Reading]:
        if place == len(along):
            return [()] if reader.result(state) == clue.goal else []
        check_time()
        firsts: dict[Reading, DigitSet] = {}
        for digit in digits_in(along[place]):
            if (after := reader(state, digit)) is not None:
                for rest in endings(place + 1, after):
                    firsts[rest] = firsts.get(rest, 0) | 1 << digit
        if len(firsts) > _MOST_READINGS or endings.cache_info().currsize > _MOST_STATES:
            raise _TooManyError
        return [(first, *rest) for rest, first in firsts.items()]

    try:
        return endings(0, reader.start)
    except _TooManyError:
        return None


def can_be_reached(clue: Machine, options: Sequence[DigitSet], place: int) -> DigitSet | None:
    """The digits with which the pattern can go on at a place. None if that takes too long."""
    along, reader = clue.unrolled.on_path(options), clue.reader
    states = {reader.start}
    for digits in along[:place]:
        states = {reader(state, digit) for state in states for digit in digits_in(digits)} - {None}
        if len(states) > _MOST_STATES:
            return None
    return bitset(d for d in digits_in(along[place]) for s in states if reader(s, d) is not None)
