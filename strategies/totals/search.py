"""From a position to a linear programme, and from its multipliers back to arguments."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    Cell,
    DigitSet,
    House,
    Memo,
    bitset,
    each,
    per_board,
    per_grid,
)

from ..same_digit.colours import learnt_colours
from .argument import Balance, Group, cancelled, checked
from .facts import Limit, Terms, Total, cliques, limits, totals
from .measures import Measure
from .programme import Known, Multiplier, Programme, Sieve

_MOST_UNKNOWNS = 256
_MOST_KEPT = 64  # programmes
_MOST_TIMES = 4  # that one fact is used
_SHORT, _AS_SHORT = 20, 2  # work. Once there is an argument, no longer one is looked for
_BETTER = 1.02  # times the gain for its work, if an argument is to replace another

Proved = tuple[Balance, CandidateSet]  # and what it removes
_Use = tuple[Total | Limit, int]  # a fact, and which way round


def arguments(grid: Grid, measure: Measure, longest: int) -> Iterator[Proved]:
    """For each bound that cannot be reached, what shows it with the most gain for its work."""
    options = list(map(_blurred(grid.board)[measure].__getitem__, grid.options))
    cells = measure.unsure(options)
    if not 0 < len(cells) <= _MOST_UNKNOWNS:
        return
    known = list(limits(grid, measure, bitset(cells)))
    # Houses alone make fish and set equivalence, which have strategies of their own.
    if not known and all(isinstance(own.source, House) for own in totals(grid, measure)):
        return
    with _sieve(grid, measure, cells, options) as sieve:
        sieve.narrow(options, [(own.terms, own.least) for own in known])
        if not sieve.reaches_all():
            search = _Search(grid, measure, cells, options, known)
            yield from search.arguments(sieve, cells, longest)


@per_board
def _blurred(board: Board) -> Memo[Measure, Memo[DigitSet, DigitSet]]:
    return Memo(lambda measure: Memo(measure.blurred))


@per_board
def _sieves(board: Board) -> dict[Measure, tuple[object, Sieve]]:
    return {}


@contextmanager
def _sieve(
    grid: Grid, measure: Measure, cells: list[Cell], options: list[DigitSet]
) -> Iterator[Sieve]:
    """Lends one that lasts from round to round. Meanwhile no other thread can have it."""
    kept, sure = _sieves(grid.board), options.copy()
    for cell in cells:
        sure[cell] = 0
    key, (last, sieve) = (sure, learnt_colours(grid)), kept.pop(measure, (None, None))
    if sieve is None or key != last:
        facts = [(own.terms, own.total) for own in totals(grid, measure)]
        sieve = Sieve(cells, measure.values, options, facts, _groups(grid.board, cells))
    yield sieve
    if len(kept) >= _MOST_KEPT:
        kept.clear()
    kept[measure] = key, sieve


def _groups(board: Board, cells: list[Cell]) -> list[list[int]]:
    number = {cell: n for n, cell in enumerate(cells)}
    groups = ([number[cell] for cell in own if cell in number] for own in cliques(board))
    return [group for group in groups if len(group) > 1]


class _Search:
    """The cells and facts go in an order that neither turning nor rewording a puzzle changes."""

    def __init__(
        self,
        grid: Grid,
        measure: Measure,
        cells: list[Cell],
        options: list[DigitSet],
        known: list[Limit],
    ) -> None:
        self._grid, self._measure, unsure = grid, measure, set(cells)
        facts: list[Total | Limit] = [*totals(grid, measure), *known]
        layouts = [
            self._laid_out([cell for cell in order if cell in unsure], facts)
            for order in _first_orders(grid)
        ]
        rows, groups, self._cells, self._uses = min(layouts, key=lambda own: own[:2])
        made: tuple[list[Known], list[Known]] = [], []
        for is_limit, terms, left in rows:
            made[is_limit].append(([(self._cells[n], weight) for n, weight in terms], left))
        self._programme = Programme(self._cells, measure.values, options, made[0], groups)
        self._programme.narrow(options, made[1])

    def _laid_out(
        self, cells: list[Cell], facts: list[Total | Limit]
    ) -> tuple[list[tuple[bool, Terms, int]], list[list[int]], list[Cell], list[_Use]]:
        number = {cell: n for n, cell in enumerate(cells)}
        options, value = self._grid.options, self._measure.value
        rows: dict[tuple[bool, Terms, int], _Use] = {}
        for fact in facts:
            if terms := sorted([(number[c], weight) for c, weight in fact.terms if c in number]):
                if isinstance(fact, Limit):
                    rows.setdefault((True, tuple(terms), fact.least), (fact, 1))
                else:
                    known = sum(w * value(options[c]) for c, w in fact.terms if c not in number)
                    sign = 1 if terms[0][1] > 0 else -1
                    terms = [(n, sign * weight) for n, weight in terms]
                    rows.setdefault(
                        (False, tuple(terms), sign * (fact.total - known)), (fact, sign)
                    )
        keys, groups = sorted(rows), sorted(map(sorted, _groups(self._grid.board, cells)))
        return keys, groups, cells, [rows[key] for key in keys]

    def arguments(self, sieve: Sieve, cells: list[Cell], longest: int) -> Iterator[Proved]:
        """The sieve has the same unknowns, in the order of `cells`."""
        grid, leeways = self._grid, dict[Candidate, float]()  # of the arguments that remove each
        for bound, (cell, is_top) in enumerate(product(self._cells, (0, 1))):
            end = grid.board.marks(cell, self._measure.split(grid.options[cell])[-is_top])
            leeway = min(leeways.get(candidate, 0) for candidate in each(end))
            if not leeway and sieve.reaches(2 * cells.index(cell) + is_top):
                continue
            if best := self._best(bound, max(leeway, 1 / longest), longest):
                (argument, removes), leeway = best
                longest = min(longest, max(argument.work + _AS_SHORT, _SHORT))
                leeways |= {own: max(leeway, leeways.get(own, 0)) for own in each(removes)}
                yield argument, removes

    def _best(self, bound: int, leeway: float, longest: int) -> tuple[Proved, float] | None:
        """Each argument found sets the leeway for the next. Gives that of the one taken, too."""
        blockings = []
        while blocking := self._programme.blocking(bound, leeway):
            leeway = _BETTER * max(blocking.gain, leeway)
            blockings.append(blocking.multipliers)
        for multipliers in reversed(blockings):
            for argument in self._arguments(multipliers):
                if argument.work <= longest and (removes := argument.removes(self._grid)):
                    return (argument, removes), leeway
        return None

    def _arguments(self, multipliers: list[Multiplier]) -> Iterator[Balance]:
        """First without any cell that stands on both sides, as that is plainer."""
        facts, groups = [], []
        for (fact, cells, _), times in zip(multipliers, _whole(multipliers), strict=False):
            if fact is None:
                groups.append(Group(bitset(cells), times))
            else:
                facts.append((self._uses[fact][0], self._uses[fact][1] * times))
        for own in dict.fromkeys([cancelled(groups), tuple(groups)]) if facts else ():
            if argument := checked(self._grid, self._measure, facts, own):
                yield argument


def _whole(multipliers: list[Multiplier]) -> list[int]:
    """Small whole numbers in the same proportions, if there are any."""
    most = max(abs(own.times) for own in multipliers)
    for top in range(1, _MOST_TIMES + 1):
        scaled = [own.times * top / most for own in multipliers]
        if all(abs(own - round(own)) < 1e-4 for own in scaled):
            return [round(own) for own in scaled]
    return []


@per_grid
def _first_orders(grid: Grid) -> list[list[Cell]]:
    """The reading orders in which the cells' digits come first."""
    orders, options = _reading_orders(grid.board), grid.options
    keys = [[options[cell] for cell in order] for order in orders]
    return [order for order, key in zip(orders, keys, strict=True) if key == min(keys)]


@per_board
def _reading_orders(board: Board) -> list[list[Cell]]:
    """The cells in reading order, for each of the eight ways to turn or mirror the grid."""
    orders = []
    for down, across, step in product((1, -1), repeat=3):
        places = [(down * row, across * column)[::step] for row, column in board.layout.positions]
        orders.append(sorted(board.cells, key=places.__getitem__))
    return orders
