"""What one sum says of its own cells: in a cage, on an arrow, along a diagonal or a line."""

from collections.abc import Iterator

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Board,
    CandidateSet,
    Cell,
    Finding,
    Findings,
    Sum,
    check_time,
    constraints_of,
    digit_range,
    digits_in,
    highest,
    lowest,
    per_board,
    per_grid,
    union,
)

from ..clues.clue import Premise, Stated, all_but, open_cells, settling, unsupported
from ..clues.work import ANY_WORK, listing_work, work_of
from .arithmetic import Weights, open_part, sides_around, weights_of
from .reasons import Bound, CageCombinations, LastInSum, OutOfReach, SumBounds

_AT_A_GLANCE = 3  # open cells


@per_board
def _sums(board: Board) -> list[Sum]:
    return [constraint for constraint in constraints_of(board) if isinstance(constraint, Sum)]


@per_grid
def _open_sums(grid: Grid) -> list[tuple[Sum, list[Cell]]]:
    """Those that remove something, with their open cells."""
    found = []
    for clue in _sums(grid.board):
        if unsupported(grid, clue):
            check_time()
            found.append((clue, open_cells(grid, clue.cells)))
    return found


@strategy("last-in-sum", applies_to=_sums, routine=True)
def last_in_sum(grid: Grid) -> Findings:
    """When every cell of a cage, an arrow or another sum is filled but one, subtraction gives the
    last digit.
    """
    for clue, cells in _open_sums(grid):
        if len(cells) == 1:
            yield from worked_out(grid, Stated(clue), clue)


@strategy("cage-combinations", applies_to=_sums, routine=True)
def cage_combinations(grid: Grid, *, most_work: int = ANY_WORK) -> Findings:
    """List the sets of different digits that make a cage's total: two cells that add up to 4 can
    only be 1+3. A digit that is in none of the sets leaves the cage. In a small cage, also see
    which cell can take which digit of each set.
    """
    cages = [(clue, cells) for clue, cells in _open_sums(grid) if clue.kind == "cage"]
    alike: dict[tuple[int, int, int], list[tuple[Sum, CandidateSet]]] = {}
    for cage, cells in cages:
        pool = union(grid.digit_sets[cell] for cell in cells)
        kept = cage.narrow([pool if cell in cells else grid.options[cell] for cell in cage.cells])
        if len(cells) > 1 and (removes := all_but(grid, cage.cells, kept)):
            left = cage.total - sum(grid.values[cell] for cell in cage.cells)
            alike.setdefault((pool, len(cells), left), []).append((cage, removes))
    for (pool, _, _), own in alike.items():
        (first, *others), losses = zip(*own, strict=True)
        if (work := listing_work(grid, first)) <= most_work:
            reason = CageCombinations(first, pool, tuple(others))
            yield grid.finding(reason, union(losses), length=work)
    yield HARDER
    for cage, cells in cages:
        if len(cells) <= _AT_A_GLANCE:
            yield from worked_out(grid, Stated(cage), cage, "fitted", most_work)


@strategy("sum-combinations", applies_to=_sums, routine=True)
def sum_combinations(grid: Grid, *, most_work: int = ANY_WORK) -> Findings:
    """Try a digit in one cell of a sum, and ask whether the candidates of the other cells can make
    up the rest exactly. Cells that share a house or a cage must differ. If the rest cannot be
    made, the digit goes.
    """
    for clue, cells in _open_sums(grid):
        form = "long" if len(cells) > _AT_A_GLANCE else ""
        yield from worked_out(grid, Stated(clue), clue, form, most_work)


def worked_out(
    grid: Grid, clue: Premise, total: Sum, form: str = "", most_work: int = ANY_WORK
) -> Iterator[Finding]:
    """All that a sum, stated or hidden, removes from its own cells."""
    if (removes := unsupported(grid, total)) and (work := work_of(grid, clue)) <= most_work:
        cells = open_cells(grid, total.cells)
        if len(cells) == 1:
            yield settling(grid, cells[0], removes, LastInSum(clue), form, work)
        else:
            yield grid.finding(OutOfReach(clue, removes), removes, form=form, length=work)


@strategy("sum-bounds", applies_to=_sums, routine=True)
def sum_bounds(grid: Grid) -> Findings:
    """Work out the least and the most that the other cells of a sum can come to, and you have the
    range of the cell that is left. Three cells of an arrow in one box make at least 1+2+3, so the
    circle is at least 6.
    """
    for clue, cells in _open_sums(grid):
        # Two cells of a cage are sooner done by their combinations.
        if len(cells) > 1 + (clue.kind == "cage"):
            bounds = tuple([_bound(grid, clue, cell) for cell in cells])
            kept = (digit_range(b.low, min(b.high, grid.board.size)) for b in bounds)
            if removes := all_but(grid, cells, kept):
                own = tuple([bound for bound in bounds if removes & grid.board.in_cell[bound.cell]])
                yield grid.finding(SumBounds(clue, own, removes), removes, length=len(cells))


def _bound(grid: Grid, clue: Sum, cell: Cell) -> Bound:
    weights, total = open_part(grid, weights_of(clue), clue.total)
    weight, total = abs(weights[cell]), total if weights[cell] > 0 else -total
    beside, facing = (_extremes(grid, clue, part) for part in sides_around(weights, cell))
    low, high = (
        -((beside[1] - facing[0] - total) // weight),
        (total + facing[1] - beside[0]) // weight,
    )
    return Bound(cell, low, high, beside, facing)


def _extremes(grid: Grid, clue: Sum, weights: Weights) -> tuple[int, int]:
    """The least and the most that some cells of a sum, all with positive weights, can make."""
    least = most = 0
    for _, run in clue.runs:
        if cells := [clue.cells[index] for index in run if clue.cells[index] in weights]:
            options = [grid.digit_sets[cell] for cell in cells]
            pool, weight = digits_in(union(options)), weights[cells[0]]
            least += weight * max(sum(pool[: len(cells)]), sum(map(lowest, options)))
            most += weight * min(sum(pool[-len(cells) :]), sum(map(highest, options)))
    return least, most
