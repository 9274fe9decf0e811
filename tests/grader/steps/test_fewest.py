"""The solve with the fewest steps."""

import pytest

import grader
from grader import Grid, explain
from grader.steps.fewest import is_basic
from tests.explained import CHAIN, TRIAL, bits, sample
from tests.support import random_minimal

# Its easiest way has trials, but a set pattern does without them.
DETOUR = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def counted(explanation):
    return [step for step in explanation.steps if not (step.is_single or is_basic(step.strategy))]


def assert_sound(explanation):
    """Each step stands on the grid that those before it reach, and agrees with the solution."""
    puzzle = explanation.position.puzzle
    grid, layout = Grid.start(puzzle), puzzle.layout
    truth = dict(zip(layout.names, map(int, explanation.solution), strict=True))
    for step in explanation.steps:
        assert list(step.before.digits) == grid.values
        assert all(truth[cell] == digit for cell, digit in step.placements)
        assert all(truth[cell] != digit for cell, digit in step.eliminations)
        grid = grid.after(bits(grid, step.placements), bits(grid, step.eliminations))
    assert grid.is_full


def test_it_is_sound_never_longer_and_on_the_whole_much_shorter():
    lengths = []
    for seed in range(40):
        puzzle = random_minimal(seed)[0]
        short, fewest = explain(puzzle), explain(puzzle, fewest=True)
        assert_sound(fewest)
        assert (fewest.grade, fewest.rating) == (short.grade, short.rating)
        assert short.needs_guessing or not any(step.trial for step in fewest.steps)
        lengths.append((len(counted(fewest)), len(counted(short))))
    assert all(few <= usual for few, usual in lengths)
    few, usual = map(sum, zip(*lengths, strict=True))
    assert 0 < few < 0.75 * usual


def test_it_uses_harder_steps_but_only_within_the_limit():
    assert max(step.rating for step in explain(CHAIN, fewest=True).steps) > explain(CHAIN).rating
    limited = explain(CHAIN, fewest=True, up_to="aic")
    assert_sound(limited)
    assert max(step.rating for step in limited.steps) < 7.5


def test_it_has_a_trial_only_where_one_is_needed():
    short, fewest = explain(TRIAL), explain(TRIAL, fewest=True)
    assert short.needs_guessing and len(counted(fewest)) < len(counted(short))
    assert_sound(fewest)
    avoided = explain(DETOUR, fewest=True)
    assert avoided.without_trial and not any(step.trial for step in avoided.steps)


@pytest.mark.parametrize("name", ["sandwiches", "miracle"])
def test_it_solves_variants(name):
    fewest = explain(sample(name), fewest=True)
    assert_sound(fewest)
    assert len(counted(fewest)) <= len(counted(explain(sample(name))))


def test_a_puzzle_that_is_not_solved_is_explained_as_usual():
    assert explain(CHAIN, fewest=True, up_to="easy") == explain(CHAIN, up_to="easy")
    assert explain("." * 81, fewest=True).status == "multiple-solutions"
    with pytest.raises(grader.GraderError, match="ask for one"):
        explain(CHAIN, fewest=True, full=True)


def test_an_explanation_marks_its_key_steps():
    for options in {}, {"full": True}, {"fewest": True}:
        assert 1 <= sum(step.key for step in explain(CHAIN, **options).steps) <= 3
