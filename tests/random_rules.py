"""Seeded random puzzles, from random mixes of every rule and layout.

Each starts from a full grid that the oracle found. Clues are then read off that grid.
"""

import random
from functools import cache
from itertools import groupby

from attrs import evolve

from grader import Puzzle
from grader.puzzle.layout import Layout
from grader.readers.puzzle_files.layouts import named_layouts
from grader.rules.cages.killer import Cage
from grader.rules.cages.regions import Clone, ExtraRegion
from grader.rules.cells.marks import Even, Maximum, Minimum, Odd
from grader.rules.dots.dots import XV, BlackDot, WhiteDot
from grader.rules.dots.negative import AllBlackDotsGiven, AllXVGiven, NonConsecutive
from grader.rules.dots.quadruples import Quadruple
from grader.rules.dots.signs import COVERAGES, FarSizedoku, GreaterThan
from grader.rules.geometry import neighbours
from grader.rules.lines.arrows import Arrow
from grader.rules.lines.between import BetweenLine
from grader.rules.lines.palindromes import Palindrome
from grader.rules.lines.renbans import Renban
from grader.rules.lines.sums import RegionSumLine
from grader.rules.lines.thermometers import Thermometer
from grader.rules.lines.whispers import Whisper
from grader.rules.outside.little_killers import DIRECTIONS, LittleKiller
from grader.rules.outside.sandwiches import SandwichSum
from grader.rules.registry import RULES, gathered
from grader.rules.whole_grid.areas import DutchFlatmates
from grader.rules.whole_grid.houses import Diagonal, Disjoint, Windoku
from grader.rules.whole_grid.moves import AntiKing, AntiKnight, AntiTaxicab
from tests import oracle
from tests.random_clues import SettersClues, distinct

# These shape the full grid, so they are chosen before it.
GLOBAL_RULES = {
    "diagonal": [Diagonal(True), Diagonal(False)],
    "windoku": [Windoku()],
    "disjoint": [Disjoint()],
    "anti-king": [AntiKing()],
    "anti-knight": [AntiKnight()],
    "anti-taxicab": [AntiTaxicab()],
    "dutch-flatmates": [DutchFlatmates()],
}
SLOW_TO_MIX = {"anti-taxicab", "dutch-flatmates"}  # with another of those, for the oracle


def random_draft(seed):
    """A setter, and a puzzle of theirs with a few givens. Each seed leads with another rule."""
    chance = random.Random(seed)
    keys = list(RULES)
    first = keys[seed % len(keys)]
    keys = [key for key in keys if not SLOW_TO_MIX & {key, first} or key not in GLOBAL_RULES]
    keys = list(dict.fromkeys([first, *chance.sample(keys, chance.randint(0, 3))]))
    setter = None
    while not (setter and keys[0] in {rule.key for rule in setter.rules}):
        layout = random_layout(chance)
        rules = [
            rule for key in keys for rule in GLOBAL_RULES.get(key, ()) if chance.random() < 0.8
        ]
        if setter := Setter.over(layout, rules, chance):
            for key in keys:
                if key not in GLOBAL_RULES:
                    setter.add(key, chance.randint(1, layout.size + 2))
    share = 5 if layout.size == 9 else 12
    return setter, setter.with_givens(chance.sample(layout.cells, len(layout.cells) // share))


@cache
def random_puzzle(seed):
    """A puzzle and up to two of its solutions. Most have one; some have many, and some none."""
    setter, puzzle = random_draft(seed)
    layout, chance = setter.layout, setter.chance
    found = oracle.solutions(puzzle)
    fate = chance.choice(["proper"] * 5 + ["open", "spoilt"])
    while len(found) > 1 and fate != "open":
        other = next(solution for solution in found if solution != setter.digits)
        differing = [cell for cell in layout.cells if other[cell] != setter.digits[cell]]
        known = [cell for cell in layout.cells if puzzle.givens[cell]]
        puzzle = setter.with_givens(known + chance.sample(differing, 1 + len(differing) // 20))
        found = oracle.solutions(puzzle)
    if fate == "spoilt":
        givens = list(puzzle.givens)
        givens[chance.choice(layout.cells)] = chance.choice(layout.digits)
        puzzle = evolve(puzzle, givens=tuple(givens))
        found = oracle.solutions(puzzle)
    return puzzle, found


def random_layout(chance):
    size = chance.choice([4, 4, 4, 4, 6, 6, 6, 6, 6, 5, 9])
    layout = Layout(size)
    shape = chance.choice(["plain", "plain", "plain", "jigsaw", "overlapping"])
    if size == 5 or (shape == "jigsaw" and size < 9):
        return jigsaw(size, chance)
    if shape == "overlapping" and size < 9:
        choices = [
            *named_layouts(layout.box).values(),
            ((0, 1), (size - 1, 0)),
            ((0, 0), (0, size)),
        ]
        origins = chance.choice(
            [o for o in choices if len(set(o)) == len(o) and len(o) * size <= 20]
        )
        return Layout(size, origins=origins)
    return Layout(size, layout.box[::-1]) if chance.random() < 0.2 else layout


def jigsaw(size, chance, swaps=None):
    """Boxes that have traded cells with each other, each staying in one piece."""
    plain = Layout(size)
    height, width = plain.box
    regions = [row // height * height + column // width for row, column in plain.positions]

    def in_one_piece(label):
        reached = [regions.index(label)]
        for cell in reached:
            reached += [
                c for c in neighbours(plain, cell) if regions[c] == label and c not in reached
            ]
        return len(reached) == size

    for _ in range(swaps or 20 * size):
        a, b = chance.sample(plain.cells, 2)
        regions[a], regions[b] = regions[b], regions[a]
        if not (in_one_piece(regions[a]) and in_one_piece(regions[b])):
            regions[a], regions[b] = regions[b], regions[a]
    order = list(dict.fromkeys(regions))
    return Layout(size, regions=tuple(map(order.index, regions)))


class Setter(SettersClues):
    """Draws clues that a full grid satisfies. Each method tries once, and may return None."""

    def __init__(self, layout, rules, digits, chance):
        self.layout, self.rules, self.digits, self.chance = layout, list(rules), digits, chance
        self.size = layout.size

    @classmethod
    def over(cls, layout, rules, chance):
        """A setter with some grid that obeys these rules, if there is one."""
        if Windoku() in rules and layout.box[0] != layout.box[1]:
            return None
        if DutchFlatmates() in rules and layout.size != 9:
            return None
        empty = Puzzle(layout, (0,) * len(layout.cells), tuple(rules))
        found = oracle.solutions(empty, limit=1, seed=chance.randrange(2**30))
        return cls(layout, rules, found[0], chance) if found else None

    def add(self, key, count):
        draw = getattr(self, key.replace("-", "_"))
        if key in ("non-consecutive", "all-black-dots-given", "all-xv-given", "far-sizedoku"):
            self.rules += draw()
        else:
            self.rules += list(filter(None, (draw() for _ in range(20 * count))))[:count]

    def with_givens(self, cells):
        givens = tuple(digit * (cell in cells) for cell, digit in enumerate(self.digits))
        return Puzzle(self.layout, givens, gathered(self.rules))

    def walk(self, length, fits=lambda digits: True, diagonally=True):
        """A path of up to this many cells, whose digits fit at each step, and those digits."""
        path = [self.chance.choice(self.layout.cells)]
        while len(path) < length:
            row, column = self.layout.positions[path[-1]]
            around = [
                (row + r, column + c)
                for r in (-1, 0, 1)
                for c in (-1, 0, 1)
                if diagonally or not r * c
            ]
            cells = [self.layout.cell_at[spot] for spot in around if spot in self.layout.cell_at]
            cells = [c for c in cells if c not in path and fits(self.values([*path, c]))]
            if not cells:
                break
            path.append(self.chance.choice(cells))
        return tuple(path), self.values(path)

    def values(self, cells):
        return [self.digits[cell] for cell in cells]

    def length(self, least):
        return self.chance.randint(least, max(least, self.size * 2 // 3))

    def border(self):
        pair = self.chance.choice(self.layout.borders)
        return pair, *sorted(self.values(pair))

    def extra_regions(self):
        return ExtraRegion(self.walk(self.chance.choice([3, self.size]), distinct)[0])

    def cages(self):
        cells, digits = self.walk(self.length(2), distinct, diagonally=False)
        return Cage(cells, sum(digits) if self.chance.random() < 0.9 else None)

    def thermometers(self):
        cells, _ = self.walk(self.length(2), lambda digits: digits[-1] > digits[-2])
        return Thermometer(cells) if len(cells) > 1 else None

    def palindromes(self):
        cells, digits = self.walk(self.chance.randint(3, 5))
        return Palindrome(cells) if digits == digits[::-1] else None

    def between_lines(self):
        cells, (first, *inner, last) = self.walk(self.length(3))
        inside = all(min(first, last) < digit < max(first, last) for digit in inner)
        return BetweenLine(cells) if inside else None

    def renbans(self):
        cells, digits = self.walk(self.length(2), distinct)
        return Renban(cells) if max(digits) - min(digits) < len(cells) else None

    def whispers(self):
        gap = Whisper.usual(self.layout) - (self.chance.random() < 0.3)
        cells, _ = self.walk(self.length(2), lambda digits: abs(digits[-1] - digits[-2]) >= gap)
        return Whisper(cells, gap) if len(cells) > 1 else None

    def arrows(self):
        if self.chance.random() < 0.3:
            cells, (tens, units, *shaft) = self.walk(self.chance.randint(4, 8))
            return Arrow(cells, 2) if 10 * tens + units == sum(shaft) else None
        cells, digits = self.walk(4, lambda digits: sum(digits[1:]) <= digits[0])
        return Arrow(cells) if digits[0] == sum(digits[1:]) else None

    def region_sum_lines(self):
        cells, _ = self.walk(self.length(3) + 1)
        boxes = [house.cells for house in self.layout.houses if house.kind == "box"]
        pieces = groupby(cells, lambda cell: [cell in box for box in boxes])
        totals = [sum(self.values(piece)) for _, piece in pieces]
        return RegionSumLine(cells) if len(totals) > 1 == len(set(totals)) else None

    def little_killers(self):
        row, column = start = self.chance.choice(self.layout.positions)
        direction, (down, right) = self.chance.choice(list(DIRECTIONS.items()))
        clue = LittleKiller.entering(start, direction, 0, self.layout)
        at_edge = (row - down, column - right) not in self.layout.cell_at
        return evolve(clue, total=sum(self.values(clue.cells))) if at_edge else None

    def sandwiches(self):
        line = self.chance.choice([house for house in self.layout.houses if house.kind != "box"])
        digits = self.values(line.cells)
        start, end = sorted([digits.index(1), digits.index(self.size)])
        return SandwichSum(line.cells, sum(digits[start + 1 : end]))

    def odd(self):
        (cell,), (digit,) = self.walk(1)
        return Odd(cell) if digit % 2 else None

    def even(self):
        (cell,), (digit,) = self.walk(1)
        return None if digit % 2 else Even(cell)

    def minimum(self):
        return self._extreme(Minimum, lambda digit, other: digit < other)

    def maximum(self):
        return self._extreme(Maximum, lambda digit, other: digit > other)

    def _extreme(self, kind, beats):
        (cell,), (digit,) = self.walk(1)
        others = [c for c in neighbours(self.layout, cell) if kind(c) not in self.rules]
        return kind(cell) if all(beats(digit, other) for other in self.values(others)) else None

    def clones(self):
        (cells, digits), (copy, copied) = (self.walk(2, diagonally=False) for _ in range(2))
        return Clone(cells, copy) if digits == copied else None

    def quadruples(self):
        row, column = self.chance.choice(self.layout.positions)
        cells = [self.layout.cell_at.get((row + r, column + c)) for r in (0, 1) for c in (0, 1)]
        if None in cells:
            return None
        return Quadruple(cells, self.chance.sample(self.values(cells), self.chance.randint(1, 4)))

    def greater_than(self):
        pair, low, high = self.border()
        return GreaterThan(*sorted(pair, key=self.digits.__getitem__)[::-1]) if low < high else None

    def white_dots(self):
        pair, low, high = self.border()
        return WhiteDot(pair, high - low) if high - low in (1, 3) else None

    def black_dots(self):
        pair, low, high = self.border()
        return BlackDot(pair, high // low) if high / low in (2, 3) else None

    def xv(self):
        pair, low, high = self.border()
        return XV(pair, "X" if low + high == 10 else "V") if low + high in (5, 10) else None

    def far_sizedoku(self):
        covers = self.chance.choice(COVERAGES)
        kinds = ["box"] if covers == "inside-boxes" else ["row", "column"]
        areas = [set(house.cells) for house in self.layout.houses if house.kind in kinds]
        pairs = [pair for pair in self.layout.borders if any(area >= set(pair) for area in areas)]
        pairs += [pair[::-1] for pair in pairs]
        return [
            FarSizedoku(covers, [(a, b) for a, b in pairs if self.digits[a] - self.digits[b] > 1])
        ]

    def non_consecutive(self):
        dots = [WhiteDot(pair) for pair, low, high in self._borders() if high - low == 1]
        return [NonConsecutive(), *dots]

    def all_black_dots_given(self):
        dots = [
            BlackDot(pair, r)
            for pair, low, high in self._borders()
            for r in (2, 3)
            if high == r * low
        ]
        return [AllBlackDotsGiven(), *dots]

    def all_xv_given(self):
        totals = [(pair, low + high) for pair, low, high in self._borders()]
        return [
            AllXVGiven(),
            *(XV(pair, "VX"[total == 10]) for pair, total in totals if total in (5, 10)),
        ]

    def _borders(self):
        return [(pair, *sorted(self.values(pair))) for pair in self.layout.borders]
