"""Dancing links: the exact-cover matrix on which Knuth's Algorithm X runs.

Nodes are indices into parallel lists. The first nodes head the columns.
As in Knuth's later programs, a row's nodes lie side by side and need no links between them.
"""

from collections.abc import Iterable, Sequence
from math import inf

from grader.kernel import sets

Row = int
Rows = int  # a set of them
Column = int


class Matrix:
    """The columns of each row. Primary columns are covered exactly once, others at most once."""

    def __init__(self, primary: int, secondary: int, rows: Iterable[Sequence[Column]]) -> None:
        self.primary = primary
        self.width = primary + secondary
        column_of, row_of, nodes_of = list(range(self.width)), [0] * self.width, []
        for row, columns in enumerate(rows):
            nodes_of.append(list(range(len(row_of), len(row_of) + len(columns))))
            column_of += columns
            row_of += [row] * len(columns)
        sets.as_index(primary, self.width + 1)
        self.column_of = sets.as_numbers(column_of, self.width)
        self.row_of = sets.as_numbers(row_of, len(nodes_of) + 1)
        self.nodes_of = sets.as_number_lists(nodes_of, len(row_of))


class DancingLinks:
    """Some rows of a matrix, linked so that any change can be undone.

    The primary columns to cover are those in which these rows have a node.
    """

    def __init__(self, matrix: Matrix, rows: Rows) -> None:
        self._link(matrix, rows)

    def _link(self, matrix: Matrix, chosen: Rows) -> None:
        self._nodes_of, self._row_of = matrix.nodes_of, matrix.row_of
        self._column_of = matrix.column_of
        self._root = matrix.width  # secondary columns stay out of the root's ring
        up = sets.zeros(sets.length(matrix.row_of))
        down = sets.zeros(sets.length(matrix.row_of))
        sizes = sets.zeros(matrix.width)
        left = sets.zeros(matrix.width + 1)
        right = sets.zeros(matrix.width + 1)
        for head in range(matrix.width):
            up[head] = down[head] = left[head] = right[head] = head
        rows = sets.as_candidates(chosen, sets.length(self._nodes_of))
        for row in sets.each(rows):
            for node in matrix.nodes_of[row]:
                head = down[node] = matrix.column_of[node]
                last = up[node] = up[head]
                down[last] = up[head] = node
                sizes[head] += 1
        last = self._root
        for head in range(matrix.primary):
            if sizes[head]:
                left[head], right[last] = last, head
                last = head
        left[self._root], right[last] = last, self._root
        self._up, self._down, self._left, self._right, self._sizes = up, down, left, right, sizes
        self._trail = sets.zeros(sets.length(matrix.nodes_of))  # each row, inverted if discarded
        self.moves = 0  # how many rows stand selected or discarded

    def shortest(self, weights: list[float]) -> Column | None:
        """The open primary column with the fewest rows for its weight, if any is open."""
        right, sizes = self._right, self._sizes
        best, least = -1, inf
        head = right[self._root]
        while head != self._root:
            weight = weights[sets.as_index(head, len(weights))]
            if sizes[head] < least * weight:
                best, least = head, sizes[head] / weight
            head = right[head]
        return best if best >= 0 else None

    def rows(self, column: Column) -> list[Row]:
        found, node = [], self._down[sets.as_index(column, self._root)]
        while node != column:
            found.append(self._row_of[node])
            node = self._down[node]
        return found

    def select(self, chosen: Rows) -> None:
        """Takes rows into the solution, covering their columns."""
        rows = sets.as_candidates(chosen, sets.length(self._nodes_of))
        for row in sets.each(rows):
            self._trail[sets.as_index(self.moves, sets.length(self._trail))] = row
            self.moves += 1
            for node in self._nodes_of[row]:
                self._cover(self._column_of[node])

    def discard(self, chosen: Rows) -> None:
        """Takes out rows that are known to be in no solution."""
        rows = sets.as_candidates(chosen, sets.length(self._nodes_of))
        up, down = self._up, self._down
        for row in sets.each(rows):
            self._trail[sets.as_index(self.moves, sets.length(self._trail))] = ~row
            self.moves += 1
            for node in self._nodes_of[row]:
                above, below = up[node], down[node]
                up[below], down[above] = above, below
                self._sizes[self._column_of[node]] -= 1

    def rewind(self, moves: int) -> None:
        """Undoes all but the first so many moves."""
        up, down = self._up, self._down
        sets.as_index(moves, self.moves + 1)
        while self.moves > moves:
            self.moves -= 1
            row = self._trail[self.moves]
            if row < 0:
                for node in self._nodes_of[~row]:
                    up[down[node]] = down[up[node]] = node
                    self._sizes[self._column_of[node]] += 1
            else:
                for n in range(sets.length(self._nodes_of[row]) - 1, -1, -1):
                    self._uncover(self._column_of[self._nodes_of[row][n]])

    def _cover(self, head: Column) -> None:
        left, right, up, down = self._left, self._right, self._up, self._down
        left[right[head]], right[left[head]] = left[head], right[head]
        crossing = down[head]
        while crossing != head:
            for node in self._nodes_of[self._row_of[crossing]]:
                if node != crossing:
                    above, below = up[node], down[node]
                    up[below], down[above] = above, below
                    self._sizes[self._column_of[node]] -= 1
            crossing = down[crossing]

    def _uncover(self, head: Column) -> None:
        left, right, up, down = self._left, self._right, self._up, self._down
        crossing = up[head]
        while crossing != head:
            for node in self._nodes_of[self._row_of[crossing]]:
                if node != crossing:
                    up[down[node]] = down[up[node]] = node
                    self._sizes[self._column_of[node]] += 1
            crossing = up[crossing]
        left[right[head]] = right[left[head]] = head
