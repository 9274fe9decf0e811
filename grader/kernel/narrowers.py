"""A constraint's propagator, in the form that compiled code can call."""

from collections.abc import Callable, Sequence

from grader.base.bits import DigitSet
from grader.kernel import combinations, sets

TotalSet = int
Options = tuple[DigitSet, ...]

_MOST_WEIGHT, _MOST_TOTAL = 1 << 20, 1 << 30
_FEWEST_SLOTS, _MOST_KEPT = 16, 16_000
_MIXER = 0x61C88647


class Narrower:
    """For so many cells. This one asks a Python function; its subclasses know the answer."""

    def __init__(self, count: int, function: Callable[[Options], Sequence[DigitSet]]) -> None:
        self.count, self._function = count, function

    def narrow(self, options: list[DigitSet]) -> bool:
        """Takes out the digits that cannot be. True if a second call could take no more."""
        kept = sets.as_numbers(self._function(tuple(sets.to_list(options))), 1 << 32)
        if sets.length(kept) != self.count:
            raise ValueError("a constraint must give a set of digits for each of its cells")
        for place in range(self.count):
            options[place] &= kept[place]
        return False

    def narrowed(self, options: Sequence[DigitSet]) -> Options:
        kept = combinations.as_options(options)
        if sets.length(kept) != self.count:
            raise ValueError(f"there must be {self.count} sets of digits")
        self.narrow(kept)
        return tuple(sets.to_list(kept))


class Remembering(Narrower):
    """Keeps another's latest answers, as a search or a trial asks the same again and again."""

    def __init__(self, narrower: Narrower) -> None:
        self._narrower = narrower
        self.count = self._narrower.count
        self._make_room(_FEWEST_SLOTS)

    def _make_room(self, slots: int) -> None:
        """A slot has a pair for each cell, its digits before and after, and then the result."""
        self._table, self._slots, self._misses = sets.zeros(slots * (self.count + 1)), slots, 0

    def narrow(self, options: list[DigitSet]) -> bool:
        table, mixed, differs = self._table, 0, 0
        for digits in options:
            mixed = (mixed + digits) * _MIXER >> 8 & 0x7FFFFFFF
        start = (mixed >> 12 & self._slots - 1) * (self.count + 1)
        for place in range(self.count):
            differs |= sets.first(table[start + place]) ^ options[place]
        if differs:
            kept = sets.zeros(self.count)
            for place in range(self.count):
                kept[place] = options[place]
            table[start + self.count] = self._narrower.narrow(kept)
            for place in range(self.count):
                table[start + place] = sets.pair(options[place], kept[place])
            self._misses += 1
            if self._misses > self._slots and sets.length(table) < _MOST_KEPT:
                self._make_room(4 * self._slots)
        for place in range(self.count):
            options[place] = sets.second(table[start + place])
        return table[start + self.count] != 0


class SumNarrower(Narrower):
    """The cells come in runs, by their places. A run has one weight and no digit twice."""

    def __init__(self, runs: Sequence[tuple[int, Sequence[int]]], total: int) -> None:
        self.count = sum([len(places) for _, places in runs])
        self._runs = sets.as_number_lists([places for _, places in runs], self.count)
        self._weights: list[int] = sets.new_list()
        for weight, _ in runs:
            self._weights.append(
                sets.as_index(weight + _MOST_WEIGHT, 2 * _MOST_WEIGHT) - _MOST_WEIGHT
            )
        self._total = max(min(total, _MOST_TOTAL), -_MOST_TOTAL)

    def narrow(self, options: list[DigitSet]) -> bool:
        parts: list[list[DigitSet]] = sets.zeros(sets.length(self._runs))  # type: ignore[assignment]
        values = sets.zeros(sets.length(self._runs))
        for run in range(sets.length(self._runs)):
            part = sets.zeros(sets.length(self._runs[run]))
            for n in range(sets.length(part)):
                part[n] = options[self._runs[run][n]]
            parts[run] = part
        is_exact = combinations.is_exact(combinations.pool_of(options))
        is_cage = sets.length(parts) == 1 and self._weights[0] == 1
        if is_cage and is_exact and 0 <= self._total < 1024:
            values[0] = sets.bit(self._total)
        else:
            for run in range(sets.length(parts)):
                values[run] = combinations.totals_of(parts[run])
            keep_balanced(self._weights, values, self._total)
        for run in range(sets.length(self._runs)):
            combinations.keep_making(parts[run], values[run])
            for n in range(sets.length(parts[run])):
                options[self._runs[run][n]] = parts[run][n]
        return is_exact


class RunNarrower(Narrower):
    """Consecutive digits, in any order."""

    def __init__(self, count: int) -> None:
        self.count = sets.as_index(count, 32)

    def narrow(self, options: list[DigitSet]) -> bool:
        pool = combinations.pool_of(options)
        kept, within = sets.zeros(self.count), sets.zeros(self.count)
        for low in sets.digits_in(pool):
            run = (1 << self.count) - 1 << low
            if pool & run == run:
                for place in range(self.count):
                    within[place] = options[place] & run
                total = sets.bit(self.count * (2 * low + self.count - 1) // 2)
                combinations.keep_making(within, total)
                for place in range(self.count):
                    kept[place] |= within[place]
        for place in range(self.count):
            options[place] = kept[place]
        return combinations.is_exact(pool)


def keep_balanced(weights: list[int], values: list[TotalSet], total: int) -> None:
    """Keeps those of each term's values with which the weighted sum can come to the total."""
    count, zero = sets.length(weights), 0
    for term in range(count):
        if weights[term] < 0:
            zero -= weights[term] * values[term].bit_length()
    stages = sets.zeros(count + 1)  # the sums so far, counted from `zero`
    stages[0] = sets.bit(zero)
    for term in range(count):
        for value in sets.each(values[term]):
            stages[term + 1] |= _moved(stages[term], weights[term] * value)
    goal = 0
    if total + zero >= 0 and stages[count] >> total + zero & 1:
        goal = sets.bit(total + zero)
    for term in range(count - 1, -1, -1):
        sources = 0
        for value in sets.each(values[term]):
            source = _moved(goal, -weights[term] * value) & stages[term]
            if source:
                sources |= source
            else:
                values[term] ^= sets.bit(value)
        goal = sources


def _moved(sums: TotalSet, by: int) -> TotalSet:
    if by >= 0:
        return sums << by
    moved = sums >> -by
    return moved  # noqa: RET504  (compiled, the assignment is what does the shift)


def balanced(terms: Sequence[TotalSet], total: int) -> list[TotalSet]:
    """Of each term's values, those with which their sum can come to the total."""
    values = sets.as_cell_sets(terms, 1024)
    weights = sets.as_numbers([1] * len(terms), 2)
    keep_balanced(weights, values, total)
    return sets.to_list(values)
