"""Which of a batch's reports are kept, and in what order."""

from collections.abc import Generator
from contextlib import closing
from enum import StrEnum

from grader.base.errors import OptionError
from grader.base.words import unknown
from grader.batch.filters import Filter
from grader.puzzle.puzzle import Entry
from grader.reports.report import Report
from grader.solving.ladder import Ladder
from grader.solving.solver import Status


class Sort(StrEnum):
    GRADE = "grade"
    RATING = "rating"
    EFFORT = "effort"


class Selection:
    """Filters and sorts one batch. It remembers the puzzles seen, so it cannot be reused."""

    def __init__(
        self,
        ladder: Ladder,
        wanted: Filter | None = None,
        canonical: bool = False,
        distinct: bool = False,
        sort: str | None = None,
    ) -> None:
        if sort is not None and sort not in list(Sort):
            raise OptionError(unknown("order", sort, map(str, Sort)))
        self._grades, self.wanted = ladder.scale.grade_names, wanted or Filter(ladder)
        self.canonical, self.distinct, self.sort = canonical, distinct, sort
        self.repeats = None
        self.kind = Report  # of what `marked` gives
        if canonical or distinct:
            from grader.batch.repeats import Compared, Repeats

            self.repeats, self.kind = Repeats(), Compared if canonical else Report

    def __str__(self) -> str:
        """The same for any two that select alike."""
        asked = self.wanted, "canonical" * self.canonical, "distinct" * self.distinct, self.sort
        return " ".join(str(part) for part in asked if part)

    def marked(self, entry: Entry, report: Report) -> tuple[Report, bool]:
        """The report, with its canonical form if asked for, and whether to drop it as a repeat."""
        if not self.repeats:
            return report, False
        compared = self.repeats.compared(entry, report)
        is_repeat = self.distinct and compared.duplicate_of is not None
        return compared if self.canonical else report, is_repeat

    def rank(self, report: Report) -> tuple[float, ...]:
        """Easiest first. An unfinished puzzle has only lower bounds, so it comes after."""
        if report.grade is None or report.rating is None or report.effort is None:
            return (2,)
        if report.status is not Status.SOLVED:
            return 1, report.rating, report.effort
        if self.sort == Sort.RATING:
            return 0, report.rating, report.effort
        level = self._grades.index(report.grade) if self.sort == Sort.GRADE else 0
        return 0, level, report.effort, report.rating

    def kept(
        self, answers: Generator[tuple[Entry, Report], None, None]
    ) -> Generator[Report, None, None]:
        with closing(answers):
            marked = (self.marked(*answer) for answer in answers)
            kept = (own for own, is_repeat in marked if not is_repeat and self.wanted.keeps(own))
            yield from sorted(kept, key=self.rank) if self.sort else kept
