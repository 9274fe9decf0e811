from types import SimpleNamespace

import pytest
import yaml
from attrs import evolve

import grader
from grader import Grid
from grader.base.catalog import catalog_files
from grader.output.wording import key_lines
from grader.steps.keys import key_steps
from grader.steps.shortpath import short_path
from grader.steps.step import step_of
from tests.explained import CHAIN, sample
from tests.support import classic, solved

GRADED = yaml.safe_load((catalog_files("scales")["se"].parents[1] / "graded.yaml").read_text())


def path_of(text):
    solve = solved(classic(text))
    return short_path(solve, solve.grid)


def test_singles_break_nothing_open():
    assert key_steps(path_of(GRADED["easy"])) == []
    assert key_steps([]) == []


@pytest.mark.parametrize("grade", ["medium", "hard", "expert", "diabolical"])
def test_the_key_steps_are_few_and_have_the_hardest(grade):
    path = path_of(GRADED[grade])
    keys = [step_of(path[n], key=True) for n in key_steps(path)]
    assert 1 <= len(keys) <= 3
    assert max(step.rating for step in keys) == max(step.rating for step in path)
    assert all(step.to_dict()["key"] and not step.is_routine for step in keys)
    assert not any(step.is_single for step in keys)


def steps_rated(*ratings):
    """Stand-ins on a Killer's board. A rating of 1.2 is a single, and only the last gets far."""
    start = Grid.start(sample("killer"))
    end = solved(start.puzzle).grid
    return [
        SimpleNamespace(
            rating=own,
            is_single=own == 1.2,
            is_routine=own < 2,
            grid=start,
            played_on=lambda _: end,
        )
        for own in ratings
    ]


def test_a_variants_way_in_is_a_key_step_if_it_is_no_triviality():
    assert key_steps(steps_rated(1.8, 2.2, 3.2, 1.2, 2.6, 5.7)) == [2, 5]
    assert key_steps(steps_rated(1.8, 2.2, 1.2, 3.2, 2.6, 5.7)) == [5]


def test_a_key_line_names_the_houses_and_clues_of_the_idea():
    path = catalog_files("examples")["house-combinations"]
    (step,) = grader.hint(path, only="house-combinations", level=3).steps
    (line,) = key_lines([evolve(step, key=True)]).values()
    assert " in row 9 with the arrow from r8c4 to r9c1 and the arrow from r9c6 to r9c8: " in line


def test_plain_pointing_is_routine_only_among_clues():
    def pointing(puzzle):
        steps = grader.explain(puzzle, full=True).steps
        return {
            s.is_routine
            for s in steps
            if s.strategy == "pointing" and s.rating == 2.2 and not s.key
        }

    assert pointing(sample("kropki")) == {True}
    assert pointing(CHAIN) == {False}
