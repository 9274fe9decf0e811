"""The orders that a batch can be sorted in."""

from enum import StrEnum
from math import inf

from grader.reports.report import Report


class Sort(StrEnum):
    RATING = "rating"
    EFFORT = "effort"

    def key(self, report: Report) -> list[float]:
        """Easiest first, with the other figure to break ties, and what has neither last."""
        figures = [inf if figure is None else figure for figure in (report.rating, report.effort)]
        return figures if self is Sort.RATING else figures[::-1]
