import csv
from statistics import mean

import pytest
from attrs import evolve

from grader import strategy
from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError
from grader.commands.explaining import explain
from grader.commands.grading import grade
from grader.reports import explaining
from grader.solving.registry import load_strategies
from tests.explained import CHAIN, POINTING, TRIAL, X_WING, assert_replays, sample
from tests.support import random_minimal


def beyond_singles(explanation):
    return [step for step in explanation.steps if not step.is_single]


@pytest.mark.parametrize("scale", ["standard", "se"])
def test_the_path_replays_on_classics(scale):
    for seed in range(8):
        puzzle, solution = random_minimal(seed)
        explanation = explain(puzzle, scale=scale)
        assert_replays(explanation, scale=scale)
        assert explanation.position.digits == solution
        assert not explanation.full


@pytest.mark.parametrize("scale", ["standard", "se"])
def test_the_path_replays_through_trials_and_keeps_the_rating(scale):
    short, full = explain(TRIAL, scale=scale), explain(TRIAL, scale=scale, full=True)
    assert_replays(short, scale=scale)
    assert any(step.trial for step in short.steps)
    assert len(beyond_singles(short)) < len(beyond_singles(full))
    report = grade(TRIAL, scale=scale)
    assert (short.rating, short.strategies) == (report.rating, report.strategies)


@pytest.mark.parametrize("name", catalog_files("puzzles"))
def test_the_path_replays_on_variants(name, monkeypatch):
    monkeypatch.setattr("grader.reports.explaining.by_idea", iter)  # no strategy finds joined steps
    explanation = explain(sample(name))
    assert explanation.status == "solved"
    assert_replays(explanation)


@pytest.mark.parametrize("limit", ["hidden-single", "medium", "expert"])
def test_a_stalled_path_ends_where_the_strategies_ran_out(limit):
    explanation = explain(TRIAL, up_to=limit)
    assert explanation.status == "stalled"
    assert explanation.position == explain(TRIAL, up_to=limit, full=True).position
    assert_replays(explanation, up_to=limit)


def test_steps_that_nothing_needed_are_dropped():
    assert [step.strategy for step in beyond_singles(explain(POINTING))] == ["pointing"]
    assert len(beyond_singles(explain(POINTING, full=True))) > 1


def test_a_proof_that_lists_too_few_facts_still_gives_a_path_that_replays():
    pointing = load_strategies()["pointing"]

    @strategy("forgetful", rating=2.0)
    def forgetful(grid):
        for found in filter(None, pointing.search(grid, **pointing.options)):
            yield found._replace(why=evolve(found.proof(), truths=()))

    explanation = explain(X_WING, plugins=[forgetful])
    assert "forgetful" in {step.strategy for step in explanation.steps}
    assert_replays(explanation, plugins=[forgetful])


def test_the_full_log_stands_in_when_there_is_no_time_to_shorten(monkeypatch):
    def out_of_time(solve, goal):
        raise OutOfTimeError

    monkeypatch.setattr(explaining, "short_path", out_of_time)
    told = explain(CHAIN)
    assert told.steps == explain(CHAIN, full=True).steps and "Time ran out" in told.warnings[0]


def test_the_path_is_far_shorter_than_sudoku_explainers(reference):
    with (reference / "classic-random.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if float(row["se_rating"]) >= 4.2][::70]
    ours = mean(len(beyond_singles(explain(row["puzzle"], scale="se"))) for row in rows)
    assert ours <= 0.7 * mean(int(row["se_steps"]) for row in rows)
