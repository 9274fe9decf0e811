"""The running totals of a batch."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from grader.reports.report import Report
from grader.solving.solver import Status


class Tally:
    """Counts puzzles. A checkpoint saves its `vars`, and a resumed run starts from those."""

    def __init__(self, saved: Mapping[str, Any] | None = None) -> None:
        saved = saved or {}
        self.done = int(saved.get("done", 0))
        self.kept = int(saved.get("kept", 0))  # by the filters
        self.repeats = int(saved.get("repeats", 0))  # that were left out
        # Not Counters, which take twice as long to add to.
        self.statuses: dict[str, int] = defaultdict(int, saved.get("statuses", {}))
        # These three count only the solved.
        self.grades: dict[str, int] = defaultdict(int, saved.get("grades", {}))
        self.hardest: dict[str, int] = defaultdict(int, saved.get("hardest", {}))
        # How many puzzles used each strategy. Stored checkpoints call it `needed`.
        self.needed: dict[str, int] = defaultdict(int, saved.get("needed", {}))

    def add(self, report: Report, kept: bool) -> None:
        self.done += 1
        self.kept += kept
        self.statuses[report.status] += 1
        if report.status is Status.SOLVED and report.grade:
            self.grades[report.grade] += 1
            for name in report.strategies:
                self.needed[name] += 1
            if report.hardest:
                self.hardest[report.hardest] += 1
