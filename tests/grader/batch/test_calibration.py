"""Fitting a scale to labels whose rule we know."""

import json
from random import Random

import pytest
import yaml
from attrs import evolve

import grader
from grader.batch.calibration.cuts import Point, fit_cuts
from grader.cli.app import main
from grader.solving.grades import Start


@pytest.fixture(scope="module")
def singles():
    return [*grader.generate(60, seed=1, grade="easy", clues="26-44")]


@pytest.fixture(scope="module")
def harder():
    return {
        needs: [*grader.generate(12, seed=1, needs=needs, without=without)]
        for needs, without in [("pointing", ""), ("hidden-pair", "pointing,claiming,naked-pair")]
    }


def labelled(puzzles, label):
    return [
        evolve(puzzle, line=line, columns=(("Our level", label(puzzle)),))
        for line, puzzle in enumerate(puzzles, 1)
    ]


def by_effort(puzzle):
    return "Kids: #1" if grader.grade(puzzle).effort < 120 else "Très dur"


def grades(puzzles, fitted, folder):
    (path := folder / "fitted.yaml").write_text(fitted.scale, encoding="utf-8")
    return [report.grade for report in grader.grade_many(puzzles, scale=path)]


def test_a_cut_on_effort_lies_in_the_middle_of_the_gap_whatever_one_wild_label_says():
    points = [Point(1.2, effort, effort > 200) for effort in (80, 90, 100, 400, 440, 500)] * 3
    ((start,),) = fit_cuts([*points, Point(1.2, 9000, 0)], 2).starts
    assert start.rating == 0 and 180 <= start.effort <= 220


def test_a_grade_may_start_at_a_rating_or_at_a_lower_one_with_effort():
    points = [
        Point(rating, effort, rating > 3 or (rating > 2 and effort > 1000))
        for rating in (1.5, 2.2, 4.2)
        for effort in (400, 500, 2000, 2500) * 3
    ]
    assert fit_cuts(points, 2).starts == ((Start(4.2), Start(2.2, 1000)),)


def test_effort_splits_puzzles_that_need_only_singles(singles, tmp_path):
    fitted = grader.calibrate(labelled(singles, by_effort), label="our_level")
    assert fitted.grades == ("Kids: #1", "Très dur") and fitted.is_informative
    assert fitted.agreement > 0.9 and fitted.agreement > fitted.agreement_by_rating
    assert sum(map(sum, fitted.confusion)) == fitted.puzzles == 60 and not fitted.suspects
    unseen = [
        *grader.generate(3, seed=2, effort="40-90"),
        *grader.generate(3, effort="200-900", seed=2),
    ]
    assert grades(unseen, fitted, tmp_path) == ["Kids: #1"] * 3 + ["Très dur"] * 3


@pytest.mark.parametrize(
    ("symmetries", "usual"),
    [
        (["none"] * 5 + ["mirror"], None),
        (["rotational"] * 5 + ["none"], "rotational"),
        (["quarter-turn"] * 6, "quarter-turn"),
        (["mirror"] * 3 + ["diagonal", "flip", "rotational"], "mirror"),
    ],
)
def test_a_fitted_scale_keeps_the_symmetry_of_each_grade(harder, symmetries, usual):
    easy = [
        next(grader.generate(seed=seed, grade="easy", symmetry=symmetry))
        for seed, symmetry in enumerate(symmetries)
    ]
    rows = labelled(easy, lambda _: "low") + labelled(harder["pointing"], lambda _: "high")
    usuals = yaml.safe_load(grader.calibrate(rows, label="our_level").scale)["generate"]
    assert usuals["low"].get("symmetry") == usual


def test_a_strategy_moves_to_where_the_publisher_has_it(singles, harder, tmp_path):
    """These readers find hidden pairs sooner than pointing."""

    def label(puzzle):
        easily = grader.grade(puzzle, up_to="hidden-pair", without="pointing,claiming,naked-pair")
        return "plain" if easily.status == "solved" else "tough"

    more = [p for p in grader.generate(50, seed=2, grade="medium") if label(p) == "tough"]
    puzzles = [*singles[:10], *harder["hidden-pair"], *harder["pointing"], *more]
    fitted = grader.calibrate(labelled(puzzles, label), label="Our level", order="plain,tough")
    assert "\n  hidden-pair: " in fitted.scale
    assert grades(puzzles, fitted, tmp_path) == [*map(label, puzzles)]


def test_a_wrong_label_is_pointed_out_and_the_rows_order_does_not_matter(singles):
    puzzles = labelled(singles, by_effort)
    easiest = min(puzzles, key=lambda puzzle: grader.grade(puzzle).effort)
    puzzles[easiest.line - 1] = evolve(easiest, columns=(("Our level", " TRÈS  dur"),))
    fitted = grader.calibrate(puzzles, label="Our level", order="Kids: #1,Très dur")
    (suspect,) = fitted.suspects
    assert (suspect.report.line, suspect.report.grade) == (easiest.line, "Kids: #1")
    assert grader.calibrate(puzzles[::-1], label="Our level", order=fitted.grades) == fitted


@pytest.mark.parametrize("seed", range(4))
def test_random_labels_are_called_that_and_still_give_a_valid_scale(singles, seed, tmp_path):
    chance = Random(seed)
    fitted = grader.calibrate(labelled(singles, lambda _: chance.choice("abcd")), label="Our level")
    assert not fitted.is_informative and not fitted.suspects and "do not rely" in fitted.scale
    assert set(grades(singles, fitted, tmp_path)) <= set("abcd")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"label": "Our levle"}, "did you mean 'Our level'"),
        ({"order": "Très dur"}, "2 to 12 labels, not 1"),
        ({"order": "Très dur,très dur"}, "twice"),
        ({"order": "Très dur,bug"}, "cannot name a grade"),
        ({"order": "Très dur,Evil"}, "'Evil' labels 0 usable puzzles"),
    ],
)
def test_what_cannot_be_fitted_is_refused(singles, options, cause):
    with pytest.raises(grader.GraderError, match=cause):
        grader.calibrate(labelled(singles, by_effort), **{"label": "Our level"} | options)


def test_the_command_names_the_rows_that_it_cannot_use(singles, tmp_path, capsys):
    rows = [f"{puzzle},{by_effort(puzzle)}" for puzzle in singles]
    rows += [f"{singles[0]},", f"{singles[1]},Tres dur", f"{'.' * 81},Très dur", rows[0]]
    (table := tmp_path / "old.csv").write_text("\n".join(["Puzzle,Level", *rows]), encoding="utf-8")
    options = "--label", "level", "--order", "Kids: #1,Très dur", "--format", "jsonl"
    with pytest.raises(SystemExit, match="3"):
        main(["calibrate", str(table), *options, "-o", str(tmp_path / "ours.yaml")])
    out, err = capsys.readouterr()
    record = json.loads(out)
    assert record["puzzles"] == 60 and [row["line"] for row in record["left_out"]] == [62, 63, 64]
    assert (
        "line 62: it has no label" in err and "did you mean 'Très dur'" in err and "1 repeat" in err
    )
    assert grader.grade(singles[0], scale=tmp_path / "ours.yaml").scale == "ours 1"
