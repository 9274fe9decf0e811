"""The rows of a linear programme. Each says that a weighted sum of unknowns is at least so much."""

from grader.kernel import sets

Point = list[float]  # a value for each unknown

TINY = 1e-7  # far more than rounding comes to, and far less than any argument gains


class Inequalities:
    """Each is loosened by `leeway` times its work, so that only a short argument can break them."""

    def __init__(self) -> None:
        self.count = 0  # any beyond it have been dropped
        self.leeway = 0.0
        self.starts = sets.zeros(1)  # of each row's terms, and then the end of the last
        self.unknowns: list[int] = sets.new_list()
        self.weights: list[float] = sets.new_list()
        self.leasts: list[float] = sets.new_list()
        self.works: list[float] = sets.new_list()
        self._terms = 0

    def add_term(self, unknown: int, weight: int) -> None:
        if self._terms == sets.length(self.unknowns):
            self.unknowns.append(0)
            self.weights.append(0)
        self.unknowns[self._terms], self.weights[self._terms] = unknown, weight
        self._terms += 1

    def add(self, least: int, work: int) -> None:
        """Makes a row of the terms added since the last."""
        if self.count == sets.length(self.leasts):
            self.leasts.append(0)
            self.works.append(0)
            self.starts.append(0)
        self.leasts[self.count], self.works[self.count] = least, work
        self.count += 1
        self.starts[self.count] = self._terms

    def keep(self, count: int) -> None:
        self.count, self._terms = count, self.starts[count]

    def along(self, row: int, way: Point) -> float:
        total = 0.0
        for term in range(self.starts[row], self.starts[row + 1]):
            total += self.weights[term] * way[self.unknowns[term]]
        return total

    def shortfall(self, row: int, point: Point) -> float:
        return self.leasts[row] - self.leeway * self.works[row] - self.along(row, point)

    def worst(self, point: Point, first: int) -> int:
        """Of the rows from the first, the one that a point is furthest from meeting, or -1."""
        starts, unknowns, weights = self.starts, self.unknowns, self.weights
        found, most, term = -1, 0.0, starts[first]
        for row in range(first, self.count):
            short, end = self.leasts[row] - self.leeway * self.works[row], starts[row + 1]
            while term < end:
                short -= weights[term] * point[unknowns[term]]
                term += 1
            if short > TINY and short * short > most * (end - starts[row]):
                found, most = row, short * short / (end - starts[row])
        return found
