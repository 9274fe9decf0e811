import pytest
import yaml

from grader.base.catalog import catalog_files
from grader.steps.keys import key_steps
from grader.steps.shortpath import short_path
from grader.steps.step import step_of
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
