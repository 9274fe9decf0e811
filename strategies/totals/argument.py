"""An argument, checked in whole numbers, and all that it proves. The search only proposes it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from grader import Grid
from grader.toolkit import CandidateSet, CellSet, DigitSet, bitset, digits_in, each, union

from .facts import Limit, Total
from .group_limits import FOR_A_BOUND
from .measures import Measure
from .programme import FOR_A_LIMIT, FOR_A_TOTAL

_FOR_BOTH_SIDES = 6  # the work of a cell that is added and taken away only to suit the limits


class Group(NamedTuple):
    """Cells left over that all see each other. Those on the right of the equation count minus."""

    cells: CellSet
    times: int

    @property
    def sign(self) -> int:
        return 1 if self.times > 0 else -1

    def options(self, grid: Grid) -> list[DigitSet]:
        return [grid.options[cell] for cell in each(self.cells)]


class Balance(NamedTuple):
    """The totals, each taken so many times, leave the limits' and groups' cells with a known sum.

    At their least those come to `spare` short of it.
    """

    measure: Measure
    totals: tuple[tuple[Total, int], ...]
    limits: tuple[tuple[Limit, int], ...]
    groups: tuple[Group, ...]
    total: int
    spare: int

    @property
    def work(self) -> int:
        times = [n for _, n in (*self.totals, *self.limits, *self.groups)]
        bounds = sum(FOR_A_BOUND + group.cells.bit_count() - 1 for group in self.groups)
        facts = FOR_A_TOTAL * len(self.totals) + FOR_A_LIMIT * len(self.limits)
        left, right = (union(g.cells for g in self.groups if g.sign == sign) for sign in (1, -1))
        both = _FOR_BOTH_SIDES * (left & right).bit_count()
        return facts + bounds + both + sum(abs(n) > 1 for n in times)

    def removes(self, grid: Grid) -> CandidateSet:
        """No part can give way by more than there is to spare."""
        found = 0
        for limit, times in self.limits:
            found |= self.past_limit(grid, limit, times)
        return found | union(self._removed_by(grid, group) for group in self.groups)

    def rests_on(self, grid: Grid) -> CellSet:
        """The cells whose candidates matter. A group's do not if it proves as much at the start."""
        start, cells = Grid.start(grid.puzzle), union(bitset(own.cells) for own, _ in self.limits)
        for own in self.groups:
            is_alike = least_of(start, self.measure, own) == least_of(grid, self.measure, own)
            if not is_alike or self._removed_by(grid, own) & ~self._removed_by(start, own):
                cells |= own.cells
        return cells

    def _removed_by(self, grid: Grid, group: Group) -> CandidateSet:
        places = (grid.board.spots(group.cells, d) for d in digits_in(self.needed(grid, group)))
        return self.past_group(grid, group) | union(grid.victims(p & grid.live) for p in places)

    def past_limit(self, grid: Grid, limit: Limit, times: int) -> CandidateSet:
        board = grid.board
        cases = [case for made, case in limit.cases if made <= limit.least + self.spare // times]
        kept = union(union(map(board.marks, limit.cells, case)) for case in cases)
        return grid.live & board.in_cells(bitset(limit.cells)) & ~kept

    def past_group(self, grid: Grid, group: Group) -> CandidateSet:
        options, most = group.options(grid), self._most(grid, group)
        return bitset(
            grid.board.candidate(cell, digit)
            for n, cell in enumerate(each(group.cells))
            for digit in digits_in(options[n])
            if not self._fits([*options[:n], 1 << digit, *options[n + 1 :]], group.sign, most)
        )

    def needed(self, grid: Grid, group: Group) -> DigitSet:
        """The digits that several cells cannot do without."""
        options, most = group.options(grid), self._most(grid, group)
        return bitset(
            digit
            for digit in (digits_in(union(options)) if len(options) > 1 else ())
            if not self._fits([own & ~(1 << digit) for own in options], group.sign, most)
        )

    def _most(self, grid: Grid, group: Group) -> int:
        return least_of(grid, self.measure, group) + self.spare // abs(group.times)

    def _fits(self, options: list[DigitSet], sign: int, most: int) -> bool:
        digits = self.measure.extreme(options, sign)
        return bool(digits) and sign * self.measure.of(digits) <= most


def least_of(grid: Grid, measure: Measure, group: Group) -> int:
    return group.sign * measure.of(measure.extreme(group.options(grid), group.sign))


def checked(
    grid: Grid, measure: Measure, facts: list[tuple[Total | Limit, int]], groups: Sequence[Group]
) -> Balance | None:
    """The argument, if these facts and groups do cancel each other."""
    totals = tuple([(fact, -times) for fact, times in facts if isinstance(fact, Total)])
    limits = tuple([(fact, times) for fact, times in facts if isinstance(fact, Limit)])
    groups = list(_merged(grid, groups))
    weights: Counter[int] = Counter()
    for fact, times in facts:
        for cell, weight in fact.terms:
            weights[cell] += times * weight
    for cells, times in groups:
        for cell in each(cells):
            weights[cell] += times
    total = sum(times * fact.total for fact, times in totals)
    for cell, weight in weights.items():
        if weight and len(measure.split(grid.options[cell])) > 1:
            return None
        total += weight * measure.value(grid.options[cell])
    spare = total - sum(times * limit.least for limit, times in limits)
    spare -= sum(abs(group.times) * least_of(grid, measure, group) for group in groups)
    # With less than nothing to spare there is no solution, and one fact alone has a plainer name.
    if spare < 0 or len(facts) < 2:
        return None
    return Balance(measure, totals, limits, tuple(groups), total, spare)


def cancelled(groups: Sequence[Group]) -> tuple[Group, ...]:
    left = list(groups)
    for a, b in combinations(range(len(left)), 2):
        if left[a].times == -left[b].times:
            shared = left[a].cells & left[b].cells
            left[a], left[b] = (Group(left[n].cells ^ shared, left[n].times) for n in (a, b))
    return tuple([group for group in left if group.cells])


def _merged(grid: Grid, groups: Sequence[Group]) -> Iterator[Group]:
    """Groups that see each other are shorter told as one, and prove no less."""
    peers, rest = grid.board.peers, sorted(groups, key=lambda group: -group.cells.bit_count())
    while rest:
        (cells, times), *others = rest
        rest = []
        for other in others:
            if other.times == times and all(not cells & ~peers[c] for c in each(other.cells)):
                cells |= other.cells
            else:
                rest.append(other)
        yield Group(cells, times)
