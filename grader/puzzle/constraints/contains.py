"""Some digits must appear among a few cells: a quadruple."""

from collections.abc import Sequence

from attrs import frozen

from grader.base.bits import Digit, DigitSet, bitset, digits_in
from grader.base.caches import Memo
from grader.puzzle.clauses import Constraint

_Needs = tuple[tuple[Digit, ...], tuple[DigitSet, ...]]


@frozen(cache_hash=True)
class Contains(Constraint):
    """A digit that is listed twice must appear twice."""

    digits: tuple[Digit, ...]

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[self.digits, tuple(options)]


def _narrow(key: _Needs) -> tuple[DigitSet, ...]:
    needed, options = key
    kept = []
    for index, digits in enumerate(options):
        others = options[:index] + options[index + 1 :]
        kept.append(bitset(d for d in digits_in(digits) if _fit[_less(needed, d), others]))
    return tuple(kept)


def _less(needed: tuple[Digit, ...], digit: Digit) -> tuple[Digit, ...]:
    if digit not in needed:
        return needed
    index = needed.index(digit)
    return needed[:index] + needed[index + 1 :]


def _can_fit(key: _Needs) -> bool:
    """Whether each needed digit can have a cell to itself."""
    needed, options = key
    return not needed or any(
        digits >> needed[0] & 1 and _fit[needed[1:], options[:index] + options[index + 1 :]]
        for index, digits in enumerate(options)
    )


_narrowed = Memo(_narrow)
_fit: Memo[_Needs, bool] = Memo(_can_fit)
