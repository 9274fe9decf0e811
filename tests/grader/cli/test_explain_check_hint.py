import csv
import io
import json
import re

import pytest

import grader
from grader.base.catalog import catalog_files
from grader.cli import explain
from grader.output.wording import placed
from tests.explained import CHAIN, POINTING, TRIAL, X_WING, sample

CLASH = "55" + "." * 79
# A finished grid less a rectangle whose digits can swap.
TWO_WAYS = "..34" + "3412" + "..43" + "4321"


def records(output):
    return [json.loads(line) for line in output.splitlines()]


def test_explain_folds_singles_and_draws_key_steps_within_80_columns(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    code, output, errors = cli("explain", TRIAL)
    assert (code, errors) == (0, "")
    assert max(map(len, output.splitlines())) <= 80
    runs = [part for part in output.split("\n\n") if re.match(r"[\d-]+\. \d+ single", part)]
    assert runs and all(len(run.splitlines()) <= 2 for run in runs)
    assert output.count("-n removed") >= min(output.count("So remove"), 20) > 0


def test_explain_full_gives_a_sentence_for_every_step(cli):
    (record,) = records(cli("explain", X_WING, "--full", "--format", "jsonl")[1])
    output = " ".join(cli("explain", X_WING, "--full")[1].split())
    assert len(record["steps"]) == sum(record["strategies"].values())
    assert all(step["text"].split("\n")[0] in output for step in record["steps"])


def test_steps_are_the_same_in_jsonl_and_csv(cli):
    (record,) = records(cli("explain", CHAIN, "--format", "jsonl")[1])
    (row,) = csv.DictReader(io.StringIO(cli("explain", CHAIN, "--format", "csv")[1]))
    assert json.loads(row["steps"]) == record["steps"]
    assert list(record["steps"][0])[:8] == [
        "strategy",
        "rating",
        "placements",
        "eliminations",
        "text",
        "highlights",
        "links",
        "reason",
    ]
    placed = {p["cell"]: p["digit"] for step in record["steps"] for p in step["placements"]}
    assert placed == {
        f"r{n // 9 + 1}c{n % 9 + 1}": int(digit)
        for n, digit in enumerate(record["solution"])
        if CHAIN[n] == "."
    }


def test_explain_states_a_variants_rules(cli):
    output = cli("explain", "." * 16, "--rules", "anti-knight")[1]
    assert "Rule: Cells a knight's move apart" in output


@pytest.mark.parametrize(
    ("inputs", "code", "words"),
    [
        ([POINTING], 0, "No guessing needed: with no trial, the hardest step is pointing"),
        ([POINTING, "--without", "pointing", "--up-to", "easy"], 1, "Needs guessing"),
        ([POINTING, TRIAL], 1, "Needs guessing"),
        ([CLASH, TRIAL], 3, "│ *5 *5 . │"),
        ([TWO_WAYS], 3, "│ *2 *1 │"),
        ([TRIAL, "--timeout", "0.000001"], 3, "Out of time"),
    ],
)
def test_check_exits_by_its_worst_puzzle(cli, inputs, code, words):
    result = cli("check", *inputs)
    assert result[0] == code and words in result[1]


def test_check_records_the_position_where_logic_runs_out(cli):
    easy, hard = records(cli("check", POINTING, TRIAL, "--format", "jsonl")[1])
    assert (easy["needs_guessing"], easy["position"], easy["candidates"]) == (False, None, None)
    assert hard["needs_guessing"] and len(hard["candidates"]) == 729
    assert all(c in (".", true) for c, true in zip(hard["position"], hard["solution"], strict=True))
    assert all(hard["candidates"][n * 9 + int(d) - 1] == d for n, d in enumerate(hard["solution"]))


@pytest.mark.parametrize("format", ["table", "csv", "jsonl"])
def test_a_hint_gives_away_only_its_level(cli, format):
    where, which, whole = (
        cli("hint", POINTING, "--level", level, "--format", format)[1] for level in (1, 2, 3)
    )
    assert "Look at" in where and "single" not in where
    assert "hidden-single" in which and not re.search(r"in r\dc\d|\+|\bplacement\b", where + which)
    assert "So place" in whole


def test_hint_names_a_wrong_entry_on_a_library_line(cli):
    code, output, _ = cli("hint", f":0000:x:4+3{POINTING[2:]}:::")
    assert code == 0 and "The 3 in r1c2 is wrong." in output and "*3" in output
    assert "erased" not in output  # the entry itself took those marks


@pytest.mark.parametrize("command", ["explain", "check", "hint"])
def test_a_bad_line_costs_only_its_own_answer(cli, tmp_path, command):
    path = tmp_path / "mixed.txt"
    path.write_text(f"{POINTING}\n{POINTING[1:]}\n{CLASH}\n{POINTING}\n")
    code, output, _ = cli(command, path, "--format", "jsonl")
    statuses = [record["status"] for record in records(output)]
    assert (code, statuses) == (3, ["solved", "unreadable", "no-solution", "solved"])
    code, output, _ = cli(command, path)
    assert code == 3 and "Unreadable: " in output and "line 4" in output


def test_html_writes_one_page_for_all_the_puzzles(cli, tmp_path):
    path, source = tmp_path / "page.html", tmp_path / "chain.txt"
    source.write_text(CHAIN)
    code, output, errors = cli("explain", POINTING, source, "--html", path)
    assert (code, errors) == (0, f"Wrote {path}\n") and "Diabolical" in output
    html = path.read_text(encoding="utf-8")
    assert html.count("<article") == 2 and "chain.txt" in html and str(tmp_path) not in html


def test_html_never_overwrites_an_input(cli, tmp_path):
    path, link = tmp_path / "puzzles.txt", tmp_path / "link.html"
    path.write_text(POINTING)
    link.symlink_to(path)
    for source, target in [(path, path), (path, link), (tmp_path, path)]:
        code, _, errors = cli("explain", source, "--html", target)
        assert code == 2 and "overwrite" in errors and path.read_text() == POINTING


def test_html_never_overwrites_a_plugin_named_as_a_module(cli, tmp_path, monkeypatch):
    code = "import grader\n@grader.strategy('idle', rating=3)\ndef idle(grid):\n    return []\n"
    (path := tmp_path / "idle_by_module.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    exit_code, _, errors = cli("explain", POINTING, "--plugin", path.stem, "--html", path)
    assert exit_code == 2 and "overwrite" in errors and path.read_text() == code


def test_html_says_why_it_wrote_nothing(cli, tmp_path, monkeypatch):
    code, _, errors = cli("explain", POINTING, "--html", tmp_path / "missing" / "page.html")
    assert code == 2 and "cannot write" in errors
    monkeypatch.setattr(explain, "MAX_PUZZLES_ON_A_PAGE", 1)
    code, _, errors = cli("explain", POINTING, CHAIN, "--html", tmp_path / "page.html")
    assert code == 2 and "at most 1" in errors and not list(tmp_path.iterdir())


def test_long_notation_breaks_only_at_weak_links(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "34")
    lines = [line.strip() for line in cli("explain", CHAIN)[1].splitlines()]
    parts = [line for line in lines if re.match(r"\(\d.*\)r\d", line)]
    notations = [step.notation for step in grader.explain(CHAIN).steps if step.notation]
    assert len(parts) > len(notations) and "".join(parts) == "".join(notations)
    assert all(part.startswith("(") for part in parts)


def test_a_chain_says_what_its_marks_mean(cli):
    assert "[n] taken as true  (n) taken as false" in cli("explain", CHAIN)[1]
    assert "taken as" not in cli("explain", POINTING)[1]


def test_a_page_of_an_unfinished_solve_is_announced_as_that(cli, tmp_path):
    output = cli("explain", POINTING, "--up-to", "easy", "--html", tmp_path / "page.html")[1]
    assert "The strategies ran out" in " ".join(output.split())


@pytest.mark.parametrize("command", ["explain", "check", "hint"])
def test_a_script_is_told_on_standard_error_what_was_not_answered(cli, command):
    code, output, errors = cli(command, CLASH, POINTING, "--format", "jsonl")
    first, _ = records(output)
    assert code == 3 and len(errors.splitlines()) == 1 and first["error"] in errors


@pytest.mark.parametrize(
    "arguments",
    [
        ["explain", POINTING],
        ["check", POINTING],
        ["hint", POINTING],
        ["generate", "--seed", "1", "--jobs", "1"],
        ["strategies"],
        ["strategies", "show", "x-wing"],
        ["strategies", "test", "--on", POINTING],
    ],
)
def test_what_a_plugin_prints_is_kept_from_the_records(cli, tmp_path, arguments):
    plugin = tmp_path / "noisy.py"
    plugin.write_text(
        "import grader\nprint('noise')\n"
        "@grader.strategy('noisy', rating=0.5)\ndef noisy(grid):\n    print('noise')\n"
    )
    code, output, errors = cli(*arguments, "--plugin", plugin, "--format", "jsonl")
    assert code == 0 and records(output) and "noise" in errors


def test_a_variant_that_stalls_is_not_said_to_need_guessing(cli, tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(f"format: 1\ngivens: '{TRIAL}'\nrules: {{cages: [r1c1 r1c2]}}\n")
    code, out, _ = cli("check", str(path))
    assert code == 1 and "We found no way without trial" in out and "Needs guessing" not in out
    assert "The smallest trial that we have there:" in out and "This step works by trial" in out


def test_a_verdict_owns_to_the_strategies_that_were_switched_off(cli):
    killer = catalog_files("puzzles")["killer"]
    for puzzle in (POINTING, killer):
        _, out, _ = cli("check", puzzle, "--up-to", "easy", "--without", "cage-combinations")
        assert "Some strategies were switched off." in out and "setter" not in out
    assert "switched off" not in cli("check", TRIAL, "--without", "trials")[1]


def test_a_hint_joins_one_idea_and_folds_to_all_the_digits_that_are_left():
    steps = grader.hint(sample("kropki")).steps
    assert steps[0].reason.startswith("The same idea works")
    assert steps[0].shown != steps[0].before
    assert placed(steps[0].as_shown) == placed(steps[0])
    assert re.fullmatch(r"(r\dc\d=[\d/.]+ ?)+", placed(steps[0]))
