"""Sums that nobody drew: those that the rule of 45 leaves, and the pieces of split cages."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from grader import Grid
from grader.toolkit import (
    CellSet,
    HiddenSum,
    Proof,
    Sum,
    bitset,
    capital,
    check_time,
    hidden_sums,
    listed,
    per_grid,
    sum_over,
    sums_of,
    union,
)

from ._clues import Clue, stated
from ._sum_words import equation, filled_in, open_part, several, weights_of

MOST_CELLS = 5  # in a hidden sum; longer ones are for innies-outies alone
_MOST_NAMED = 3


def from_houses(found: HiddenSum) -> Clue:
    return Clue(found.sum.cells, found.sum, partial(_rule_of_45, found))


def all_hidden_sums(grid: Grid) -> list[HiddenSum]:
    return hidden_sums(grid.board, grid.placed, len(grid.board.houses), MOST_CELLS)


@per_grid
def hidden_clues(grid: Grid) -> list[Clue]:
    return [*map(from_houses, all_hidden_sums(grid)), *(clue for clue, _ in split_cages(grid))]


def _rule_of_45(found: HiddenSum, grid: Grid) -> Proof:
    board, houses = grid.board, found.houses
    one = sum(board.digits)
    if len(houses) == 1:
        text = f"{capital(houses[0].name)} adds up to {one}"
    else:
        text = f"{capital(several(houses))} add up to {len(houses)} * {one} = {len(houses) * one}"
    plain = [clue for clue, _ in found.clues if set(clue.weights) == {1}]
    plain.sort(key=lambda clue: min(clue.cells))
    if plain:
        totals = " + ".join(str(clue.total) for clue in plain)
        totals += f" = {sum(clue.total for clue in plain)}" if len(plain) > 1 else ""
        text += f", and {_named(grid, plain)} to {totals}"
    text += "."
    for clue, _ in found.clues:
        if clue not in plain:
            text += f" By {clue.name}, {equation(grid, weights_of(clue), clue.total)}."
    weights, total = found.in_full()
    weights = {cell: weights[cell] for cell in sorted(weights) if weights[cell]}
    inside = union(house.cell_set for house in houses)
    result = "Taking one from the other gives"
    if len(plain) == len(found.clues) and not bitset(weights) & inside:
        result = "The excess is in the cells that stick out:"
    elif len(plain) == len(found.clues) and set(weights.values()) == {1}:
        result = "The rest is in the cells left over:"
    text += f" {result} {equation(grid, weights, total)}."
    text += filled_in(grid, weights, total)
    return Proof(text, tuple(weights), cells=bitset(weights), houses=houses)


def _named(grid: Grid, clues: list[Sum]) -> str:
    if len(clues) > _MOST_NAMED and all(" cage " in clue.name for clue in clues):
        return f"the cages at {listed(grid.board.names.cell(min(clue.cells)) for clue in clues)}"
    return listed(clue.name for clue in clues)


@per_grid
def split_cages(grid: Grid) -> list[tuple[Clue, Sum]]:
    """What is left of each sum once one or two smaller sums are taken out of it."""
    board = grid.board
    known = [(stated(clue), clue) for clue in sums_of(board)]
    wholes = len(known)
    known += [(from_houses(found), found.sum) for found in all_hidden_sums(grid)]
    parts = [(clue, *open_part(grid, weights_of(total), total.total)) for clue, total in known]
    seen = {frozenset(weights.items()) for _, weights, _ in parts}
    plain = [(bitset(w), total, clue) for clue, w, total in parts if set(w.values()) == {1}]
    found = []
    for whole, weights, total in parts[:wholes]:
        counted_once = bitset(cell for cell, weight in weights.items() if weight == 1)
        for taken, amount, pieces in _pieces([p for p in plain if not p[0] & ~counted_once]):
            check_time()
            rest = {cell: weight for cell, weight in weights.items() if not taken >> cell & 1}
            if 0 < len(rest) <= MOST_CELLS and frozenset(rest.items()) not in seen:
                seen.add(frozenset(rest.items()))
                left = sum_over(board, "the split sum", rest, total - amount)
                found.append((Clue(left.cells, left, partial(_split, whole, pieces, left)), left))
    return found


def overlaps(grid: Grid) -> Iterator[tuple[Clue, Sum]]:
    """The difference of each two sums that overlap so far that it is shorter than they are."""
    parts = [(c, *open_part(grid, weights_of(c), c.total)) for c in sums_of(grid.board)]
    for (first, weights, total), (second, others, amount) in combinations(parts, 2):
        check_time()
        if len(weights.items() & others.items()) > 1 and first.name != second.name:
            rest = {c: weights.get(c, 0) - others.get(c, 0) for c in sorted(weights | others)}
            rest = {cell: weight for cell, weight in rest.items() if weight}
            if 0 < len(rest) < max(len(weights), len(others)):
                left = sum_over(grid.board, "the difference", rest, total - amount)
                premise = partial(_split, stated(first), (stated(second),), left)
                yield Clue(left.cells, left, premise), left


def _pieces(
    inside: list[tuple[CellSet, int, Clue]],
) -> Iterator[tuple[CellSet, int, tuple[Clue, ...]]]:
    yield from ((cells, total, (clue,)) for cells, total, clue in inside)
    for (a, a_total, a_clue), (b, b_total, b_clue) in combinations(inside, 2):
        if not a & b:
            yield a | b, a_total + b_total, (a_clue, b_clue)


def _split(whole: Clue, pieces: tuple[Clue, ...], left: Sum, grid: Grid) -> Proof:
    premises = [clue.premise(grid) for clue in (*pieces, whole)]
    text = " ".join(premise.text for premise in premises)
    text += f" Subtracting leaves {equation(grid, weights_of(left), left.total)}."
    return Proof(
        text,
        tuple(truth for premise in premises for truth in premise.truths or ()),
        cells=union(premise.cells for premise in premises),
        houses=tuple(dict.fromkeys(house for premise in premises for house in premise.houses)),
    )
