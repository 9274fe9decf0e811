"""Grades that cut on effort, and the newspaper scale."""

import pytest

import grader
from grader.base.errors import InputError
from tests.support import ladder

HOUSE = """format: 2
extends: standard
grades:
  beginner: 1
  gentle: {effort: 150}
  moderate: [pointing, {rating: naked-single, effort: 1000}]
  tough: x-wing
"""


@pytest.fixture
def scale(tmp_path):
    def write(text):
        (tmp_path / "house.yaml").write_text(text)
        return tmp_path / "house.yaml"

    return write


@pytest.mark.parametrize(
    ("rating", "effort", "grade"),
    [
        (0, 0, "beginner"),
        (1.7, 149.9, "beginner"),
        (1.2, 150, "gentle"),
        (1.5, 9000, "gentle"),
        (1.7, 1000, "moderate"),
        (2.4, 10, "moderate"),
        (9, 10, "tough"),
    ],
)
def test_a_puzzle_has_the_hardest_grade_that_it_reaches(scale, rating, effort, grade):
    assert ladder(scale=scale(HOUSE)).scale.grade_of(rating, effort) == grade


def test_efforts_go_in_proportion_to_the_board_only_if_the_scale_says_so(scale):
    assert ladder(scale=scale(HOUSE)).scale.grade_of(1.2, 200, cells=256) == "gentle"
    assert ladder(scale=scale(HOUSE + "cells: 81")).scale.grade_of(1.2, 200, 256) == "beginner"


def test_up_to_allows_whatever_a_puzzle_of_the_grade_may_need(scale):
    def known(grade):
        return {technique.name for technique in ladder(scale=scale(HOUSE), up_to=grade)}

    assert "naked-single" in known("beginner") and "pointing" not in known("gentle")
    assert "claiming" in known("moderate") and "x-wing" not in known("moderate")


def test_singles_alone_make_three_grades(scale):
    path, grades = scale(HOUSE), ["beginner", "gentle", "moderate"]
    puzzles = grader.generate(1, seed=1, grade=",".join(grades), max_rating=1.7, scale=path)
    reports = [grader.grade(puzzle, scale=path) for puzzle in puzzles]
    assert [report.grade for report in reports] == grades
    assert reports[0].effort < 150 <= reports[1].effort and reports[2].effort >= 1000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("grades: {a: 1, b: {effort: 300}, c: {effort: 200}}", "c leaves no puzzle b"),
        ("grades: {a: 1, b: {rating: 3, effort: 300}, c: 2}", "c leaves no puzzle b"),
        ("grades: {a: 1, b: {efort: 300}}", "did you mean 'effort'"),
        ("grades: {a: 1, b: {effort: -1}}", "below 0"),
        ("grades: {a: 1, b: {}}", "a rating, an effort or both"),
        ("grades: {a: 1, b: []}", "expected"),
        ("cells: 0", "at least one cell"),
        ("generate: {eazy: {clues: 30}}", "did you mean 'easy'"),
        ("generate: {easy: {effort: 90-40}}", "did you mean 40-90"),
    ],
)
def test_mistakes_get_their_line_and_cause(scale, text, cause):
    with pytest.raises(InputError, match=f"line 3: .*{cause}"):
        ladder(scale=scale(f"format: 2\nextends: standard\n{text}"))


def test_newspaper_has_every_standard_strategy_and_the_classic_ones_in_their_order():
    papers, standard = ladder(scale="newspaper"), ladder()
    assert {t.name for t in papers} == {t.name for t in standard}
    board = grader.Grid.start(next(grader.read("." * 81))).board
    assert [t.name for t in papers if t.suits(board)] == [
        t.name for t in standard if t.suits(board)
    ]
    for technique in papers:
        grade = papers.scale.grade_of(technique.lowest_rating)
        assert grade == "extreme" or not technique.strategy.trial


@pytest.mark.parametrize(
    ("needs", "grade"),
    [
        ("pointing", "medium"),
        ("claiming", "hard"),
        ("hidden-pair", "hard"),
        ("skyscraper", "diabolical"),
        ("xy-chain", "diabolical"),
    ],
)
def test_newspaper_names_a_puzzle_by_its_hardest_step(needs, grade):
    (puzzle,) = grader.generate(seed=1, needs=needs)
    assert grader.grade(puzzle, scale="newspaper").grade == grade


@pytest.mark.parametrize(
    ("grade", "ratings", "efforts", "clues"),
    [
        ("easy", (1, 1.2), (39, 92), (38, 39)),
        ("medium", (2.2, 2.2), (500, 4000), (23, 30)),
        ("hard", (2.4, 3.4), (1000, 6200), (23, 28)),
        ("diabolical", (3.6, 6.3), (1100, 7300), (23, 28)),
    ],
)
def test_a_new_newspaper_puzzle_is_like_a_published_one(grade, ratings, efforts, clues):
    for puzzle in grader.generate(4, seed=1, grade=grade, scale="newspaper"):
        report = grader.grade(puzzle)
        found = report.rating, report.effort, 81 - puzzle.givens.count(0)
        for value, (least, most) in zip(found, (ratings, efforts, clues), strict=True):
            assert least <= value <= most
