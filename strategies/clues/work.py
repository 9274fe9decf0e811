"""What a step asks of a person, as one number: its `length`, which a scale can cut on.

The weights are a judgement, which docs/variant-grades.md sets out.
"""

from collections.abc import Iterable, Iterator
from math import factorial, prod

from grader import Grid
from grader.toolkit import Constraint, DigitSet, Finding, Memo, Run, Sum, highest, union

from .clue import Premise, open_cells

ANY_WORK = 1_000_000


def within(most_work: int, findings: Iterable[Finding]) -> Iterator[Finding]:
    return (finding for finding in findings if finding.length <= most_work)


def work_of(grid: Grid, clue: Premise) -> int:
    """To arrive at a clue, and to go through its combinations."""
    return clue.work(grid) + (listing_work(grid, clue.constraint) if clue.constraint else 0)


def listing_work(grid: Grid, constraint: Constraint) -> int:
    """The open cells, times the combinations to think of."""
    options = [grid.digit_sets[cell] for cell in open_cells(grid, constraint.cells)]
    count, pool = len(options), union(options)
    if count < 2:
        return count
    if isinstance(constraint, Sum) and constraint.kind == "cage":
        left = constraint.total - sum(grid.values[cell] for cell in constraint.cells)
        return count * max(_ways_to_make[pool, count, left], 1)
    if isinstance(constraint, Run):
        return count * max(pool.bit_count() - count + 1, 1)
    # About one choice of digits in `size` meets a clue, and their order is not counted.
    choices = prod(map(int.bit_count, options)) // (factorial(count) * grid.board.size)
    return count * max(choices, count - 1)


def _count(key: tuple[DigitSet, int, int]) -> int:
    pool, count, total = key
    if not count or not pool or total <= 0:
        return count == total == 0
    digit = highest(pool)
    rest = pool ^ 1 << digit
    return _ways_to_make[rest, count, total] + _ways_to_make[rest, count - 1, total - digit]


_ways_to_make: Memo[tuple[DigitSet, int, int], int] = Memo(_count, 65_536)
