import csv
import random
from itertools import count

import pytest
from attrs import evolve

import grader
from grader.base import clock
from grader.base.catalog import CATALOG
from grader.kernel import SLOWNESS
from grader.solving.effort import effort
from tests.support import assert_sound, backtrack, classic, random_minimal, solved

BANK = list(grader.read(CATALOG / "puzzles" / "classics.yaml"))


def with_givens(givens):
    return "".join(str(givens.get(f"r{n // 9 + 1}c{n % 9 + 1}", ".")) for n in range(81))


def equivalent(puzzle, chance):
    """A relabelled copy with its bands, stacks and lines shuffled, and perhaps transposed."""

    def lines():
        return [
            band * 3 + n for band in chance.sample(range(3), 3) for n in chance.sample(range(3), 3)
        ]

    rows, columns, labels = lines(), lines(), [0, *chance.sample(range(1, 10), 9)]
    down, across = chance.choice([(9, 1), (1, 9)])
    givens = [labels[puzzle.givens[r * down + c * across]] for r in rows for c in columns]
    return evolve(puzzle, givens=tuple(givens))


@pytest.mark.parametrize("number", range(0, len(BANK), 2))
def test_equivalent_puzzles_grade_alike(number):
    chance = random.Random(number)
    copies = [BANK[number], equivalent(BANK[number], chance), equivalent(BANK[number], chance)]
    reports = [grader.grade(puzzle) for puzzle in copies]
    assert len({(r.status, r.grade, r.rating, r.hardest, r.effort) for r in reports}) == 1


@pytest.mark.parametrize("scale", ["standard", "se"])
def test_every_step_agrees_with_a_plain_backtracker(scale):
    for puzzle in BANK[1::3]:
        (solution,) = backtrack(puzzle.givens)
        solve = solved(puzzle, scale=scale)
        assert tuple(solve.grid.values) == solution
        for played in solve.rounds:
            for finding in played.findings:
                assert_sound(played.grid, finding, solution)


@pytest.mark.parametrize(("name", "stride"), [("classic-random.csv", 2), ("classic-hard.csv", 4)])
def test_reference_puzzles_are_solved(reference, name, stride):
    with (reference / name).open() as file:
        rows = list(csv.DictReader(file))[::stride]
    # A wrong step can never end in the one solution.
    assert [grader.grade(classic(row["puzzle"])).status for row in rows] == ["solved"] * len(rows)


def test_the_first_miracle_needs_no_guessing():
    report = grader.grade(with_givens({"r5c3": 1, "r6c7": 2}), rules="miracle")
    assert (report.status, report.needs_guessing) == ("solved", False)
    assert report.solution.startswith("483726159")


@pytest.mark.parametrize("givens", [{"r1c1": 4, "r8c3": 1}, {"r3c3": 5, "r7c1": 1}])
def test_the_hardest_miracles_are_solved(givens):
    report = grader.grade(with_givens(givens), rules="miracle", timeout=None)
    assert (report.status, report.grade, report.needs_guessing) == ("solved", "extreme", True)


def test_a_finished_grid_is_easy_and_has_no_hardest_step():
    report = grader.grade("".join(map(str, random_minimal(0)[1])))
    assert (report.status, report.grade, report.rating, report.hardest) == (
        "solved",
        "easy",
        0,
        None,
    )
    assert (report.needs_guessing, report.effort) == (False, 0)


def test_a_stalled_puzzle_gets_a_lower_bound_and_its_solution():
    whole = next(report for p in BANK if (report := grader.grade(p)).grade == "expert")
    stalled = grader.grade(whole.puzzle, up_to="medium")
    assert (stalled.status, stalled.needs_guessing) == ("stalled", True)
    assert stalled.rating < whole.rating
    assert stalled.solution == whole.solution


def test_a_puzzle_that_outlasts_the_whole_scale_is_at_least_its_top(tmp_path):
    scale = tmp_path / "short.yaml"
    scale.write_text("format: 1\nextends: standard\nladder: [hidden-single, jellyfish]")
    report = grader.grade(BANK[-1], scale=scale)
    assert (report.status, report.grade, report.hardest) == ("stalled", "expert", "jellyfish")
    assert "jellyfish" not in report.strategies


@pytest.mark.parametrize("rules", ["", "diagonal"])
def test_a_strategy_for_other_rules_is_no_lower_bound(tmp_path, rules):
    scale = tmp_path / "short.yaml"
    scale.write_text("format: 1\nextends: standard\nladder: [hidden-single, killer-pair]")
    puzzle = next(grader.generate(seed=1, rules=rules, grade="medium", timeout=None))
    report = grader.grade(puzzle, scale=scale)
    assert (report.status, report.hardest) == ("stalled", "hidden-single")


def test_a_puzzle_with_several_solutions_is_never_graded():
    for seed in range(12):
        puzzle, _ = random_minimal(seed)
        first = next(cell for cell, digit in enumerate(puzzle.givens) if digit)
        givens = (0,) * (first + 1) + puzzle.givens[first + 1 :]
        report = grader.grade(evolve(puzzle, givens=givens))
        assert (report.status, report.grade, report.needs_guessing) == (
            "multiple-solutions",
            None,
            None,
        )
        assert len(set(report.two_solutions)) == 2


def test_guessing_is_judged_without_the_trial_strategies_wherever_they_rank(tmp_path):
    scale = tmp_path / "eager.yaml"
    scale.write_text("format: 1\nextends: standard\nratings: {dynamic-chain: 1.8}")
    puzzle = next(puzzle for puzzle in BANK if grader.grade(puzzle).grade == "hard")
    report = grader.grade(puzzle, scale=scale)
    assert "dynamic-chain" in report.strategies
    assert report.needs_guessing is False


def test_a_timeout_keeps_its_lower_bound(monkeypatch):
    monkeypatch.setattr(clock, "monotonic", count().__next__)  # each look at it takes a second
    puzzle, ticks = with_givens({"r1c1": 4, "r8c3": 1}), 100
    while not (report := grader.grade(puzzle, rules="miracle", timeout=ticks)).rating:
        ticks *= 2
    assert (report.status, report.error) == ("timeout", f"out of time after {ticks} s{SLOWNESS}")
    assert report.rating < 9.8


def test_effort_orders_the_times_of_people_that_it_was_not_fitted_to(reference):
    from benchmarks.effort import CHOICES, spearman

    with (reference / "human-times.csv").open() as file:
        rows = list(csv.DictReader(file))
    timed = [(solved(classic(row["puzzle"])), float(row["mean_seconds"])) for row in rows]

    def fit(weights, part):
        return spearman([effort(solve, weights) for solve, _ in part], [time for _, time in part])

    fitted = max(CHOICES, key=lambda weights: fit(weights, timed[::2]))
    assert fit(fitted, timed[1::2]) >= 0.65
