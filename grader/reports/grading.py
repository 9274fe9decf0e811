"""From a puzzle to its report."""

from grader.base.bits import CandidateSet
from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import InputError
from grader.board.board import Board
from grader.board.grid import Grid
from grader.board.position import ContradictionError
from grader.kernel import SLOWNESS
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, warned
from grader.reports.report import Report
from grader.reports.result import about
from grader.solving.effort import effort
from grader.solving.ladder import Ladder, Settings, ladder_for
from grader.solving.solver import Solve, Status

_MARKS_LEFT_OUT = (
    "Its deleted candidates were taken for a player's, and left out; if they are clues, give the "
    "position as 729 candidates."
)


def grade_entry(entry: Entry, settings: Settings) -> Report:
    return solve_entry(entry, ladder_for(settings), settings.timeout)[0]


def solve_entry(entry: Entry, ladder: Ladder, timeout: float | None) -> tuple[Report, Solve | None]:
    """The report, and the solve behind it unless the entry could not be started."""
    if isinstance(entry, Unreadable):
        return unanswered(entry, ladder, Status.UNREADABLE, entry.cause), None
    with time_limit(timeout):
        try:
            solve = Solve(Grid.start(entry), ladder, avoids_trial=True)
        except ContradictionError:
            return _improper(entry, ladder), None
        except InputError as error:  # a rule that does not fit the layout
            return unanswered(entry, ladder, Status.UNREADABLE, error.cause), None
        except OutOfTimeError:
            return unanswered(entry, ladder, Status.TIMEOUT, out_of_time(timeout)), None
        return report_of(entry, solve, solve.run(), timeout), solve


def unanswered(
    entry: Entry, ladder: Ladder, status: Status, error: str, two_solutions: tuple[str, ...] = ()
) -> Report:
    """A report with no grade."""
    return Report(
        **about(entry),
        status=status,
        scale=ladder.label,
        error=error,
        two_solutions=two_solutions,
    )


def _improper(puzzle: Puzzle, ladder: Ladder, solve: Solve | None = None) -> Report:
    """For a puzzle with no solution, or with the two that a solve has found."""
    from grader.search.improper import why_many_solutions, why_no_solution

    if not (solve and solve.solutions):
        return unanswered(puzzle, ladder, Status.NO_SOLUTION, why_no_solution(puzzle))
    board = solve.grid.board
    why = why_many_solutions(board, *solve.solutions)
    if puzzle.marks and not puzzle.marks_are_clues:
        puzzle = warned(puzzle, _MARKS_LEFT_OUT)
    both = tuple(written(board, own) for own in solve.solutions)
    return unanswered(puzzle, ladder, Status.MULTIPLE_SOLUTIONS, why, both)


def written(board: Board, solution: CandidateSet) -> str:
    return board.layout.written(board.flat.lone_digits(solution))


def report_of(puzzle: Puzzle, solve: Solve, status: Status, timeout: float | None) -> Report:
    ladder, board = solve.ladder, solve.grid.board
    if status in (Status.NO_SOLUTION, Status.MULTIPLE_SOLUTIONS):
        return _improper(puzzle, ladder, None if status is Status.NO_SOLUTION else solve)
    if status is Status.FAILED:
        return unanswered(puzzle, ladder, status, solve.fault)

    rating, hardest = 0.0, None
    counts: dict[str, int] = {}
    for technique, own_rating, steps in solve.steps():
        name = technique.name
        counts[name] = counts.get(name, 0) + steps
        if own_rating > rating:
            rating, hardest = own_rating, name
    if status is Status.STALLED and (top := ladder.top_rung(board)) and top.rating > rating:
        rating, hardest = top.rating, top.strategy  # even that was not enough
    solution = written(board, solve.solutions[0]) if solve.solutions else None
    work = effort(solve)
    return Report(
        **about(puzzle, solution),
        status=status,
        scale=ladder.label,
        grade=ladder.scale.on(board).grade_of(rating, work, len(puzzle.givens)),
        rating=rating,
        hardest=hardest,
        needs_guessing=_needs_guessing(solve, status),
        without_trial=_hardest_without_trial(solve),
        effort=work,
        strategies=counts,
        solution=solution,
        error=_shortfall(solve, status, timeout),
    )


def _needs_guessing(solve: Solve, status: Status) -> bool | None:
    """Whether the allowed strategies, less the trial ones, fail to finish the puzzle."""
    by_logic = solve.detour.status if solve.detour and status is not Status.STALLED else status
    if by_logic is Status.STALLED:
        return True if solve.solutions else None
    return False if by_logic is Status.SOLVED else None


def _hardest_without_trial(solve: Solve) -> str | None:
    if solve.detour and solve.detour.status is Status.SOLVED:
        return max(solve.detour.rounds, key=lambda played: played.rating).technique.name
    return None


def _shortfall(solve: Solve, status: Status, timeout: float | None) -> str | None:
    if status is Status.STALLED:
        return f"the strategies ran out with {solve.grid.open_count} cells still open"
    if status is Status.TIMEOUT:
        return ": ".join(filter(None, [out_of_time(timeout), solve.fault]))
    return None


def out_of_time(timeout: float | None) -> str:
    return (f"out of time after {timeout:g} s" if timeout else "out of time") + SLOWNESS
