"""The least total that some cells can make if their digits all differ."""

from collections.abc import Sequence

from grader.kernel import sets
from grader.toolkit import DigitSet


def _seat(digit: int, options: list[DigitSet], held: list[int], tried: list[int]) -> bool:
    """Finds a cell for one more digit, moving the others along if it must."""
    for cell in range(sets.length(options)):
        if options[cell] >> digit & 1 and not tried[0] >> cell & 1:
            tried[0] |= 1 << cell
            if not held[cell] or _seat(held[cell], options, held, tried):
                held[cell] = digit
                return True
    return False


def cheapest(options: list[DigitSet], order: list[int]) -> DigitSet:
    """A digit for each cell, as early in `order` as can be; none if there is no way.

    Taking each digit that still fits gives the least total for any values that rise along `order`.
    """
    held, tried, chosen = sets.zeros(sets.length(options)), sets.zeros(1), 0
    for digit in order:
        tried[0] = 0
        if _seat(digit, options, held, tried):
            chosen |= 1 << digit
            if sets.count(chosen) == sets.length(options):
                return chosen
    return 0


def cheapest_digits(options: Sequence[DigitSet], order: Sequence[int]) -> DigitSet:
    """`cheapest`, for Python."""
    cells = sets.as_numbers(options, 1 << 31)
    sets.as_index(sets.length(cells), 31)
    return cheapest(cells, sets.as_numbers(order, 31))
