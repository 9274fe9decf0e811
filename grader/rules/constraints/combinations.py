"""Every way to fill some cells with different digits, all worked out at once.

A *combination* is a set of digits. A *family* of combinations is one wide integer with a bit for
each, so that adding a digit to every combination that lacks it takes one AND and one shift.
"""

from collections.abc import Sequence
from functools import cache

from grader.base.bits import Digit, DigitSet, digits_in, each

Family = int

MOST_DIGITS = 16  # a family takes 2 ** digits bits
NOTHING_YET: Family = 1  # the empty combination alone


def members(family: Family) -> list[DigitSet]:
    return [index << 1 for index in each(family)]


@cache
def by_total(top: Digit) -> tuple[Family, ...]:
    """For each total from 0, the combinations of digits up to `top` that make it."""
    if not top:
        return (NOTHING_YET,)
    padding = (0,) * top
    without, using = by_total(top - 1) + padding, padding + by_total(top - 1)
    return tuple(a | b << (1 << top - 1) for a, b in zip(without, using, strict=True))


@cache
def _moves(top: Digit) -> tuple[tuple[Family, int], ...]:
    """For each digit, the combinations that lack it and the shift that adds it to them."""
    everything = (1 << (1 << top)) - 1
    shifts = [1 << digit for digit in range(top)]
    return ((0, 0), *((everything // ((1 << shift) + 1), shift) for shift in shifts))


def fill(options: Sequence[DigitSet], top: Digit, start: Family = NOTHING_YET) -> list[Family]:
    """The combinations that can have been used before each cell, and after the last."""
    moves = _moves(top)
    stages = [start]
    for digits in options:
        before, after = stages[-1], 0
        for digit in digits_in(digits):
            lacking, shift = moves[digit]
            after |= (before & lacking) << shift
        stages.append(after)
    return stages


def trace_back(
    options: Sequence[DigitSet], top: Digit, stages: list[Family], goal: Family
) -> tuple[list[DigitSet], Family]:
    """The digits of each cell, and the starting combinations, that lead to one of the goal's."""
    moves = _moves(top)
    kept = [0] * len(options)
    for index in reversed(range(len(options))):
        before, sources = stages[index], 0
        for digit in digits_in(options[index]):
            lacking, shift = moves[digit]
            if source := goal >> shift & lacking & before:
                sources |= source
                kept[index] |= 1 << digit
        goal = sources
    return kept, goal & stages[0]
