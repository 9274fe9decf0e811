"""A random solution, and whether a puzzle needs its rules."""

from collections.abc import Collection, Iterable
from random import Random

from attrs import evolve

from grader.base.bits import CandidateSet, each
from grader.board.position import Position
from grader.puzzle.proposing import FullGrid
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.search.solutions import OverBudgetError, Search, first_two

_NODES = 20_000


def fill(blank: Puzzle, chance: Random, budget: int | None = None) -> FullGrid | None:
    """A random solution, if there is any. Raises OverBudgetError."""
    start = Position.start(blank)
    for solution in Search(start.board, budget, chance).solutions(start.lanes):
        return FullGrid(blank.layout, tuple(map(start.board.digit_of, each(solution))))
    return None


def with_rules(blank: Puzzle, rules: Iterable[Rule]) -> Puzzle:
    from grader.rules.registry import gathered

    return evolve(blank, rules=gathered([*blank.rules, *rules]))


def depends_on(puzzle: Puzzle, kinds: Collection[type[Rule]]) -> bool:
    """Whether it is seen to have several solutions without these rules. Any solve must use them."""
    others = [rule for rule in puzzle.rules if not {type(rule), rule.completes} & {*kinds}]
    return bool(two_solutions(evolve(puzzle, rules=tuple(others)), _NODES))


def two_solutions(puzzle: Puzzle, budget: int) -> list[CandidateSet]:
    """None unless a search of so many nodes finds two."""
    try:
        found = first_two(Position.start(puzzle), budget)
    except OverBudgetError:
        return []
    return found if len(found) > 1 else []
