"""Every rule as a 0-1 model for CP-SAT, to check the engine against.

It shares no code with the engine. From a puzzle it reads plain fields only: a layout's size, box,
origins and regions, and each rule's key and values.
"""

from collections import Counter
from itertools import groupby, pairwise, product

from ortools.sat.python import cp_model

from tests.oracle_clues import SettersClues


def solutions(puzzle, limit=2, seed=None, seconds=None):
    """Up to `limit` solutions, each a digit for every cell. Raises TimeoutError after `seconds`.

    A seed steers the search to some arbitrary solution, the same one every time.
    """
    oracle = Oracle(puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    if seconds:
        solver.parameters.max_time_in_seconds = seconds
    if seed is not None:
        solver.parameters.random_seed = seed
        solver.parameters.permute_variable_randomly = True
    found = []
    while len(found) < limit:
        status = solver.solve(oracle.model)
        if status == cp_model.INFEASIBLE:
            break
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            raise TimeoutError(solver.status_name(status))
        found.append(tuple(solver.value(oracle.value(cell)) for cell in oracle.cells))
        oracle.model.add_bool_or(~oracle.holds[mark] for mark in enumerate(found[-1]))
    return found


class Oracle(SettersClues):
    """One variable for each digit of each cell, and one method for each rule's key."""

    def __init__(self, puzzle):
        self.layout, self.rules = puzzle.layout, puzzle.rules
        self.size = size = self.layout.size
        self.digits = range(1, size + 1)
        self.grids = [
            [[(top + r, left + c) for c in range(size)] for r in range(size)]
            for top, left in self.layout.origins
        ]
        self.spots = sorted({spot for grid in self.grids for row in grid for spot in row})
        self.cells = range(len(self.spots))
        self.at = dict(zip(self.spots, self.cells, strict=True))
        self.grids = [[[self.at[spot] for spot in row] for row in grid] for grid in self.grids]

        self.model = cp_model.CpModel()
        self.holds = {m: self.model.new_bool_var("") for m in product(self.cells, self.digits)}
        for cell in self.cells:
            self.model.add_exactly_one(self.holds[cell, digit] for digit in self.digits)
            if puzzle.givens[cell]:
                self.only(cell, [puzzle.givens[cell]])
            if puzzle.marks and puzzle.marks_are_clues:
                self.only(cell, [d for d in self.digits if puzzle.marks[cell] >> d & 1])
        for cells in self.lines() + self.regions():
            self.no_repeats(cells)
        self.obey_rules()

    def obey_rules(self):
        for rule in self.rules:
            getattr(self, rule.key.replace("-", "_"))(rule)

    # The board

    def lines(self):
        return [line for grid in self.grids for line in (*grid, *zip(*grid, strict=True))]

    def regions(self):
        if self.layout.regions is None:
            return [box for grid in self.grids for box in self.regions_of(grid)]
        labels = dict.fromkeys(label for label in self.layout.regions if label is not None)
        return [[c for c in self.cells if self.layout.regions[c] == label] for label in labels]

    def regions_of(self, grid):
        if self.layout.regions is not None:
            inside = {cell for row in grid for cell in row}
            return [region for region in self.regions() if inside >= set(region)]
        height, width = self.layout.box
        boxes = {}
        for r, c in product(range(self.size), repeat=2):
            boxes.setdefault((r // height, c // width), []).append(grid[r][c])
        return list(boxes.values())

    def apart(self, *distances):
        """The pairs of cells whose rows and columns differ by so much, the earlier cell first."""
        return [
            (cell, other)
            for cell, (r, c) in enumerate(self.spots)
            for down, right in product(range(-2, 3), repeat=2)
            if sorted((abs(down), abs(right))) in distances
            if (other := self.at.get((r + down, c + right), -1)) > cell
        ]

    def borders(self, *unless):
        marked = [set(rule.cells) for rule in self.rules if rule.key in unless]
        return [pair for pair in self.apart([0, 1]) if set(pair) not in marked]

    # The model's vocabulary

    def value(self, cell):
        return self.total([cell])

    def total(self, cells):
        marks = list(product(cells, self.digits))
        variables, weights = [self.holds[mark] for mark in marks], [digit for _, digit in marks]
        return cp_model.LinearExpr.weighted_sum(variables, weights)

    def only(self, cell, digits):
        self.model.add_bool_or(self.holds[cell, digit] for digit in digits)

    def no_repeats(self, cells):
        for digit in self.digits:
            times = self.times(cells, [digit])
            self.model.add(times == 1 if len(cells) == self.size else times <= 1)

    def demand(self, pairs, test):
        """The digits of each pair of cells pass the test."""
        for (a, b), x in product(pairs, self.digits):
            after = [self.holds[b, y] for y in self.digits if test(x, y)]
            before = [self.holds[a, y] for y in self.digits if test(y, x)]
            self.model.add_bool_or([~self.holds[a, x], *after])
            self.model.add_bool_or([~self.holds[b, x], *before])

    # The rules

    def diagonal(self, rule):
        for grid in self.grids:
            rows = grid[::-1] if rule.rising else grid
            self.no_repeats([row[n] for n, row in enumerate(rows)])

    def windoku(self, rule):
        side = self.layout.box[0]
        bands = [range(n * (side + 1) + 1, (n + 1) * (side + 1)) for n in range(side - 1)]
        for grid, rows, columns in product(self.grids, bands, bands):
            self.no_repeats([grid[r][c] for r in rows for c in columns])

    def disjoint(self, rule):
        for grid, place in product(self.grids, range(self.size)):
            self.no_repeats([region[place] for region in self.regions_of(grid)])

    def extra_regions(self, rule):
        self.no_repeats(rule.cells)

    def anti_king(self, rule):
        self.demand(self.apart([0, 1], [1, 1]), lambda x, y: x != y)

    def anti_knight(self, rule):
        self.demand(self.apart([1, 2]), lambda x, y: x != y)

    def non_consecutive(self, rule):
        self.demand(self.borders("white-dots", "black-dots"), lambda x, y: abs(x - y) != 1)

    def all_black_dots_given(self, rule):
        ratios = [dot.ratio for dot in self.rules if dot.key == "black-dots"] or [2]
        bare = self.borders("white-dots", "black-dots")
        self.demand(bare, lambda x, y: max(x, y) / min(x, y) not in ratios)

    def all_xv_given(self, rule):
        self.demand(self.borders("xv"), lambda x, y: x + y not in (5, 10))

    def white_dots(self, rule):
        self.demand([rule.cells], lambda x, y: abs(x - y) == rule.difference)

    def black_dots(self, rule):
        self.demand([rule.cells], lambda x, y: max(x, y) == min(x, y) * rule.ratio)

    def xv(self, rule):
        self.model.add(self.total(rule.cells) == (10 if rule.letter == "X" else 5))

    def greater_than(self, rule):
        self.demand([(rule.larger, rule.smaller)], lambda x, y: x > y)

    def far_sizedoku(self, rule):
        areas = self.regions() if rule.covers == "inside-boxes" else self.lines()
        for a, b in self.borders():
            if any(a in area and b in area for area in areas):
                for pair in (a, b), (b, a):
                    drawn = pair in rule.arrows
                    self.demand([pair], lambda x, y, drawn=drawn: (x - y >= 2) == drawn)

    def cages(self, rule):
        self.no_repeats(rule.cells)
        if rule.total is not None:
            self.model.add(self.total(rule.cells) == rule.total)

    def little_killers(self, rule):
        self.model.add(self.total(rule.cells) == rule.total)

    def sandwiches(self, rule):
        for start, end in product(range(self.size), repeat=2):
            crusts = self.holds[rule.cells[start], 1], self.holds[rule.cells[end], self.size]
            filling = rule.cells[min(start, end) + 1 : max(start, end)]
            if filling:
                self.model.add(self.total(filling) == rule.total).only_enforce_if(crusts)
            elif rule.total:
                self.model.add(sum(crusts) <= 1)

    def arrows(self, rule):
        number = 0
        for cell in rule.cells[: rule.circled]:
            number = 10 * number + self.value(cell)
        self.model.add(self.total(rule.cells[rule.circled :]) == number)

    def region_sum_lines(self, rule):
        regions = self.regions()

        def home(cell):
            return [cell in region for region in regions]

        cells = list(rule.cells)
        if cells[0] == cells[-1]:  # a loop: start it at a border
            cells.pop()
            turn = next((n for n, c in enumerate(cells) if home(c) != home(cells[n - 1])), 0)
            cells = cells[turn:] + cells[:turn]
        for one, other in pairwise(self.total(piece) for _, piece in groupby(cells, home)):
            self.model.add(one == other)

    def thermometers(self, rule):
        self.demand(pairwise(rule.cells), lambda x, y: x < y)

    def palindromes(self, rule):
        self.demand(zip(rule.cells, reversed(rule.cells), strict=True), lambda x, y: x == y)

    def whispers(self, rule):
        self.demand(pairwise(rule.cells), lambda x, y: abs(x - y) >= rule.gap)

    def between_lines(self, rule):
        first, *inner, last = rule.cells
        for cell, x, y in product(inner, self.digits, self.digits):
            inside = [self.holds[cell, digit] for digit in range(min(x, y) + 1, max(x, y))]
            self.model.add_bool_or([~self.holds[first, x], ~self.holds[last, y], *inside])

    def renbans(self, rule):
        cells = sorted(set(rule.cells))
        starts = {low: self.model.new_bool_var("") for low in range(1, self.size - len(cells) + 2)}
        self.model.add(sum(starts.values()) == 1)
        for digit in self.digits:
            runs = [chosen for low, chosen in starts.items() if low <= digit < low + len(cells)]
            self.model.add(sum(self.holds[cell, digit] for cell in cells) == sum(runs))

    def odd(self, rule):
        self.only(rule.cell, [digit for digit in self.digits if digit % 2])

    def even(self, rule):
        self.only(rule.cell, [digit for digit in self.digits if not digit % 2])

    def minimum(self, rule):
        self.demand(self._outwards(rule), lambda x, y: x < y)

    def maximum(self, rule):
        self.demand(self._outwards(rule), lambda x, y: x > y)

    def _outwards(self, rule):
        marked = [other.cell for other in self.rules if other.key == rule.key]
        around = [cell for pair in self.borders() if rule.cell in pair for cell in pair]
        return [(rule.cell, cell) for cell in around if cell not in marked]

    def clones(self, rule):
        self.demand(zip(rule.cells, rule.copy, strict=True), lambda x, y: x == y)

    def quadruples(self, rule):
        for digit, times in Counter(rule.digits).items():
            self.model.add(sum(self.holds[cell, digit] for cell in rule.cells) >= times)
