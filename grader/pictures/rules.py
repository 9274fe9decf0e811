"""What Sudoku's rules say of a reading. They may choose between close ones, and no more."""

from itertools import combinations, islice
from math import prod

import numpy as np

from grader.base.bits import Cell
from grader.board.position import ContradictionError, Position
from grader.pictures.network import Array
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Puzzle
from grader.search.solutions import OverBudgetError, first_two

_NODES = 300  # for each search
_CLOSE = 0.02  # the least chance of a reading that the rules may prefer
_MOST_CHOICES, _MOST_TRIES = 8, 30


def solutions(layout: Layout, givens: Array) -> int:
    """0, 1, or 2 for more than one. A long search means a wide-open grid, so counts as 2."""
    try:
        return len(first_two(Position.start(Puzzle(layout, tuple(givens.tolist()))), _NODES))
    except ContradictionError:
        return 0
    except OverBudgetError:
        return 2


def settled(layout: Layout, givens: Array, chances: Array) -> Array:
    """The likeliest of the close readings that has one solution, or else the givens as they are."""
    choices = [
        (float(chances[cell, digit]), cell, digit)
        for cell, digit in np.argwhere(chances > _CLOSE)
        if digit != givens[cell]
    ]
    choices = sorted(choices, reverse=True)[:_MOST_CHOICES]
    changes = [own for count in (1, 2, 3) for own in combinations(choices, count)]
    changes.sort(key=lambda change: -prod(chance for chance, _, _ in change))
    for change in islice(changes, _MOST_TRIES):
        other = givens.copy()
        for _, cell, digit in change:
            other[cell] = digit
        if solutions(layout, other) == 1:
            return other
    return givens


def clashing(layout: Layout, digits: Array) -> list[Cell]:
    """The cells whose digit is repeated in a house."""
    return [
        cell
        for house in layout.houses
        for cell in house.cells
        if digits[cell] and (digits[list(house.cells)] == digits[cell]).sum() > 1
    ]
