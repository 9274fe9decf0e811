"""Which known totals keep a cell from its least or its greatest candidate.

Bound 2n is the least of unknown n, and 2n + 1 its greatest. A bound is *reached* by a point that
meets every row. If there is none, some rows cancel out, and they are an argument.
"""

from collections.abc import Sequence
from typing import NamedTuple

from grader.kernel import sets
from grader.toolkit import Cell, DigitSet, check_time

from . import extremes
from .group_limits import FOR_A_BOUND, GroupLimits
from .inequalities import Inequalities, Point
from .nearest import Nearest

Weighted = Sequence[tuple[Cell, int]]  # cells and their weights
Known = tuple[Weighted, int]  # and what they come to: exactly for a total, at least for a limit

FOR_A_TOTAL, FOR_A_LIMIT = 3, 4  # the work of taking each in
_GIVE = 0.01  # in a total. A point then moves along the totals, and is seldom held by one
_STEPS_FOR_AN_UNKNOWN = 12  # and then a search gives up
_SLIGHT = 1e-6
_MET, _BLOCKED, _GIVEN_UP = 0, 1, 2


class Multiplier(NamedTuple):
    """A row, taken so many times. Unless it is a total or a limit, it bounds the cells' sum."""

    fact: int | None  # counting the totals, and then the limits
    cells: tuple[Cell, ...]
    times: float


class Blocking(NamedTuple):
    multipliers: list[Multiplier]
    gain: float  # for each unit of work


class Programme:
    """Its rows are two for each total, then the bounds, the limits, and those of one search."""

    def __init__(
        self,
        cells: Sequence[Cell],
        values: Sequence[int],
        options: Sequence[DigitSet],
        totals: Sequence[Known],
        groups: Sequence[Sequence[int]],
    ) -> None:
        """The unknowns are these cells. `values` is what each digit counts for."""
        self._size, self._rows = len(cells), Inequalities()
        self._cells = sets.as_numbers(cells, len(options))
        self._groups = GroupLimits(self._rows, groups, self._size)
        self._order = sets.as_numbers(sorted(range(1, len(values)), key=values.__getitem__), 31)
        self._groups.values = sets.as_numbers(sorted(values[1:]), 31)
        self._nearest = Nearest(self._rows, self._size)
        self._number(sets.as_numbers(options, 1 << 31))
        self._add_totals(totals, _GIVE)
        self.narrow(options, [])

    def _number(self, options: list[DigitSet]) -> None:
        """Each unknown starts at the mean of its digits. The other cells are known."""
        values, count = self._groups.values, sets.length(options)
        self._numbers, self._known = sets.zeros(count), sets.zeros(count)
        for cell in range(count):
            ranks = extremes.ranked(options[cell], self._order)
            self._numbers[cell], self._known[cell] = -1, values[sets.lowest(ranks)] if ranks else 0
        for n in range(self._size):
            self._numbers[self._cells[n]] = n
            ranks, total = extremes.ranked(options[self._cells[n]], self._order), 0.0
            for rank in sets.digits_in(ranks):
                total += values[rank]
            self._nearest.point[n] = total / max(sets.count(ranks), 1)

    def _add_totals(self, totals: Sequence[Known], give: float) -> None:
        self._facts: list[int] = sets.new_list()  # which total each two rows are
        for number, (terms, exactly) in enumerate(totals):
            if self._add(terms, exactly, 1, FOR_A_TOTAL):
                self._add(terms, exactly, -1, FOR_A_TOTAL)
                self._nearest.pin(self._rows.count - 2, give)
                self._facts.append(number)
        self._totals, self._bounds = len(totals), self._rows.count
        self._middle = self._nearest.noted()

    def _add(self, terms: Weighted, least: int, sign: int, work: int) -> bool:
        """Unless all its cells are known."""
        is_open = False
        for cell, weight in terms:
            if self._numbers[sets.as_index(cell, sets.length(self._numbers))] < 0:
                least -= weight * self._known[cell]
            else:
                self._rows.add_term(self._numbers[cell], sign * weight)
                is_open = True
        if is_open:
            self._rows.add(sign * least, work)
        return is_open

    def narrow(self, options: Sequence[DigitSet], limits: Sequence[Known]) -> None:
        """Takes up a position, in which the known cells are as they were."""
        rows, groups, digits = self._rows, self._groups, sets.as_numbers(options, 1 << 31)
        sets.as_index(sets.length(self._numbers), sets.length(digits) + 1)
        rows.keep(self._bounds)
        for n in range(self._size):
            groups.options[n] = ranks = extremes.ranked(digits[self._cells[n]], self._order)
            if not ranks:
                raise ValueError("an unknown has no digits")
            rows.add_term(n, 1)
            rows.add(groups.values[sets.lowest(ranks)], FOR_A_BOUND)
            rows.add_term(n, -1)
            rows.add(-groups.values[sets.highest(ranks)], FOR_A_BOUND)
        for terms, least in limits:
            if not self._add(terms, least, 1, FOR_A_LIMIT):
                raise ValueError("a limit has no unknowns")
        self._listed = rows.count

    def _approach(self, bound: int) -> int:
        """Takes an unknown to its bound, and then mends the rows that this breaks."""
        check_time()
        rows, groups, nearest = self._rows, self._groups, self._nearest
        rows.keep(self._listed)
        rows.add_term(bound >> 1, 1 if bound & 1 else -1)
        rows.add(-int(rows.leasts[self._bounds + bound]), 0)
        nearest.start(self._middle)
        self._broken = self._listed
        for _ in range(_STEPS_FOR_AN_UNKNOWN * self._size):
            if not nearest.meet(self._broken):
                return _BLOCKED
            self._broken = self._next_broken()
            if self._broken < 0:
                before = rows.count
                for group in range(sets.length(groups.cells)):
                    groups.add_broken(group, nearest.point)
                self._broken = rows.worst(nearest.point, before)
                if self._broken < 0:
                    return _MET
        return _GIVEN_UP

    def _next_broken(self) -> int:
        return self._rows.worst(self._nearest.point, 0)

    def blocking(self, bound: int, leeway: float) -> Blocking | None:
        """Rows that cancel out to show that a bound cannot be reached, even with this leeway."""
        rows, nearest = self._rows, self._nearest
        rows.leeway = leeway
        if self._approach(sets.as_index(bound, 2 * self._size)) != _BLOCKED:
            return None
        found, gain, work = [], 0.0, 0.0
        for n in range(nearest.count + 1):
            row = nearest.held[n] if n < nearest.count else self._broken
            times = -nearest.shares[n] if n < nearest.count else 1.0
            if times > _SLIGHT:
                found.append(self._described(row, times))
                gain += times * rows.leasts[row]
                work += times * rows.works[row]
        return Blocking(found, gain / work) if work else None

    def _described(self, row: int, times: float) -> Multiplier:
        rows, limits = self._rows, self._bounds + 2 * self._size
        if row < self._bounds:
            return Multiplier(self._facts[row // 2], (), -times if row & 1 else times)
        if limits <= row < self._listed:
            return Multiplier(self._totals + row - limits, (), times)
        cells = []
        for term in range(rows.starts[row], rows.starts[row + 1]):
            cells.append(self._cells[rows.unknowns[term]])
        return Multiplier(None, tuple(cells), times * rows.weights[rows.starts[row]])


class Sieve(Programme):
    """Quickly passes most of the bounds that can be reached. It has no say in what is found.

    Its rows have no leeway. It keeps the points that it finds, as most serve the next position.
    """

    def _add_totals(self, totals: Sequence[Known], give: float) -> None:
        Programme._add_totals(self, totals, 0)
        self._points: list[Point] = sets.new_lists(0)
        self._sifted = sets.zeros(self._size)  # the options that the points were held against

    def narrow(self, options: Sequence[DigitSet], limits: Sequence[Known]) -> None:
        Programme.narrow(self, options, limits)
        rows, groups, points = self._rows, self._groups, self._points
        groups.find_rooms()
        touched: list[int] = sets.new_list()
        for group in range(sets.length(groups.cells)):
            for n in groups.cells[group]:
                if self._sifted[n] != groups.options[n]:
                    touched.append(group)
                    break
        for n in range(self._size):
            self._sifted[n] = groups.options[n]
        self._points, self._reached, self._weight = sets.new_lists(0), sets.zeros(2 * self._size), 3
        for point in points:
            if rows.worst(point, self._bounds) < 0:
                for group in touched:
                    groups.add_broken(group, point)
                if rows.count == self._listed:
                    self._keep(point)
                rows.keep(self._listed)

    def _next_broken(self) -> int:
        """The totals always hold. Most often it is a bound, and those are quick to look through."""
        point, leasts, found, most = self._nearest.point, self._rows.leasts, -1, _SLIGHT / 10
        for n in range(self._size):
            row = self._bounds + 2 * n
            under, over = leasts[row] - point[n], leasts[row + 1] + point[n]
            if max(under, over) > most:
                found, most = row + (over > under), max(under, over)
        return found if found >= 0 else self._rows.worst(point, self._bounds + 2 * self._size)

    def _keep(self, point: Point) -> None:
        """If it reaches a bound that no other does."""
        is_new, leasts = False, self._rows.leasts
        for bound in range(2 * self._size):
            value = -point[bound >> 1] if bound & 1 else point[bound >> 1]
            if value < leasts[self._bounds + bound] + _SLIGHT and not self._reached[bound]:
                is_new = self._reached[bound] = True
        if is_new:
            self._points.append(point)

    def reaches(self, bound: int) -> bool:
        if self._reached[sets.as_index(bound, 2 * self._size)]:
            return True
        if self._approach(bound) != _MET:
            return False
        point = self._nearest.noted()
        self._keep(point)
        self._weight += 1  # the mean of such points lies well inside the rows
        for n in range(self._size):
            self._middle[n] += (point[n] - self._middle[n]) / self._weight
        return True

    def reaches_all(self) -> bool:
        bound = 2 * self._size - 1
        while bound >= 0 and self.reaches(bound):
            bound -= 1
        return bound < 0
