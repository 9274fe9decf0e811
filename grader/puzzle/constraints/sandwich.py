"""The digits between the smallest and the largest of a line add up to a total."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations

from attrs import frozen

from grader.base.bits import DigitSet, digit_range
from grader.base.caches import Memo
from grader.puzzle.clauses import Constraint
from grader.puzzle.constraints.combinations import by_total, fill, trace_back
from grader.puzzle.constraints.sums import Options, making

_EXACT_UP_TO = 9  # on longer lines, the filling is worked out apart from the cells outside


@frozen(cache_hash=True)
class Sandwich(Constraint):
    """`cells` is a whole line, in order. Its *crusts* are 1 and the largest digit."""

    total: int

    @property
    def gaps(self) -> tuple[int, ...]:
        """How many cells may lie between the crusts, going by the total alone."""
        return _gaps(self.total, len(self.cells))

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[self.total, tuple(options)]

    def placements(self, options: Sequence[DigitSet]) -> list[Options]:
        """For each way to place the crusts, the digits that the cells can then hold."""
        return list(_placements(self.total, tuple(options)))


@lru_cache(maxsize=256)
def _gaps(total: int, size: int) -> tuple[int, ...]:
    digits = range(2, size)
    counts = range(size - 1)
    return tuple(n for n in counts if sum(digits[:n]) <= total <= sum(digits[::-1][:n]))


def _narrow(key: tuple[int, Options]) -> Options:
    total, options = key
    kept = [0] * len(options)
    for placement in _placements(total, options):
        kept = [a | b for a, b in zip(kept, placement, strict=True)]
    return tuple(kept)


def _placements(total: int, options: Options) -> Iterator[Options]:
    size, gaps = len(options), _gaps(total, len(options))
    plain = tuple(digits & digit_range(2, size - 1) for digits in options)
    for low, high in permutations(range(size), 2):
        if options[low] & 1 << 1 and options[high] & 1 << size and abs(low - high) - 1 in gaps:
            start, end = sorted((low, high))
            inside, outside = _split[
                total, plain[start + 1 : end], plain[:start] + plain[end + 1 :]
            ]
            first, last = (1 << 1, 1 << size) if low < high else (1 << size, 1 << 1)
            if all(inside) and all(outside):
                yield (*outside[:start], first, *inside, last, *outside[start:])


def _share_out(key: tuple[int, Options, Options]) -> tuple[Sequence[DigitSet], Sequence[DigitSet]]:
    """The digits left to the filling and to the cells outside the crusts."""
    total, inside, outside = key
    top = len(inside) + len(outside) + 1
    if top >= _EXACT_UP_TO:
        return making((inside, 1 << total)), outside
    inner = fill(inside, top)
    outer = fill(outside, top, inner[-1] & by_total(top)[total])
    kept_outside, fillings = trace_back(outside, top, outer, outer[-1])
    return trace_back(inside, top, inner, fillings)[0], kept_outside


_narrowed = Memo(_narrow, 16_384)
_split = Memo(_share_out, 16_384)
