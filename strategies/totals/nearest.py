"""From a point to the nearest one that meets some rows, by Goldfarb and Idnani's method.

The point moves at right angles to the rows that already *hold* it, and lets go of one that no
longer pushes. If a row cannot be met, it and some of those that hold the point cancel out.

Only + - * / and square roots are used, in a fixed order, so every machine gives the same answer.
"""

from grader.kernel import sets

from .inequalities import Inequalities, Point

_NEARLY_NONE, _FAR = 1e-9, 1e30


class Nearest:
    def __init__(self, rows: Inequalities, size: int) -> None:
        self._rows, self._size = rows, sets.as_index(size, 1 << 12)
        self._make_room()

    def _make_room(self) -> None:
        size = self._size
        self.point, self._way = _origin(size), _origin(size)
        self.count = 0  # of the rows that hold the point
        self.held, self._pushes = sets.zeros(size), _origin(size + 1)
        # The held rows' span has these axes, and each row is so far along those up to its own.
        self._axes: list[Point] = sets.new_lists(size)
        self._along: list[Point] = sets.new_lists(size + 1)
        self.shares = _origin(size)  # of each held row, in the row being met
        self._free: list[Point] = sets.new_lists(size)  # each unknown's way, given the pinned rows
        for n in range(size):
            self._axes[n], self._along[n], self._free[n] = (
                _origin(size),
                _origin(size),
                _origin(size),
            )
            self._free[n][n] = 1.0
        self._along[size] = _origin(size)

    def pin(self, row: int, give: float) -> None:
        """Goes to where a row holds exactly, which it then leaves only as far as `give` lets it."""
        rows, way = self._rows, self._way
        rate = self._aim(row) + give
        if rate > _NEARLY_NONE:
            sets.add_times(self.point, way, (rows.leasts[row] - rows.along(row, self.point)) / rate)
            for n in range(self._size):
                if way[n]:
                    sets.add_times(self._free[n], way, -way[n] / rate)

    def start(self, point: Point) -> None:
        self.count = 0
        for n in range(self._size):
            self.point[n] = point[n]

    def noted(self) -> Point:
        """A copy of the point."""
        copy = _origin(self._size)
        sets.add_times(copy, self.point, 1.0)
        return copy

    def meet(self, row: int) -> bool:
        """If it cannot be met, it is the sum of the held rows, each times its share."""
        short, push = self._rows.shortfall(row, self.point), 0.0
        while short > 0:
            rate = self._aim(row)
            step, spent = short / rate if rate > _NEARLY_NONE else _FAR, -1
            for n in range(self.count):
                if self.shares[n] > _NEARLY_NONE and self._pushes[n] < step * self.shares[n]:
                    step, spent = self._pushes[n] / self.shares[n], n
            if step == _FAR:
                return False
            if rate > _NEARLY_NONE:
                sets.add_times(self.point, self._way, step)
                short -= step * rate
            for n in range(self.count):
                self._pushes[n] -= step * self.shares[n]
            push += step
            if spent < 0:
                self._hold(row, push, sets.sqrt(rate))
                break
            self._let_go(spent)
        return True

    def _aim(self, row: int) -> float:
        """Finds the way that mends a row and moves no held one. Gives how fast it mends it."""
        rows, way, along, shares = self._rows, self._way, self._along[self.count], self.shares
        for n in range(self._size):
            way[n] = 0.0
        for term in range(rows.starts[row], rows.starts[row + 1]):
            sets.add_times(way, self._free[rows.unknowns[term]], rows.weights[term])
        for n in range(self.count):
            shares[n] = along[n] = rows.along(row, self._axes[n])
            if along[n]:
                sets.add_times(way, self._axes[n], -along[n])
        for n in range(self.count - 1, -1, -1):
            if shares[n]:
                share = shares[n] / self._along[n][n]
                sets.add_first(shares, self._along[n], -share, n)
                shares[n] = share
        return rows.along(row, way) if self.count < self._size else 0.0

    def _hold(self, row: int, push: float, length: float) -> None:
        axis, way, scale = self._axes[self.count], self._way, 1 / length
        for n in range(self._size):
            axis[n] = way[n] * scale
        self._along[self.count][self.count] = length
        self.held[self.count], self._pushes[self.count] = row, push
        self.count += 1

    def _let_go(self, place: int) -> None:
        """The later rows move up, and each pair of axes turns so that they need one fewer."""
        along, spare = self._along, self._along[place]
        self.count -= 1
        for n in range(place, self.count):
            self.held[n], self._pushes[n] = self.held[n + 1], self._pushes[n + 1]
            along[n] = along[n + 1]
        along[self.count] = spare
        for n in range(place, self.count):
            near, far = along[n][n], along[n][n + 1]
            length = sets.sqrt(near * near + far * far)
            cosine, sine = near / length, far / length
            for later in range(n, self.count):
                near, far = along[later][n], along[later][n + 1]
                along[later][n] = cosine * near + sine * far
                along[later][n + 1] = cosine * far - sine * near
            sets.turn(self._axes[n], self._axes[n + 1], cosine, sine)


def _origin(size: int) -> Point:
    point: Point = sets.zeros(size)  # type: ignore[assignment]
    return point
