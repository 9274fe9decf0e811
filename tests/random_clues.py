"""Random clues of the kinds that modern setters use, for `random_rules.Setter`."""

import re
from base64 import urlsafe_b64encode
from itertools import accumulate, combinations, pairwise, product

from grader.base.bits import bitset
from grader.rules.cages.combinations import EqualityCage, Lunchbox, RellikCage
from grader.rules.cages.counts import (
    CountingCircles,
    DigitCount,
    DigitTally,
    DistinctCount,
    SameDigitSets,
)
from grader.rules.cages.sums import EqualSums, WeightedSum
from grader.rules.cells.indexers import BoxIndexer, ColumnIndexer, RowIndexer
from grader.rules.custom.either import Either
from grader.rules.custom.spelt_out import (
    AllPairsLine,
    Candidates,
    MachineLine,
    PairLine,
    PatternLine,
)
from grader.rules.geometry import neighbours
from grader.rules.lines.arrows import DoubleArrow
from grader.rules.lines.between import LockoutLine
from grader.rules.lines.groups import EntropicLine, GroupLine, ModularLine, ParityLine
from grader.rules.lines.renbans import Nabner
from grader.rules.lines.sequences import StepLine, ValueIndexer
from grader.rules.lines.sums import SumLine, Zipper
from grader.rules.lines.thermometers import SlowThermometer
from grader.rules.outside.ranks import FullRank, NoTiedLines
from grader.rules.outside.views import HiddenSkyscraper, NumberedRoom, Skyscraper, XSum, views
from grader.rules.whole_grid.areas import ConnectedDigits, EverySquare

_IN_A_CHOICE = ["candidates", "cages", "x_sums", "numbered_rooms", "sums", "renbans", "sandwiches"]
_PATTERNS = ["[13]*[^13]+.?", "(.[24])*.?", ".*(12|21|3.4).*", "[1-2]{1,2}[^1]{2,}", "(1|[2-4].)+"]


def machine_key(moves, accepting, symbols, width=2):
    """ISS's key, in format 1, for a machine that starts in state 0 and accepts in the next ones."""
    bits = f"01{width - 1:04b}{symbols - 1:04b}{1:0{width}b}{accepting:0{width}b}0"
    for targets in moves:
        bits += f"{bitset(targets):0{symbols}b}"
        bits += "".join(f"{targets[symbol]:0{width}b}" for symbol in sorted(targets))
    bits += "0" * (-len(bits) % 8)
    return urlsafe_b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode().rstrip("=")


class SettersClues:
    """Each method tries once, and may return None."""

    def _line(self, kind, fits, *values, least=3):
        cells, _ = self.walk(self.length(least) + 1, fits)
        return kind(cells, *values) if len(cells) >= least else None

    def _some_digits(self, fewest=1):
        return self.chance.sample(self.layout.digits, self.chance.randint(fewest, self.size - 1))

    def slow_thermometers(self):
        return self._line(SlowThermometer, lambda digits: digits[-1] >= digits[-2])

    def nabners(self):
        return self._line(Nabner, lambda ds: all(abs(ds[-1] - d) > 1 for d in ds[:-1]), least=2)

    def _cycle(self, kind, count, group_of, *values):
        def fits(digits):
            return group_of(digits[-1]) not in map(group_of, digits[-count:-1])

        return self._line(kind, fits, *values)

    def parity_lines(self):
        return self._cycle(ParityLine, 2, lambda digit: digit % 2)

    def modular_lines(self):
        modulus = self.chance.choice([3, 3, 4])
        return self._cycle(ModularLine, modulus, lambda digit: digit % modulus, modulus)

    def entropic_lines(self):
        few = (self.size + 1) // 3
        return self._cycle(EntropicLine, 3, lambda d: (d > few) + (d > self.size - few))

    def group_lines(self):
        low = self.layout.digits[: self.size // 2]
        groups = bitset(low), bitset(self.layout.digits) ^ bitset(low)
        return self._cycle(GroupLine, 2, low.__contains__, groups)

    def lockout_lines(self):
        cells, (first, *inner, last) = self.walk(self.length(3))
        outside = all((digit - first) * (digit - last) > 0 for digit in inner)
        gap = min(abs(first - last), self.size // 2)
        return LockoutLine(cells, gap) if outside and gap else None

    def sum_lines(self):
        cells, digits = self.walk(self.length(3) + 1)
        total = self.chance.choice([n for n in accumulate(digits) if n > 1])
        if not set(range(total, sum(digits) + total, total)) <= set(accumulate(digits)):
            return None
        turn = self.chance.choice([0, 0, 1])
        return SumLine(cells[turn:] + cells[:turn], total, bool(turn))

    def lunchboxes(self):
        cells, digits = self.walk(self.length(3) + 1, distinct, diagonally=False)
        start, end = sorted([digits.index(min(digits)), digits.index(max(digits))])
        return Lunchbox(cells, sum(digits[start + 1 : end]))

    def step_lines(self):
        return self._line(StepLine, lambda ds: len({b - a for a, b in pairwise(ds)}) == 1)

    def value_indexers(self):
        cells, digits = self.walk(self.length(4) + 1)
        return ValueIndexer(cells) if digits[2:][digits[1] - 1 : digits[1]] == digits[:1] else None

    def zippers(self):
        cells, digits = self.walk(self.chance.randint(3, 5))
        half = len(cells) // 2
        totals = {digits[n] + digits[-1 - n] for n in range(half)}
        return Zipper(cells) if len({*totals, *digits[half : len(cells) - half]}) == 1 else None

    def double_arrows(self):
        cells, (first, *inner, last) = self.walk(self.chance.randint(3, 5))
        return DoubleArrow(cells) if first + last == sum(inner) else None

    def equal_sums(self):
        (one, these), (other, those) = self.walk(2), self.walk(self.chance.randint(1, 3))
        return EqualSums.of([one, other]) if sum(these) == sum(those) else None

    def sums(self):
        cells, digits = self.walk(self.chance.randint(2, 4))
        weights = tuple(self.chance.choice([1, 1, 1, -1, 2, -3]) for _ in cells)
        return WeightedSum(cells, weights, sum(map(int.__mul__, weights, digits)))

    def rellik_cages(self):
        cells, digits = self.walk(self.length(2), distinct, diagonally=False)
        made = {sum(some) for n in range(len(cells)) for some in combinations(digits, n + 1)}
        total = self.chance.randint(2, self.size + 2)
        return None if total in made else RellikCage(cells, total)

    def equality_cages(self):
        cells, digits = self.walk(self.chance.choice([2, 4]), distinct, diagonally=False)
        middle = (self.size + 1) / 2
        kinds = [[d % 2, d < middle, d > middle] for d in digits]
        even = all(2 * sum(kind) == len(cells) for kind in zip(*kinds, strict=True))
        return EqualityCage(cells) if even else None

    def counting_circles(self):
        places = {d: [c for c in self.layout.cells if self.digits[c] == d] for d in self.digits}
        digits = self._some_digits()[:3]
        return CountingCircles(c for d in digits for c in self.chance.sample(places[d], d))

    def digit_counts(self):
        cells, digits = self.walk(self.length(3) + 1)
        counted = self._some_digits()[:2]
        return DigitCount(cells, [DigitTally(d, digits.count(d), d == digits[0]) for d in counted])

    def distinct_counts(self):
        cells, digits = self.walk(self.length(3) + 1)
        return DistinctCount(cells) if digits[0] == len(set(digits[1:])) else None

    def same_digits(self):
        length = self.chance.randint(2, 3)
        (one, these), (other, those) = self.walk(length), self.walk(length)
        return SameDigitSets.of([one, other]) if sorted(these) == sorted(those) else None

    def _indexer(self, kind, house_kind):
        (cell,), (digit,) = self.walk(1)
        houses = [h.cells for h in self.layout.houses if h.kind == house_kind and cell in h.cells]
        points = len(houses) == 1 and self.digits[houses[0][digit - 1]] == houses[0].index(cell) + 1
        return kind(cell) if points else None

    def column_indexers(self):
        return self._indexer(ColumnIndexer, "row")

    def row_indexers(self):
        return self._indexer(RowIndexer, "column")

    def box_indexers(self):
        return self._indexer(BoxIndexer, "box")

    def _view(self):
        cells = self.chance.choice(list(views(self.layout).values()))
        return cells, self.values(cells)

    def skyscrapers(self):
        cells, digits = self._view()
        return Skyscraper(cells, len(set(accumulate(digits, max))))

    def hidden_skyscrapers(self):
        cells, digits = self._view()
        hidden = [after for before, after in pairwise(digits) if after < before]
        return HiddenSkyscraper(cells, hidden[0]) if hidden else None

    def x_sums(self):
        cells, digits = self._view()
        return XSum(cells, sum(digits[: digits[0]]))

    def numbered_rooms(self):
        cells, digits = self._view()
        return NumberedRoom(cells, digits[digits[0] - 1])

    def full_ranks(self):
        cells, digits = self._view()
        numbers = sorted(map(self.values, views(self.layout).values()))
        rank = FullRank(cells, numbers.index(digits) + 1, numbers.count(digits) > 1)
        return rank if len(self.layout.origins) == 1 else None

    def no_tied_lines(self):
        numbers = [tuple(self.values(cells)) for cells in views(self.layout).values()]
        return NoTiedLines() if distinct(numbers) and len(self.layout.origins) == 1 else None

    def every_2x2(self):
        groups = [bitset(self._some_digits(self.size // 2)) for _ in range(2)]
        for row, column in self.layout.positions:
            spots = product((row, row + 1), (column, column + 1))
            cells = [self.layout.cell_at.get(spot) for spot in spots]
            if None not in cells:
                groups = [group for group in groups if group & bitset(self.values(cells))]
        return EverySquare(groups) if groups else None

    def connected_digits(self):
        digits = self._some_digits(self.size // 2)
        area = [self.digits.index(digits[0])]
        for cell in area:
            beside = neighbours(self.layout, cell)
            area += [c for c in beside if self.digits[c] in digits and c not in area]
        whole = len(area) == len(digits) * self.size and len(self.layout.origins) == 1
        return ConnectedDigits(bitset(digits)) if whole else None

    def candidates(self):
        cells, digits = self.walk(1)
        return Candidates(cells, bitset(digits + self._some_digits()[:2]))

    def _pair_line(self, kind, places):
        cells, digits = self.walk(3)
        every = list(product(self.layout.digits, repeat=2))
        pairs = {*places(digits), *self.chance.sample(every, self.chance.randrange(len(every)))}
        if kind is AllPairsLine:
            pairs |= {pair[::-1] for pair in pairs}
        return kind.of(cells, frozenset(pairs), self.layout, self.chance.choice(["", "a: 'b' = c"]))

    def pair_lines(self):
        return self._pair_line(PairLine, pairwise)

    def all_pairs_lines(self):
        return self._pair_line(AllPairsLine, lambda digits: combinations(digits, 2))

    def pattern_lines(self):
        (cells, digits), pattern = self.walk(self.length(3)), self.chance.choice(_PATTERNS)
        return (
            PatternLine(cells, pattern)
            if re.fullmatch(pattern, self.layout.written(digits))
            else None
        )

    def state_machines(self):
        symbols = self.size + 1
        moves = [
            {n: self.chance.randrange(3) for n in range(symbols) if self.chance.random() < 0.8}
            for _ in range(3)
        ]
        (one, these), (other, those), state = self.walk(2), self.walk(self.chance.randint(1, 2)), 0
        for digit in (*these, symbols, *those):
            if (state := moves[state].get(digit - 1)) is None:
                return None
        return (
            MachineLine.of([one, other], machine_key(moves, 1, symbols), "") if state == 1 else None
        )

    def either(self):
        """One branch is true here, and the others are true of the grid with its digits moved on."""
        other = type(self)(self.layout, [], [d % self.size + 1 for d in self.digits], self.chance)
        setters = [self, other, other][: self.chance.randint(2, 3)]
        self.chance.shuffle(setters)
        kinds = [self.chance.sample(_IN_A_CHOICE, self.chance.randint(1, 2)) for _ in setters]
        branches = [
            [getattr(s, kind)() for kind in own] for s, own in zip(setters, kinds, strict=True)
        ]
        return Either.of(branches, self.layout) if all(map(all, branches)) else None


def distinct(digits):
    return len(set(digits)) == len(digits)
