"""Which known totals keep a cell from its least or its greatest candidate.

Bound 2n is the least of unknown n, and 2n + 1 its greatest. A bound is *reached* by a point that
meets every row. If there is none, some rows cancel out, and they are an argument.
"""

from collections.abc import Sequence
from typing import NamedTuple

from grader.kernel import sets
from grader.toolkit import Cell, DigitSet, check_time

from . import extremes
from .cuts import FOR_A_BOUND, GroupLimits
from .nearest import Nearest
from .rows import Inequalities, Point

Terms = Sequence[tuple[Cell, int]]  # cells and their weights
Fact = tuple[Terms, int]  # and what they come to: exactly for a total, at least for a limit

FOR_A_TOTAL, FOR_A_LIMIT = 3, 4  # the work of taking each in
_STEPS_FOR_AN_UNKNOWN = 12  # and then a search gives up
_SLIGHT = 1e-6
_GIVE = 0.01  # in a total. A point then moves along the totals, and seldom has to be held by one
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
    def __init__(
        self,
        cells: Sequence[Cell],
        values: Sequence[int],
        options: Sequence[DigitSet],
        totals: Sequence[Fact],
        groups: Sequence[Sequence[int]],
    ) -> None:
        """The unknowns are these cells. `values` is what each digit counts for."""
        self._size, self._rows = len(cells), Inequalities()
        self._cells = sets.as_numbers(cells, len(options))
        self._cuts = GroupLimits(self._rows, groups, self._size)
        self._order = sets.as_numbers(sorted(range(1, len(values)), key=values.__getitem__), 31)
        self._cuts.values = sets.as_numbers(sorted(values[1:]), 31)
        self._nearest = Nearest(self._rows, self._size)
        self._lay_out(sets.as_numbers(options, 1 << 31), totals)

    def _lay_out(self, options: list[DigitSet], totals: Sequence[Fact]) -> None:
        size, values = self._size, self._cuts.values
        self._numbers, self._known = (
            sets.zeros(sets.length(options)),
            sets.zeros(sets.length(options)),
        )
        for cell in range(sets.length(options)):
            ranks = extremes.ranked(options[cell], self._order)
            self._numbers[cell], self._known[cell] = -1, values[sets.lowest(ranks)] if ranks else 0
        for n in range(size):
            self._numbers[self._cells[n]] = n
            ranks, total = extremes.ranked(options[self._cells[n]], self._order), 0.0
            for rank in sets.digits_in(ranks):
                total += values[rank]
            self._nearest.point[n] = total / max(sets.count(ranks), 1)
        self._facts: list[int] = sets.new_list()  # which each total's row is
        for number, (terms, exactly) in enumerate(totals):
            if self._add(terms, exactly, 1, FOR_A_TOTAL):
                self._add(terms, exactly, -1, FOR_A_TOTAL)
                self._nearest.pin(self._rows.count - 2, self._give)
                self._facts.append(number)
        self._totals, self._bounds = len(totals), self._rows.count
        self._middle: Point = sets.zeros(size)  # type: ignore[assignment]
        sets.add_times(self._middle, self._nearest.point, 1.0)
        self._first = 0  # of the rows that a search must heed

    def _add(self, terms: Terms, least: int, sign: int, work: int) -> bool:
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

    def narrow(self, options: Sequence[DigitSet], limits: Sequence[Fact], leeway: float) -> None:
        """Takes up a position. Its cells must be as sure or unsure as they were at first."""
        rows, cuts, digits = self._rows, self._cuts, sets.as_numbers(options, 1 << 31)
        sets.as_index(sets.length(self._numbers), sets.length(digits) + 1)
        rows.keep(self._bounds)
        rows.leeway = leeway
        for n in range(self._size):
            ranks = extremes.ranked(digits[self._cells[n]], self._order)
            sets.as_index(0, ranks)
            cuts.options[n] = ranks
            rows.add_term(n, 1)
            rows.add(cuts.values[sets.lowest(ranks)], FOR_A_BOUND)
            rows.add_term(n, -1)
            rows.add(-cuts.values[sets.highest(ranks)], FOR_A_BOUND)
        for terms, least in limits:
            sets.as_index(0, self._add(terms, least, 1, FOR_A_LIMIT))
        self._listed = rows.count

    def _approach(self, bound: int) -> int:
        rows, cuts, nearest, first = self._rows, self._cuts, self._nearest, self._first
        rows.keep(self._listed)
        rows.add_term(bound >> 1, 1 if bound & 1 else -1)
        rows.add(-int(rows.leasts[self._bounds + bound]), 0)
        nearest.start(self._middle)
        self._broken = self._listed
        for _ in range(_STEPS_FOR_AN_UNKNOWN * self._size):
            if not nearest.meet(self._broken):
                return _BLOCKED
            self._broken = rows.worst(nearest.point, first)
            if self._broken < 0:
                before = rows.count
                for group in range(sets.length(cuts.groups)):
                    cuts.add_broken(group, nearest.point)
                self._broken = rows.worst(nearest.point, before)
                if self._broken < 0:
                    return _MET
        return _GIVEN_UP


class Arguer(Programme):
    """Its totals are loosened like any row, so that each counts as work."""

    def _lay_out(self, options: list[DigitSet], totals: Sequence[Fact]) -> None:
        self._give = _GIVE
        Programme._lay_out(self, options, totals)

    def blocking(self, bound: int, leeway: float) -> Blocking | None:
        """Inequalities that cancel out to show that a bound cannot be reached, even with this leeway."""
        check_time()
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
    """It keeps the totals exact, which is far quicker, and so may miss a bound that can be reached.

    It remembers the points that reached each bound, as most still do in the next position.
    """

    def _lay_out(self, options: list[DigitSet], totals: Sequence[Fact]) -> None:
        self._give = 0.0
        Programme._lay_out(self, options, totals)
        self._first = self._bounds
        self._points: list[Point] = sets.new_lists(0)
        self._sifted = sets.zeros(self._size)  # the options that the points were held against

    def narrow(self, options: Sequence[DigitSet], limits: Sequence[Fact], leeway: float) -> None:
        """Keeps the points that still meet every row and reach a bound."""
        Programme.narrow(self, options, limits, leeway)
        rows, cuts, points = self._rows, self._cuts, self._points
        touched: list[int] = sets.new_list()
        for group in range(sets.length(cuts.groups)):
            for n in cuts.groups[group]:
                if self._sifted[n] != cuts.options[n]:
                    touched.append(group)
                    break
        for n in range(self._size):
            self._sifted[n] = cuts.options[n]
        self._points, self._reached, self._weight = sets.new_lists(0), sets.zeros(2 * self._size), 3
        for point in points:
            if rows.worst(point, self._bounds) < 0:
                for group in touched:
                    cuts.add_broken(group, point)
                if rows.count == self._listed:
                    self._note(point)
                rows.keep(self._listed)

    def _note(self, point: Point) -> None:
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
        check_time()
        if self._approach(bound) != _MET:
            return False
        point: Point = sets.zeros(self._size)  # type: ignore[assignment]
        sets.add_times(point, self._nearest.point, 1.0)
        self._note(point)
        self._weight += 1  # the mean of such points lies well inside the rows
        for n in range(self._size):
            self._middle[n] += (point[n] - self._middle[n]) / self._weight
        return True

    def reaches_all(self) -> bool:
        bound = 2 * self._size - 1
        while bound >= 0 and self.reaches(bound):
            bound -= 1
        return bound < 0
