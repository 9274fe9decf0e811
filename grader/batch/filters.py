"""Picks the reports that a user asked for."""

from itertools import chain
from math import inf

from grader.base.errors import OptionError
from grader.base.words import as_known, unknown
from grader.reports.report import Report
from grader.solving.ladder import Ladder
from grader.solving.solver import Status
from grader.solving.spellings import strategies_named


class Filter:
    """Keeps the reports that are sure to match.

    An unfinished solve has only a lower bound, so it matches only "this hard or harder".
    """

    def __init__(
        self,
        ladder: Ladder,
        grades: tuple[str, ...] = (),
        min_rating: float | None = None,
        max_rating: float | None = None,
        needs: tuple[str, ...] = (),
    ) -> None:
        names = ladder.scale.grade_names
        grades = tuple(as_known(grade, names) for grade in grades)
        for grade in grades:
            if grade not in names:
                raise OptionError(unknown("grade", grade, names))
        self._grades = set(grades or names)
        self._to_the_top = {n for i, n in enumerate(names) if self._grades.issuperset(names[i:])}
        self._low = 0 if min_rating is None else min_rating
        self._high = inf if max_rating is None else max_rating
        if not self._low <= self._high:
            raise OptionError(f"no rating lies from {self._low:g} to {self._high:g}")
        known = [rung.strategy for rung in ladder.scale.rungs]
        # Of the two strategies that locked-candidates names, either will do.
        self._needs = {strategies_named([name], known) for name in needs}
        for name in chain(*self._needs):
            _check_strategy(name, ladder)
        self.is_set = bool(grades or needs) or (min_rating, max_rating) != (None, None)

    def keeps(self, report: Report) -> bool:
        if not self.is_set:
            return True
        if report.rating is None or any(map(report.strategies.keys().isdisjoint, self._needs)):
            return False
        if report.status is Status.SOLVED:
            return report.grade in self._grades and self._low <= report.rating <= self._high
        return report.grade in self._to_the_top and self._low <= report.rating and self._high == inf

    def __str__(self) -> str:
        """The same for any two filters that keep the same reports."""
        if not self.is_set:
            return ""
        needs = sorted(map(" or ".join, self._needs))
        return f"{sorted(self._grades)} {self._low:g}-{self._high:g} {needs}"


def _check_strategy(name: str, ladder: Ladder) -> None:
    in_use = ladder.names
    if name in in_use:
        return
    if any(rung.strategy == name for rung in ladder.scale.rungs):
        raise OptionError(f"no solve can use {name}, which --up-to or --without leaves out")
    raise OptionError(unknown("strategy", name, in_use))
