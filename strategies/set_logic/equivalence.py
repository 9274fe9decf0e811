"""Set equivalence: two collections of houses, less what they share, hold the same digits."""

from collections import Counter
from collections.abc import Iterator

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CellSet,
    Digit,
    Finding,
    Findings,
    Sum,
    bitset,
    check_time,
    each,
    per_board,
    searches,
    sum_over,
    sums_of,
    union,
)

from ..fish.digit_maps import suspect_digits
from .covering import filled_cells
from .crossings import tight_crossings
from .frames import LARGEST, Rectangle, cells_of, rectangles
from .reasons.equivalence import EqualSums, Exchange, Unmatched
from .reasons.leftovers import Leftovers

_MOST_IN_SUM = 6  # open cells; nobody works through a longer sum


@strategy("set-equivalence", applies_to=lambda board: board.size <= LARGEST)
def set_equivalence(grid: Grid) -> Findings:
    """Two collections of equally many houses hold the same digits. Take away the cells that they
    share, and what is left of them still matches. In Phistomefel's ring, the four 2x2 corners
    match the 16 cells round the centre box; rows against columns give other such pairs. If the
    digits that one side has and the other lacks are just enough to fill the other's open cells,
    those cells hold nothing else. A digit with no place on one side leaves the other. The two
    sides also have the same sum, which can tie distant cages and arrows together.
    """
    board, open_cells = grid.board, union(grid.cell_sets)
    rings = rectangles(board)
    for n in _sides(board).exchanging(filled_cells(grid)):
        yield from _exchange(grid, _law(rings[n]))
    for crossing in tight_crossings(grid):
        rows, columns = crossing.rows, crossing.columns
        if crossing.slack == 0 and 2 * len(rows) <= board.size:
            across, down, extra = cells_of(rows), cells_of(columns), len(columns) - len(rows)
            yield from _exchange(
                grid, Leftovers(columns, rows, down & ~across, across & ~down, extra)
            )
    for found in suspect_digits(grid):
        yield from _unmatched(grid, found.digit)
    for ring in rings if _clues(board) else ():
        yield from _equal_sums(grid, ring, open_cells)


def _law(ring: Rectangle) -> Leftovers:
    return Leftovers(ring.boxes, ring.lines, ring.corners, ring.ring, 0)


def _exchange(grid: Grid, law: Leftovers) -> Iterator[Finding]:
    """Where the digits that each side owes the other fill all its open cells."""
    board, filled = grid.board, filled_cells(grid)
    surplus = [
        (law.inner & cells).bit_count() - (law.outer & cells).bit_count() - law.extra
        for cells in filled[1:]
    ]
    if sum([n for n in surplus if n > 0]) == (law.outer & filled[0]).bit_count():
        to_inner = tuple(d for d, n in enumerate(surplus, 1) for _ in range(-n))
        to_outer = tuple(d for d, n in enumerate(surplus, 1) for _ in range(n))
        kept = board.block(law.inner, bitset(to_inner)) | board.block(law.outer, bitset(to_outer))
        if removes := board.in_cells(law.inner | law.outer) & grid.live & ~kept:
            yield grid.finding(Exchange(law, to_inner, to_outer), removes, length=law.size)


def _unmatched(grid: Grid, digit: Digit) -> Iterator[Finding]:
    """Where one side already has a digit as often as the other can."""
    board, places = grid.board, grid.cell_sets[digit]
    for n, is_inner in _sides(board).unmatched(filled_cells(grid)[digit], places):
        law = _law(rectangles(board)[n])
        removes = board.spots((law.inner if is_inner else law.outer) & places, digit)
        yield grid.finding(Unmatched(law, digit, is_inner), removes, length=law.size)


@per_board
def _sides(board: Board) -> searches.Sides:
    rings = rectangles(board)
    return searches.Sides([ring.corners for ring in rings], [ring.ring for ring in rings])


@per_board
def _clues(board: Board) -> list[tuple[Sum, CellSet, CellSet]]:
    """Each sum, with the cells on each side of its equals sign."""

    def side(clue: Sum, sign: int) -> CellSet:
        return bitset(c for c, w in zip(clue.cells, clue.weights, strict=True) if w == sign)

    simple = (clue for clue in sums_of(board) if set(clue.weights) <= {1, -1})
    return [(clue, side(clue, 1), side(clue, -1)) for clue in simple]


def _equal_sums(grid: Grid, ring: Rectangle, open_cells: CellSet) -> Iterator[Finding]:
    """The corners less the ring come to 0. Taking clues from that may leave only a few cells."""
    check_time()
    board, corners, around = grid.board, ring.corners & open_cells, ring.ring & open_cells
    beyond, useful = open_cells & ~(corners | around), []
    for clue, plus, minus in _clues(board):
        cost = ((plus | minus) & beyond).bit_count()
        for sign, gone in (
            (1, plus & corners | minus & around),
            (-1, plus & around | minus & corners),
        ):
            if gone.bit_count() > cost:
                useful.append((clue, sign, gone, gone.bit_count() - cost))
    if (corners | around).bit_count() - sum([own[3] for own in useful]) > _MOST_IN_SUM:
        return
    # Of overlapping clues that tie it takes neither, so that their order is no matter.
    clues = tuple(
        (clue, sign)
        for clue, sign, gone, gain in useful
        if sum(bool(other & gone) and more >= gain for _, _, other, more in useful) == 1
    )
    weights, total = Counter(each(ring.corners)), 0
    weights.subtract(each(ring.ring))
    for clue, sign in clues:
        weights.subtract({c: sign * w for c, w in zip(clue.cells, clue.weights, strict=True)})
        total -= sign * clue.total
    total -= sum(weight * grid.values[cell] for cell, weight in weights.items())
    left = {cell: weight for cell, weight in weights.items() if weight and open_cells >> cell & 1}
    if clues and 0 < len(left) <= _MOST_IN_SUM:
        rest = sum_over(board, "the rest of the ring", left, total)
        if removes := board.unsupported(rest, board.in_cells(bitset(left)) & grid.live):
            law = _law(ring)
            yield grid.finding(EqualSums(law, clues, rest), removes, length=law.size)
