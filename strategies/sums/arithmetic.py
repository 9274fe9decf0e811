"""Sums as a solver writes them: equations, combinations and the arithmetic between."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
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
    lowest,
    totals_of,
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


def without_room(grid: Grid, pool: DigitSet, count: int, total: int) -> Iterator[str]:
    """Why some of these digits are in no combination, for a cage with too many to list."""
    lost: dict[str, DigitSet] = {}
    for digit in digits_in(pool):
        totals = each(totals_of((pool ^ 1 << digit,) * (count - 1)))
        if totals and total - digit not in totals:
            why = _can_be(totals, [total - digit])
            lost[why] = lost.get(why, 0) | 1 << digit
    for why, digits in lost.items():
        wanted = any_of(total - digit for digit in digits_in(digits))
        own = any_of(digits_in(digits), grid.board.names.digit)
        yield f"Beside {own}, the rest would have to be {wanted}, but it {why}."


def out_of_reach(grid: Grid, clue: Sum, removes: CandidateSet) -> list[str]:
    """What the digits that go would ask of the other cells. Cells that are alike share a line."""
    board = grid.board
    alike: dict[tuple[DigitSet, str], CellSet] = {}
    for cell in clue.cells:
        for lost, asked in _asked_of_others(grid, clue, cell, board.digits_at(removes, cell)):
            alike[lost, asked] = alike.get((lost, asked), 0) | 1 << cell
    return [
        f"With {any_of(digits_in(lost), board.names.digit)} in {board.names.cells(cells, 'or')}, "
        f"{asked}."
        for (lost, asked), cells in alike.items()
    ]


def _asked_of_others(
    grid: Grid, clue: Sum, cell: Cell, lost: DigitSet
) -> Iterator[tuple[DigitSet, str]]:
    """First the digits whose total the others cannot make at all, then those that they need too."""
    if not lost:
        return
    weights, total = open_part(grid, weights_of(clue), clue.total)
    rest = {other: weight for other, weight in weights.items() if other != cell}
    wanted = {digit: total - weights[cell] * digit for digit in digits_in(lost)}
    if min(rest.values()) * max(rest.values()) > 0:
        sign = 1 if min(rest.values()) > 0 else -1
        others = rest_of_side(grid, weights, rest, cell)
    else:
        sign = -1 if sum(wanted.values()) < 0 else 1
        others = _difference(grid, {other: weight * sign for other, weight in rest.items()})
    options = {other: grid.digit_sets[other] for other in rest}
    totals = _totals(clue, options)
    mates = next(run for _, run in clue.runs if clue.cells.index(cell) in run)
    cases = [(bitset(d for d, own in wanted.items() if own not in totals), totals, "")]
    for digit in (digit for digit, own in wanted.items() if own in totals):
        fewer = {
            other: digits & ~(1 << digit) if clue.cells.index(other) in mates else digits
            for other, digits in options.items()
        }
        name = grid.board.names.digit(digit)
        cases.append((1 << digit, _totals(clue, fewer), f"without another {name} "))
    for digits, own, unless in cases:
        if amounts := [sign * wanted[digit] for digit in digits_in(digits)]:
            why = _can_be([sign * amount for amount in own], amounts)
            why = f"but {unless}it {why}"
            if len(rest) == 2 and own and min(own) < sign * amounts[0] < max(own):
                why = f"which {unless}no two of their candidates give"
            yield digits, f"{others} would have to be {any_of(amounts)}, {why}"


def shortfall(grid: Grid, clue: Sum, options: Sequence[DigitSet]) -> str:
    """Why a sum cannot be met with these digits left in its cells, as a clause of a sentence."""
    names, left = grid.board.names, dict(zip(clue.cells, options, strict=True))
    for _, run in clue.runs:
        if not totals_of(tuple([options[index] for index in run])):
            cells = bitset(clue.cells[index] for index in run)
            digits = names.digits(union(options[index] for index in run))
            return f"{names.cells(cells)} could not all differ, with only {digits} as they lie"
    weights, total = weights_of(clue), clue.total
    unknown = {cell: digits for cell, digits in left.items() if digits & digits - 1}
    settled = bitset(left.keys() - unknown)
    # A settled digit counts against the cells that must differ from it.
    for _, run in clue.runs:
        own = [clue.cells[index] for index in run]
        taken = union(left[cell] for cell in own if settled >> cell & 1)
        unknown |= {cell: unknown[cell] & ~taken for cell in own if cell in unknown}
    if not unknown:
        last = next((cell for cell in reversed(clue.cells) if not grid.values[cell]), clue.cells[0])
        unknown = {last: left[last]}
    total -= sum(weights[cell] * lowest(left[cell]) for cell in left.keys() - unknown)
    sign = -1 if total < 0 or all(weights[cell] < 0 for cell in unknown) else 1
    sign = 1 if all(weights[cell] > 0 for cell in unknown) else sign
    subject = _difference(grid, {cell: weights[cell] * sign for cell in unknown})
    why = _can_be([sign * amount for amount in _totals(clue, unknown)], [sign * total])
    return f"{subject} would have to be {sign * total}, but it {why}"


def _difference(grid: Grid, weights: Weights) -> str:
    """r1c1 + r1c2 - r2c2"""
    taken = (side(grid, {cell: weight}, -1) for cell, weight in weights.items() if weight < 0)
    return " - ".join([side(grid, weights, 1), *taken])


def _totals(clue: Sum, options: Mapping[Cell, DigitSet]) -> set[int]:
    """What some cells of a sum can come to."""
    totals = {0}
    for weight, run in clue.runs:
        if own := tuple([options[clue.cells[n]] for n in run if clue.cells[n] in options]):
            totals = {a + weight * b for b in each(totals_of(own)) for a in totals}
    return totals


def _can_be(totals: list[int], wanted: list[int]) -> str:
    """is at least 7; can only be 5, 7 or 9"""
    if not totals:
        return "has too few digits"
    least, most = min(totals), max(totals)
    if least == most or any(least < amount < most for amount in wanted):
        return f"can only be {any_of(totals)}"
    ends = [f"at least {least}"] * (min(wanted) < least) + [f"at most {most}"] * (
        max(wanted) > most
    )
    return f"is {listed(ends)}"


def sides_around(weights: Weights, cell: Cell) -> tuple[Weights, Weights]:
    """The other cells on a cell's side of the equals sign, and those on the other side."""
    beside = {c: abs(w) for c, w in weights.items() if w * weights[cell] > 0 and c != cell}
    return beside, {c: abs(w) for c, w in weights.items() if w * weights[cell] < 0}
