"""Different digits that form an unbroken run, in any order: a renban line."""

from collections.abc import Sequence

from attrs import frozen

from grader.base.bits import DigitSet, digit_range, highest, union
from grader.base.caches import Memo
from grader.puzzle.clauses import Constraint
from grader.puzzle.constraints.sums import Options, making


@frozen(cache_hash=True)
class Run(Constraint):
    """The rule adds the no-repeat House itself."""

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[tuple(options)]


def _narrow(options: Options) -> Options:
    count, kept = len(options), [0] * len(options)
    for low in range(1, highest(union(options)) - count + 2):
        run = digit_range(low, low + count - 1)
        within = tuple([digits & run for digits in options])
        if all(within) and union(within) == run:
            fitted = making((within, 1 << count * (2 * low + count - 1) // 2))
            kept = [a | b for a, b in zip(kept, fitted, strict=True)]
    return tuple(kept)


_narrowed = Memo(_narrow)
