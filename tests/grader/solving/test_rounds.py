import json

import pytest

import grader
from grader.base.catalog import CATALOG
from grader.reports.grading import report_of
from grader.solving.rounds import SinglesRun
from grader.solving.solver import Solve
from tests.support import classic, ladder, solved

PUZZLES = [
    *list(grader.read(CATALOG / "puzzles" / "classics.yaml"))[:80:8],
    *(next(grader.read(CATALOG / "puzzles" / f"{name}.yaml")) for name in ("samurai", "killer")),
]


def told(played):
    steps = [(finding.places, finding.removes) for finding in played.findings]
    figures = played.rating, played.steps, played.filled, played.singles
    return played.technique.name, played.grid.lanes, played.places, steps, figures


@pytest.mark.parametrize("options", [{}, {"scale": "se"}, {"without": "hidden-single"}])
def test_a_run_of_singles_is_the_same_as_its_rounds_one_by_one(options):
    for puzzle in PUZZLES[:: 1 if not options else 3]:
        slow = Solve(grader.Grid.start(puzzle), ladder(**options))
        while not slow.grid.is_full and slow.advance():
            pass
        assert list(map(told, solved(puzzle, **options).rounds)) == list(map(told, slow.rounds))


def test_singles_that_conflict_by_a_knights_move_are_a_contradiction():
    marks = [0b1111111110] * 81
    marks[2] = marks[13] = 1 << 5
    puzzle = classic("." * 81, marks=tuple(marks), marks_are_clues=True)
    assert grader.grade(puzzle, rules="anti-knight").status == "no-solution"


def test_uniqueness_steps_that_had_to_wait_for_the_search_are_taken_in_the_end(monkeypatch):
    demo = grader.read(CATALOG / "puzzles" / "demo.yaml")
    puzzle = next(p for p in demo if grader.grade(p).hardest == "unique-rectangle")
    monkeypatch.setattr("grader.solving.solver.EARLY_SEARCH_NODES", 1)
    assert grader.grade(puzzle, up_to="unique-rectangle").status == "solved"


@pytest.mark.parametrize("scale", ["standard", "se"])
def test_a_report_is_the_same_from_runs_as_from_their_rounds(scale):
    for puzzle in PUZZLES[::2]:
        solve = solved(puzzle, scale=scale)
        assert SinglesRun in map(type, solve.log)
        from_runs = report_of(puzzle, solve, solve.status, None).to_dict()
        assert SinglesRun not in map(type, solve.rounds)
        from_rounds = report_of(puzzle, solve, solve.status, None).to_dict()
        assert json.dumps(from_runs) == json.dumps(from_rounds)
