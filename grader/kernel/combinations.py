"""Every way to fill some cells with different digits, all worked out at once.

A *combination* is a set of digits. A *family* of combinations is one wide integer with a bit for
each, so that adding a digit to every combination that lacks it takes one AND and one shift.
"""

from collections.abc import Sequence

from grader.base.bits import Digit, DigitSet
from grader.kernel import sets

CombinationSet = int  # a family
TotalSet = int

MOST_DIGITS = 16  # a family takes 2 ** digits bits


class Families:
    """For the digits from 1 to `top`."""

    def __init__(self, top: Digit) -> None:
        self.top = sets.as_index(top, MOST_DIGITS + 1)
        self._tabulate((1 << (1 << top)) - 1)

    def _tabulate(self, every: CombinationSet) -> None:
        self.by_total: list[CombinationSet] = sets.zeros(self.top * (self.top + 1) // 2 + 1)
        self._lacking: list[CombinationSet] = sets.zeros(self.top + 1)
        self.by_total[0] = 1  # the empty combination
        for digit in range(1, self.top + 1):
            for total in range(sets.length(self.by_total) - 1, digit - 1, -1):
                self.by_total[total] |= self.by_total[total - digit] << _shift(digit)
            lacking = every // ((1 << sets.to_int(_shift(digit))) + 1)
            self._lacking[digit] = sets.as_family(lacking, 1 << self.top)

    def fill(self, options: list[DigitSet], start: CombinationSet) -> list[CombinationSet]:
        """The combinations that can have been used before each cell, and after the last."""
        stages = sets.zeros(sets.length(options) + 1)
        stages[0] = start
        for place in range(sets.length(options)):
            for digit in sets.digits_in(options[place]):
                stages[place + 1] |= (stages[place] & self._lacking[digit]) << _shift(digit)
        return stages

    def trace_back(
        self, options: list[DigitSet], stages: list[CombinationSet], goal: CombinationSet
    ) -> CombinationSet:
        """Keeps the digits that lead to one of the goal's combinations, and gives their starts."""
        for place in range(sets.length(options) - 1, -1, -1):
            sources = 0
            for digit in sets.digits_in(options[place]):
                source = goal >> _shift(digit)
                source &= self._lacking[digit]
                source &= stages[place]
                if source:
                    sources |= source
                else:
                    options[place] ^= 1 << digit
            goal = sources
        return goal & stages[0]

    def keep_within(self, options: list[DigitSet], goal: CombinationSet) -> bool:
        """Keeps the digits with which the cells hold one of these combinations, if any can."""
        stages = self.fill(options, self.by_total[0])
        return self.trace_back(options, stages, goal).bit_length() > 0


def _shift(digit: Digit) -> int:
    """How far a combination's bit moves when it gains this digit."""
    return 1 << digit - 1


_FAMILIES: dict[Digit, Families] = {}


def families_for(digits: DigitSet) -> Families:
    top = max(sets.highest(digits), 9)
    if top not in _FAMILIES:
        _FAMILIES[top] = Families(top)
    return _FAMILIES[top]


def pool_of(options: list[DigitSet]) -> DigitSet:
    pool = 0
    for digits in options:
        pool |= digits
    return pool


def is_exact(pool: DigitSet) -> bool:
    return pool >> MOST_DIGITS <= 1


def totals_of(options: list[DigitSet]) -> TotalSet:
    """What different digits in these cells can add up to. Past 16 digits it may say too much."""
    count, pool = sets.length(options), pool_of(options)
    totals = 0
    if count == 1:
        totals = pool
    elif count == 2:
        sums = 0
        for digit in sets.digits_in(options[0]):
            sums |= (options[1] & ~(1 << digit)) << digit
        totals = sums
    elif count <= sets.count(pool) and is_exact(pool):
        families = families_for(pool)
        stages = families.fill(options, families.by_total[0])
        for total in range(_least(pool, count), _most(pool, count) + 1):
            if families.by_total[total] & stages[count]:
                totals |= sets.bit(total)
    elif count <= sets.count(pool):
        totals = _rough_totals(_without_settled(options))
    return totals


def keep_making(options: list[DigitSet], totals: TotalSet) -> None:
    """Keeps the digits with which these cells, all different, can make one of the totals."""
    count, pool = sets.length(options), pool_of(options)
    if count == 1:
        options[0] = totals & options[0]
    elif count == 2:
        seconds = 0
        for digit in sets.digits_in(options[0]):
            partners = totals >> digit & (options[1] & ~(1 << digit))
            seconds |= partners
            if not partners:
                options[0] ^= 1 << digit
        options[1] = seconds
    elif is_exact(pool):
        families, goal = families_for(pool), 0
        for total in sets.each(totals):
            if total < sets.length(families.by_total):
                goal |= families.by_total[total]
        families.keep_within(options, goal)
    else:
        _keep_roughly(options, totals)


def _least(pool: DigitSet, count: int) -> int:
    total = 0
    for _ in range(count):
        total += sets.lowest(pool)
        pool &= pool - 1
    return total


def _most(pool: DigitSet, count: int) -> int:
    total = 0
    for _ in range(count):
        total += sets.highest(pool)
        pool ^= 1 << sets.highest(pool)
    return total


def _rough_totals(options: list[DigitSet]) -> TotalSet:
    """As if digits could repeat, but within the bounds for those that cannot."""
    count, pool = sets.length(options), pool_of(options)
    reached = 1
    for digits in options:
        after = 0
        for digit in sets.digits_in(digits):
            after |= reached << digit
        reached = after
    totals = 0
    if count <= sets.count(pool):
        for total in range(_least(pool, count), _most(pool, count) + 1):
            if reached >> total & 1:
                totals |= sets.bit(total)
    return totals


def _keep_roughly(options: list[DigitSet], totals: TotalSet) -> None:
    left = _without_settled(options)
    for place in range(sets.length(left)):
        rest: list[DigitSet] = sets.new_list()
        for other in range(sets.length(left)):
            if other != place:
                rest.append(left[other])
        others = totals_of(rest)
        options[place] = 0
        for digit in sets.digits_in(left[place]):
            if others << digit & totals:
                options[place] |= 1 << digit


def _without_settled(options: list[DigitSet]) -> list[DigitSet]:
    left, taken = sets.zeros(sets.length(options)), 0
    for digits in options:
        if sets.count(digits) == 1:
            if digits & taken:
                return left
            taken |= digits
    for place in range(sets.length(options)):
        left[place] = options[place] if sets.count(options[place]) == 1 else options[place] & ~taken
    return left


def as_options(options: Sequence[DigitSet]) -> list[DigitSet]:
    """A checked copy of Python's digit sets."""
    copy = sets.as_numbers(options, 1 << 26)
    if pool_of(copy) & 1:
        raise ValueError("0 is not a digit")
    return copy


def reachable(options: Sequence[DigitSet]) -> TotalSet:
    """`totals_of`, for Python to call."""
    copy = as_options(options)
    return sets.to_int(totals_of(copy))


def making(options: Sequence[DigitSet], totals: TotalSet) -> tuple[DigitSet, ...]:
    """`keep_making`, for Python to call."""
    kept, wanted = as_options(options), sets.as_cells(totals, 1024)
    keep_making(kept, wanted)
    return tuple(sets.to_list(kept))


def shared_out(
    inside: Sequence[DigitSet], outside: Sequence[DigitSet], total: int
) -> tuple[Sequence[DigitSet], Sequence[DigitSet]]:
    """The digits left to two lists of cells that all differ, if the first makes the total."""
    inner, outer = as_options(inside), as_options(outside)
    sets.as_index(sets.highest(pool_of(inner) | pool_of(outer) | 1), MOST_DIGITS + 1)
    families, start = families_for(pool_of(inner) | pool_of(outer)), 0
    before = families.fill(inner, families.by_total[0])
    if 0 <= total < sets.length(families.by_total):
        start = before[sets.length(inner)] & families.by_total[total]
    after = families.fill(outer, start)
    fillings = families.trace_back(outer, after, after[sets.length(outer)])
    families.trace_back(inner, before, fillings)
    return sets.to_list(inner), sets.to_list(outer)
