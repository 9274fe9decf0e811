"""The oracle's models of the clues that modern setters use. See `oracle`."""

import re
from base64 import urlsafe_b64decode
from itertools import combinations, pairwise, product

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"


class SettersClues:
    """One method for each rule's key, in the vocabulary of `Oracle`."""

    def flag(self):
        return self.model.new_bool_var("")

    def truth(self, holds, fails):
        """A variable that says which of two opposite conditions is so."""
        flag = self.flag()
        self.model.add(holds).only_enforce_if(flag)
        self.model.add(fails).only_enforce_if(~flag)
        return flag

    def times(self, cells, digits):
        return sum(self.holds[mark] for mark in product(cells, digits))

    def equal(self, pieces):
        for one, other in pairwise(pieces):
            self.model.add(self.total(one) == self.total(other))

    def runs_through(self, cells, starts, moves, ends):
        """Some run of a machine, by its moves (state, digit, state), ends well. None is a break."""
        here = {state: self.flag() for state in starts}
        for cell in cells:
            there, ways = {}, {}
            for state, digit, after in moves:
                if state in here and (digit is None) == (cell is None):
                    taken = self.flag()
                    self.model.add_implication(taken, here[state])
                    if cell is not None:
                        self.model.add_implication(taken, self.holds[cell, digit])
                    ways.setdefault(after, []).append(taken)
            for state, taken in ways.items():
                there[state] = self.flag()
                self.model.add_bool_or([~there[state], *taken])
            here = there
        self.model.add_bool_or(flag for state, flag in here.items() if state in ends)

    # Lines

    def slow_thermometers(self, rule):
        self.demand(pairwise(rule.cells), lambda x, y: x <= y)

    def nabners(self, rule):
        self.demand(combinations(set(rule.cells), 2), lambda x, y: abs(x - y) > 1)

    def _cycle(self, cells, count, group_of):
        near = [(a, b) for n, a in enumerate(cells) for b in cells[n + 1 : n + count]]
        self.demand(near, lambda x, y: group_of(x) != group_of(y))

    def parity_lines(self, rule):
        self._cycle(rule.cells, 2, lambda digit: digit % 2)

    def modular_lines(self, rule):
        self._cycle(rule.cells, rule.value, lambda digit: digit % rule.value)

    def entropic_lines(self, rule):
        few = (self.size + 1) // 3
        self._cycle(rule.cells, 3, lambda digit: (digit > few) + (digit > self.size - few))

    def group_lines(self, rule):
        self._cycle(rule.cells, len(rule.groups), lambda d: [g >> d & 1 for g in rule.groups])

    def lockout_lines(self, rule):
        first, *inner, last = rule.cells
        self.demand([(first, last)], lambda x, y: abs(x - y) >= rule.value)
        for cell, x, y in product(inner, self.digits, self.digits):
            outside = [self.holds[cell, d] for d in self.digits if (d - x) * (d - y) > 0]
            self.model.add_bool_or([~self.holds[first, x], ~self.holds[last, y], *outside])

    def sum_lines(self, rule):
        # What the current run has come to before each cell, and after the last.
        before = [self.model.new_int_var(0, rule.value - 1, "") for _ in range(len(rule.cells) + 1)]
        for cell, (start, end) in zip(rule.cells, pairwise(before), strict=True):
            cut = self.flag()
            self.model.add(start + self.value(cell) == end + rule.value * cut)
            self.model.add(end == 0).only_enforce_if(cut)
        self.model.add(before[0] == before[-1])
        if not rule.loop:
            self.model.add(before[0] == 0)

    def lunchboxes(self, rule):
        self.no_repeats(rule.cells)
        cells, choices = rule.cells, []
        for low, high in product(range(len(cells)), repeat=2):
            choices.append(chosen := self.flag())
            filling = self.total(cells[min(low, high) + 1 : max(low, high)])
            self.model.add(filling == rule.value).only_enforce_if(chosen)
            for cell in cells:
                self.model.add(self.value(cells[low]) <= self.value(cell)).only_enforce_if(chosen)
                self.model.add(self.value(cells[high]) >= self.value(cell)).only_enforce_if(chosen)
        self.model.add_bool_or(choices)

    def step_lines(self, rule):
        for (a, b), (_, c) in pairwise(pairwise(rule.cells)):
            self.equal([(a, c), (b, b)])

    def value_indexers(self, rule):
        value, index, *line = rule.cells
        self.only(index, self.digits[: len(line)])
        for digit, cell in zip(self.digits, line, strict=False):
            same = self.value(cell) == self.value(value)
            self.model.add(same).only_enforce_if(self.holds[index, digit])

    def zippers(self, rule):
        cells = rule.cells
        self.equal(
            [{n: cells[n], len(cells) - 1 - n: cells[-1 - n]}.values() for n in range(len(cells))]
        )

    def double_arrows(self, rule):
        self.equal([rule.cells[1:-1], [rule.cells[0], rule.cells[-1]]])

    # Sums and counts

    def _pieces(self, rule):
        cells = iter(rule.cells)
        return [[next(cells) for _ in range(length)] for length in rule.lengths]

    def equal_sums(self, rule):
        self.equal(self._pieces(rule))

    def sums(self, rule):
        terms = zip(rule.cells, rule.weights, strict=True)
        self.model.add(sum(weight * self.value(cell) for cell, weight in terms) == rule.total)

    def rellik_cages(self, rule):
        self.no_repeats(rule.cells)
        for count in range(1, len(rule.cells) + 1):
            for digits in combinations(self.digits, count):
                if sum(digits) == rule.value:
                    self.model.add(self.times(rule.cells, digits) < count)

    def equality_cages(self, rule):
        self.no_repeats(rule.cells)
        half = self.size // 2
        for digits in self.digits[::2], self.digits[:half], self.digits[-half:]:
            self.model.add(2 * self.times(rule.cells, digits) == len(rule.cells))

    def counting_circles(self, rule):
        for digit in self.digits:
            self.model.add(self.times(rule.cells, [digit]) == digit * self.flag())

    def digit_counts(self, rule):
        for digit, times, or_more in rule.tallies:
            found = self.times(rule.cells, [digit])
            self.model.add(found >= times if or_more else found == times)

    def distinct_counts(self, rule):
        counts = [self.times(rule.cells[1:], [digit]) for digit in self.digits]
        self.model.add(sum(self.truth(n > 0, n == 0) for n in counts) == self.value(rule.cells[0]))

    def same_digits(self, rule):
        for (one, other), digit in product(pairwise(self._pieces(rule)), self.digits):
            self.model.add(self.times(one, [digit]) == self.times(other, [digit]))

    # Pointers and outside clues

    def _index(self, cell, houses):
        (house,) = (list(house) for house in houses if cell in house)
        for digit, other in zip(self.digits, house, strict=True):
            self.model.add_bool_or(
                [~self.holds[cell, digit], self.holds[other, house.index(cell) + 1]]
            )

    def column_indexers(self, rule):
        self._index(rule.cell, [row for grid in self.grids for row in grid])

    def row_indexers(self, rule):
        self._index(rule.cell, [line for grid in self.grids for line in zip(*grid, strict=True)])

    def box_indexers(self, rule):
        self._index(rule.cell, self.regions())

    def _visible(self, cells):
        """For each cell, whether it is larger than all before it."""
        seen = []
        for n, cell in enumerate(cells):
            seen.append(flag := self.flag())
            for digit in self.digits:
                taller = self.times(cells[:n], self.digits[digit:])
                self.model.add(taller == 0).only_enforce_if([self.holds[cell, digit], flag])
                self.model.add(taller > 0).only_enforce_if([self.holds[cell, digit], ~flag])
        return seen

    def skyscrapers(self, rule):
        self.model.add(sum(self._visible(rule.cells)) == rule.value)

    def hidden_skyscrapers(self, rule):
        seen = self._visible(rule.cells)
        for n, cell in enumerate(rule.cells):
            for flag in [*seen[:n], ~seen[n]]:
                self.model.add_bool_or([~self.holds[cell, rule.value], flag])

    def x_sums(self, rule):
        for digit in self.digits:
            adds_up = self.total(rule.cells[:digit]) == rule.value
            self.model.add(adds_up).only_enforce_if(self.holds[rule.cells[0], digit])

    def numbered_rooms(self, rule):
        for digit, cell in zip(self.digits, rule.cells, strict=True):
            self.model.add_bool_or(
                [~self.holds[rule.cells[0], digit], self.holds[cell, rule.value]]
            )

    def full_ranks(self, rule):
        below = []
        for line in (tuple(line[::way]) for line in self.lines() for way in (1, -1)):
            pairs = zip(line, rule.cells, strict=True)
            gaps = [self.value(a) - self.value(b) for a, b in pairs if a != b]
            same = [self.truth(gap == 0, gap != 0) for gap in gaps]
            below += [is_below := self.flag()]
            for n, gap in enumerate(gaps):  # the first place at which they differ decides
                self.model.add(gap >= 0).only_enforce_if([*same[:n], ~is_below])
                self.model.add(gap <= 0).only_enforce_if([*same[:n], is_below])
            differs = [~flag for flag in same]
            is_free = rule.may_tie or line == rule.cells
            self.model.add_bool_or([*differs, *[~is_below] * is_free])
        self.model.add(sum(below) == rule.value - 1)

    # The whole grid

    def no_tied_lines(self, rule):
        for one, other in combinations(
            [line[::way] for line in self.lines() for way in (1, -1)], 2
        ):
            gaps = [
                self.value(a) - self.value(b) for a, b in zip(one, other, strict=True) if a != b
            ]
            self.model.add_bool_or(self.truth(gap != 0, gap == 0) for gap in gaps)

    def anti_taxicab(self, rule):
        for (a, (r, c)), (b, (s, d)) in combinations(enumerate(self.spots), 2):
            if (steps := abs(r - s) + abs(c - d)) <= self.size:
                self.model.add_bool_or([~self.holds[a, steps], ~self.holds[b, steps]])

    def every_2x2(self, rule):
        for (r, c), group in product(self.spots, rule.groups):
            cells = [self.at.get((r + down, c + right)) for down in (0, 1) for right in (0, 1)]
            if None not in cells:
                self.model.add(self.times(cells, [d for d in self.digits if group >> d & 1]) > 0)

    def dutch_flatmates(self, rule):
        for cell, (r, c) in enumerate(self.spots):
            mates = [(self.at.get((r - 1, c)), 1), (self.at.get((r + 1, c)), 9)]
            mates = [self.holds[mate] for mate in mates if mate[0] is not None]
            self.model.add_bool_or([~self.holds[cell, 5], *mates])

    def connected_digits(self, rule):
        """Each cell of the area but one leans on a neighbour in it that is nearer to that one."""
        digits = [digit for digit in self.digits if rule.digits >> digit & 1]
        depths = [self.model.new_int_var(0, len(self.cells), "") for _ in self.cells]
        props = [[self.flag()] for _ in self.cells]
        self.model.add(sum(root for (root,) in props) == 1)
        for pair in self.borders():
            for cell, other in pair, pair[::-1]:
                props[cell].append(leans := self.flag())
                self.model.add(depths[other] < depths[cell]).only_enforce_if(leans)
                self.model.add(self.times([other], digits) == 1).only_enforce_if(leans)
        for cell in self.cells:
            self.model.add(sum(props[cell]) == self.times([cell], digits))

    # Rules that are spelt out

    def candidates(self, rule):
        for cell in rule.cells:
            self.only(cell, [digit for digit in self.digits if rule.digits >> digit & 1])

    def _pairs(self, pairs, rule):
        words = rule.spelling.split()
        self.demand(
            pairs, lambda x, y: (SYMBOLS[x - 1] + SYMBOLS[y - 1] in words) != ("not" in words)
        )

    def pair_lines(self, rule):
        self._pairs(pairwise(rule.cells), rule)

    def all_pairs_lines(self, rule):
        self._pairs(combinations(rule.cells, 2), rule)

    def pattern_lines(self, rule):
        """By Python's own parser of regular expressions."""
        moves = []

        def fits(kind, value, symbol):
            if kind == "IN":
                negated = str(value[0][0]) == "NEGATE"
                return negated != any(fits(str(k), v, symbol) for k, v in value[negated:])
            if kind == "RANGE":
                return value[0] <= ord(symbol) <= value[1]
            return kind == "ANY" or (value == ord(symbol)) == (kind == "LITERAL")

        def after(states, items):
            """The states that reading these items can end in."""
            for kind, value in ((str(kind), value) for kind, value in items):
                if kind == "SUBPATTERN":
                    states = after(states, value[3])
                elif kind == "BRANCH":
                    states = set().union(*(after(states, branch) for branch in value[1]))
                elif kind == "MAX_REPEAT":
                    fewest, most, body = value
                    ends = set() if fewest else set(states)
                    for count in range(1, min(most, fewest + len(rule.cells)) + 1):
                        states = after(states, body)
                        ends |= states if count >= fewest else set()
                    states = ends
                else:
                    digits = [d for d in self.digits if fits(kind, value, SYMBOLS[d - 1])]
                    before, states = states, {object()}
                    moves.extend(product(before, digits, states))
            return states

        ends = after({0}, re._parser.parse(rule.spelling.upper()))
        self.runs_through(rule.cells, [0], moves, ends)

    def state_machines(self, rule):
        bits = [
            byte >> 7 - n & 1 for byte in urlsafe_b64decode(rule.spelling + "==") for n in range(8)
        ]
        bits.reverse()

        def take(width):
            return sum(bits.pop() << n for n in reversed(range(width)))

        masked, width, symbols = take(2), take(4) + 1, take(4) + 1
        starts, finals = take(width), take(width)
        flags = take(starts)
        ends = {n for n in range(starts + finals) if n >= starts or flags >> n & 1}
        head, moves, state = symbols if masked else take(4), [], 0
        while head and len(bits) >= head:
            value = take(head)
            for n in range(symbols if masked else value):
                if not masked or value >> n & 1:
                    symbol = n if masked else take((symbols - 1).bit_length())
                    moves.append((state, symbol + 1 if symbol < self.size else None, take(width)))
            state += 1
        cells = list(rule.cells)
        for place in reversed(rule.breaks):
            cells.insert(place, None)
        self.runs_through(cells, range(starts), moves, ends)

    def either(self, rule):
        outer, constraints, chosen = self.rules, self.model.proto.constraints, []
        for self.rules in rule.branches:
            chosen.append(self.flag())
            start = len(constraints)
            self.obey_rules()
            for n in range(start, len(constraints)):
                constraints[n].enforcement_literal.append(chosen[-1].index)
        self.rules = outer
        self.model.add_bool_or(chosen)
