"""Nested chains: each fact of their reasons is checked, and each result against a solution."""

import csv
import json
import os
import random
import signal
import subprocess
import sys
from functools import cache
from itertools import islice

import pytest
from attrs import evolve

import grader
from grader import Grid
from grader.base.bits import union
from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError, time_limit
from grader.kernel import COMPILED
from grader.solving.registry import load_strategies
from tests.strategies.odd_rules import Demands, clauses_true_of
from tests.strategies.trial_checker import check_trial
from tests.support import assert_sound, backtrack, classic, findings, named, sketch, solved

EXAMPLE = catalog_files("examples")["nested-chain"]
SIZINGS = ["shortest", "explainer"]
compiled_only = pytest.mark.skipif(not COMPILED, reason="it takes minutes uncompiled")


@cache
def example():
    (puzzle,) = grader.read(EXAMPLE)
    return puzzle, next(backtrack(puzzle.givens))


def search(grid, *suspects, **options):
    return filter(None, load_strategies()["nested-chain"].search(grid, *suspects, **options))


def check(grid, found, solution):
    assert_sound(grid, found, solution)
    check_trial(grid, found)


@compiled_only
@pytest.mark.parametrize("scale", ["standard", "se"])
def test_every_trial_of_a_solve_holds_fact_by_fact(scale):
    puzzle, solution = example()
    solve = solved(classic(puzzle.layout.written(puzzle.givens)), scale=scale)
    assert tuple(solve.grid.values) == solution
    trials = [played for played in solve.rounds if played.technique.strategy.trial]
    assert "nested-chain" in {played.technique.name for played in trials}
    for played in trials:
        check(played.grid, played.findings[0], solution)


@pytest.mark.parametrize("sizing", SIZINGS)
def test_it_reads_as_a_main_line_and_lemmas_that_are_each_stated_once(sizing):
    if sizing == "explainer" and not COMPILED:
        pytest.skip("it takes minutes uncompiled")
    grid = Grid.played(example()[0])
    proof = next(search(grid, sizing=sizing)).proof()
    main = " ".join([proof.text, *proof.lines])
    assert "Suppose that" in main and proof.lemmas
    for number, lemma in enumerate(proof.lemmas, 1):
        assert f"Lemma {number} now removes" in main
        assert lemma.text.startswith(f"Lemma {number} rules out") and lemma.links
    assert len({lemma.lines for lemma in proof.lemmas}) == len(proof.lemmas)


@compiled_only
@pytest.mark.parametrize("sizing", SIZINGS)
def test_it_heeds_the_clues_of_a_variant(sizing):
    puzzle, solution = example()
    rule = Demands(tuple(clauses_true_of(solution, random.Random(0), 4)))
    grid = Grid.played(evolve(puzzle, rules=(rule,)))
    assert grid.board.constraints and grid.board.relations
    easier = union(own.removes for own in findings("dynamic-chain-plus", grid))
    nested = (own for own in search(grid, grid.live ^ easier, sizing=sizing) if own.proof().lemmas)
    steps = list(islice(nested, 8))
    assert len(steps) == 8
    for found in steps:
        check(grid, found, solution)


@compiled_only
def test_on_a_variant_several_are_taken_together():
    puzzle, solution = example()
    rule = Demands(tuple(clauses_true_of(solution, random.Random(0), 4)))
    grid = Grid.played(evolve(puzzle, rules=(rule,)))
    easier = union(own.removes for own in findings("dynamic-chain-plus", grid))
    steps = list(load_strategies()["nested-chain"].search(grid, grid.live ^ easier))
    assert 8 <= len(steps) < 40 and len({own.length for own in steps}) == 1


@compiled_only
def test_lemmas_use_patterns_when_plain_ones_fail():
    grid = sketch(dict.fromkeys(["r1c1", "r1c2", "r1c4", "r1c7"], "1234"))
    (found,) = search(grid, 1 << grid.board.candidate(8, 1))
    assert (named(grid, found.removes), found.form) == ({"1r1c9"}, "level-3")
    check_trial(grid, found)


@compiled_only
def test_a_lemma_has_lemmas_of_its_own_where_it_must():
    tridagon = "r2c2 r3c3 r1c4 r2c5 r3c6 r4c1 r5c2 r6c3 r4c6 r5c5 r6c4"
    grid = sketch(dict.fromkeys(tridagon.split(), "123") | {"r1c1": "14"})
    (found,) = search(grid, 1 << grid.board.candidate(0, 1))
    assert (named(grid, found.removes), found.form) == ({"1r1c1"}, "level-4")
    assert any("Lemma" in line for lemma in found.proof().lemmas for line in lemma.lines)
    check_trial(grid, found)


@pytest.mark.parametrize("sizing", SIZINGS)
@pytest.mark.parametrize(
    "givens", ["1234341221434..1", ".2.4.4.221434321"], ids=["only singles", "two solutions"]
)
def test_it_ends_where_no_candidate_is_false(givens, sizing):
    grid = Grid.start(classic(givens))
    assert grid.live and not list(search(grid, sizing=sizing))


@pytest.mark.parametrize("sizing", SIZINGS)
def test_an_endless_search_stops_at_the_time_limit(sizing):
    with time_limit(0.05), pytest.raises(OutOfTimeError):
        next(search(sketch({}), sizing=sizing))


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
@pytest.mark.parametrize("sizing", SIZINGS)
def test_an_endless_search_stops_at_ctrl_c(sizing):
    grid, before = sketch({}), signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with time_limit(60), pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
            next(search(grid, sizing=sizing))
    finally:
        signal.signal(signal.SIGVTALRM, before)


@compiled_only
@pytest.mark.parametrize("scale", ["standard", "se"])
def test_the_step_is_the_same_uncompiled(scale):
    def record(kernel):
        options = ["--only", "nested-chain", "--level", "3", "--scale", scale, "--format=jsonl"]
        command = [sys.executable, "-m", "grader", "hint", EXAMPLE, *options]
        return subprocess.check_output(command, env=os.environ | {"GRADER_KERNEL": kernel})

    assert b"Lemma 1" in (compiled := record(""))
    assert json.loads(compiled) == json.loads(record("python"))


@compiled_only
def test_the_hardest_are_rated_as_sudoku_explainer_rates_them(reference):
    with (reference / "classic-hardest.csv").open() as file:
        rows = list(csv.DictReader(file))[::30]
    for row in rows:
        report = grader.grade(classic(row["puzzle"]), scale="se")
        assert (report.rating, report.solution) == (float(row["se_rating"]), row["solution"])
