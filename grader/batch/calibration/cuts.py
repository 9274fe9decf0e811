"""Where each grade should start, given puzzles' ratings, efforts and labels.

A grade starts at one rating, or at a lower one with enough effort, and either half may be absent.
The fit counts puzzles on the wrong side, so a wild label costs no more than a near miss. A cut on
effort is blurred, which puts it in the middle of a gap instead of against one puzzle.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from operator import add, sub
from typing import NamedTuple

from grader.solving.grades import Start, reaches

Starts = tuple[Start, ...]

_EFFORTS = sorted({float(f"{10 ** (n / 24):.2g}") for n in range(24, 24 * 6)})  # a tenth apart
_SHARPNESS = 8  # a puzzle with a third more effort than a cut counts as 90% above it
_PRICE = 0.08  # of a more complex start, in puzzles, times the square root of their number


class Point(NamedTuple):
    rating: float
    effort: float
    level: int


class Cuts(NamedTuple):
    starts: tuple[Starts, ...]  # of each grade but the first
    loss: float

    def level_of(self, rating: float, effort: float) -> int:
        reached = (n for n, own in enumerate(self.starts, 1) if reaches(own, rating, effort))
        return max(reached, default=0)


def fit_cuts(points: Sequence[Point], levels: int, use_effort: bool = True) -> Cuts:
    table = _Counts(points, levels, use_effort)
    found: list[Starts] = []
    loss = 0.0
    for level in range(levels - 1, 0, -1):
        above = [start for starts in found for start in starts]
        # Where labels cannot be told apart a grade is squeezed, but the scale must still have it.
        least = min([_EFFORTS[0], *(start.effort for start in above if start.effort)])
        last_resort = len(points), (Start(0, round(least - 0.5, 1)),)
        cost, starts = next(
            (cost, starts)
            for cost, starts in (*sorted(table.choices(level)), last_resort)
            if not use_effort or not all(reaches(above, *start) for start in starts)
        )
        found.insert(0, tuple(start for start in starts if not reaches(above, *start)))
        loss += cost
    return Cuts(tuple(found), loss)


@lru_cache(maxsize=20_000)
def _above(effort: float) -> list[float]:
    """For each possible cut, how far the effort counts as above it, from 0 to 1."""
    return [1 / (1 + (cut / max(effort, 1)) ** _SHARPNESS) for cut in _EFFORTS]


class _Counts:
    """For each rating and label: how many puzzles there are, and how many above each effort."""

    def __init__(self, points: Sequence[Point], levels: int, use_effort: bool) -> None:
        self._ratings = sorted({point.rating for point in points})
        self._price = _PRICE * sqrt(len(points))
        efforts = [point.effort for point in points]
        span = slice(*(bisect_left(_EFFORTS, end(efforts)) for end in (min, max)))
        self._efforts = _EFFORTS[span] if use_effort else []
        self._counts = [[0] * levels for _ in self._ratings]
        self._above = [[[0.0] * len(self._efforts)] * levels for _ in self._ratings]
        for rating, effort, level in points:
            row = bisect_left(self._ratings, rating)
            self._counts[row][level] += 1
            self._above[row][level] = [*map(add, self._above[row][level], _above(effort)[span])]

    def choices(self, level: int) -> Iterator[tuple[float, Starts]]:
        """Each way to start this level, with its best effort, and what it costs."""
        ratings = self._ratings
        harder = [sum(counts[level:]) for counts in self._counts]
        # Running totals by rating: the cost of promoting those puzzles, all or by their effort.
        by_rating = [
            0,
            *accumulate(sum(c) - 2 * n for c, n in zip(self._counts, harder, strict=True)),
        ]
        by_effort = [[0.0] * len(self._efforts)]
        for row in self._above:
            by_effort.append(by_effort[-1])
            for label, above in enumerate(row):
                by_effort[-1] = [*map(add if label < level else sub, by_effort[-1], above)]
        for high in range(1, len(ratings) + 1):
            cost = sum(harder) + by_rating[-1] - by_rating[high]
            outright = tuple(Start(rating) for rating in ratings[high : high + 1])
            if outright:
                yield cost, outright
            for low in range(high if self._efforts else 0):
                costs = [*map(sub, by_effort[high], by_effort[low])]
                least = min(costs)
                start = Start(ratings[low] if low else 0, self._efforts[costs.index(least)])
                yield cost + least + self._price * (bool(low) + len(outright)), (*outright, start)
