"""The digits on a line lie strictly between those at its ends."""

from collections.abc import Sequence
from itertools import product

from attrs import frozen

from grader.base.bits import DigitSet, digit_range, digits_in
from grader.base.caches import Memo
from grader.puzzle.clauses import Constraint


@frozen(cache_hash=True)
class Between(Constraint):
    """The first and last of `cells` are the ends."""

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[tuple(options)]


def _narrow(options: tuple[DigitSet, ...]) -> tuple[DigitSet, ...]:
    first, *line, last = options
    firsts = lasts = inside = 0
    for a, b in product(digits_in(first), digits_in(last)):
        gap = digit_range(min(a, b) + 1, max(a, b) - 1)
        if all(digits & gap for digits in line):
            firsts |= 1 << a
            lasts |= 1 << b
            inside |= gap
    return (firsts, *(digits & inside for digits in line), lasts)


_narrowed = Memo(_narrow)
