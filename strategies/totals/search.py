"""From a position to a linear programme, and from its multipliers back to arguments."""

from collections.abc import Iterator
from itertools import product
from math import gcd, lcm

from grader import Grid
from grader.toolkit import Board, CandidateSet, Cell, House, bitset, per_board

from .argument import Balance, Group, cancelled, checked
from .facts import FOR_A_LIMIT, FOR_A_TOTAL, Limit, Total, cliques, limits, totals
from .measures import Measure
from .programme import Multiplier, Programme, Row

_MOST_UNKNOWNS = 256
_PIVOTS_TO_IMPROVE = 5_000  # once there is an argument
_MOST_KEPT = 200
_MOST_TIMES = 4  # that one fact is used

Proved = tuple[Balance, CandidateSet]  # and what it removes
_Use = tuple[Total | Limit, int]  # a fact, and which way round


class BalanceSearch:
    """The cells and facts go in an order that neither turning nor rewording a puzzle changes."""

    def __init__(self, grid: Grid, measure: Measure) -> None:
        self._grid, self._measure = grid, measure
        options = grid.options
        unsure = bitset(c for c in grid.board.cells if len(measure.split(options[c])) > 1)
        facts: list[Total | Limit] = [*totals(grid, measure), *limits(grid, measure, unsure)]
        # Houses alone make fish and set equivalence, which have strategies of their own.
        if all(isinstance(fact, Total) and isinstance(fact.source, House) for fact in facts):
            unsure = 0
        orders = _reading_orders(grid.board)
        keys = [[options[cell] for cell in order] for order in orders]
        first = (order for order, key in zip(orders, keys, strict=True) if key == min(keys))
        layouts = [self._laid_out([c for c in order if unsure >> c & 1], facts) for order in first]
        self._rows, self._groups, self._cells, self._uses = min(layouts, key=lambda own: own[:2])

    def _laid_out(
        self, cells: list[Cell], facts: list[Total | Limit]
    ) -> tuple[list[Row], list[tuple[int, ...]], list[Cell], list[_Use]]:
        number = {cell: n for n, cell in enumerate(cells)}
        options, value = self._grid.options, self._measure.value
        best: dict[tuple[tuple[int, ...], tuple[int, ...]], tuple[int, int, _Use]] = {}
        for fact in facts:
            if terms := sorted([(number[c], weight) for c, weight in fact.terms if c in number]):
                unknowns, weights = zip(*terms, strict=True)
                if isinstance(fact, Total):
                    known = sum(w * value(options[c]) for c, w in fact.terms if c not in number)
                    left, work, signs = fact.total - known, FOR_A_TOTAL, [1, -1]
                else:
                    left, work, signs = fact.least, FOR_A_LIMIT, [1]
                for sign in signs:
                    key = unknowns, tuple([sign * weight for weight in weights])
                    if key not in best or (sign * left, -work) > (best[key][0], -best[key][1]):
                        best[key] = sign * left, work, (fact, sign)
        keys = sorted(best)
        groups = {
            tuple([n for n, cell in enumerate(cells) if clique >> cell & 1])
            for clique in cliques(self._grid.board)
        }
        return (
            [(*key, *best[key][:2]) for key in keys],
            sorted(group for group in groups if len(group) > 1),
            cells,
            [best[key][2] for key in keys],
        )

    def arguments(self, longest: int) -> Iterator[Proved]:
        """What keeps cells from their ends. Those are then tried again, for shorter arguments."""
        if not 0 < len(self._cells) <= _MOST_UNKNOWNS:
            return
        options = [self._measure.blurred(self._grid.options[cell]) for cell in self._cells]
        key = self._measure, longest, (*options,), (*self._rows,), (*self._groups,)
        idle = _idle_programmes(self._grid.board)
        if key in idle and not any(self._proved(own, longest) for own in idle[key]):
            return
        bounds, tried, is_idle = list(range(2 * len(options))), [], True
        for worth in longest, longest // 4:
            programme = Programme(options, self._measure.values, self._rows, self._groups, worth)
            blocked, removed = [], 0
            for bound in bounds:
                is_late = removed and programme.simplex.pivots > _PIVOTS_TO_IMPROVE
                if is_late or not self._at_bound(bound) & ~removed:
                    blocked.append(bound)
                elif multipliers := programme.blocking(bound):
                    blocked.append(bound)
                    tried.append(multipliers)
                    if found := self._proved(multipliers, longest):
                        removed, is_idle = removed | found[1], False
                        yield found
            if not (bounds := blocked):
                break
        if is_idle:
            if len(idle) >= _MOST_KEPT:
                idle.clear()
            idle[key] = tried

    def _proved(self, multipliers: list[Multiplier], longest: int) -> Proved | None:
        for argument in self._arguments(multipliers):
            if argument.work <= longest and (removes := argument.removes(self._grid)):
                return argument, removes
        return None

    def _at_bound(self, bound: int) -> CandidateSet:
        cell = self._cells[bound // 2]
        return self._grid.board.marks(
            cell, self._measure.split(self._grid.options[cell])[-(bound % 2)]
        )

    def _arguments(self, multipliers: list[Multiplier]) -> Iterator[Balance]:
        """First without any cell that stands on both sides, as that is plainer."""
        whole = lcm(*(own.bottom // gcd(own.top, own.bottom) for own in multipliers))
        facts, groups = [], []
        for given, unknowns, sign, top, bottom in multipliers:
            if (times := top * whole // bottom) > _MOST_TIMES:
                return
            if given is None:
                groups.append(Group(bitset(self._cells[n] for n in unknowns), sign * times))
            else:
                fact, way = self._uses[given]
                facts.append((fact, way * times))
        for own in dict.fromkeys([cancelled(groups), tuple(groups)]):
            if argument := checked(self._grid, self._measure, facts, own):
                yield argument


@per_board
def _idle_programmes(board: Board) -> dict[object, list[list[Multiplier]]]:
    """Those that gave no step, and what they proposed. Most come up again in the next round."""
    return {}


@per_board
def _reading_orders(board: Board) -> list[list[Cell]]:
    """The cells in reading order, for each of the eight ways to turn or mirror the grid."""
    orders = []
    for down, across, step in product((1, -1), repeat=3):
        places = [(down * row, across * column)[::step] for row, column in board.layout.positions]
        orders.append(sorted(board.cells, key=places.__getitem__))
    return orders
