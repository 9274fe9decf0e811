import json
from pathlib import Path

import pytest

import grader
from grader.base.catalog import CATALOG

DEMO = CATALOG / "puzzles" / "demo.yaml"
CLASSICS = CATALOG / "puzzles" / "classics.yaml"


@pytest.fixture
def scaffold(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("strategies", "new", "my-pair")[0] == 0
    return Path("my_pair.py")


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_the_list_follows_the_scale(cli):
    code, out, _ = cli("strategies", "--format", "jsonl", "--up-to", "easy")
    rows = {row["name"]: row for row in records(out)}
    assert code == 0
    assert (rows["hidden-single"]["rating"], rows["hidden-single"]["max_rating"]) == (1.2, 1.5)
    assert {row["grade"] for row in rows.values()} == {"easy"}
    assert "direct-pointing" in cli("strategies", "--scale", "se")[1]


@pytest.mark.parametrize("name", ["x-wing", "direct-pointing"])
def test_a_lesson_has_its_example_whatever_scale_it_is_on(cli, name):
    code, out, _ = cli("strategies", "show", name)
    assert code == 0
    assert f"Example: {name}" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "x-wng"], "did you mean 'x-wing'"),
        (["test", "x-wng"], "did you mean 'x-wing'"),
        (["new", "x-wing"], "already a strategy"),
        (["new", "../up"], "no strategy name"),
        (["new", "random"], "would hide Python's module"),
        (["new", "my-pair"], "already exists"),
        (["--plugin", "my_pair.py", "test"], "put the options after"),
        (["test", "aic", "--time-limit", "0"], "must be above 0"),
        (["test", "aic", "--on", "." * 81], "more than one solution"),
    ],
)
def test_wrong_usage(cli, scaffold, arguments, cause):
    before = scaffold.read_text()
    code, _, err = cli("strategies", *arguments)
    assert (code, scaffold.read_text()) == (2, before)
    assert cause in err


@pytest.mark.parametrize("name", ["import", "strategy", "len"])
def test_any_name_gives_a_file_that_works(cli, scaffold, name):
    assert cli("strategies", "new", name)[0] == 0
    assert cli("strategies", "test", "--plugin", f"{name}.py", "--on", DEMO)[0] == 0


def test_a_new_strategy_works_as_written(cli, scaffold):
    code, out, _ = cli(
        "strategies", "test", "--plugin", scaffold, "--on", CLASSICS, "--format", "jsonl"
    )
    (audit,) = records(out)
    assert (code, audit["strategy"], audit["passed"]) == (0, "my-pair", True)
    assert audit["positions"] > audit["fired"] > 200
    assert {change["with"]["hardest"] for change in audit["changes"]} >= {"my-pair"}


def test_several_processes_give_the_same_answer_as_one(cli):
    def tested(jobs):
        out = cli("strategies", "test", "x-wing,bug", "--on", DEMO, "-j", jobs, "--format", "jsonl")
        return [audit | {"microseconds": 0} for audit in records(out[1])]

    assert tested(2) == tested(1) != []


def test_the_whole_test_has_a_time_limit_which_blames_no_strategy(cli, scaffold):
    hanging = "from grader import strategy\n@strategy('slow', rating=3)\ndef slow(grid):\n"
    scaffold.write_text(hanging + "    import time\n    time.sleep(1000)\n    return []\n")
    code, out, err = cli("strategies", "test", "--plugin", scaffold, "--time-limit", "0.2")
    assert code == 3 and "this covers 0 of" in err and "FAILED" not in out


def test_a_plugins_example_is_a_classic_position_that_has_no_easier_step(cli, scaffold):
    out = cli("strategies", "show", "my-pair", "--plugin", scaffold, "--format", "jsonl")[1]
    position = records(out)[0]["example"]["position"]
    assert grader.hint(position, all=True, plugins=[scaffold]).steps[0].strategy == "my-pair"


def test_an_unsound_strategy_is_shown_its_position(cli, scaffold):
    scaffold.write_text(scaffold.read_text().replace("peers(first, second)", "peers(first)"))
    code, out, _ = cli("strategies", "test", "--plugin", scaffold)
    assert code == 1
    assert "which is the true digit" in " ".join(out.split())
    assert "use up" in out
    with pytest.raises(AssertionError, match="my-pair"):
        grader.assert_sound(scaffold)


def test_the_helper_refuses_a_check_that_checked_nothing():
    @grader.strategy("idle", rating=3)
    def idle(grid):
        return []

    with pytest.raises(AssertionError, match="never fired"):
        grader.assert_sound(idle, grader.read(DEMO))


def test_a_built_in_strategy_is_tested_too(cli):
    code, out, _ = cli("strategies", "test", "x-wing", "--on", DEMO, "--format", "jsonl")
    (audit,) = records(out)
    assert code == 0
    assert [change["with"]["hardest"] for change in audit["changes"]] == ["x-wing"]


def test_a_whole_scale_shares_out_the_positions_but_keeps_those_that_were_used(cli):
    def tested(*names):
        code, out, _ = cli("strategies", "test", *names, "--on", DEMO, "--format", "jsonl")
        assert code == 0
        return {audit["strategy"]: audit for audit in records(out)}

    together, alone = tested(), tested("x-wing")["x-wing"]
    assert len(together) > 40
    assert together["x-wing"]["positions"] < alone["positions"] / 5
    assert together["x-wing"]["fired"] and together["x-wing"]["changes"] == alone["changes"]
