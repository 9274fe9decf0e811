"""Sums as a solver writes them: equations, combinations and the arithmetic between."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, groupby
from math import comb

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    CellSet,
    DigitSet,
    Sum,
    bitset,
    capital,
    digits_in,
    each,
    listed,
    union,
)

Weights = Mapping[Cell, int]

MOST_LISTED = 12  # a 9x9 cage never has more combinations
_MOST_TRIED = 20_000
_MOST_REPEATED = 3  # cells of a sum that has just been written; more are pointed back to
_MOST_WRITTEN = 12  # cells on one side of a sum; the drawing shows the rest
_MOST_WRITTEN_TWICE = 6  # cells of a sum, once with its filled cells and once without


def weights_of(clue: Sum) -> dict[Cell, int]:
    return dict(zip(clue.cells, clue.weights, strict=True))


def open_part(grid: Grid, weights: Weights, total: int) -> tuple[dict[Cell, int], int]:
    """The open cells of a sum, and what the filled ones leave for them."""
    values = grid.values
    left = total - sum(weight * values[cell] for cell, weight in weights.items())
    return {cell: weight for cell, weight in weights.items() if weight and not values[cell]}, left


def side(grid: Grid, weights: Weights, sign: int) -> str:
    """r1c1 + 10 * r1c2, for the cells whose weight has this sign."""
    name = grid.board.names.cell
    terms = ((name(cell), weight * sign) for cell, weight in weights.items())
    items = [cell if times == 1 else f"{times} * {cell}" for cell, times in terms if times > 0]
    if len(items) > _MOST_WRITTEN:
        return f"{items[0]} + ... + {items[-1]} ({len(items)} cells)"
    return " + ".join(items)


def equation(grid: Grid, weights: Weights, total: int) -> str:
    """r1c1 + r1c2 = r2c2 + 3"""
    left, right = side(grid, weights, 1), side(grid, weights, -1)
    if not left or not right:
        return f"{left or right or 0} = {total if left else -total}"
    if total < 0:
        return f"{left} + {-total} = {right}"
    return f"{left} = {right} + {total}" if total else f"{left} = {right}"


def rest_of_side(grid: Grid, weights: Weights, part: Weights, cell: Cell) -> str:
    """Names all that is on one side of a sum's equals sign, except for one cell of the sum."""
    if len(part) <= _MOST_REPEATED:
        return side(grid, {other: abs(weight) for other, weight in part.items()}, 1)
    if weights[cell] * weights[min(part)] < 0:
        return "the other side"
    return "the rest of the sum" if len(part) == len(weights) - 1 else "the rest of its side"


def _filled(grid: Grid, weights: Weights) -> str:
    board, values = grid.board, grid.values
    filled = [cell for cell, weight in weights.items() if weight and values[cell]]
    if len(filled) > _MOST_WRITTEN_TWICE:
        return f"the {len(filled)} digits already placed"
    return listed(board.names.candidate(board.candidate(cell, values[cell])) for cell in filled)


def filled_in(grid: Grid, weights: Weights, total: int) -> str:
    """The sentence that takes the filled cells out of a sum, if it has any."""
    if not (digits := _filled(grid, weights)):
        return ""
    return f" With {digits}, that leaves {equation(grid, *open_part(grid, weights, total))}."


def demand(grid: Grid, clue: Sum) -> str:
    weights = weights_of(clue)
    if len(weights) > _MOST_WRITTEN_TWICE and (digits := _filled(grid, weights)):
        left = equation(grid, *open_part(grid, weights, clue.total))
        return f"With {digits}, {clue.name} needs {left}."
    stated = f"{capital(clue.name)} needs {equation(grid, weights, clue.total)}."
    return stated + filled_in(grid, weights, clue.total)


def no_repeats(grid: Grid, clue: Sum) -> str:
    """The sentence on which open cells of a sum are known to differ, if any are."""
    unfilled = bitset(cell for cell in clue.cells if not grid.values[cell])
    groups = [bitset(clue.cells[index] for index in run) & unfilled for _, run in clue.runs]
    groups = [cells for cells in groups if cells.bit_count() > 1]
    if groups == [unfilled]:
        return "These digits must differ."
    if union(groups).bit_count() > _MOST_WRITTEN_TWICE:
        return "Cells that see each other must differ."
    among = ", nor among ".join(map(grid.board.names.cells, groups))
    return f"No digit can repeat among {among}." if groups else ""


def any_of(numbers: Iterable[int], name: Callable[[int], str] = str) -> str:
    """1, 2 or 5 to 9"""
    items = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [name(number) for _, number in pairs]
        items += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return listed(items, "or")


def either(grid: Grid, candidates: CandidateSet) -> str:
    """4 or 5 in r1c1 or r1c2, or 7 in r3c3"""
    board, cells_with = grid.board, dict[DigitSet, CellSet]()
    for cell in each(board.cells_in(candidates)):
        digits = board.digits_at(candidates, cell)
        cells_with[digits] = cells_with.get(digits, 0) | 1 << cell
    return ", or ".join(
        f"{any_of(digits_in(digits), board.names.digit)} in {board.names.cells(cells, 'or')}"
        for digits, cells in cells_with.items()
    )


def in_a_row(items: Sequence[str]) -> str:
    """(r1c1, r1c2)"""
    return items[0] if len(items) == 1 else f"({', '.join(items)})"


def as_a_set(grid: Grid, digits: Iterable[int]) -> str:
    """{1, 2, 5}: digits in no order."""
    return f"{{{', '.join(map(grid.board.names.digit, digits))}}}"


def combinations_of(pool: DigitSet, count: int, total: int) -> list[DigitSet]:
    """The sets of so many of these digits that make the total; none if there are too many."""
    if comb(pool.bit_count(), count) > _MOST_TRIED:
        return []
    found = [bitset(ds) for ds in combinations(digits_in(pool), count) if sum(ds) == total]
    return found if len(found) <= MOST_LISTED else []


def fitting_combinations(grid: Grid, cage: Sum) -> list[DigitSet]:
    """The combinations that a cage's open cells can still take; none if there are too many."""
    weights, total = open_part(grid, weights_of(cage), cage.total)
    options, digit_sets = grid.options, grid.digit_sets
    return [
        digits
        for digits in combinations_of(union(digit_sets[c] for c in weights), len(weights), total)
        if all(cage.narrow([options[c] & (digits if c in weights else -1) for c in cage.cells]))
    ]


def added(sets: Iterable[DigitSet]) -> str:
    """1+9, 2+8 or 3+7"""
    return listed(("+".join(map(str, each(digits))) for digits in sets), "or")


def written_out(terms: Sequence[tuple[int, int]]) -> str:
    """A total and its working, from each weight and digit: 21 (8+5+2*4)"""
    words = (f"{'+-'[n < 0]}{f'{abs(n)}*' * (abs(n) > 1)}{digit}" for n, digit in terms)
    total, working = sum(n * digit for n, digit in terms), "".join(words).removeprefix("+")
    return working if working == str(total) else f"{total} ({working})"


def sides_around(weights: Weights, cell: Cell) -> tuple[Weights, Weights]:
    """The other cells on a cell's side of the equals sign, and those on the other side."""
    beside = {c: abs(w) for c, w in weights.items() if w * weights[cell] > 0 and c != cell}
    return beside, {c: abs(w) for c, w in weights.items() if w * weights[cell] < 0}
