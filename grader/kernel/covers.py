"""The searches of set logic, which count how many houses it takes to cover some cells."""

from grader.base.bits import CellSet
from grader.base.clock import check_time
from grader.kernel import sets
from grader.kernel.flat import FlatBoard, FlatGrid

Groups = int  # a set of the board's houses and cages
Lines = int  # a set of one grid's rows, or of its columns

# Candidates that are gone, and boxes, can take up a little slack. They seldom take more than 1.
_MOST_SLACK = 2


class Covers:
    def __init__(self, board: FlatBoard) -> None:
        self.board = board
        self._index()

    def _index(self) -> None:
        self.through = sets.zeros(self.board.cell_count)  # each cell's groups
        for group in range(sets.length(self.board.groups)):
            for cell in self.board.group_cells[group]:
                self.through[cell] |= sets.bit(group)

    def _suffice(self, cells: CellSet, count: int) -> bool:
        if not cells:
            return True
        if count > 0:
            for group in sets.each(self.through[sets.lowest(cells)]):
                if self._suffice(cells & ~self.board.groups[group], count - 1):
                    return True
        return False

    def suffice(self, some: CellSet, count: int) -> bool:
        """Whether so many groups can cover these cells."""
        cells = some
        return self._suffice(cells, count)

    def are_locked(self, grid: FlatGrid, some: CellSet) -> bool:
        """Whether the covers of each digit's places in these cells are no more than the cells."""
        cells = some
        cell_sets, left = grid.cell_sets(), cells.bit_count()
        for digit in range(1, self.board.size + 1):
            count = 0
            while not self._suffice(cells & cell_sets[digit], count):
                count += 1
            left -= count
        return left >= 0


class Shortages:
    """Houses that need a digit, have no place for it in common, and lie in one group fewer."""

    def __init__(self, covers: Covers, size: int) -> None:
        self._covers, self._size, self._steps = covers, size, 0
        self._places: list[CellSet] = []
        self._found: list[tuple[Groups, Groups]] = []

    def among(self, some: CellSet) -> list[tuple[Groups, Groups]]:
        """The bases and the covers, where the digit has these places."""
        board, self._found = self._covers.board, []
        cells = some
        none = 0
        lacking, every = none, none
        self._places = sets.zeros(sets.length(board.groups))
        for group in range(sets.length(board.groups)):
            self._places[group] = board.groups[group] & cells
            every |= sets.bit(group)
            if board.group_house[group] >= 0 and self._places[group]:
                lacking |= sets.bit(group)
        self._add_base(none, none, none, none, lacking, lacking, every)
        return self._found

    def _add_base(
        self, bases: Groups, covers: Groups, held: CellSet, hidden: CellSet, choices: Groups,
        free_bases: Groups, free_covers: Groups,
    ) -> None:  # fmt: skip
        """`held` are the places in the bases, and `hidden` those in the covers."""
        self._steps += 1
        if not self._steps & 1023:
            check_time()
        for group in sets.each(choices & free_bases):
            own, places = bases | sets.bit(group), self._places[group]
            free_bases ^= sets.bit(group)
            if not places & held:
                self._add_cover(own, covers, held | places, hidden, free_bases, free_covers & ~own)

    def _add_cover(
        self, bases: Groups, covers: Groups, held: CellSet, hidden: CellSet,
        free_bases: Groups, free_covers: Groups,
    ) -> None:  # fmt: skip
        loose, count = held & ~hidden, covers.bit_count()
        if loose:
            if count < self._size - 1:
                for group in sets.each(self._covers.through[sets.lowest(loose)] & free_covers):
                    own, more = covers | sets.bit(group), hidden | self._places[group]
                    free_covers ^= sets.bit(group)
                    self._add_cover(bases, own, held, more, free_bases & ~own, free_covers)
        elif bases.bit_count() <= count:
            # A cover that serves one base is of no use, so the next base must meet it.
            more = hidden
            for group in sets.each(covers):
                if (self._places[group] & held).bit_count() == 1:
                    more = self._places[group]
                    break
            own = 0
            for cell in sets.each(more & ~held):
                own |= self._covers.through[cell]
            self._add_base(bases, covers, held, hidden, own, free_bases, free_covers)
        elif bases.bit_count() == self._size:
            self._found.append((sets.to_int(bases), sets.to_int(covers)))


class Halves:
    """Each choice of half the rows, or half the columns, of a grid of at most nine digits."""

    def __init__(self, lines: list[CellSet]) -> None:
        size = len(lines)
        chosen = [own for own in range(1 << size) if abs(2 * own.bit_count() - size) < 2]
        self.lines = lines
        self.chosen = chosen
        self.cells = [sum([lines[n] for n in range(size) if own >> n & 1]) for own in chosen]

    def lacking(self, grid: FlatGrid) -> list[int]:
        """For each half, a run of bits for each digit, as long as the lines that lack it."""
        cell_sets, runs = grid.cell_sets(), sets.zeros(sets.length(self.chosen))
        for digit in range(1, grid.board.size + 1):
            lines = 0
            for line in range(sets.length(self.lines)):
                if self.lines[line] & cell_sets[digit]:
                    lines |= 1 << line
            for half in range(sets.length(self.chosen)):
                run = (1 << sets.count(lines & self.chosen[half])) - 1
                runs[half] |= run << 5 * digit
        return runs

    def fewest_of(self, cells: CellSet) -> int:
        """No half has fewer of these cells than this."""
        none = one = sets.length(self.lines) // 2
        for line in self.lines:
            count = (line & cells).bit_count()
            none -= count == 0
            one -= count <= 1
        return max(none, 0) + max(one, 0)


def tight_crossings(
    grid: FlatGrid, rows: Halves, columns: Halves, some: CellSet
) -> list[tuple[Lines, Lines, int]]:
    """The rows and columns whose crossing is five sixths open and has little slack, and how much.

    A digit can stand in the crossing no more often than those rows lack it, nor than those columns
    do. The slack is what that allows in all, less the cells to fill.
    """
    open_cells, found = some, []
    across, down = rows.lacking(grid), columns.lacking(grid)
    size = grid.board.size
    for first in range(sets.length(across)):
        height = sets.count(rows.chosen[first])
        if 6 * columns.fewest_of(rows.cells[first] & ~open_cells) > size // 2 * height:
            continue
        limit = (size + 1) // 2 * height + _MOST_SLACK
        for second in range(sets.length(down)):
            room = sets.count(across[first] & down[second])
            if room <= limit:
                cells = rows.cells[first] & columns.cells[second]
                count = (cells & open_cells).bit_count()
                if room - count <= _MOST_SLACK and 6 * count >= 5 * cells.bit_count():
                    found.append((rows.chosen[first], columns.chosen[second], room - count))
    return found


class Sides:
    """Pairs of sets of cells, each of which holds the same digits as its partner."""

    def __init__(self, inner: list[CellSet], outer: list[CellSet]) -> None:
        self._inner, self._outer = inner, outer

    def exchanging(self, filled: list[CellSet]) -> list[int]:
        """The pairs whose open cells are just enough for the digits that either side has over.

        `filled` are the cells that hold each digit, and the open ones in place of digit 0.
        """
        by_digit = filled
        open_cells, found = by_digit[0], []
        for pair in range(sets.length(self._inner)):
            inner, outer = self._inner[pair], self._outer[pair]
            left = ((inner | outer) & open_cells).bit_count()
            if 0 < left <= inner.bit_count():
                for digit in range(1, sets.length(by_digit)):
                    cells = by_digit[digit]
                    left -= abs((inner & cells).bit_count() - (outer & cells).bit_count())
                if not left:
                    found.append(pair)
        return found

    def unmatched(self, placed: CellSet, live: CellSet) -> list[tuple[int, bool]]:
        """Where a side has a digit as often as its partner can, and whether it is the inner."""
        filled, places, found = placed, live, []
        for pair in range(sets.length(self._inner)):
            for is_inner in range(2):
                full = self._inner[pair] if is_inner else self._outer[pair]
                other = (self._inner[pair] ^ self._outer[pair] ^ full) & (filled | places)
                if full & places and other.bit_count() <= (full & filled).bit_count():
                    found.append((pair, is_inner == 1))
        return found
