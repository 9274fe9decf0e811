import csv
import json

import pytest

from grader import Count, Status, count_solutions
from grader.output.setting import count_text
from grader.reports import counting
from grader.search import estimate
from tests.support import random_minimal

SMALL, EMPTY = "." * 16, "." * 81


@pytest.mark.parametrize(
    ("limit", "solutions", "exact"), [(1, 1, False), (287, 287, False), (288, 288, True)]
)
def test_it_is_exact_up_to_the_limit(limit, solutions, exact):
    count = count_solutions(SMALL, limit=limit, list=True)
    assert (count.solutions, count.exact, count.low) == (solutions, exact, None)
    assert len(set(count.grids)) == solutions


def test_improper_puzzles_count_as_answered(cli):
    puzzle, solution = random_minimal(0)
    code, out, _ = cli("count", puzzle, "11" + EMPTY[2:], SMALL, "--format", "jsonl", "--list")
    one, none, many = map(json.loads, out.splitlines())
    assert code == 0
    assert (one["status"], one["grids"]) == ("solved", [puzzle.layout.written(solution)])
    assert (none["status"], none["solutions"], none["exact"]) == ("no-solution", 0, True)
    assert "clash in row 1" in none["error"]
    assert (many["status"], many["solutions"]) == ("multiple-solutions", 288)


def test_a_bad_line_costs_only_itself(cli, tmp_path):
    puzzle, _ = random_minimal(0)
    (file := tmp_path / "mine.txt").write_text(f"{puzzle}\n{str(puzzle)[1:]}\n{puzzle}\n")
    code, out, _ = cli("count", file, "--format", "csv")
    assert code == 3
    assert [row["solutions"] for row in csv.DictReader(out.splitlines())] == ["1", "", "1"]
    assert f"{file}, line 2: unreadable: " in cli("count", file)[1]


def test_out_of_time_it_says_what_it_had_found(cli):
    code, out, _ = cli("count", EMPTY, "--limit", 10**12, "--timeout", 0.2, "--format", "jsonl")
    record = json.loads(out)
    assert (code, record["status"], record["exact"]) == (3, "timeout", False)
    assert 0 <= record["solutions"] < 10**12


@pytest.mark.parametrize("option", ["--limit", "--timeout"])
def test_nonsense_is_refused(cli, option):
    code, _, errors = cli("count", SMALL, option, 0)
    assert code == 2 and f"the {option[2:]} must be" in errors


def test_the_miracle_boards(cli, reference):
    heading, *boards = cli("count", EMPTY, "--rules", "miracle", "--list")[1].splitlines()
    assert heading == "exactly 72 solutions"
    assert boards == sorted((reference / "miracle-boards.txt").read_text().split())


def test_an_estimate_gives_way_to_an_exact_count():
    count = count_solutions(SMALL, estimate=True)
    assert (count.exact, count.low, count.solutions, count.high) == (True, 288, 288, 288)


def test_intervals_hold_the_true_count_and_repeat_by_seed():
    counts = [count_solutions(SMALL, limit=1, estimate=True, seed=seed) for seed in range(20)]
    assert sum(count.low <= 288 <= count.high for count in counts) >= 17
    six = [count_solutions("." * 36, limit=1, estimate=True, seed=seed) for seed in (0, 1, 0)]
    assert six[0] == six[2] != six[1]
    assert six[0].solutions == pytest.approx(28_200_960, rel=0.1)


def test_the_empty_classic_grid():
    count = count_solutions(EMPTY, limit=1, estimate=True, timeout=None)
    assert count.solutions == pytest.approx(6.671e21, rel=0.1)
    assert not count.exact and count.low < count.solutions < count.high


def test_a_slow_exact_count_gives_way_to_an_estimate(monkeypatch):
    monkeypatch.setattr(counting, "_NODES_BEFORE_ESTIMATING", 1)
    count = count_solutions(SMALL, estimate=True, timeout=None)
    assert (count.status, count.exact, count.error) == ("multiple-solutions", False, None)
    assert count.solutions == pytest.approx(288, rel=0.1)
    puzzle, _ = random_minimal(0)
    assert count_solutions(puzzle, estimate=True, timeout=None).exact


def test_too_few_hits_give_no_estimate(monkeypatch):
    monkeypatch.setattr(estimate, "_FEWEST_HITS", 10**6)
    monkeypatch.setattr(estimate, "_MOST_WORK", 0)
    count = count_solutions(SMALL, limit=5, estimate=True)
    assert (count.solutions, count.low, count.high) == (5, None, None)
    assert count_text(count).startswith("more than 5 solutions; no estimate")


def test_a_count_too_large_for_a_float_is_shown():
    low, middle, high = (n * 10**400 for n in (1, 2, 4))
    count = Count(status=Status.MULTIPLE_SOLUTIONS, solutions=middle, low=low, high=high)
    assert count_text(count) == "about 2.00e400 solutions (95% interval: 1.00e400 to 4.00e400)\n"
