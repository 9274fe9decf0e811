"""One quick look that tells whether a house has any subset worth a search.

A *tally* is a wide integer with a byte for every set of digits. A cell scores 10 for each set that
has all its candidates, and 1 for each that has only some. Adding a house's cells scores every set
at once: n digits that pass 10 * n fill n cells, and are candidates in some other.
"""

from functools import reduce
from operator import and_

from grader.toolkit import DigitSet, Memo, digits_in, union

LARGEST_SIZE = 9  # a tally takes 2 ** size bytes

Tally = int

_SETS = range(0, 2 << LARGEST_SIZE, 2)
_PASSED = int.from_bytes(bytes([128]) * len(_SETS))
_HEAD_START = int.from_bytes(bytes([127 - 10 * digits.bit_count() for digits in _SETS]))
_SETS_WITH = Memo[int, Tally](lambda d: int.from_bytes(bytes([own >> d & 1 for own in _SETS])))


def _tally(candidates: DigitSet) -> Tally:
    sets = [_SETS_WITH[digit] for digit in digits_in(candidates)]
    return 9 * reduce(and_, sets) + union(sets)


_tally_of = Memo(_tally).__getitem__


def has_subset(digit_sets: tuple[DigitSet, ...]) -> bool:
    """Whether some of a house's cells use up as many digits, of which another cell has one.

    A hidden subset leaves a naked one in the other cells, so this serves both, of any size.
    """
    return bool(sum(map(_tally_of, filter(None, digit_sets)), _HEAD_START) & _PASSED)
