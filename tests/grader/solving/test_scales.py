from itertools import pairwise

import pytest

import grader
from grader.base.errors import InputError, OptionError
from grader.solving.registry import load_strategies
from tests.support import ladder, random_minimal


@pytest.fixture
def scale(tmp_path):
    def write(text):
        (tmp_path / "house.yaml").write_text(text)
        return tmp_path / "house.yaml"

    return write


def names(**options):
    return [technique.name for technique in ladder(**options)]


def test_standard_ratings_rise_and_only_work_lifts_a_step_out_of_its_grade():
    scale = ladder().scale
    plain = [pool for pool in scale.pools if not pool[0].by_work]
    for easier, harder in pairwise(plain):
        assert max(r.ratings[1] for r in easier) < min(r.ratings[0] for r in harder)
    for rung in (rung for pool in plain for rung in pool):
        assert len({scale.grade_of(rating) for rating in rung.ratings}) == 1
    feet = [rung.rating for rung in scale.rungs]
    assert feet == sorted(feet)
    assert {scale.grade_of(t.rung.rating) for t in ladder() if t.strategy.trial} == {"extreme"}


def test_every_built_in_strategy_is_on_a_scale_and_has_a_lesson():
    assert {*names(), *names(scale="se")} == load_strategies().keys()
    assert all(len(strategy.lesson) > 50 for strategy in load_strategies().values())


def test_a_scale_extends_drops_moves_and_renames(scale):
    path = scale(
        "format: 1\nextends: standard\nversion: 3\ndrop: [nishio]\nratings: {hidden-single: 1.9}\n"
        "grades: {gentle: 1, tough: x-wing}\n"
    )
    order = names(scale=path)
    assert "nishio" not in order
    assert order.index("naked-single") < order.index("hidden-single") < order.index("pointing")
    house = ladder(scale=path).scale
    assert (house.grade_of(3.5), house.grade_of(3.6), house.grade_of(11)) == (
        "gentle",
        "tough",
        "tough",
    )
    assert grader.grade(random_minimal(0)[0], scale=path).scale == "house 3"


def test_a_ladder_of_names_reorders_and_keeps_the_ratings(scale):
    path = scale("format: 1\nextends: standard\nladder: [naked-single, hidden-single]")
    assert [(t.name, t.rung.rating) for t in ladder(scale=path)] == [
        ("naked-single", 1.7),
        ("hidden-single", 1.2),
    ]


def test_a_scale_that_is_edited_is_read_again(scale):
    assert "aic" in names(scale=scale("format: 1\nextends: standard"))
    assert "aic" not in names(scale=scale("format: 1\nextends: standard\ndrop: [aic]"))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("extends: standard", 1, "'format' is missing"),
        ("format: 4\nnovelty: 1", 1, "reads scale formats 1, 2 and 3, not 4"),
        ("format: 1\nextends: standerd", 2, "did you mean 'standard'"),
        ("format: 1\nextends: se\ndorp: [aic]", 3, "did you mean 'drop'"),
        ("format: 1\nextends: se\ndrop:\n  - aic\n  - xwing", 5, "did you mean 'x-wing'"),
        ("format: 1\nextends: se\nratings:\n  aic: high", 4, "expected a number"),
        ("format: 1\nextends: se\nratings:\n  aic: .nan", 4, "expected a number"),
        ("format: 1\nextends: se\nratings:\n  aic: -1", 4, "must be above 0"),
        ("format: 1\nextends: se\ngrades:\n  a: 3\n  b: 2", 5, "grades must rise"),
        ("format: 1\nladder: [aic]\ngrades: {a: 1}", 2, "needs a rating"),
        ("format: 1\nextends: se\nladder: []", 1, "no strategies"),
        ("format: 1\nextends: se\ndrop: [aic]\nratings: {aic: 7}", 4, "aic is dropped"),
        ("format: 1\nextends: se\nladder:\n- x-wing\n- x-wing", 5, "in the ladder twice"),
        (
            "format: 1\nextends: se\nladder:\n"
            "- {strategy: hidden-single, rating: 1, forms: {lien: 2}}",
            4,
            "did you mean 'line'",
        ),
        (
            "format: 1\nextends: se\nladder:\n- {strategy: x-wing, rating: 3, forms: {big: 4}}",
            4,
            "x-wing has no forms",
        ),
        (
            "format: 1\nextends: se\nladder:\n- {strategy: aic, rating: 7, with: {speed: 1}}",
            4,
            "unknown key 'speed'",
        ),
        (
            "format: 1\nextends: se\nladder:\n- {strategy: aic, rating: 7, with: {sizing: short}}",
            4,
            "did you mean 'shortest'",
        ),
    ],
)
def test_mistakes_get_the_file_line_and_cause(scale, text, line, cause):
    with pytest.raises(InputError, match=cause) as error:
        ladder(scale=scale(text))
    assert f"house.yaml, line {line}:" in str(error.value)


def test_up_to_and_without():
    assert names(up_to="x-wing")[-1] == "x-wing"
    assert "hidden-pair" in names(up_to="medium")
    assert "naked-triple" not in names(up_to="medium")
    assert set(names()) - set(names(without="aic, bug")) == {"aic", "bug"}


@pytest.mark.parametrize(
    "options", [{"up_to": "x-wng"}, {"without": ["nope"]}, {"scale": "nope"}, {"timeout": 0}]
)
def test_unknown_names_are_refused(options):
    with pytest.raises(OptionError):
        grader.grade("." * 16, **options)
