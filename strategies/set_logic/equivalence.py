"""Set equivalence: two collections of houses, less what they share, hold the same digits."""

from collections import Counter
from collections.abc import Iterator

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CellSet,
    Finding,
    Findings,
    Sum,
    bitset,
    check_time,
    each,
    per_board,
    sum_over,
    sums_of,
    union,
)

from ..clues.clue import unsupported
from ..fish.digit_maps import suspect_digits
from .crossings import tight_crossings
from .exchanges import Rings, exchange, law_of
from .frames import LARGEST, Rectangle, cells_of, rectangles
from .reasons.equivalence import RingSums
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
    yield from _rings(board).exchanges(grid)
    for crossing in tight_crossings(grid):
        rows, columns = crossing.rows, crossing.columns
        if crossing.slack == 0 and 2 * len(rows) <= board.size:
            across, down, extra = cells_of(rows), cells_of(columns), len(columns) - len(rows)
            yield from exchange(
                grid, Leftovers(columns, rows, down & ~across, across & ~down, extra)
            )
    for found in suspect_digits(grid):
        yield from _rings(board).unmatched(grid, found.digit)
    for ring in rings if _clues(board) else ():
        yield from _equal_sums(grid, ring, open_cells)


_rings = per_board(Rings)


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
        if removes := unsupported(grid, rest):
            law = law_of(ring)
            yield grid.finding(RingSums(law, clues, rest), removes, length=law.size)
