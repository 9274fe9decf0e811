"""Random mixes of rules, with every step and every verdict checked against CP-SAT."""

import os

import pytest

from grader import Status
from grader.reports.grading import solve_entry
from grader.rules.registry import RULES
from grader.writers.puzzle_files import puzzles_yaml
from tests.random_rules import random_puzzle
from tests.support import assert_sound, ladder

# For a longer hunt: GRADER_SEEDS=2000 pytest tests/grader/rules/test_against_oracle.py
SEEDS = range(int(os.environ.get("GRADER_SEEDS", len(RULES))))


@pytest.mark.parametrize("seed", SEEDS)
def test_steps_and_verdict(seed):
    puzzle, solutions = random_puzzle(seed)
    print(*puzzles_yaml([puzzle]))
    report, solve = solve_entry(puzzle, ladder(), timeout=None)

    verdicts = [[Status.NO_SOLUTION], [Status.SOLVED, Status.STALLED], [Status.MULTIPLE_SOLUTIONS]]
    assert report.status in verdicts[len(solutions)], report.error
    if len(solutions) == 1:
        assert report.solution == puzzle.layout.written(solutions[0])
    for solution in solutions:
        for played in solve.rounds:
            for finding in played.findings:
                assert_sound(played.grid, finding, solution)
                assert finding.proof().text


def test_the_seeds_cover_every_rule_layout_and_verdict():
    puzzles, solutions = zip(*map(random_puzzle, SEEDS), strict=True)
    layouts = [puzzle.layout for puzzle in puzzles]
    assert {rule.key for puzzle in puzzles for rule in puzzle.rules} == set(RULES)
    assert set(map(len, solutions)) == {0, 1, 2}
    assert {layout.size for layout in layouts} == {4, 5, 6, 9}
    assert any(layout.regions for layout in layouts)
    assert any(len(layout.origins) > 1 for layout in layouts)
