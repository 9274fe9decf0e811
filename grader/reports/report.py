"""What a solve says about a puzzle."""

from collections.abc import Mapping

from attrs import field, frozen

from grader.puzzle.puzzle import Columns
from grader.solving.solver import Status


@frozen(kw_only=True)
class Report:
    """One puzzle's record. When it is `stalled` or `timeout`, the grade is a lower bound."""

    source: str = ""
    line: int | None = None
    id: str | None = None
    puzzle: str | None = None
    status: Status
    scale: str
    grade: str | None = None
    rating: float | None = None
    hardest: str | None = None
    needs_guessing: bool | None = None
    effort: float | None = None
    strategies: Mapping[str, int] = field(factory=dict, hash=False)  # name to number of steps
    solution: str | None = None
    error: str | None = None
    two_solutions: tuple[str, ...] = ()  # of a puzzle that has several
    columns: Columns = ()  # the input's own
