"""The orders that a batch can be sorted in."""

from enum import StrEnum

from grader.reports.report import Report
from grader.solving.solver import Status


class Sort(StrEnum):
    GRADE = "grade"
    RATING = "rating"
    EFFORT = "effort"

    def key(self, report: Report, grades: list[str]) -> tuple[float, ...]:
        """Easiest first. An unfinished puzzle has only lower bounds, so it comes after."""
        if report.grade is None or report.rating is None or report.effort is None:
            return (2,)
        if report.status is not Status.SOLVED:
            return 1, report.rating, report.effort
        if self is Sort.RATING:
            return 0, report.rating, report.effort
        level = grades.index(report.grade) if self is Sort.GRADE else 0
        return 0, level, report.effort, report.rating
