"""Dancing links: a board as an exact-cover matrix whose rows can be taken out and put back.

Each candidate is a row and each truth a column. Nodes are indices into parallel lists, and the
first nodes head the columns. A row's nodes lie side by side and need no links between them.
"""

from collections.abc import Sequence

from grader.base.bits import Candidate, CandidateSet, Cell, CellSet, Truth
from grader.kernel import sets
from grader.kernel.flat import FlatBoard
from grader.kernel.narrowers import Narrower

NONE = -1
_FEW_PLACES = 4  # more than these seldom all conflict with one candidate


class Matrix:
    """What every search of one board shares.

    `related` cells have conflicts beyond their houses'. A constraint is its cells and its narrower.
    """

    def __init__(
        self,
        board: FlatBoard,
        related: CellSet,
        constraints: Sequence[tuple[Sequence[Cell], Narrower]],
    ) -> None:
        self.board = board
        self.narrowers = [narrower for _, narrower in constraints]
        self.cells_of = sets.as_number_lists([own for own, _ in constraints], self.board.cell_count)
        self._index(related)

    def _index(self, related: CellSet) -> None:
        board, cells = self.board, sets.as_cells(related, self.board.cell_count)
        self.width = 1  # nodes to a row
        for truths in board.truths_of:
            self.width = max(self.width, sets.length(truths))
        self.constraints_at = sets.zeros(board.cell_count)
        for number in range(len(self.narrowers)):
            narrower = self.narrowers[number]
            if narrower.count != sets.length(self.cells_of[number]):
                raise ValueError("a narrower does not fit its cells")
            for cell in self.cells_of[number]:
                self.constraints_at[cell] |= sets.bit(number)
        # How short a column must be for it to be worth asking what all its rows rule out.
        self.telling_size = sets.zeros(sets.length(board.truths))
        for truth in range(board.cell_count):
            self.telling_size[truth] = board.size if cells >> truth & 1 else 1
        for truth in range(board.cell_count, sets.length(board.truths)):
            self.telling_size[truth] = _FEW_PLACES if related or self.narrowers else 1


class DancingLinks:
    """The candidates that are still possible, placed ones too. Any change can be undone."""

    def __init__(self, matrix: Matrix, possible: CandidateSet) -> None:
        self._matrix = matrix
        self.board = self._matrix.board
        self.possible = sets.as_candidates(possible, self.board.limit)
        self._link()

    def _link(self) -> None:
        board = self.board
        self._heads = heads = sets.length(board.truths)
        self._up = sets.zeros(heads + board.limit * self._matrix.width)
        self._down = sets.zeros(sets.length(self._up))
        self.sizes, self._options = sets.zeros(heads), sets.zeros(board.cell_count)
        for head in range(heads):
            self._up[head] = self._down[head] = head
        for row in sets.each(self.possible):
            if not board.digit_of(row):
                raise ValueError("0 is not a digit")
            self._options[board.cell_of(row)] |= 1 << board.digit_of(row)
            node = heads + row * self._matrix.width
            for head in board.truths_of[row]:
                last = self._up[head]
                self._up[node], self._down[node] = last, head
                self._down[last] = self._up[head] = node
                self.sizes[head] += 1
                node += 1
        self._trail = sets.zeros(board.limit)
        self.moves = 0  # how many rows are out
        self.work = 0  # the same on every run and machine
        self.emptied = self.narrowing = NONE  # the truth that failed, and the constraint to blame
        self._lone = 0  # columns that have come down to one row,
        self._shortened = 0  # those that have lost some,
        self._woken = 0  # and constraints whose cells have changed

    def wake_all(self) -> None:
        """For a position that has never been settled."""
        for truth in range(self._heads):
            self._note(truth)
        for constraints in self._matrix.constraints_at:
            self._woken |= constraints

    def keep(self, possible: CandidateSet) -> None:
        kept = sets.as_candidates(possible, self.board.limit)
        self._discard_all(self.possible & ~kept)

    def left(self) -> CandidateSet:
        return sets.to_int(self.possible)

    def row(self, column: Truth, number: int) -> Candidate:
        node = self._down[column]
        for _ in range(number):
            node = self._down[node]
        return (node - self._heads) // self._matrix.width

    def select(self, row: Candidate) -> None:
        self._discard_all(self.possible & self.board.conflicts[row])

    def discard(self, row: Candidate) -> None:
        cell = self.board.cell_of(row)
        self.possible ^= sets.bit(row)
        self._options[cell] ^= 1 << self.board.digit_of(row)
        self._woken |= self._matrix.constraints_at[cell]
        self._trail[self.moves] = row
        self.moves += 1
        self.work += 1
        node = self._heads + row * self._matrix.width
        for head in self.board.truths_of[row]:
            above, below = self._up[node], self._down[node]
            self._up[below], self._down[above] = above, below
            self.sizes[head] -= 1
            if self.sizes[head] <= self._matrix.telling_size[head]:
                self._note(head)
            node += 1

    def rewind(self, moves: int) -> None:
        """Back to a settled position, when so many rows were out."""
        while self.moves > moves:
            self.moves -= 1
            row = self._trail[self.moves]
            self.possible ^= sets.bit(row)
            self._options[self.board.cell_of(row)] ^= 1 << self.board.digit_of(row)
            node = self._heads + row * self._matrix.width
            for head in self.board.truths_of[row]:
                self._up[self._down[node]] = self._down[self._up[node]] = node
                self.sizes[head] += 1
                node += 1
        self.emptied = self.narrowing = NONE
        self._lone = 0
        self._shortened = 0
        self._woken = 0

    def settle(self) -> bool:
        """Follows up every change, the cheapest inferences first. False at a contradiction."""
        while self.emptied == NONE:
            if self._lone:
                columns = self._lone
                self._lone = 0
                self._exclude(columns)
            elif self._woken:
                self._narrow(sets.lowest(self._woken))
            elif self._shortened:
                columns = self._shortened
                self._shortened = 0
                self._exclude(columns)
            else:
                return True
        return False

    def _note(self, truth: Truth) -> None:
        if self.sizes[truth] == 1:
            self._lone |= sets.bit(truth)
        elif self.sizes[truth]:
            self._shortened |= sets.bit(truth)
        elif self.emptied == NONE:
            self.emptied = truth

    def _exclude(self, columns: int) -> None:
        """Whatever conflicts with every row of a column is false."""
        for column in sets.each(columns):
            if self.emptied != NONE:
                return
            victims, node = self.possible, self._down[column]
            while node != column and victims:
                victims &= self.board.conflicts[(node - self._heads) // self._matrix.width]
                node = self._down[node]
            if victims:
                self._discard_all(victims)

    def _discard_all(self, rows: CandidateSet) -> None:
        for row in sets.each(rows):
            self.discard(row)

    def _narrow(self, number: int) -> None:
        narrower, cells = self._matrix.narrowers[number], self._matrix.cells_of[number]
        options = sets.zeros(narrower.count)
        for place in range(narrower.count):
            options[place] = self._options[cells[place]]
        is_done = narrower.narrow(options)
        self.work += 4 * narrower.count
        self._woken ^= sets.bit(number)
        for place in range(narrower.count):
            for digit in sets.digits_in(self._options[cells[place]] & ~options[place]):
                self.discard(self.board.candidate(cells[place], digit))
        if self.emptied != NONE:
            self.narrowing = number
        elif is_done and self._woken >> number & 1:
            self._woken ^= sets.bit(number)

    def culprits(self) -> list[Truth]:
        """Where the last contradiction showed."""
        if self.narrowing != NONE:
            cells: list[Truth] = self._matrix.cells_of[self.narrowing]
            return cells
        truths = sets.zeros(1)
        truths[0] = self.emptied
        return truths
