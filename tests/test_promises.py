"""Programs and files that users made with a release keep working. Never edit `stored/`."""

import csv
import io
import json
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from pypdf import PdfReader

import grader
from tests import surface
from tests.batches import finished, records
from tests.support import ladder

STORED = Path(__file__).with_name("stored")
FIRST, SECOND, THIRD = STORED / "1.0.0", STORED / "2.0.0", STORED / "3.0.0"
FOLDERS = sorted(STORED.glob("*/"))
RELEASES = [json.loads((folder / "surface.json").read_text()) for folder in FOLDERS]
CHANGES = (surface.ROOT / "CHANGELOG.md").read_text()
# Each needs its upgrade step in the changelog.
WITHDRAWN = {
    f"grader.toolkit.{name}"
    for name in ("Picks", "picks_singles", "searches", "nets", "Finding.proof")
}
KILLER = surface.ROOT / "catalog" / "puzzles" / "killer.yaml"
M_WING = "..3..5.6.....1...25..9.6..185..6....4.7.3.5.6....9..241..6.2..56...7.....8.3..6.."


@pytest.mark.parametrize("release", RELEASES)
def test_released_names_take_the_same_arguments(release):
    now = surface.callables()
    for name, old in release["callables"].items():
        if name in WITHDRAWN:
            assert f"`{name.removeprefix('grader.toolkit.')}`" in CHANGES, name
            continue
        if not old and name.split(".")[-1][0].isupper():  # a class that users get, and never call
            assert name in now
            continue
        by_position = [argument for argument, positional, _ in old if positional]
        assert [a for a, positional, _ in now[name] if positional][: len(by_position)] == (
            by_position
        ), name
        assert {a for a, *_ in old} <= {a for a, *_ in now[name]}, name
        assert {a for a, _, due in now[name] if due} <= {a for a, _, due in old if due}, name


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("part", [surface.flags, surface.record_keys])
def test_released_flags_and_record_keys_remain(release, part, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    now = part()
    for command, old in release[part.__name__].items():
        assert old and set(old) <= set(now[command]), command


@pytest.mark.parametrize("release", RELEASES)
def test_released_strategies_remain(release):
    assert set(release["strategies"]) <= set(surface.strategy_names())


def test_a_steps_reason_is_still_its_sentence():
    step = next(step for step in grader.explain(M_WING).steps if step.links)
    assert step.text.startswith(step.reason)
    start, end, strong = step.links[0]
    assert (start[0].cell[0], end[0].cell[0], type(strong)) == ("r", "r", bool)


def test_the_guides_plugin():
    told = grader.explain(M_WING, plugins=FIRST / "m_wing.py")
    assert (told.grade, told.rating, told.hardest) == ("hard", 4.55, "m-wing")
    assert all(step.text.startswith("If r") for step in told.steps if step.strategy == "m-wing")


def test_a_scale_with_explainers_sizing():
    report = grader.grade(M_WING, scale=FIRST / "scale-1-explainer.yaml")
    assert (report.rating, report.strategies["aic"]) == (7.1, 25)


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def runs(request, tmp_path, monkeypatch):
    """A release's runs on `book.csv`, each killed while writing its fifth record."""
    monkeypatch.chdir(shutil.copytree(request.param / "runs", tmp_path / "runs"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(Path("book.csv").read_bytes())))


@pytest.mark.parametrize(
    ("name", "arguments", "first"),
    [
        ("file.csv", ["book.csv"], 0),
        ("file.jsonl", ["book.csv"], 0),
        ("se.csv", ["book.csv", "--scale", "se", "--min-rating", 2], 2),
        ("pipe.csv", ["-"], 0),
        ("pipe.jsonl", ["-"], 0),
    ],
)
def test_an_interrupted_run_finishes_with_its_rows_and_columns(cli, runs, name, arguments, first):
    done = Path(name).read_bytes()[: json.loads(Path(f"{name}.resume").read_text())["size"]]
    code, _, err = cli("grade", *arguments, "-o", name, "--resume")
    assert code == 0 and "8 puzzles" in err
    assert Path(name).read_bytes().startswith(done)
    text = Path(name).read_text()
    rows = list(csv.DictReader(io.StringIO(text))) if name.endswith("csv") else records(text)
    assert [row["id"] for row in rows] == [f"day-{n}" for n in range(first, 8)]
    assert {tuple(row) for row in rows} == {tuple(rows[0])}
    assert [row.get("columns", row)["page"] for row in rows] == [*map(str, range(10 + first, 18))]
    assert all(row["status"] == "solved" and not row.get("other_columns") for row in rows)


def test_an_interrupted_run_still_refuses_other_options_or_puzzles(cli, runs, monkeypatch):
    assert (
        "another scale" in cli("grade", "book.csv", "-o", "file.csv", "--resume", "--scale=se")[2]
    )
    header, *rows = Path("book.csv").read_text().splitlines(keepends=True)
    monkeypatch.setattr(sys, "stdin", io.StringIO("".join([header, *rows[::-1]])))
    assert "another input" in cli("grade", "-", "-o", "pipe.csv", "--resume")[2]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_puzzles_of_format_1(folder):
    solutions = [report.solution for report in grader.grade_many(folder / "puzzles-1.yaml")]
    assert solutions == (folder / "puzzles-1.solutions").read_text().split()


def test_the_guides_rules():
    # In a process of its own, as a rule stays registered.
    options = "--format=jsonl", "--plugin", SECOND / "my_rules.py"
    code, out, _ = finished("grade", SECOND / "products.yaml", *options)
    assert code == 0
    (record,) = records(out)
    assert record["solution"] == "1234341221434321"


def test_a_puzzle_in_json_and_a_game_in_yaml():
    assert grader.grade(THIRD / "puzzle-1.json").solution == grader.grade(KILLER).solution
    (game,) = (own for own in grader.read(THIRD / "puzzles-1.yaml") if own.id == "played")
    assert (game.entries[1], game.marks[2], game.notes[4]) == (3, 1 << 2, 1 << 2)
    assert dict(game.columns)["page"] == "3"


def test_a_book_plan_keeps_its_sections_and_every_translation():
    plan = THIRD / "plan-1.yaml"
    puzzles = [*grader.read(THIRD / "runs" / "book.csv"), *grader.read(THIRD / "puzzles-1.yaml")]
    made = grader.book(puzzles, plan=plan)
    assert len(made.printed) == 12
    assert yaml.safe_load(plan.read_text())["words"].items() <= dict(made.words).items()
    pages = PdfReader(io.BytesIO(made.pdf)).pages
    text = " ".join(page.extract_text() for page in pages)
    assert all(own in text for own in ("The deep end", "Add up each cage.", "Come again."))
    assert (pages[0].mediabox.width, pages[0].mediabox.height) == (6 * 72, 9 * 72)


def test_a_scale_of_format_3():
    path = THIRD / "scale-3.yaml"
    rungs = {rung.strategy: rung for rung in ladder(scale=path).scale.rungs}
    assert [rungs["cage-combinations"].rate("", work) for work in (4, 8, 16)] == [1.8, 2.05, 2.3]
    killer, classic = grader.grade(KILLER, scale=path), grader.grade(M_WING, scale=path)
    assert (killer.grade, killer.hardest, classic.status) == ("tricky", "innies-outies", "stalled")
    (made,) = grader.generate(1, seed=1, scale=path, grade="gentle")
    assert 36 <= sum(map(bool, made.givens)) <= 40
    assert [*map(bool, made.givens)] == [*map(bool, made.givens[::-1])]


def test_a_scale_of_format_2():
    path = SECOND / "scale-2.yaml"
    reports = list(grader.grade_many(SECOND / "runs" / "book.csv", scale=path))
    assert [report.grade for report in reports[:6:2]] == ["gentle", "tricky", "fiendish"]
    assert (reports[5].hardest, reports[5].rating) == ("xy-wing", 3.55)
    assert "bug" not in {rung.strategy for rung in ladder(scale=path).scale.rungs}
    (made,) = grader.generate(1, seed=1, scale=path, grade="beginner")
    assert 36 <= sum(map(bool, made.givens)) <= 40


def test_a_scale_of_format_1():
    scale = ladder(scale=FIRST / "scale-1.yaml").scale
    assert (str(scale), scale.grade_names) == ("house 2", ["gentle", "tricky", "fiendish"])
    assert [[rung.strategy for rung in pool] for pool in scale.pools] == [
        ["full-house"],
        ["hidden-single"],
        ["naked-single"],
        ["pointing", "claiming"],
        ["naked-pair"],
        ["xy-wing"],
        ["xy-chain"],
    ]
    rungs = {rung.strategy: rung for rung in scale.rungs}
    assert (rungs["hidden-single"].ratings, rungs["xy-chain"].ratings) == ((1.1, 1.3), (6, 6.2))
    assert rungs["naked-pair"].one_step
    assert rungs["naked-pair"].options == (("house_only", True),)
