"""The model that docs/variant-grades.md sets out."""

from collections import Counter
from itertools import combinations

import pytest
from attrs import evolve

import grader
from grader.rules.cages.killer import Cage
from grader.solving.effort import has_one_combination
from tests.explained import sample
from tests.support import sketch, solved


@pytest.mark.parametrize(
    ("cells", "total", "work", "rating"),
    [(2, 17, 2, 1.74), (3, 7, 3, 1.79), (2, 10, 8, 1.94), (5, 17, 10, 1.99)],
)
def test_a_cage_is_rated_by_its_cells_and_combinations(cells, total, work, rating):
    grid = sketch({}, [Cage(range(cells), total)])
    first = solved(grid.puzzle, up_to="medium").rounds[0]
    assert (first.technique.name, first.rating) == ("cage-combinations", rating)
    assert [finding.length for finding in first.findings] == [work]


@pytest.mark.parametrize("size", [4, 6, 9, 12])
def test_footholds_are_the_cages_with_one_combination(size):
    for cells in range(1, size + 1):
        for total, ways in Counter(map(sum, combinations(range(1, size + 1), cells))).items():
            assert has_one_combination(cells, total, size) == (ways == 1)


def test_a_foothold_lowers_a_killers_effort():
    killer = sample("killer")
    report = grader.grade(killer)
    told = Cage([0], int(report.solution[0]))
    assert grader.grade(evolve(killer, rules=(*killer.rules, told))).effort < report.effort


def test_naked_singles_are_easily_seen_among_cages():
    (puzzle,) = grader.generate(1, grade="easy", seed=1)
    cell = next(cell for cell, given in enumerate(puzzle.givens) if given)
    plain = grader.grade(puzzle)
    caged = grader.grade(evolve(puzzle, rules=(Cage([cell], puzzle.givens[cell]),)))
    assert caged.strategies == plain.strategies and caged.effort < plain.effort
