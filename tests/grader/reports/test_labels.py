"""Grades, orders and labels are right with the default options."""

import csv
import io
from pathlib import Path

import pytest
import yaml

import grader
from grader.base import clock
from grader.base.catalog import CATALOG
from grader.hints import progress
from grader.steps import argument, shortpath
from tests.batches import EASY, POINTING, XY_WING, records, write_lines
from tests.support import ladder

INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
KILLER = CATALOG / "puzzles" / "killer.yaml"
SKYSCRAPER = "..8.4...57......61.6........9......45.4...6....6..3..9..5.28.......6..3.....597.."


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("scale", ["standard", "newspaper"])
def test_inkalas_puzzle_is_extreme_and_needs_no_guessing(scale):
    report = grader.grade(INKALA, scale=scale)
    assert (report.grade, report.needs_guessing, report.without_trial) == ("extreme", False, "msls")


def test_a_path_by_trial_says_where_the_one_without_is(cli):
    told = " ".join(cli("explain", INKALA)[1].split())
    assert "needs no guessing: a harder way, by msls, has no trial" in told
    other = grader.explain(INKALA, without="trials")
    assert other.status == "solved" and not any(step.trial for step in other.steps)
    assert other.without_trial is None


def test_a_larger_pattern_is_rated_higher():
    (rung,) = (rung for rung in ladder().scale.rungs if rung.strategy == "msls")
    assert rung.rate("", 12) < rung.rate("", 16) < rung.rate("", 20)
    (step,) = grader.hint(INKALA, only="msls").steps
    assert step.rating == rung.rate("", len(step.reason_data["locked"]["cells"]))


def house(grades):
    lines = ["format: 2", "extends: standard", f"grades: {grades}"]
    return ladder(scale=write_lines(Path("house.yaml"), lines)).scale


def test_a_grade_that_starts_at_pointing_takes_in_a_killers_sums():
    scale = house("{easy: 0, medium: pointing, hard: claiming}")
    assert [scale.grade_of(rating) for rating in (1.7, 2.08, 2.38)] == ["easy", "medium", "medium"]
    scale = house("{easy: 0, medium: innies-outies, hard: pointing}")
    assert [scale.grade_of(rating) for rating in (2.08, 2.2)] == ["medium", "hard"]


def test_a_scale_fitted_on_classics_calls_no_long_killer_easy():
    rows = [
        f"{puzzle},{level}"
        for level in ("easy", "medium")
        for puzzle in grader.generate(15, seed=1, grade=level)
    ]
    fitted = grader.calibrate(write_lines(Path("book.csv"), ["puzzle,level", *rows]), label="level")
    scale = ladder(scale=write_lines(Path("house.yaml"), [fitted.scale])).scale
    assert scale.grade_of(1.94, effort=30_000) == "medium"


def test_a_book_keeps_the_scale_of_its_rows():
    rows = write_lines(
        Path("a.csv"), ["puzzle,scale,grade", f"{SKYSCRAPER},newspaper 1,diabolical"]
    )
    made = grader.book(rows)
    assert (made.printed[0].grade, made.warnings) == ("diabolical", ())
    made = grader.book(rows, scale="standard")
    assert made.printed[0].grade == "hard" and "its row says 'diabolical'" in made.warnings[0]
    write_lines(rows, ["puzzle,scale,grade", f"{SKYSCRAPER},house 1,tough"])
    with pytest.raises(grader.GraderError, match="graded on 'house'; give it with --scale"):
        grader.book(rows)


@pytest.mark.parametrize("sort", ["effort", "rating", "grade"])
def test_unfinished_puzzles_are_sorted_last(cli, sort):
    puzzles = write_lines(Path("a.txt"), ["1" * 81, INKALA, POINTING, EASY])
    out = cli("grade", puzzles, "--up-to", "medium", "--sort", sort, "--format", "jsonl")[1]
    assert [record["line"] for record in records(out)] == [4, 3, 2, 1]


def test_the_summary_does_not_call_a_strategy_needed_because_it_fired(cli):
    assert "Strategies used: " in cli("grade", XY_WING)[1]
    assert "need" not in cli("grade", XY_WING, EASY)[1].lower()


@pytest.mark.parametrize(
    "ask",
    [lambda **o: grader.why("r1c1=3", XY_WING, **o), lambda **o: grader.explain(XY_WING, **o)],
)
def test_a_slow_machine_gives_the_same_answer(monkeypatch, ask):
    usual, ticks = ask(timeout=None), iter(range(10**9))
    monkeypatch.setattr(clock, "monotonic", lambda: 10.0 * next(ticks))
    assert ask(timeout=None) == usual


@pytest.mark.parametrize(
    ("module", "name", "ask"),
    [
        (argument, "_settling", lambda: grader.why("r1c1=3", XY_WING)),
        (shortpath._Shortening, "_reaches_goal", lambda: grader.explain(XY_WING)),
        (progress, "short_path", lambda: grader.hint(CATALOG / "examples" / "x-wing.yaml")),
    ],
)
def test_work_that_the_clock_cuts_short_is_owned_up_to(monkeypatch, module, name, ask):
    def late(*_):
        raise clock.OutOfTimeError

    assert ask().warnings == ()
    monkeypatch.setattr(module, name, late)
    answer = ask()
    assert answer.steps and answer.warnings[0].startswith("Time ran out for")


def test_convert_keeps_every_label_or_names_those_that_it_drops():
    (puzzle,) = grader.read_text(f"id,puzzle,level,author,note\nMon,{EASY},hard,Ann,\n")
    kept = grader.convert(puzzle, "yaml")
    (again,) = grader.read_text(kept.text)
    assert (again.id, dict(again.columns)) == ("Mon", {"level": "hard", "author": "Ann"})
    assert kept.warnings == ()
    assert "its 'level';" in grader.convert(puzzle, "fpuzzles").warnings[0]
    for target in "iss", "line":
        assert "its 'id', 'level' and 'author';" in grader.convert(puzzle, target).warnings[0]


def test_a_transposed_six_is_a_repeat():
    wide = ".2......6......1..3..5....461.5..2.."
    tall = "".join(wide[column::6] for column in range(6))
    text = f"format: 1\nsize: 6\ngivens: {wide}\n---\nsize: 6\nbox: 3x2\ngivens: {tall}\n"
    first, second = grader.grade_many(grader.read_text(text), canonical=True)
    assert first.canonical == second.canonical and second.duplicate_of


@pytest.mark.parametrize(
    "items",
    [
        ".CountingCircles~R1C1",
        ".CountingCircles~R1C1.CountingCircles~R3C3",
        ".CountingCircles~R1C1.CountingCircles~R3C3~R2C1",
        ".EqualityCage~R1C1.Cage~0~R2C2",
    ],
)
def test_the_record_of_a_clue_of_one_cell_reads_back(cli, items):
    text = f".Shape~4x4{items}"
    for format in "csv", "jsonl":
        out = cli("count", text, "--format", format)[1]
        assert list(grader.read_text(out)) == list(grader.read_text(text))


def test_the_yaml_column_of_a_csv_is_yaml(cli):
    (row,) = csv.DictReader(io.StringIO(cli("grade", KILLER, "--format", "csv")[1]))
    assert yaml.safe_load(row["yaml"])["format"] == 1
