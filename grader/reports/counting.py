"""From a puzzle to the number of its solutions."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypedDict

from attrs import evolve, field, frozen

from grader.base.clock import OutOfTimeError, time_left, time_limit
from grader.base.errors import InputError
from grader.board.position import ContradictionError, Position
from grader.puzzle.puzzle import Entry, Unreadable
from grader.reports.grading import out_of_time, written
from grader.reports.result import UNRECORDED, Result, about
from grader.search.estimate import estimate
from grader.search.improper import why_no_solution
from grader.search.solutions import OverBudgetError, solutions
from grader.solving.solver import Status

DEFAULT_LIMIT = 1_000
_NODES_BEFORE_ESTIMATING = 80_000  # an exact count is better, if it comes soon enough


class _Listed(TypedDict, total=False):
    grids: list[str]


@frozen(kw_only=True)
class Count(Result):
    """How many solutions a puzzle has.

    Unless `exact`, `solutions` is an estimate if there is an interval, and otherwise the number
    found before the search stopped.
    """

    solutions: int | None = None
    exact: bool = False
    low: int | None = None  # the 95% interval, when an estimate was asked for
    high: int | None = None
    grids: tuple[str, ...] = field(default=(), metadata=UNRECORDED)  # sorted, if `listed`
    listed: bool = field(default=False, metadata=UNRECORDED)

    def _derived(self) -> _Listed:
        return {"grids": list(self.grids)} if self.listed else {}


class Question(NamedTuple):
    """What to find out about each puzzle."""

    limit: int
    list: bool
    estimate: bool
    seed: int
    timeout: float | None


def count_entry(entry: Entry, question: Question) -> Count:
    blank = Count(**about(entry), status=Status.UNREADABLE, listed=question.list)
    if isinstance(entry, Unreadable):
        return evolve(blank, error=entry.cause)
    with time_limit(question.timeout):
        try:
            count = _counted(blank, Position.start(entry), question)
        except ContradictionError:
            count = _exactly(blank, 0, question)
        except InputError as error:  # a rule that does not fit the layout
            return evolve(blank, error=error.cause)
        except OutOfTimeError:
            return _out_of_time(evolve(blank, solutions=0), question)
        if count.status is Status.NO_SOLUTION:
            return evolve(count, error=why_no_solution(entry))
        return count


def _counted(count: Count, position: Position, question: Question) -> Count:
    budget = _NODES_BEFORE_ESTIMATING if question.estimate else None
    count = _searched(count, position, question, budget)
    if count.exact or not question.estimate:
        return count
    guess = estimate(position, question.seed)
    if guess and guess.low > 1:
        middle, low, high = (max(number, count.solutions or 0) for number in guess)
        status = Status.MULTIPLE_SOLUTIONS
        return evolve(count, status=status, solutions=middle, low=low, high=high, error=None)
    if count.status is Status.TIMEOUT and time_left() > 0:
        count = _searched(count, position, question, None)
    if count.status is Status.TIMEOUT or count.exact:
        return count
    return evolve(count, error="no estimate: too few random samples reached a solution")


def _searched(count: Count, position: Position, question: Question, budget: int | None) -> Count:
    limit, found, grids = question.limit, 0, []
    finished = False
    with suppress(OutOfTimeError, OverBudgetError):
        for found, solution in enumerate(islice(solutions(position, budget), limit + 1), 1):
            if question.list and found <= limit:
                grids.append(written(position.board, solution))
        finished = True
    count = evolve(count, solutions=min(found, limit), grids=tuple(sorted(grids)), error=None)
    if not finished:
        return _out_of_time(count, question)
    if found > limit:
        return evolve(count, status=Status.MULTIPLE_SOLUTIONS)
    return _exactly(count, found, question)


def _exactly(count: Count, number: int, question: Question) -> Count:
    status = (Status.NO_SOLUTION, Status.SOLVED, Status.MULTIPLE_SOLUTIONS)[min(number, 2)]
    bound = number if question.estimate else None
    return evolve(count, status=status, solutions=number, exact=True, low=bound, high=bound)


def _out_of_time(count: Count, question: Question) -> Count:
    return evolve(count, status=Status.TIMEOUT, error=out_of_time(question.timeout))
