"""Sums as a solver writes them: equations, combinations and the arithmetic between."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, groupby
from math import comb

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    DigitSet,
    House,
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
_PLURALS = {
    "row": "rows",
    "column": "columns",
    "box": "boxes",
    "the region at": "the regions at",
    "the extra region at": "the extra regions at",
}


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
    return " + ".join(
        cell if times == 1 else f"{times} * {cell}" for cell, times in terms if times > 0
    )


def equation(grid: Grid, weights: Weights, total: int) -> str:
    """r1c1 + r1c2 = r2c2 + 3"""
    left, right = side(grid, weights, 1), side(grid, weights, -1)
    if not left or not right:
        return f"{left or right or 0} = {total if left else -total}"
    if total < 0:
        return f"{left} + {-total} = {right}"
    return f"{left} = {right} + {total}" if total else f"{left} = {right}"


def filled_in(grid: Grid, weights: Weights, total: int) -> str:
    """The sentence that takes the filled cells out of a sum, if it has any."""
    board, values = grid.board, grid.values
    filled = [cell for cell, weight in weights.items() if weight and values[cell]]
    if not filled:
        return ""
    digits = listed(board.names.candidate(board.candidate(cell, values[cell])) for cell in filled)
    return f" With {digits}, that leaves {equation(grid, *open_part(grid, weights, total))}."


def demand(grid: Grid, clue: Sum) -> str:
    weights = weights_of(clue)
    stated = f"{capital(clue.name)} needs {equation(grid, weights, clue.total)}."
    return stated + filled_in(grid, weights, clue.total)


def no_repeats(grid: Grid, clue: Sum) -> str:
    """The sentence on which open cells of a sum are known to differ, if any are."""
    unfilled = bitset(cell for cell in clue.cells if not grid.values[cell])
    groups = [bitset(clue.cells[index] for index in run) & unfilled for _, run in clue.runs]
    groups = [cells for cells in groups if cells.bit_count() > 1]
    if groups == [unfilled]:
        return "These digits must differ."
    among = ", nor among ".join(map(grid.board.names.cells, groups))
    return f"No digit can repeat among {among}." if groups else ""


def any_of(numbers: Iterable[int], name: Callable[[int], str] = str) -> str:
    """1, 2 or 5 to 9"""
    items = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [name(number) for _, number in pairs]
        items += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return listed(items, "or")


def several(houses: Sequence[House]) -> str:
    """rows 1, 2 and 3"""
    stems, _, ends = zip(*(house.name.rpartition(" ") for house in houses), strict=True)
    if len(houses) > 1 and len(set(stems)) == 1 and stems[0] in _PLURALS:
        return f"{_PLURALS[stems[0]]} {listed(ends)}"
    return listed(houses)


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


def out_of_reach(grid: Grid, clue: Sum, removes: CandidateSet) -> list[str]:
    """For each cell that loses digits, what those would ask of the other cells."""
    board = grid.board
    weights, total = open_part(grid, weights_of(clue), clue.total)
    lines = []
    for cell, weight in weights.items():
        if lost := removes >> cell * board.stride & board.all_digits:
            rest = {other: times for other, times in weights.items() if other != cell}
            totals = [total - weight * digit for digit in digits_in(lost)]
            one_sided = min(rest.values()) * max(rest.values()) > 0
            sign = -1 if sum(rest.values() if one_sided else totals) < 0 else 1
            plus, minus = side(grid, rest, sign), side(grid, rest, -sign)
            others = " - ".join([plus, *minus.split(" + ")]) if minus else plus
            supposed = f"{any_of(digits_in(lost), board.names.digit)} in {board.names.cell(cell)}"
            needed = any_of(sign * amount for amount in totals)
            lines.append(f"With {supposed}, {others} would have to be {needed}, which it cannot.")
    return lines
