"""Dancing links: the exact-cover matrix on which Knuth's Algorithm X runs.

Nodes are indices into parallel lists. The first nodes head the columns.
As in Knuth's later programs, a row's nodes lie side by side and need no links between them.
"""

from collections.abc import Iterable, Sequence
from math import inf

Row = int
Column = int


class Matrix:
    """The columns of each row. Primary columns are covered exactly once, others at most once."""

    def __init__(self, primary: int, secondary: int, rows: Iterable[Sequence[Column]]) -> None:
        self.primary = primary
        self.width = primary + secondary
        self.column_of: list[Column] = list(range(self.width))
        self.row_of: list[Row] = [-1] * self.width
        self.nodes_of: list[tuple[int, ...]] = []
        for row, columns in enumerate(rows):
            first = len(self.row_of)
            self.nodes_of.append(tuple(range(first, first + len(columns))))
            self.column_of += columns
            self.row_of += [row] * len(columns)
        self.unlinked = list(range(len(self.row_of)))


class DancingLinks:
    """Some rows of a matrix, linked so that any change can be undone.

    The primary columns to cover are those in which these rows have a node.
    """

    def __init__(self, matrix: Matrix, rows: Iterable[Row]) -> None:
        self._nodes_of, self._row_of = matrix.nodes_of, matrix.row_of
        self._column_of = column_of = matrix.column_of
        self._up, self._down = up, down = matrix.unlinked[:], matrix.unlinked[:]
        self._sizes = sizes = [0] * matrix.width
        for row in rows:
            for node in matrix.nodes_of[row]:
                head = down[node] = column_of[node]
                last = up[node] = up[head]
                down[last] = up[head] = node
                sizes[head] += 1

        self._root = last = matrix.width  # secondary columns stay out of the root's ring
        self._left = left = list(range(last + 1))
        self._right = right = left[:]
        for head in range(matrix.primary):
            if sizes[head]:
                left[head], right[last] = last, head
                last = head
        left[self._root], right[last] = last, self._root

        self._trail: list[tuple[Row, bool]] = []  # each row, and whether it was selected

    def shortest(self, weights: Sequence[float]) -> Column | None:
        """The open primary column with the fewest rows for its weight, if any is open."""
        right, sizes, root = self._right, self._sizes, self._root
        best, least = None, inf
        head = right[root]
        while head != root:
            if sizes[head] < least * weights[head]:
                best, least = head, sizes[head] / weights[head]
            head = right[head]
        return best

    def rows(self, column: Column) -> list[Row]:
        rows, node = [], self._down[column]
        while node != column:
            rows.append(self._row_of[node])
            node = self._down[node]
        return rows

    def select(self, row: Row) -> None:
        """Takes a row into the solution, covering its columns."""
        self._trail.append((row, True))
        for node in self._nodes_of[row]:
            self._cover(self._column_of[node])

    def discard(self, row: Row) -> None:
        """Takes out a row that is known to be in no solution."""
        self._trail.append((row, False))
        up, down = self._up, self._down
        for node in self._nodes_of[row]:
            up[down[node]], down[up[node]] = up[node], down[node]
            self._sizes[self._column_of[node]] -= 1

    @property
    def moves(self) -> int:
        """How many rows stand selected or discarded."""
        return len(self._trail)

    def rewind(self, moves: int) -> None:
        """Undoes all but the first so many moves."""
        up, down = self._up, self._down
        while len(self._trail) > moves:
            row, selected = self._trail.pop()
            for node in reversed(self._nodes_of[row]):
                if selected:
                    self._uncover(self._column_of[node])
                else:
                    up[down[node]] = down[up[node]] = node
                    self._sizes[self._column_of[node]] += 1

    def _cover(self, head: Column) -> None:
        left, right, up, down = self._left, self._right, self._up, self._down
        left[right[head]], right[left[head]] = left[head], right[head]
        sizes, column_of = self._sizes, self._column_of
        crossing = down[head]
        while crossing != head:
            for node in self._nodes_of[self._row_of[crossing]]:
                if node != crossing:
                    above, below = up[node], down[node]
                    up[below], down[above] = above, below
                    sizes[column_of[node]] -= 1
            crossing = down[crossing]

    def _uncover(self, head: Column) -> None:
        left, right, up, down = self._left, self._right, self._up, self._down
        sizes, column_of = self._sizes, self._column_of
        crossing = up[head]
        while crossing != head:
            for node in self._nodes_of[self._row_of[crossing]]:
                if node != crossing:
                    up[down[node]] = down[up[node]] = node
                    sizes[column_of[node]] += 1
            crossing = up[crossing]
        left[right[head]] = right[left[head]] = head
