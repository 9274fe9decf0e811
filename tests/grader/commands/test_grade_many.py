from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from itertools import cycle, islice

import pytest

from grader import GraderError, Status, grade, read
from grader.commands.grading import grade_many
from tests.batches import CLASH, EASY, POINTING, XY_WING, write_lines

PUZZLES = [EASY, XY_WING, CLASH, POINTING]


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_any_executor_gives_what_grade_does(kind):
    with kind(2) as executor:
        reports = list(grade_many(PUZZLES * 5, executor=executor, up_to="medium"))
    assert reports == [grade(puzzle, up_to="medium") for puzzle in PUZZLES] * 5


@pytest.mark.parametrize("jobs", [1, 2, None])
def test_it_is_lazy(jobs):
    with closing(grade_many(cycle(read(EASY, POINTING)), jobs=jobs)) as reports:
        assert [report.grade for report in islice(reports, 3)] == ["easy", "medium", "easy"]


def test_a_file_stands_for_its_puzzles(tmp_path):
    path = write_lines(tmp_path / "in.txt", PUZZLES)
    assert [report.line for report in grade_many(path)] == [1, 2, 3, 4]
    assert [report.puzzle for report in grade_many([EASY, path])] == [EASY, *PUZZLES]


@pytest.mark.parametrize("bad", ["nonsense", EASY[:-1], ""])
def test_a_bad_string_costs_one_report(bad):
    statuses = [report.status for report in grade_many([EASY, bad, EASY])]
    assert statuses == [Status.SOLVED, Status.UNREADABLE, Status.SOLVED]


def test_rules_reach_strings_and_puzzles_alike():
    reports = grade_many([EASY, *read(EASY)], rules="anti-king")
    assert [report.status for report in reports] == [Status.NO_SOLUTION] * 2


@pytest.mark.parametrize("option", [{"rules": "nope"}, {"scale": "nope"}, {"jobs": 0}])
def test_a_wrong_option_is_refused_before_the_first_report(option):
    with pytest.raises(GraderError):
        grade_many([], **option)


def test_a_fault_of_our_own_costs_one_report(monkeypatch):
    monkeypatch.setattr("grader.search.improper.why_no_solution", lambda *_: 1 / 0)
    broken, sound = grade_many([CLASH, EASY])
    assert (broken.status, broken.puzzle) == (Status.FAILED, CLASH)
    assert "ZeroDivisionError" in broken.error and sound.status is Status.SOLVED
