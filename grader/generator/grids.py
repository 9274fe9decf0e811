"""A random solution, and the regions or signs that are made to fit it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from attrs import evolve

from grader.base.bits import Digit, each
from grader.board.position import Position
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.search.solutions import Search


class Filled(NamedTuple):
    """A puzzle with no givens yet, and the solution that it is to have."""

    blank: Puzzle
    digits: tuple[Digit, ...]


def fill(blank: Puzzle, chance: Random, budget: int | None = None) -> Filled | None:
    """A random solution, if there is any. Raises OverBudgetError."""
    start = Position.start(blank)
    for solution in Search(start.board, budget, chance).solutions(start.lanes):
        return Filled(blank, tuple(map(start.board.digit_of, each(solution))))
    return None


def with_rules(blank: Puzzle, rules: Iterable[Rule]) -> Puzzle:
    from grader.rules.registry import gathered

    return evolve(blank, rules=gathered([*blank.rules, *rules]))


def with_signs(filled: Filled) -> Filled:
    """A Greater-Than: a sign on every border inside a box, or on every border if there are none."""
    from grader.rules.dots.signs import GreaterThan

    blank, digits = filled
    signs = [
        GreaterThan(a, b) if digits[a] > digits[b] else GreaterThan(b, a)
        for a, b in _inner_borders(blank.layout) or blank.layout.borders
    ]
    return Filled(with_rules(blank, signs), digits)


def _inner_borders(layout: Layout) -> list[tuple[int, int]]:
    box_of = {cell: house for house in layout.houses if house.kind == "box" for cell in house.cells}
    return [(a, b) for a, b in layout.borders if a in box_of and box_of[a] is box_of[b]]
