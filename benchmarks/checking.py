"""Solves a published puzzle, and holds every step against its solution."""

from collections import Counter
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

import grader
from grader.base.bits import bitset
from grader.reports.grading import solve_entry
from grader.solving.ladder import ladder_for, read_settings
from grader.solving.solver import Solve


class Checked(NamedTuple):
    report: grader.Report
    solve: Solve | None
    counts: Counter[str]


def checked(puzzle: grader.Puzzle, solution: str, seconds: float) -> Checked:
    """The time is the process's own, so a busy machine changes little."""
    with patch("grader.base.clock.monotonic", process_time):
        report, solve = solve_entry(puzzle, ladder_for(read_settings()), seconds)
    counts = Counter(read=1, wrong=report.grade is None and report.status != "timeout")
    if report.status == "solved":
        counts.update({"solved": 1, "no trial": not report.needs_guessing})
    digits = [int(symbol, 36) for symbol in solution]
    for played in solve.rounds if solve else ():
        board = played.grid.board
        true = bitset(map(board.candidate, board.cells, digits))
        for step in played.findings:
            is_false = not all(fact.holds(digits) for fact in step.learns)
            counts.update(
                steps=1, wrong=bool(step.removes & true or step.places & ~true or is_false)
            )
    return Checked(report, solve, counts)
