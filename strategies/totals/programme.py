"""Which known totals keep a cell from its least or its greatest candidate.

Every row is loosened by its work, so that the argument found is the one that gains most for what it
asks of a reader. Sets of cells that see each other are too many to list: each becomes a row when
the search breaks it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from grader.kernel import sets
from grader.toolkit import DigitSet, check_time

from . import extremes
from .simplex import Simplex

Row = tuple[tuple[int, ...], tuple[int, ...], int, int]  # unknowns, weights, least total, work

_FOR_A_BOUND = FOR_A_BOUND = 2  # the work of a cell's bound, and one more for each further cell
_TRIES_TO_START = 6


class Multiplier(NamedTuple):
    """A row, taken `top / bottom` times. Unless it was given, it limits some unknowns' sum."""

    given: int | None
    unknowns: tuple[int, ...]
    sign: int
    top: int
    bottom: int


class Programme:
    def __init__(
        self,
        options: Sequence[DigitSet],
        values: Sequence[int],
        rows: Sequence[Row],
        groups: Sequence[Sequence[int]],
        worth: int,
    ) -> None:
        """`values` is what each digit counts for. A gain of 1 is `worth` so much work."""
        self._options = sets.as_numbers(options, 1 << 31)
        self._values = sets.as_numbers(values, 1 << 31)
        self._groups = sets.as_number_lists(groups, len(options))
        self._worth = worth
        rising = sorted(range(1, len(values)), key=values.__getitem__)
        self._orders = sets.as_number_lists([rising, rising[::-1]], 31)
        self._totals: dict[int, int] = sets.new_dict()
        self._ends: list[int] = sets.new_list()  # each bound, before it is loosened
        lows, highs, means = [], [], []
        for digits in options:
            own = [values[digit] for digit in rising if digits >> digit & 1]
            self._ends.append(worth * own[0])
            self._ends.append(worth * own[len(own) - 1])
            means.append(worth * sum(own) // len(own))
            lows.append(worth * own[0] - FOR_A_BOUND)
            highs.append(worth * own[len(own) - 1] + FOR_A_BOUND)
        self.simplex = Simplex(lows, highs)
        for unknowns, weights, least, work in rows:
            self.simplex.add(unknowns, weights, worth * least - work)
        self._rows = self.simplex.count
        self._reached: list[int] = sets.zeros(2 * len(options))
        # The mean of the corners found so far lies well inside the rows.
        self._sums = sets.as_numbers(means, 1 << 31)
        self._corners = 1
        for _ in range(_TRIES_TO_START):
            is_met = self._approach(-1)
            if not self.simplex.is_exact:
                break
            self._sums, self._corners = sets.zeros(len(options)), 0
            self._note_corner(is_met)
            if is_met:
                break

    def blocking(self, bound: int) -> list[Multiplier]:
        """Rows that cancel out to show that a bound cannot be reached. `Simplex` numbers them."""
        simplex = self.simplex
        if self._reached[sets.as_index(bound, 2 * simplex.size)]:
            return []
        if self._approach(bound):
            self._note_corner(True)
        if not (simplex.is_exact and simplex.is_off(_FOR_A_BOUND)):
            return []
        return self._described([(bound ^ 1, 1, 1), *simplex.multipliers()])

    def _approach(self, bound: int) -> bool:
        check_time()
        simplex, point = self.simplex, sets.zeros(self.simplex.size)
        for n in range(simplex.size):
            point[n] = (2 * self._sums[n] + self._corners) // (2 * self._corners)
        simplex.count = self._rows
        simplex.start(point, bound)
        while simplex.settle(_FOR_A_BOUND):
            if not self._add_broken_groups():
                return True
        return False

    def _described(self, multipliers: list[tuple[int, int, int]]) -> list[Multiplier]:
        simplex, found = self.simplex, []
        for row, top, bottom in multipliers:
            given = row - 2 * simplex.size if 2 * simplex.size <= row < self._rows else None
            unknowns, sign = sets.to_list(simplex.unknowns[row]), simplex.weights[row][0]
            found.append(Multiplier(given, tuple(unknowns), sign, top, bottom))
        return found

    def _note_corner(self, is_met: bool) -> None:
        corner, size = self.simplex.corner, self.simplex.size
        self._corners += 1
        for n in range(size):
            low, high = self._ends[2 * n] * corner[size], self._ends[2 * n + 1] * corner[size]
            self._sums[n] += (2 * min(max(corner[n], low), high) + corner[size]) // (
                2 * corner[size]
            )
            self._reached[2 * n] |= is_met and corner[n] <= low
            self._reached[2 * n + 1] |= is_met and corner[n] >= high

    def _add_broken_groups(self) -> bool:
        before = self.simplex.count
        for group in range(sets.length(self._groups)):
            places = self._by_value(self._groups[group])
            self._add_worst(group, places, 0)
            self._add_worst(group, places, 1)
        return self.simplex.count > before

    def _by_value(self, cells: list[int]) -> list[int]:
        """The places in a group, from the cell that is lowest at the corner."""
        corner, places = self.simplex.corner, sets.zeros(sets.length(cells))
        for place in range(sets.length(cells)):
            n = place
            while n and corner[cells[places[n - 1]]] > corner[cells[place]]:
                places[n] = places[n - 1]
                n -= 1
            places[n] = place
        return places

    def _add_worst(self, group: int, places: list[int], from_top: int) -> None:
        """Of a group's few lowest cells, or its few highest, those furthest past their limit."""
        corner, cells, sign = self.simplex.corner, self._groups[group], 1 - 2 * from_top
        chosen = total = worst = worst_room = worst_floor = 0
        for n in range(sets.length(cells)):
            place = places[sets.length(cells) - 1 - n if from_top else n]
            chosen |= 1 << place
            total += sign * corner[cells[place]]
            if n:
                floor = self._worth * self._least(group, chosen, from_top) - _FOR_A_BOUND - n
                room = total - floor * corner[self.simplex.size]
                if room < worst_room:
                    worst, worst_room, worst_floor = chosen, room, floor
        if worst:
            unknowns: list[int] = sets.new_list()
            weights: list[int] = sets.new_list()
            for place in range(sets.length(cells)):
                if worst >> place & 1:
                    unknowns.append(cells[place])
                    weights.append(sign)
            self.simplex.append(unknowns, weights, worst_floor)

    def _least(self, group: int, chosen: int, from_top: int) -> int:
        key = sets.pair(2 * group + from_top, chosen)
        total = self._totals.get(key, -1)
        if total < 0:
            options: list[DigitSet] = sets.new_list()
            for place in range(sets.length(self._groups[group])):
                if chosen >> place & 1:
                    options.append(self._options[self._groups[group][place]])
            total = 0
            for digit in sets.digits_in(extremes.cheapest(options, self._orders[from_top])):
                total += self._values[digit]
            self._totals[key] = total
        return -total if from_top else total
