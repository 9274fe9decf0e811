"""What a digit counts for: its own value, or else 1 if it is of a certain kind."""

from collections import Counter
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Cell,
    DigitSet,
    Memo,
    bitset,
    digit_range,
    digits_in,
)

from .extremes import cheapest_digits

_FEW = 2


class Measure(NamedTuple):
    size: int
    counted: DigitSet = 0  # none, if digits are added up

    @property
    def values(self) -> list[int]:
        return _values[self]

    def of(self, digits: DigitSet) -> int:
        return (digits & self.counted).bit_count() if self.counted else _totals[digits]

    def split(self, digits: DigitSet) -> list[DigitSet]:
        """A cell's digits, in sets that count alike."""
        if not self.counted:
            return [1 << digit for digit in digits_in(digits)]
        return [own for own in (digits & ~self.counted, digits & self.counted) if own]

    def unsure(self, options: list[DigitSet]) -> list[Cell]:
        """The cells whose digits do not all count alike."""
        if counted := self.counted:
            return [n for n, own in enumerate(options) if own & counted and own & ~counted]
        return [n for n, own in enumerate(options) if own & own - 1]

    def blurred(self, digits: DigitSet) -> DigitSet:
        """A cell's digits, or more where they are too many for their limit to matter to a count."""
        for kind in (
            (self.counted, digit_range(1, self.size) ^ self.counted) if self.counted else ()
        ):
            if (digits & kind).bit_count() > _FEW:
                digits |= kind
        return digits

    def value(self, alike: DigitSet) -> int:
        return self.of(alike & -alike)

    def extreme(self, options: list[DigitSet], sign: int) -> DigitSet:
        """Different digits for these cells that make the least, or with a sign of -1 the most."""
        return cheapest_digits(options, _orders[self, sign])


_values = Memo[Measure, list[int]](lambda own: [own.of(1 << n) for n in range(own.size + 1)])
_orders = Memo[tuple[Measure, int], list[int]](
    lambda key: sorted(range(1, key[0].size + 1), key=key[0].values.__getitem__)[:: key[1]]
)
_totals = Memo[DigitSet, int](lambda digits: sum(digits_in(digits)))


def kinds_of_digit(grid: Grid) -> list[Measure]:
    """Each digit, the lowest few, the highest few, the two ends, the odd ones, and any few that
    are all the candidates of several cells.
    """
    board, size = grid.board, grid.board.size
    kinds = [1 << digit for digit in board.digits]
    for count in range(2, size // 2 + 1):
        kinds += [digit_range(1, count), digit_range(size + 1 - count, size)]
    kinds += [1 << 1 | 1 << size, bitset(board.digits[::2])]
    alike = sorted(Counter(grid.digit_sets).items())
    kinds += [own for own, n in alike if 2 <= own.bit_count() <= min(n - 1, size // 2)]
    return [Measure(size, digits) for digits in dict.fromkeys(kinds)]
