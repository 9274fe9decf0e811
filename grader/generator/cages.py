"""Sets a Killer: cages grow at random, and are cut again wherever a solve comes to a halt."""

from collections.abc import Iterable
from itertools import islice, starmap
from random import Random

from attrs import evolve

from grader.base.bits import Cell, CellSet, bitset, each, lowest
from grader.base.clock import check_time
from grader.board.grid import Grid
from grader.generator.goal import Goal
from grader.generator.grids import Filled, with_rules
from grader.generator.order import Order
from grader.generator.symmetry import images, orbits
from grader.puzzle.puzzle import Puzzle
from grader.rules.cages import Cage
from grader.search.solutions import OverBudgetError, first_two
from grader.solving.solver import Solve

# Borders that the symmetry maps onto each other, and that lie inside cages all together or not.
Join = tuple[tuple[Cell, Cell], ...]

_NODES = 1_500


class Cager:
    """Drafts of one solution. A cage is the cells that joins hold together."""

    def __init__(self, filled: Filled, order: Order, goal: Goal, chance: Random) -> None:
        self._digits = filled.digits
        self._goal, self._chance = goal, chance
        self._blank = filled.blank
        self._givens = self._random_givens(order)
        self._solution = bitset(
            starmap(Grid.start(self._blank).board.candidate, enumerate(self._digits))
        )
        self._largest = min(4 + goal.level // 2, order.size - 1)
        turns = images(order.symmetry, order.size)
        self._joins: list[Join] = sorted(
            {
                tuple(sorted({(min(to[a], to[b]), max(to[a], to[b])) for to in turns}))
                for a, b in self._blank.layout.borders
            }
        )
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
        wanted = self._chance.choice(order.clue_counts) if order.clues else 0
        cells: set[Cell] = set()
        while len(cells) != wanted:
            cells.clear()
            spare = orbits(order.symmetry, order.size)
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
        return self._chance.sample(self._joins, len(self._joins))

    def _mended(self, joins: list[Join]) -> Puzzle | None:
        """Cuts cages until the puzzle is unique and not too hard. None if no cut helps."""
        cut: set[Join] = set()
        while True:
            check_time()
            puzzle = evolve(self._puzzle(joins), givens=self._givens)
            trouble, solve = self._tried(puzzle)
            if solve and not trouble:
                self._drafts[puzzle] = joins, solve
                return puzzle
            cages = self._cages(joins)
            near = [j for j in joins if any(trouble & (1 << a | 1 << b) for a, b in j)]
            if not near:
                return None
            sizes = [cages[join[0][0]].bit_count() ** 2 for join in near]
            cut.update(self._chance.choices(near, sizes, k=1 + len(near) // 16))
            joins = self._with_none_alone([join for join in joins if join not in cut], cut)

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
        if len(found) > 1:
            return board.cells_in(found[0] ^ found[1]), None
        solve = self._goal.follow(grid, self._solution, self._solution)
        return board.cells_in(solve.grid.live), solve


def _merge(cages: list[CellSet], join: Join) -> list[CellSet]:
    for a, b in join:
        merged = cages[a] | cages[b]
        for cell in each(merged):
            cages[cell] = merged
    return cages
