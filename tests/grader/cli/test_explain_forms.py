"""`explain` with --fewest, --forum and --steps."""

import csv
import io
import json

import pytest

import grader
from tests.explained import CHAIN, POINTING


@pytest.fixture
def two(tmp_path):
    (path := tmp_path / "two.csv").write_text(f"id,puzzle,by\na,{CHAIN},Ann\nb,{POINTING},Bo\n")
    return str(path)


def test_an_explanation_begins_with_its_key_steps(cli):
    output = cli("explain", CHAIN)[1]
    opening = output[output.index("The key step") : output.index("┌")]
    keys = [(n, step) for n, step in enumerate(grader.explain(CHAIN).steps, 1) if step.key]
    assert keys and all(f"Step {n}, {step.strategy} " in opening for n, step in keys)


@pytest.mark.parametrize("fewest", [False, True])
def test_forum_lines_are_never_wrapped(cli, monkeypatch, fewest):
    monkeypatch.setenv("COLUMNS", "30")
    code, output, _ = cli("explain", CHAIN, "--forum", *["--fewest"] * fewest)
    assert (code, output) == (0, f"{CHAIN}\n{grader.explain(CHAIN, fewest=fewest).forum}\n\n")


def test_forum_says_why_there_is_no_solve(cli):
    code, output, _ = cli("explain", "55" + "." * 79, "--forum")
    assert code == 3 and "r1c1" in output and "stte" not in output


def test_steps_are_records_with_their_puzzle_and_the_candidates_before_them(cli, two):
    found = [json.loads(line) for line in cli("explain", two, "--steps")[1].splitlines()]
    assert found == [
        row for puzzle in grader.read(two) for row in grader.explain(puzzle).step_records()
    ]
    own = [row for row in found if row["id"] == "b"]
    assert [row["step"] for row in own] == list(range(1, len(own) + 1))
    assert {(row["source"], row["line"], row["columns"]["by"]) for row in own} == {(two, 3, "Bo")}
    row = next(row for row in own if row["eliminations"])
    (again,) = grader.hint(row["candidates"], only=row["strategy"], all=True).steps[:1]
    assert again.before.pencil_marks == row["candidates"]


def test_steps_have_the_same_columns_in_csv(cli, two):
    rows = list(csv.DictReader(io.StringIO(cli("explain", two, "--steps", "--format", "csv")[1])))
    records = grader.explain(CHAIN).step_records()
    assert set(rows[0]) == {*records[0], "other_columns", "by"} - {"columns"}
    assert {row["other_columns"] for row in rows} == {""}
    assert [row["text"] for row in rows[: len(records)]] == [own["text"] for own in records]


def test_steps_go_into_a_data_frame(cli, two, tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    path = tmp_path / "steps.parquet"
    assert cli("explain", two, "--steps", "-o", str(path))[0] == 0
    row = parquet.read_table(path).to_pylist()[0]
    assert (row["step"], row["routine"], row["by"]) == (1, True, "Ann")


@pytest.mark.parametrize("other", [["--forum"], ["--format", "table"], ["--html", "page.html"]])
def test_steps_refuses_what_is_no_record(cli, other):
    code, output, errors = cli("explain", CHAIN, "--steps", *other)
    assert (code, output) == (2, "") and "--steps gives records" in errors
