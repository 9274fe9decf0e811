import csv
import io
import sys
from pathlib import Path

import pytest

from grader import read
from grader.base.catalog import catalog_files
from grader.output.records import REPORT_KEYS
from tests.batches import (
    EASY,
    POINTING,
    TWO_SOLUTIONS,
    XY_WING,
    finished,
    plugin,
    records,
    started,
    write_lines,
)

PUZZLES = [EASY, POINTING, XY_WING, TWO_SOLUTIONS]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_lines(Path("in.txt"), PUZZLES)


def table_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_jsonl_has_a_record_for_each_puzzle_and_the_rest_goes_to_stderr(cli):
    code, out, err = cli("grade", "in.txt", "--format", "jsonl")
    found = records(out)
    assert code == 3 and all(list(record) == [*REPORT_KEYS, "columns"] for record in found)
    assert [record["grade"] for record in found] == ["easy", "medium", "hard", None]
    assert sorted(found[3]["two_solutions"]) == ["1234341221434321", "3214143221434321"]
    assert err.startswith("in.txt, line 4: more than one solution") and "4 puzzles" in err


def test_the_table_is_the_default_and_ends_with_the_summary(cli):
    code, out, err = cli("grade", "in.txt")
    lines = [line.split() for line in out.splitlines()]
    assert (code, err) == (3, "") and "\x1b" not in out
    assert lines[2][:3] == ["in.txt:1", "easy", "1.2"]
    assert ["hard", "1", "25.0%", "█" * 40] in lines and ["expert", "0", "0.0%"] in lines
    assert ["hidden-single", "3", "1"] in lines and ["xy-wing", "1", "1"] in lines


def test_a_bad_line_costs_one_record(cli):
    write_lines(Path("in.txt"), [EASY, EASY[1:], EASY])
    code, out, _ = cli("grade", "in.txt", "--format", "csv")
    assert [row["status"] for row in table_of(out)] == ["solved", "unreadable", "solved"]
    assert code == 3


def test_inputs_with_different_columns_share_one_header(cli):
    write_lines(Path("a.csv"), ["id,puzzle,grade,setter", f"=1+1,{EASY},gentle,Zoë"])
    write_lines(Path("b.csv"), ["page,setter,puzzle", f"7,Bo,{POINTING}"])
    first, second = table_of(cli("grade", "a.csv", "b.csv", "--format", "csv")[1])
    keys = ("id", "grade", "input_grade", "setter", "page", "other_columns")
    assert [first[key] for key in keys] == ["'=1+1", "easy", "gentle", "Zoë", "", ""]
    assert [second[key] for key in keys] == ["", "medium", "", "Bo", "7", ""]
    assert "input_id" not in first


def test_our_csv_reads_back(cli):
    cli("grade", "in.txt", "-o", "out.csv")
    again = table_of(cli("grade", "out.csv", "--format", "csv")[1])
    assert [row["puzzle"] for row in again] == PUZZLES
    assert all(row["grade"] == row["input_grade"] for row in again)


@pytest.mark.parametrize("output", ["out.csv", "out.jsonl"])
@pytest.mark.parametrize("rules", ["", "anti-king"])
def test_records_read_back_with_every_rule(cli, output, rules):
    write_lines(Path("named.csv"), ["puzzle,Rules", f"{EASY},", f"{TWO_SOLUTIONS},diagonal"])
    write_lines(Path("marks.txt"), ["12345678." + "123456789" * 80])
    bundled = [catalog_files("puzzles")[name] for name in ("killer", "jigsaw", "samurai")]
    # So late a variant finds no column in the header.
    write_lines(Path("late.yaml"), [f"format: 1\ngivens: {EASY}\n---"] * 21 + ["rules: miracle"])
    for inputs in (["in.txt"], ["named.csv", "marks.txt", *bundled], ["late.yaml"]):
        cli("grade", *inputs, "--rules", rules, "--timeout", 0.01, "--jobs", 1, "-o", output)
        assert list(read(output)) == list(read(*inputs, rules=rules))


def test_named_rules_are_written_as_names(cli):
    write_lines(Path("in.csv"), ["puzzle,rules", f"{EASY},", f"{EASY},Diagonal"])
    rows = table_of(cli("grade", "in.csv", "--rules", "anti-king", "--format", "csv")[1])
    assert [row["rules"] for row in rows] == ["anti-king", "diagonal,anti-king"]
    assert "yaml" not in rows[0]


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ("--grade easy,hard", [1, 3]),
        ("--min-rating 2.2", [2, 3]),
        ("--max-rating 2.2", [1, 2]),
        ("--needs xy-wing,hidden-single", [3]),
        ("--needs xy-wing --grade medium", []),
        ("--up-to easy --grade easy", [1]),  # a stalled puzzle is not known to be easy
        ("--up-to easy --max-rating 2", [1]),
        ("--up-to easy --min-rating 1", [1, 2, 3]),
    ],
)
def test_filters_hide_no_trouble(cli, options, lines):
    code, out, err = cli("grade", "in.txt", "--format", "jsonl", *options.split())
    assert [record["line"] for record in records(out)] == lines
    assert code == 3 and "in.txt, line 4: " in err and f"{len(lines)} passed" in err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--grade eazy", "did you mean 'easy'"),
        ("--needs x-wng", "did you mean 'x-wing'"),
        ("--needs x-wing --up-to medium", "no solve can use x-wing"),
        ("--min-rating 3 --max-rating 2", "no rating lies"),
        ("--min-rating nan", "no rating lies"),
        ("--jobs 0", "jobs must be"),
        ("--resume", "needs --output"),
        ("-o out.xlsx", "name a .csv"),
        ("-o out.tsv", "name a .csv"),
        ("-o nowhere/out.csv", "cannot write"),
        ("missing.txt -o out.csv", "missing.txt"),
    ],
)
def test_wrong_usage_is_refused_before_anything_is_written(cli, options, message):
    code, out, err = cli("grade", "in.txt", *options.split())
    assert (code, out) == (2, "") and message in err and list(Path().iterdir()) == [Path("in.txt")]


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.CSV", "source,"), ("a.jsonl", "{"), ("a.txt", "Puzzle"), ("a", "source,")],
)
def test_the_suffix_chooses_the_format(cli, name, start):
    assert cli("grade", EASY, "-o", name)[:2] == (0, "")
    assert Path(name).read_text("utf-8").startswith(start)


@pytest.mark.parametrize(
    "options",
    [
        "in.txt -o in.txt",
        "in.txt -o box/../in.txt",
        "in.txt -o soft.txt",
        "in.txt -o hard.txt",
        "box -o box/own.txt",
        "box -o box/new.csv",
        "x.resume -o x",
        "in.txt --plugin trap.py -o trap.py",
        "in.txt --scale house.yaml -o house.yaml --format csv",
    ],
)
def test_an_output_never_overwrites_an_input(cli, tmp_path, options):
    Path("box").mkdir()
    write_lines(Path("box/own.txt"), [EASY])
    write_lines(Path("x.resume"), [EASY])
    write_lines(Path("house.yaml"), ["format: 1", "extends: standard"])
    plugin(tmp_path, "pass")
    Path("soft.txt").symlink_to("in.txt")
    Path("hard.txt").hardlink_to("in.txt")
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    code, _, err = cli("grade", *options.split())
    assert code == 2 and "input" in err
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before


def test_nor_by_way_of_the_shell(cli, monkeypatch):
    with Path("in.txt").open("a+") as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert "standard input" in cli("grade", "-", "-o", "in.txt")[2]
        monkeypatch.setattr(sys, "stdout", file)
        assert "goes to an input" in cli("grade", "in.txt")[2]
    assert Path("in.txt").read_text().split() == PUZZLES


def test_what_a_plugin_prints_stays_out_of_the_records(cli, tmp_path):
    trap = plugin(tmp_path, "print('hello')")
    _, out, err = cli("grade", "in.txt", "--plugin", trap, "--format", "jsonl", "--jobs", 1)
    assert len(records(out)) == 4 and "hello" in err


def test_a_plugin_that_crashes_python_costs_one_record_of_a_handful(tmp_path):
    trap = plugin(tmp_path, "os._exit(7)")
    code, out, _ = finished("grade", "in.txt", EASY, "--plugin", trap, "--format", "jsonl")
    assert [record["status"] for record in records(out)] == [*["solved"] * 3, "failed", "solved"]
    assert code == 3 and "exit code 7" in out


@pytest.mark.parametrize("jobs", [[], ["--jobs", 1], ["--jobs", 2]])
def test_each_result_comes_before_the_next_line_is_sent(jobs):
    with started("grade", "-", "--format", "jsonl", *jobs) as process:
        for puzzle in (EASY, POINTING, XY_WING):
            print(puzzle, file=process.stdin, flush=True)
            assert records(process.stdout.readline())[0]["puzzle"] == puzzle
        process.stdin.close()
        assert process.wait(60) == 0


def test_one_puzzle_loads_nothing_heavy():
    _, _, err = finished("grade", EASY, command=[sys.executable, "-Ximporttime", "-m", "grader"])
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in err.splitlines()}
    assert "click" in loaded
    assert not loaded & {"multiprocessing", "concurrent", "rich", "distributed", "openpyxl"}


def test_the_reference_files_own_solution_column_is_kept(cli, reference):
    write_lines(Path("in.csv"), (reference / "classic-random.csv").read_text().splitlines()[:41])
    rows = table_of(cli("grade", "in.csv", "--format", "csv")[1])
    assert len(rows) == 40 and all(row["solution"] == row["input_solution"] for row in rows)
