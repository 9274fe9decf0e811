import pytest
from attrs import evolve

import grader
from grader.base.catalog import catalog_files
from grader.puzzle.layout import Layout
from grader.rules.registry import RULES
from tests import oracle

FILES = catalog_files("puzzles")
VARIANTS = sorted(set(FILES) - {"demo", "classics"})


@pytest.mark.parametrize("name", VARIANTS)
def test_logic_finds_the_one_solution(name):
    for puzzle in grader.read(FILES[name]):
        report = grader.grade(puzzle)
        assert (report.status, report.needs_guessing) == ("solved", False)
        assert [puzzle.layout.written(s) for s in oracle.solutions(puzzle)] == [report.solution]


@pytest.mark.parametrize("name", VARIANTS)
def test_the_variant_matters(name):
    for puzzle in grader.read(FILES[name]):
        layout = puzzle.layout
        first_grid = [puzzle.givens[layout.cell_at[r, c]] for r in range(9) for c in range(9)]
        plain = evolve(puzzle, layout=Layout(9), givens=tuple(first_grid), rules=())
        assert grader.grade(plain).status in ("multiple-solutions", "no-solution")


def test_every_rule_has_a_puzzle():
    keys = {rule.key for puzzle in grader.read(*FILES.values()) for rule in puzzle.rules}
    assert keys == set(RULES)
