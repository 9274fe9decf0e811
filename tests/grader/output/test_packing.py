"""Packed outputs, and the records that every command and result share."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

import grader
from grader.output import packing
from grader.output.resumable import ResumableFile
from tests.batches import EASY, XY_WING, records

BOOK = f"id,puzzle,rules,status\na,{EASY},,new\nb,soon,,\nc,1..4............,diagonal,old\n"


@pytest.fixture(autouse=True)
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.csv").write_text(BOOK)


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
def test_gzip_holds_what_the_plain_file_would(cli, name):
    cli("grade", "book.csv", "-o", name)
    assert cli("grade", "book.csv", "-o", f"{name}.gz")[0] == 3
    assert gzip.decompress(Path(f"{name}.gz").read_bytes()) == Path(name).read_bytes()
    assert list(Path().glob("*.gz*")) == [Path(f"{name}.gz")]


def test_parquet_has_typed_columns_and_reads_back(cli):
    parquet = pytest.importorskip("pyarrow.parquet")
    cli("grade", "book.csv", "-o", "out.parquet")
    first, second, _ = parquet.read_table("out.parquet").to_pylist()
    assert (first["line"], first["needs_guessing"], first["warnings"]) == (2, False, [])
    assert (first["status"], first["input_status"], second["rating"]) == ("solved", "new", None)
    assert list(grader.read("out.parquet"))[::2] == list(grader.read("book.csv"))[::2]


def test_parquet_without_pyarrow_is_refused_before_the_run(cli, monkeypatch):
    monkeypatch.setattr(packing, "find_spec", lambda name: None)
    code, _, err = cli("grade", "book.csv", "-o", "out.parquet")
    assert code == 2 and '".[parquet]"' in err and not list(Path().glob("out*"))


def test_a_packed_run_resumes_and_spares_the_old_file_until_it_ends(cli, monkeypatch):
    cli("grade", "book.csv", "-o", "whole.csv.gz")
    Path("out.csv.gz").write_text("old")

    def stop(file, entry, **_):
        file._save()
        if entry.id == "b":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(ResumableFile, "passed", stop)
        assert cli("grade", "book.csv", "-o", "out.csv.gz")[0] == 130
    assert Path("out.csv.gz").read_text() == "old"
    assert "soon" not in cli("grade", "book.csv", "-o", "out.csv.gz", "--resume")[2]
    assert Path("out.csv.gz").read_bytes() == Path("whole.csv.gz").read_bytes()


@pytest.mark.parametrize("command", ["grade", "explain", "check", "hint", "count"])
def test_to_dict_is_the_commands_record_with_its_rules(cli, command):
    function = getattr(grader, command if command != "count" else "count_solutions")
    for puzzle, rules in (XY_WING, ""), ("1..4............", "Sudoku X"):
        [record] = records(cli(command, puzzle, "--rules", rules, "--format", "jsonl")[1])
        assert function(puzzle, rules=rules).to_dict() == record
        assert list(grader.read_text(json.dumps(record))) == list(grader.read(puzzle, rules=rules))


def test_a_data_frames_odd_cells_cost_a_record_each():
    cells = [None, float("nan"), [int(cell) for cell in EASY.replace(".", "0")], 5, EASY]
    statuses = [report.to_dict()["status"] for report in grader.grade_many(cells)]
    assert statuses == ["unreadable", "unreadable", "solved", "unreadable", "solved"]


@pytest.mark.parametrize("command", ["grade", "count"])
def test_warnings_go_to_standard_error_and_change_no_exit_code(cli, command):
    code, _, err = cli(command, f"Windoku\n{EASY}")
    assert code == 0 and "<argument>, line 2: warning: Line 1 says 'Windoku'" in err


@pytest.mark.parametrize("name", ["book.csv", "-"])
def test_count_does_not_feed_on_itself(name):
    command = [sys.executable, "-m", "grader", "count", name, "--format", "csv"]
    environment = {"PYTHONPATH": str(Path(grader.__file__).parents[1])}
    with Path("book.csv").open() as source, Path("book.csv").open("a") as target:
        done = subprocess.run(command, stdin=source, stdout=target, env=environment, timeout=60)
    assert done.returncode == 2 and Path("book.csv").read_text() == BOOK
