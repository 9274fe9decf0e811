"""Sets a Killer: cages grow at random, and are cut again wherever a solve comes to a halt."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, starmap
from random import Random

from attrs import evolve

from grader.base.bits import Cell, CellSet, Digit, bitset, each, lowest
from grader.base.clock import check_time
from grader.board.board import Board
from grader.board.grid import Grid
from grader.generator.goal import Goal
from grader.generator.grids import Filled, with_rules
from grader.generator.order import Order
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.symmetry import images, orbits
from grader.rules.cages.killer import Cage
from grader.search.solutions import OverBudgetError, first_two
from grader.solving.solver import Solve

# Borders that the symmetry maps onto each other, and that lie inside cages all together or not.
Join = tuple[tuple[Cell, Cell], ...]

Rival = dict[Cell, Digit]  # another solution, where it differs

_NODES = 4_000


class Cager:
    """Drafts of one solution. A cage is the cells that joins hold together."""

    def __init__(self, filled: Filled, order: Order, goal: Goal, chance: Random) -> None:
        self._digits = filled.digits
        self._goal, self._chance = goal, chance
        self._blank = filled.blank
        self._givens = self._random_givens(order)
        self._board = board = Grid.start(self._blank).board
        self._solution = bitset(starmap(board.candidate, enumerate(self._digits)))
        self._rivals = [
            rival
            for rival in _swaps(board, self._digits)
            if not any(self._givens[cell] for cell in rival)
        ]
        self._largest = min(4 + goal.level // 2, order.size - 1)
        turns = images(order.symmetry, order.blank.layout)
        self._joins: list[Join] = sorted(
            {
                tuple(sorted({(min(to[a], to[b]), max(to[a], to[b])) for to in turns}))
                for a, b in self._blank.layout.borders
            }
        )
        self._tells = {join: self._telling(*join[0]) for join in self._joins}
        self._drafts: dict[Puzzle, tuple[list[Join], Solve]] = {}

    def caged(self) -> Filled:
        """Small cages at random, with no thought for uniqueness."""
        return Filled(self._puzzle(self._with_none_alone([], ())), self._digits)

    def first(self) -> Puzzle | None:
        joins = self._with_none_alone([], ())
        return self._mended(self._grown(joins, self._goal.level * len(joins) // 20))

    def varied(self, draft: Puzzle) -> Puzzle | None:
        """A few cages are merged, and then cut again if need be."""
        return self._mended(self._grown(self._drafts[draft][0], self._chance.randint(1, 3)))

    def solve(self, draft: Puzzle) -> Solve:
        return self._drafts[draft][1]

    def finished(self, draft: Puzzle) -> Puzzle:
        return draft

    def patience(self, draft: Puzzle) -> int:
        return 8

    def _random_givens(self, order: Order) -> tuple[int, ...]:
        wanted = self._chance.choice(order.clue_counts) if order.like.clues else 0
        cells: set[Cell] = set()
        while len(cells) != wanted:
            cells.clear()
            spare = orbits(order.symmetry, order.blank.layout)
            for orbit in self._chance.sample(spare, len(spare)):
                if len(cells) + len(orbit) <= wanted:
                    cells.update(orbit)
        return tuple(digit * (cell in cells) for cell, digit in enumerate(self._digits))

    def _cages(self, joins: Iterable[Join]) -> list[CellSet]:
        """Each cell's cage."""
        cages = [1 << cell for cell in range(len(self._digits))]
        for join in joins:
            _merge(cages, join)
        return cages

    def _joined(self, cages: list[CellSet], join: Join, largest: int) -> bool:
        """Merges cages across a join, unless that makes one too large or repeats a digit."""
        merged = _merge(cages[:], join)
        for cage in (each(merged[cell]) for cell, _ in join):
            if len(cage) > largest or len({self._digits[cell] for cell in cage}) < len(cage):
                return False
        changed = merged != cages
        cages[:] = merged
        return changed

    def _with_none_alone(self, joins: list[Join], barred: Iterable[Join]) -> list[Join]:
        """Joins each lone cell to a neighbour if it can, the small cages first."""
        cages, joins = self._cages(joins), joins[:]
        spare = [join for join in self._shuffled() if join not in barred]
        for largest in range(min(3, self._largest), self._largest + 1):
            for join in spare:
                is_alone = any(cages[cell] == 1 << cell for cell in join[0])
                if is_alone and self._joined(cages, join, largest):
                    joins.append(join)
        return joins

    def _grown(self, joins: list[Join], more: int) -> list[Join]:
        cages = self._cages(joins)
        merges = (join for join in self._shuffled() if self._joined(cages, join, self._largest + 1))
        return [*joins, *islice(merges, more)]

    def _shuffled(self) -> list[Join]:
        """The harder the goal, the sooner come the joins that tell a solver little."""
        bias = max(self._goal.level - 1, 0) / 4
        return sorted(
            self._joins, key=lambda join: self._chance.random() + bias * self._tells[join]
        )

    def _telling(self, a: Cell, b: Cell) -> float:
        """An extreme sum has few combinations, and a cage inside a box feeds the rule of 45."""
        size, groups_of = self._board.size, self._board.groups_of
        extremity = abs(self._digits[a] + self._digits[b] - size - 1) / size
        return extremity + any(g.kind == "box" and g in groups_of[b] for g in groups_of[a]) / 2

    def _mended(self, joins: list[Join]) -> Puzzle | None:
        """Cuts cages until the puzzle is unique and not too hard. None if no cut helps."""
        cut: set[Join] = set()
        while True:
            check_time()
            cages = self._cages(joins)
            trouble = next((bitset(r) for r in self._rivals if self._allows(cages, r)), 0)
            if not trouble:
                puzzle = evolve(self._puzzle(joins), givens=self._givens)
                trouble, solve = self._tried(puzzle)
                if solve and not trouble:
                    self._drafts[puzzle] = joins, solve
                    return puzzle
            near = [j for j in joins if any(trouble & (1 << a | 1 << b) for a, b in j)]
            if not near:
                return None
            sizes = [cages[join[0][0]].bit_count() ** 2 for join in near]
            cut.update(self._chance.choices(near, sizes, k=1 + len(near) // 28))
            joins = self._with_none_alone([join for join in joins if join not in cut], cut)

    def _allows(self, cages: list[CellSet], rival: Rival) -> bool:
        for cage in map(each, {cages[cell] for cell in rival}):
            theirs = {rival.get(cell, self._digits[cell]) for cell in cage}
            if len(theirs) < len(cage) or sum(theirs) != sum(self._digits[cell] for cell in cage):
                return False
        return True

    def _puzzle(self, joins: list[Join]) -> Puzzle:
        cages = map(each, sorted(set(self._cages(joins)), key=lowest))
        rules = [Cage(cells, sum(self._digits[cell] for cell in cells)) for cells in cages]
        return with_rules(self._blank, rules)

    def _tried(self, puzzle: Puzzle) -> tuple[CellSet, Solve | None]:
        """The cells where two solutions differ or that a solve leaves open, and that solve."""
        grid = Grid.start(puzzle)
        board = grid.board
        try:
            found = first_two(grid, _NODES)
        except OverBudgetError:
            return board.cells_in(grid.live), None
        for other in found:
            if differing := other & ~self._solution:
                self._rivals.append(dict(map(board.cell_and_digit, each(differing))))
                return board.cells_in(differing), None
        solve = self._goal.follow(grid, self._solution, self._solution)
        return board.cells_in(solve.grid.live), solve


def _swaps(board: Board, digits: Sequence[Digit]) -> Iterator[Rival]:
    """The commonest rivals, known without a search: two digits that change places."""
    for a, b in combinations(board.digits, 2):
        left = bitset(cell for cell in board.cells if digits[cell] in (a, b))
        while left:
            linked = [lowest(left)]
            left &= left - 1
            for cell in linked:
                linked += each(left & board.peers[cell])
                left &= ~board.peers[cell]
            yield {cell: a + b - digits[cell] for cell in linked}


def _merge(cages: list[CellSet], join: Join) -> list[CellSet]:
    for a, b in join:
        merged = cages[a] | cages[b]
        for cell in each(merged):
            cages[cell] = merged
    return cages
