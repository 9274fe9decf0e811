"""The dual simplex method in whole numbers, so that every machine gives the same answer.

A *row* says that a weighted sum of the unknowns is at least so much. The method stands at a corner
where as many rows hold exactly as there are unknowns. Each of those rows has an *edge*: the way to
move that loosens it alone. Only an edge's direction matters, so it needs no denominator.

Each search starts from a point well inside the rows, with every unknown *free*: held there by no
row. Few of them then have to move, so the edges stay short and their numbers small.
"""

from collections.abc import Sequence

from grader.kernel import sets

_LARGEST = 1 << 30  # past this, a product might not fit in 64 bits
_UNWIELDY = 1 << 13  # an edge is put in its lowest terms only past this, as dividing is slow
_FREE = -1
_PIVOTS_FOR_AN_UNKNOWN = 3
_PIVOTS_WITHOUT_GAIN = 30


def _gcd(a: int, b: int) -> int:
    while b:
        a, b = b, a % b
    return a


class Simplex:
    def __init__(self, lows: Sequence[int], highs: Sequence[int]) -> None:
        """Row 2n is the lower bound of unknown n, and row 2n + 1 is its upper bound."""
        self.size = len(lows)
        self.pivots = self._patience = self._last = self._bound = 0
        self.is_exact = True  # until a number grows too large
        self.count = 0  # of the rows. Any beyond it have been dropped
        self.unknowns: list[list[int]] = sets.new_lists(0)
        self.weights: list[list[int]] = sets.new_lists(0)
        self.floors: list[int] = sets.new_list()
        self.basis: list[int] = sets.zeros(self.size)  # each edge's row
        self._ties: list[int] = sets.zeros(
            self.size
        )  # a second objective, against going in circles
        self._rates: list[int] = sets.zeros(self.size + 1)
        # The last is no edge but the corner itself, whose last number is its denominator.
        self._edges: list[list[int]] = sets.new_lists(self.size + 1)
        for n in range(self.size):
            self.add([n], [1], lows[n])
            self.add([n], [-1], -highs[n])

    def add(self, unknowns: Sequence[int], weights: Sequence[int], floor: int) -> None:
        own: list[int] = sets.new_list()
        for weight in weights:
            own.append(weight)
        sets.as_index(len(unknowns), len(weights) + 1)
        self.append(sets.as_numbers(unknowns, self.size), own, floor)

    def append(self, unknowns: list[int], weights: list[int], floor: int) -> None:
        if self.count == sets.length(self.floors):
            self.unknowns.append(unknowns)
            self.weights.append(weights)
            self.floors.append(floor)
        self.unknowns[self.count], self.weights[self.count] = unknowns, weights
        self.floors[self.count] = floor
        self.count += 1

    def start(self, point: list[int], bound: int) -> None:
        """Stands at a point, but for one unknown, which goes to one of its bounds. -1 is none."""
        for n in range(self.size + 1):
            self._edges[n] = sets.zeros(self.size + 1)
            self._edges[n][n] = 1
        self.corner = self._edges[self.size]
        for n in range(self.size):
            self.basis[n], self.corner[n] = _FREE, point[n]
        self._patience = self._last = self.pivots + _PIVOTS_FOR_AN_UNKNOWN * self.size
        self.is_exact = True
        self._bound = bound
        if bound >= 0:
            self._measure(bound)
            self._pivot(bound, bound // 2)

    def settle(self, enough: int) -> bool:
        """Meets every row, as near to the bound as can be. False if it cannot, or gives up.

        The rows only ever push it further off. Once that is by more than `enough`, it soon gives up
        if they push no more: the multipliers are valid at every corner.
        """
        while self.is_exact and self.pivots < self._patience:
            entering = self._worst_row()
            if entering < 0:
                return True
            self._measure(entering)
            leaving = self._roomiest_free_edge()
            if leaving < 0:
                leaving = self._cheapest_edge()
            if leaving < 0 or not self.is_exact:
                return False
            gains = self._loss(leaving) > 0
            self._pivot(entering, leaving)
            if gains and self.is_exact and self.is_off(enough):
                self._patience = min(self.pivots + _PIVOTS_WITHOUT_GAIN, self._last)
        return False

    def _worst_row(self) -> int:
        """The one that the corner breaks by most, or -1."""
        corner, floors, size = self.corner, self.floors, self.size
        found, worst, denominator = -1, 0, corner[size]
        for row in range(2 * size):
            room = (-corner[row >> 1] if row & 1 else corner[row >> 1]) - floors[row] * denominator
            if room < worst:
                found, worst = row, room
        for row in range(2 * size, self.count):
            room = -floors[row] * denominator
            for n in range(sets.length(self.unknowns[row])):
                room += self.weights[row][n] * corner[self.unknowns[row][n]]
            if room < worst:
                found, worst = row, room
        return found

    def is_off(self, distance: int) -> bool:
        return self._loss(self.size) > distance * self.corner[self.size]

    def _loss(self, edge: int) -> int:
        return self._along(self._bound, edge) if self._bound >= 0 else 0

    def multipliers(self) -> list[tuple[int, int, int]]:
        """The rows that hold the corner back from its bound, each times a fraction."""
        found = []
        for n in range(self.size):
            if self._loss(n):
                found.append((self.basis[n], self._loss(n), self._along(self.basis[n], n)))
        return found

    def _along(self, row: int, edge: int) -> int:
        """How fast a row loosens along an edge. For the corner: how much room it has."""
        total = -self.floors[row] * self._edges[edge][self.size]
        for n in range(sets.length(self.unknowns[row])):
            total += self.weights[row][n] * self._edges[edge][self.unknowns[row][n]]
        return total

    def _measure(self, row: int) -> None:
        unknowns, weights, rates = self.unknowns[row], self.weights[row], self._rates
        edges, size = self._edges, self.size
        for edge in range(size):
            rates[edge] = 0
        for n in range(sets.length(unknowns)):
            unknown, weight = unknowns[n], weights[n]
            if self.basis[unknown] == _FREE:  # then only its own edge moves it
                rates[unknown] += weight * edges[unknown][unknown]
            else:
                for edge in range(size):
                    rates[edge] += weight * edges[edge][unknown]
        rates[size] = self._along(row, size)
        for edge in range(size + 1):
            if abs(rates[edge]) > _LARGEST:
                self.is_exact = False

    def _roomiest_free_edge(self) -> int:
        """Of the free unknowns that can mend the row just measured, the furthest from its bound."""
        best, most = -1, 0
        for n in range(self.size):
            if self.basis[n] == _FREE and self._rates[n]:
                room = self._along(2 * n + (self._rates[n] > 0), self.size)
                if best < 0 or room > most:
                    best, most = n, room
        return best

    def _cheapest_edge(self) -> int:
        """Of the edges that mend the row just measured, the one that strays least from a bound."""
        best, best_loss, rates = -1, 0, self._rates
        for n in range(self.size):
            if rates[n] > 0 and self.is_exact:
                loss = self._loss(n)
                if best >= 0:
                    excess = loss * rates[best] - best_loss * rates[n]
                    if not excess:
                        excess = self._ties[n] * rates[best] - self._ties[best] * rates[n]
                if best < 0 or excess < 0:
                    best, best_loss = n, loss
        return best

    def _pivot(self, entering: int, leaving: int) -> None:
        if not self.is_exact:
            return
        self.pivots += 1
        was_free, self.basis[leaving] = self.basis[leaving] == _FREE, entering
        if was_free:
            self._ties[leaving] = 16 + leaving % 7
        way, rate = self._edges[leaving], self._rates[leaving]
        moving: list[int] = sets.new_list()
        for n in range(self.size):
            if way[n]:
                way[n] = way[n] if rate > 0 else -way[n]
                moving.append(n)
        for n in range(self.size + 1):
            if n != leaving and self._rates[n]:
                common = _gcd(abs(rate), abs(self._rates[n]))
                own, other = abs(rate) // common, abs(self._rates[n]) // common
                other = other if self._rates[n] > 0 else -other
                divisor = self._combine(self._edges[n], own, way, other, moving)
                if n < self.size and not was_free:
                    tie = own * self._ties[n] - other * self._ties[leaving]
                    self._ties[n] = min(max(tie, 0) // divisor + 1, _LARGEST)

    def _combine(
        self, edge: list[int], own: int, way: list[int], other: int, moving: list[int]
    ) -> int:
        """Makes an edge `own` times itself less `other` times a way. Gives what it divided by."""
        size, bits = self.size, 0
        if own > 1:
            for n in range(size + 1):
                edge[n] *= own
                bits |= abs(edge[n])
        for n in moving:
            edge[n] -= other * way[n]
            bits |= abs(edge[n])
        if bits < _UNWIELDY:
            return 1
        divisor = edge[size]
        for n in range(size):
            if edge[n]:
                divisor = _gcd(abs(edge[n]), divisor)
                if divisor == 1:
                    break
        for n in range(size + 1 if divisor > 1 or bits > _LARGEST else 0):
            if divisor > 1 and edge[n]:
                edge[n] = edge[n] // divisor if edge[n] > 0 else -(-edge[n] // divisor)
            if abs(edge[n]) > _LARGEST:
                self.is_exact = False
        return divisor
