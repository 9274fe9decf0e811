import json

import pytest

import grader


@pytest.mark.parametrize(
    ("format", "suffix"), [("table", "txt"), ("csv", "csv"), ("jsonl", "jsonl")]
)
@pytest.mark.parametrize(
    "order",
    [
        {},
        {"size": 12, "grade": "easy"},
        {"size": 6, "rules": "diagonal"},
        {"size": 6, "kind": "killer"},
        {"size": 6, "kind": "jigsaw"},
        {"size": 4, "kind": "thermo,xv"},
        {"size": 4, "layout": "twodoku"},
        {"size": 4, "kind": "greater-than", "rules": "diagonal"},
    ],
    ids=str,
)
def test_the_output_reads_back_as_the_same_puzzles(cli, tmp_path, order, format, suffix):
    flags = [f"--{name}={value}" for name, value in order.items()]
    code, out, errors = cli(
        "generate", "--count=2", "--seed=5", "--jobs=1", f"--format={format}", *flags
    )
    assert (code, errors) == (0, "")
    (file := tmp_path / f"new.{suffix}").write_text(out)
    assert list(grader.read(file)) == list(grader.generate(2, seed=5, **order))


def test_a_record_says_what_grade_would(cli):
    record = json.loads(cli("generate", "--grade=medium", "--seed=1", "--format=jsonl")[1])
    report = grader.grade(record["puzzle"])
    assert (record["rating"], record["solution"]) == (report.rating, report.solution)
    assert record["clues"] == 81 - record["puzzle"].count(".")


def test_a_plugin_can_be_needed(cli, tmp_path):
    (plugin := tmp_path / "lone.py").write_text(
        "from grader import strategy\n"
        "@strategy('lone-digit', rating=1.6)\n"
        "def lone(grid):\n"
        "    for cell in grid.cells:\n"
        "        if len(digits := grid.candidates(cell)) == 1:\n"
        "            yield grid.step('It is alone.', place=[(cell, min(digits))])\n"
    )
    _, out, _ = cli("generate", "--seed=1", "--plugin", plugin, "--needs=lone-digit")
    assert grader.grade(out.strip(), plugins=[plugin]).hardest == "lone-digit"


def test_refusing_and_giving_up_have_their_own_exit_codes(cli):
    assert cli("generate", "--clues=10")[0] == 2
    code, out, errors = cli("generate", "--clues=17", "--timeout=0.1")
    assert (code, out) == (3, "")
    assert "gave up: no such puzzle turned up in 0.1 s" in errors
