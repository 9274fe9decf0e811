"""`grade --canonical`, `--distinct` and `--sort`, and `explain` as a batch."""

import csv
import json
from random import Random

import pytest

import grader
from grader.output import resumable
from grader.puzzle.disguise import disguised
from tests.batches import CLASH, EASY, POINTING, XY_WING, records, write_lines


def in_disguise(text, seed=1):
    return str(disguised(next(iter(grader.read(text))), Random(seed)))


@pytest.fixture
def book(tmp_path):
    lines = [XY_WING, EASY, in_disguise(XY_WING), CLASH, POINTING, in_disguise(EASY), CLASH]
    return write_lines(tmp_path / "book.txt", lines)


def test_a_repeat_names_the_first_of_its_kind(cli, book):
    found = records(cli("grade", book, "--canonical", "--format", "jsonl")[1])
    firsts = [None, None, f"{book}:1", None, None, f"{book}:2", f"{book}:4"]
    assert [record["duplicate_of"] for record in found] == firsts
    assert found[0]["canonical"] == found[2]["canonical"] < XY_WING
    assert found[3]["canonical"] is None


def test_csv_and_the_table_show_it_too(cli, book):
    rows = list(
        csv.DictReader(cli("grade", book, "--canonical", "--format", "csv")[1].splitlines())
    )
    assert rows[2]["duplicate_of"] == f"{book}:1" and not rows[2]["other_columns"]
    table = cli("grade", book, "--canonical")[1]
    assert rows[0]["canonical"] in table and f"the same puzzle as {book}:1" in table


def test_distinct_keeps_the_first_and_adds_no_key(cli, book):
    _, out, err = cli("grade", book, "--distinct", "--format", "jsonl")
    assert [record["line"] for record in records(out)] == [1, 2, 4, 5]
    assert "canonical" not in records(out)[0] and "3 repeats left out" in err


def test_the_same_givens_under_other_rules_are_another_puzzle():
    plain = "1..4.........2.."
    puzzles = [*grader.read(plain), *grader.read(plain, plain, rules="diagonal")]
    reports = list(grader.grade_many(puzzles, canonical=True))
    assert [report.duplicate_of is None for report in reports] == [True, True, False]
    assert len(list(grader.grade_many(puzzles, distinct=True))) == 2


@pytest.mark.parametrize("by", ["rating", "effort"])
def test_sorting_puts_the_easiest_first_and_the_improper_last(cli, book, by):
    found = records(cli("grade", book, "--sort", by, "--format", "jsonl")[1])
    figures = [record[by] for record in found]
    assert figures[5:] == [None, None] and figures[:5] == sorted(figures[:5])
    assert figures[0] < figures[4]


@pytest.mark.parametrize(
    "asked",
    [
        ("grade", "--canonical"),
        ("grade", "--distinct"),
        ("grade", "--distinct", "--sort", "rating"),
        ("explain",),
        ("explain", "--format", "table"),
    ],
)
def test_a_resumed_run_is_an_unbroken_one(cli, book, tmp_path, monkeypatch, asked):
    whole, broken = tmp_path / "whole.jsonl", tmp_path / "broken.jsonl"
    cli(*asked, book, "-o", whole)
    passed = resumable.ResumableFile.passed

    def interrupted(file, entry, **options):
        passed(file, entry, **options)
        if entry.line == 4:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(resumable, "SAVE_SECONDS", -1)
        patch.setattr(resumable.ResumableFile, "passed", interrupted)
        assert cli(*asked, book, "-o", broken)[0] == 130
    assert broken.stat().st_size < whole.stat().st_size
    cli(*asked, book, "-o", broken, "--resume")
    assert broken.read_bytes() == whole.read_bytes()


@pytest.mark.parametrize("other", [("grade", "--distinct"), ("explain",)])
def test_a_run_is_not_resumed_as_another(cli, book, tmp_path, other):
    cli("grade", book, "-o", tmp_path / "out.csv")
    code, _, err = cli(*other, book, "-o", tmp_path / "out.csv", "--resume")
    assert code == 2 and "begun with another" in err


@pytest.mark.parametrize("format", ["table", "jsonl"])
def test_workers_explain_as_the_main_process_does(cli, book, format):
    alone, shared = (cli("explain", book, "--format", format, "--jobs", n) for n in (1, 2))
    assert alone == shared and "xy-wing" in alone[1]
    if format == "jsonl":
        assert (
            json.loads(alone[1].splitlines()[1])["steps"] == grader.explain(EASY).to_dict()["steps"]
        )
