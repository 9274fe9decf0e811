import re

import pytest
from attrs import evolve

from grader import Grid, Puzzle
from grader.base.bits import bitset
from grader.base.clock import time_limit
from grader.puzzle.layout import Layout
from grader.rules.cages.killer import Cage
from grader.rules.cells.marks import Odd
from grader.rules.dots.negative import NonConsecutive
from grader.rules.whole_grid.moves import AntiKing, AntiKnight
from grader.search.improper import why_many_solutions, why_no_solution
from tests import oracle
from tests.random_rules import random_puzzle
from tests.support import backtrack, classic, random_minimal

ANY = 0b11110


def small(text, *rules, marks=None):
    puzzle = classic(text.ljust(16, "."), rules=rules)
    if marks:
        return evolve(puzzle, marks=(*marks, *[ANY] * (16 - len(marks))), marks_are_clues=True)
    return puzzle


def named_givens(puzzle, cause):
    """The puzzle with only the givens that a cause names."""
    cells = {puzzle.layout.cell_named(name) for name in re.findall(r"\w in (r\d+c\d+)", cause)}
    return evolve(puzzle, givens=tuple(d * (c in cells) for c, d in enumerate(puzzle.givens)))


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (small("1..1"), "the givens 1 in r1c1 and 1 in r1c4 clash in row 1"),
        (
            small("12", NonConsecutive()),
            "the givens 1 in r1c1 and 2 in r1c2 break the non-consecutive rule",
        ),
        (small("2", Odd(0)), "the rules of its cell do not allow the given 2 in r1c1"),
        (small("2", marks=[0b1010]), "its cell's marks do not allow the given 2 in r1c1"),
        (
            small("4.....3", Cage((0, 1), 3)),
            "the 3 cage at r1c1 cannot be met with the given 4 in r1c1",
        ),
        (
            small(".12.....3...4"),
            "the givens 1 in r1c2, 2 in r1c3, 3 in r3c1 and 4 in r4c1 leave no digit for r1c1",
        ),
        (
            small("23....1"),
            "the givens 2 in r1c1, 3 in r1c2 and 1 in r2c3 leave no place for 1 in box 1",
        ),
        (small(".1", marks=[0b10]), "the marks and the given 1 in r1c2 leave no digit for r1c1"),
        (small("", marks=[0]), "the marks leave no digit for r1c1"),
        (small("..............4.", marks=[0b110] * 3), "no grid satisfies the marks"),
        (small("1", AntiKing(), AntiKnight()), "no grid satisfies the rules"),
        (
            small("..1", Cage((0, 1), 3)),
            "the given 1 in r1c3 cannot be right with the rules",
        ),
    ],
)
def test_the_plainest_cause_is_given(puzzle, cause):
    assert not oracle.solutions(puzzle)
    assert why_no_solution(puzzle) == f"no solution: {cause}"


def with_a_wrong_given(seed):
    puzzle, solution = random_minimal(seed)
    grid = Grid.start(puzzle)
    cell = max(grid.cells, key=lambda cell: len(grid.candidates(cell)))
    wrong = min(grid.candidates(cell) - {solution[cell]})
    return evolve(puzzle, givens=(*puzzle.givens[:cell], wrong, *puzzle.givens[cell + 1 :]))


@pytest.mark.parametrize("seed", range(3))
def test_the_givens_named_clash_by_themselves(seed):
    puzzle = with_a_wrong_given(seed)
    assert not any(backtrack(puzzle.givens))
    named = named_givens(puzzle, why_no_solution(puzzle))
    assert named.givens.count(0) > puzzle.givens.count(0)
    assert not oracle.solutions(named)


def test_so_do_those_named_under_random_rules():
    spoilt = [puzzle for puzzle, found in map(random_puzzle, range(30)) if not found]
    assert spoilt
    for puzzle in spoilt:
        assert not oracle.solutions(named_givens(puzzle, why_no_solution(puzzle)))


def test_it_answers_when_the_time_is_up():
    uncompiled = Puzzle(Layout(5), (1, 2, *[0] * 23), (NonConsecutive(), AntiKnight()))
    with time_limit(-1):
        for puzzle in (with_a_wrong_given(0), uncompiled):
            assert why_no_solution(puzzle).startswith("no solution: the ")


@pytest.mark.parametrize(
    ("cells", "where"),
    [(3, "r1c1, r1c2 and r1c3"), (40, "40 cells, among them r1c1, r1c2 and r1c3")],
)
def test_many_solutions_are_told_apart_briefly(cells, where):
    board = Grid.start(classic("." * 81)).board
    first, second = (bitset(board.candidate(c, digit) for c in range(cells)) for digit in (1, 2))
    assert why_many_solutions(board, first, second).endswith(f"differ in {where}")
