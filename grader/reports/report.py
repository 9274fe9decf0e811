"""What a solve says about a puzzle."""

from collections.abc import Mapping
from typing import TypedDict

from attrs import field, frozen

from grader.reports.result import Result
from grader.solving.solver import Status


class Solutions(TypedDict):
    two_solutions: list[str] | None


@frozen(kw_only=True)
class Report(Result):
    """One puzzle's record. When it is `stalled` or `timeout`, the grade is a lower bound."""

    scale: str
    grade: str | None = None
    rating: float | None = None
    hardest: str | None = None
    needs_guessing: bool | None = None
    # If the easiest way has a trial but there is another with none, that way's hardest strategy.
    without_trial: str | None = None
    effort: float | None = None
    strategies: Mapping[str, int] = field(factory=dict, hash=False)  # name to number of steps
    solution: str | None = None
    two_solutions: tuple[str, ...] = ()  # of a puzzle that has several

    @classmethod
    def record_keys(cls) -> tuple[str, ...]:
        """Those of every record of this kind, but for the input's own columns."""
        return tuple(cls(status=Status.SOLVED, scale="").to_dict())[:-1]

    def _derived(self) -> Solutions:
        return {"two_solutions": list(self.two_solutions) or None}
