"""What one sum says of its own cells: in a cage, on an arrow, along a diagonal or a line."""

from collections.abc import Iterator
from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Board,
    CandidateSet,
    Cell,
    DigitSet,
    Finding,
    Findings,
    Proof,
    Sum,
    bitset,
    check_time,
    constraints_of,
    digit_range,
    digits_in,
    highest,
    listed,
    lowest,
    per_board,
    union,
)

from ._clues import Clue, all_but, concluded, open_cells, settling, stated, unsupported
from ._sum_words import (
    Weights,
    added,
    combinations_of,
    fitting_combinations,
    no_repeats,
    open_part,
    out_of_reach,
    rest_of_side,
    weights_of,
)

_AT_A_GLANCE = 3  # open cells


@per_board
def _sums(board: Board) -> list[Sum]:
    return [constraint for constraint in constraints_of(board) if isinstance(constraint, Sum)]


def _open_sums(grid: Grid) -> Iterator[tuple[Sum, list[Cell]]]:
    for clue in _sums(grid.board):
        if cells := open_cells(grid, clue.cells):
            check_time()
            yield clue, cells


@strategy("last-in-sum", applies_to=_sums)
def last_in_sum(grid: Grid) -> Findings:
    """When every cell of a cage, an arrow or another sum is filled but one, subtraction gives the
    last digit.
    """
    for clue, cells in _open_sums(grid):
        if len(cells) == 1:
            yield from worked_out(grid, stated(clue), clue)


@strategy("cage-combinations", applies_to=_sums)
def cage_combinations(grid: Grid) -> Findings:
    """List the sets of different digits that make a cage's total: two cells that add up to 4 can
    only be 1+3. A digit that is in none of the sets leaves the cage. In a small cage, also see
    which cell can take which digit of each set.
    """
    cages = [(clue, cells) for clue, cells in _open_sums(grid) if clue.kind == "cage"]
    for cage, cells in cages:
        pool = union(grid.digit_sets[cell] for cell in cells)
        kept = cage.narrow([pool if cell in cells else grid.options[cell] for cell in cage.cells])
        if removes := all_but(grid, cage.cells, kept):
            yield Finding(partial(_unused, grid, cage, pool), removes)
    yield HARDER
    for cage, cells in cages:
        if len(cells) <= _AT_A_GLANCE:
            yield from worked_out(grid, stated(cage), cage, "fitted")


def _unused(grid: Grid, cage: Sum, pool: DigitSet) -> Proof:
    weights, total = open_part(grid, weights_of(cage), cage.total)
    board = grid.board
    digits = "different digits"
    if pool != board.all_digits:
        digits += f" out of {board.names.digits(pool)}"
    if found := combinations_of(pool, len(weights), total):
        return concluded(grid, stated(cage), f"With {digits}, that can only be {added(found)}.")
    text = f"Not every digit can be one of {len(weights)} {digits} that make {total}."
    return concluded(grid, stated(cage), text)


@strategy("sum-combinations", applies_to=_sums)
def sum_combinations(grid: Grid) -> Findings:
    """Try a digit in one cell of a sum, and ask whether the candidates of the other cells can make
    up the rest exactly. Cells that share a house or a cage must differ. If the rest cannot be
    made, the digit goes.
    """
    for clue, cells in _open_sums(grid):
        yield from worked_out(grid, stated(clue), clue, "long" if len(cells) > _AT_A_GLANCE else "")


def worked_out(grid: Grid, clue: Clue, total: Sum, form: str = "") -> Iterator[Finding]:
    """All that a sum, stated or hidden, removes from its own cells."""
    removes = unsupported(grid, total)
    cells = open_cells(grid, total.cells)
    if len(cells) == 1:
        yield settling(grid, cells[0], removes, partial(concluded, grid, clue), form)
    elif removes:
        yield Finding(partial(_unreachable, grid, clue, total, removes), removes, form=form)


def _unreachable(grid: Grid, clue: Clue, total: Sum, removes: CandidateSet) -> Proof:
    text = no_repeats(grid, total)
    if total.kind == "cage" and (found := fitting_combinations(grid, total)):
        text += f" Their candidates allow only {added(found)}."
        removes &= grid.board.block(bitset(total.cells), union(found))
    return concluded(grid, clue, text, out_of_reach(grid, total, removes))


@strategy("sum-bounds", applies_to=_sums)
def sum_bounds(grid: Grid) -> Findings:
    """Work out the least and the most that the other cells of a sum can come to, and you have the
    range of the cell that is left. Three cells of an arrow in one box make at least 1+2+3, so the
    circle is at least 6.
    """
    for clue, cells in _open_sums(grid):
        if len(cells) > 1 and unsupported(grid, clue):
            bounds = [_Bounds(grid, clue, cell) for cell in cells]
            if removes := all_but(grid, cells, (bound.digits for bound in bounds)):
                yield Finding(partial(_out_of_bounds, grid, clue, bounds), removes)


class _Bounds:
    """The range of one cell, from the ranges of the cells on its side and on the other side."""

    def __init__(self, grid: Grid, clue: Sum, cell: Cell) -> None:
        self._grid, self.cell = grid, cell
        weights, total = open_part(grid, weights_of(clue), clue.total)
        self._weights, weight = dict(weights), weights.pop(cell)
        sign = 1 if weight > 0 else -1
        self._beside = {c: w * sign for c, w in weights.items() if w * sign > 0}
        self._facing = {c: -w * sign for c, w in weights.items() if w * sign < 0}
        self._beside_range = least, most = _extremes(grid, clue, self._beside)
        self._facing_range = low, high = _extremes(grid, clue, self._facing)
        self._low = -((most - low - sign * total) // abs(weight))
        self._high = (sign * total + high - least) // abs(weight)
        self.digits = digit_range(self._low, min(self._high, grid.board.size))

    def limits(self) -> Iterator[tuple[str, str]]:
        """Each limit that costs the cell a digit, and the facts behind it."""
        digits = self._grid.digit_sets[self.cell]
        if lowest(digits) < self._low:
            yield f"at least {self._low}", self._facts(0)
        if highest(digits) > self._high:
            yield f"at most {self._high}", self._facts(1)

    def _facts(self, end: int) -> str:
        return " and ".join(
            f"{rest_of_side(self._grid, self._weights, part, self.cell)} is "
            f"{('at least', 'at most')[which]} {extremes[which]}"
            for part, extremes, which in (
                (self._facing, self._facing_range, end),
                (self._beside, self._beside_range, 1 - end),
            )
            if part
        )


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


def _out_of_bounds(grid: Grid, clue: Sum, bounds: list[_Bounds]) -> Proof:
    alike: dict[tuple[str, str], list[str]] = {}
    for bound in bounds:
        for claim in bound.limits():
            alike.setdefault(claim, []).append(grid.board.names.cell(bound.cell))
    lines = []
    for (limit, facts), cells in alike.items():
        subject = f"Each of {listed(cells)}" if len(cells) > 1 else cells[0]
        lines.append(f"{subject} is {limit}, as {facts}.")
    return concluded(grid, stated(clue), no_repeats(grid, clue), lines)
