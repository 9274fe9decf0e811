import pytest

import grader
from grader.generator import practice
from tests.batches import records


@pytest.mark.parametrize("name", ["hidden-single", "xy-wing", "jellyfish", "cage-combinations"])
def test_the_strategy_is_the_easiest_step(name, monkeypatch):
    monkeypatch.setattr(practice, "_PUZZLES_BEFORE_THE_EXAMPLE", 8)
    exercises = list(grader.practice(name, 2, seed=1))
    assert len({exercise.to_dict()["candidates"] for exercise in exercises}) == 2
    for exercise in exercises:
        easiest = grader.hint(exercise.game, all=True, up_to=name).steps[0]
        assert {easiest.strategy} == {step.strategy for step in exercise.steps} == {name}
        assert not exercise.warnings


def test_a_seed_gives_the_same_positions_which_read_back(cli):
    first, again = (cli("practice", "pointing", "--seed", 3, "--format", "jsonl") for _ in "12")
    (record,) = records(first[1])
    assert (
        first == again
        and grader.hint(record["candidates"], all=True, up_to="medium").steps[0].strategy
        == "pointing"
    )


def test_the_answer_is_shown_only_when_asked(cli):
    assert "So remove" not in cli("practice", "pointing", "--seed", 3)[1]
    assert "So remove" in cli("practice", "pointing", "--seed", 3, "--answers")[1]


def test_a_strategy_of_another_scale_is_found_there():
    assert next(grader.practice("direct-pointing", seed=1)).scale.startswith("se ")


@pytest.mark.parametrize("arguments", [["no-such"], ["pointing", "--count", 0], ["bug,x-wing"]])
def test_wrong_usage(cli, arguments):
    assert cli("practice", *arguments)[0] == 2
