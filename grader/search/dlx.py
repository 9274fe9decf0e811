"""Knuth's Algorithm X on dancing links."""

from collections.abc import Iterable, Sequence


class DancingLinks:
    """An exact-cover matrix. Primary columns are covered exactly once, the others at most once.

    Nodes are indices into parallel lists. Node 0 is the root and nodes 1..n head the columns.
    """

    def __init__(self, primary: int, secondary: int, rows: Iterable[Sequence[int]]) -> None:
        heads = range(primary + secondary + 1)
        self._up, self._down, self._column = list(heads), list(heads), list(heads)
        self._left, self._right = list(heads), list(heads)
        for head in range(primary + 1):  # secondary heads stay out of the root's ring
            self._left[head] = (head - 1) % (primary + 1)
            self._right[head] = (head + 1) % (primary + 1)
        self._sizes = [0 for _ in heads]
        self.row_of = [-1 for _ in heads]
        for row, columns in enumerate(rows):
            first = len(self._up)
            for offset, column in enumerate(columns):
                node, head = first + offset, column + 1
                self._left.append(first + (offset - 1) % len(columns))
                self._right.append(first + (offset + 1) % len(columns))
                self._up.append(self._up[head])
                self._down.append(head)
                self._down[self._up[head]] = self._up[head] = node
                self._column.append(head)
                self._sizes[head] += 1
                self.row_of.append(row)

    def choices(self) -> list[int] | None:
        """The nodes of the shortest primary column, or None if all are covered."""
        right, sizes = self._right, self._sizes
        best = head = right[0]
        if not best:
            return None
        while head and sizes[best] > 1:
            if sizes[head] < sizes[best]:
                best = head
            head = right[head]
        nodes, node = [], self._down[best]
        while node != best:
            nodes.append(node)
            node = self._down[node]
        return nodes

    def select(self, node: int) -> None:
        other = node
        while True:
            self._cover(self._column[other])
            if (other := self._right[other]) == node:
                return

    def unselect(self, node: int) -> None:
        other = node
        while True:
            other = self._left[other]
            self._uncover(self._column[other])
            if other == node:
                return

    def _cover(self, head: int) -> None:
        left, right, up, down = self._left, self._right, self._up, self._down
        left[right[head]], right[left[head]] = left[head], right[head]
        row = down[head]
        while row != head:
            node = right[row]
            while node != row:
                up[down[node]], down[up[node]] = up[node], down[node]
                self._sizes[self._column[node]] -= 1
                node = right[node]
            row = down[row]

    def _uncover(self, head: int) -> None:
        left, right, up, down = self._left, self._right, self._up, self._down
        row = up[head]
        while row != head:
            node = left[row]
            while node != row:
                up[down[node]] = down[up[node]] = node
                self._sizes[self._column[node]] += 1
                node = left[node]
            row = up[row]
        left[right[head]] = right[left[head]] = head
