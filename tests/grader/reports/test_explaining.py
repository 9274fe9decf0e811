import pickle
import time
from collections import Counter
from itertools import count
from types import SimpleNamespace

import pytest

from grader import Grid, strategy
from grader.base.clock import OutOfTimeError
from grader.commands.explaining import check, explain, hint
from grader.kernel import SLOWNESS
from grader.reports import explaining
from grader.toolkit import Proof
from tests.explained import CHAIN, POINTING, TRIAL, bits
from tests.support import classic, random_minimal


def test_a_full_explanation_has_every_logged_step_and_each_changes_the_grid():
    explanation = explain(TRIAL, full=True)
    assert Counter(step.strategy for step in explanation.steps) == explanation.strategies
    grid = Grid.start(classic(TRIAL))
    for step in explanation.steps:
        places, removes = bits(grid, step.placements), bits(grid, step.eliminations)
        assert places | removes and not (places | removes) & ~grid.live
        shown = dict(zip(grid.board.layout.names, step.before.candidates, strict=True))
        assert all(digit in shown[cell] for cell, digit in (*step.placements, *step.eliminations))
        grid = grid.after(places, removes)
    assert grid.is_full


def test_a_chain_is_told_in_words_then_in_notation_then_by_its_result():
    step = next(step for step in explain(CHAIN).steps if step.strategy == "aic")
    assert step.text.split("\n") == [step.reason, *step.lines, step.notation, step.result]
    cell, digit = step.eliminations[0]
    assert step.result.startswith(f"So remove {digit}") and cell in step.result
    assert {link.strong for link in step.links} == {True, False}
    assert {mark.cell for link in step.links for mark in link.start} <= set(step.cells)


def test_trial_steps_and_no_others_say_that_they_are_trial():
    steps = explain(TRIAL).steps
    assert {(step.trial, "by trial" in step.text) for step in steps} == {
        (True, True),
        (False, False),
    }


def test_an_explanation_is_plain_frozen_data():
    explanation = explain(CHAIN)
    assert pickle.loads(pickle.dumps(explanation)) == explanation
    assert len(set(explanation.steps)) == len(explanation.steps)
    with pytest.raises(AttributeError):
        explanation.steps[0].rating = 9


def test_a_finished_grid_has_no_steps():
    explanation = explain("".join(map(str, random_minimal(0)[1])))
    assert (explanation.status, explanation.steps, explanation.rating) == ("solved", (), 0)


def test_check_uses_no_trial_and_keeps_the_position_where_logic_ends():
    assert (check(CHAIN).needs_guessing, check(CHAIN).hardest) == (False, "aic")
    verdict = check(TRIAL)
    assert (verdict.status, verdict.needs_guessing) == ("stalled", True)
    assert hint(verdict.position.pencil_marks).steps[0].trial


def with_proof(proof):
    told = SimpleNamespace(proof=lambda grid: proof())

    @strategy("tongue-tied", rating=0.5)
    def search(grid):
        true = random_minimal(8)[1]
        for cell in grid.cells[:1]:
            yield grid.step("", place=[(cell, true[cell])])._replace(why=told)

    return [search]


@pytest.mark.parametrize("ask", [explain, hint])
@pytest.mark.parametrize(
    ("proof", "cause"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: "because", "not a Proof"),
        (lambda: Proof("Because.", (9999,)), "outside the grid"),
        (lambda: Proof("Because.", None, pattern=-1), "outside the grid"),
        (lambda: Proof("Because.", None, houses=("row 1",)), "not houses"),
    ],
)
def test_a_plugin_whose_proof_fails_is_named(ask, proof, cause):
    report = ask(POINTING, plugins=with_proof(proof))
    assert (report.status, report.steps, report.grade) == ("failed", (), None)
    assert "tongue-tied" in report.error and cause in report.error


def test_a_plugin_whose_proof_never_returns_is_named():
    def forever():
        while True:
            time.sleep(0.01)

    explanation = explain(POINTING, plugins=with_proof(forever), full=True, timeout=1)
    assert explanation.status == "timeout" and "tongue-tied" in explanation.error


def test_words_that_run_out_of_time_keep_the_grade_and_the_steps_so_far(monkeypatch):
    calls = count()

    def running_out():
        if next(calls) == 5:
            raise OutOfTimeError

    whole = explain(POINTING)
    monkeypatch.setattr(explaining, "check_time", running_out)
    cut = explain(POINTING)
    assert (cut.status, cut.rating, cut.error) == (
        "timeout",
        whole.rating,
        "out of time after 60 s" + SLOWNESS,
    )
    assert cut.steps == whole.steps[:4] and cut.position == whole.steps[4].before
