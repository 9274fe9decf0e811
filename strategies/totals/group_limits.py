"""Cells that see each other can make no less, and no more, than different digits do.

Such sets of cells are too many to list, so each becomes a row when a point breaks it.
"""

from collections.abc import Sequence

from grader.kernel import sets

from .extremes import RankSet, Seating
from .inequalities import Inequalities, Point

FOR_A_BOUND = _FOR_A_BOUND = 2  # the work of a cell's bound, and one more for each further cell
_TINY = 1e-7
_NO_ROOM = -1 << 30  # so that a group is always looked at


class GroupLimits:
    def __init__(self, rows: Inequalities, groups: Sequence[Sequence[int]], size: int) -> None:
        self._rows, self._seating = rows, Seating()
        self.cells = sets.as_number_lists(groups, size)
        self.values: list[int] = sets.new_list()  # by rank
        self.options: list[RankSet] = sets.zeros(size)
        self._rooms: list[int] = sets.new_list()  # each group's, for other and for counted digits
        for _ in range(2 * len(groups)):
            self._rooms.append(_NO_ROOM)

    def find_rooms(self) -> None:
        """In a count, most groups have room for all that a point within the bounds gives them."""
        if self.values[0]:
            return  # it is a sum
        counted = 0
        for rank in range(sets.length(self.values)):
            counted |= self.values[rank] << rank
        for group in range(sets.length(self.cells)):
            self._rooms[2 * group] = self._room(self.cells[group], ~counted)
            self._rooms[2 * group + 1] = self._room(self.cells[group], counted)

    def _room(self, cells: list[int], kind: RankSet) -> int:
        """So many of the cells can have different digits of a kind, whichever cells they are."""
        for room in range(sets.length(cells)):
            cramped = 0
            for cell in cells:
                cramped += sets.count(self.options[cell] & kind) <= room
            if cramped > room:
                return room
        return sets.length(cells)

    def add_broken(self, group: int, point: Point) -> None:
        """Of a group's few lowest cells, and its few highest, those furthest past their limit."""
        cells, self._seating.pool, total = self.cells[group], 0, 0.0
        for cell in cells:
            total += point[cell]
        may_be_low = sets.length(cells) - total > self._rooms[2 * group] + _TINY
        may_be_high = total > self._rooms[2 * group + 1] + _TINY
        if not (may_be_low or may_be_high):
            return
        for place in range(sets.length(cells)):  # they are often in order from the last time
            cell, n = cells[place], place
            self._seating.pool |= self.options[cell]
            while n and point[cells[n - 1]] > point[cell]:
                cells[n] = cells[n - 1]
                n -= 1
            cells[n] = cell
        if may_be_low:
            self._add_worst(cells, point, False)
        if may_be_high:
            self._add_worst(cells, point, True)

    def _add_worst(self, cells: list[int], point: Point, from_top: bool) -> None:
        last, sign = sets.length(cells) - 1, -1 if from_top else 1
        self._seating.taken = least = count = worst_least = 0
        total, worst = 0.0, _TINY
        for n in range(last + 1):
            cell = cells[last - n if from_top else n]
            rank = self._seating.seat(self.options[cell], from_top)
            if rank < 0:
                break
            least += sign * self.values[rank]
            total += sign * point[cell]
            short = least - self._rows.leeway * (_FOR_A_BOUND + n) - total
            if n and short > worst:
                count, worst, worst_least = n + 1, short, least
        if count:
            for n in range(count):
                self._rows.add_term(cells[last - n if from_top else n], sign)
            self._rows.add(worst_least, _FOR_A_BOUND + count - 1)
