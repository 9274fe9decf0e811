"""From a puzzle to its explanation, or to the verdict on whether it needs guessing."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from attrs import asdict, evolve, field, frozen

from grader.base.bits import each
from grader.base.clock import OutOfTimeError, check_time, spare_time, time_left, time_limit
from grader.base.errors import PluginError
from grader.hints.mistakes import Mistake
from grader.hints.playing import game_of
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.grading import out_of_time, report_of, solve_entry, unanswered
from grader.reports.report import Report, Solutions
from grader.reports.result import OWN_KEY, UNRECORDED, Record, by_name, warning_of_cuts
from grader.search.improper import clash_in
from grader.solving.ladder import Ladder, Settings, ladder_for
from grader.solving.solver import Solve, Status
from grader.steps.fewest import fewest_steps
from grader.steps.ideas import by_idea
from grader.steps.keys import key_steps
from grader.steps.logged import LoggedStep, one_by_one
from grader.steps.shortpath import SHORTENING, short_path
from grader.steps.smallest import smallest_trial
from grader.steps.step import Snapshot, Step, StepRecord, bare_snapshot, snapshot, step_of

STEP_KEYS = ("source", "line", "id", "puzzle", "step", "candidates", *StepRecord.__annotations__)
_SHARE_FOR_SHORTENING = 0.8  # of the time that the solve leaves; the words need the rest
_TIME_FOR_WORDS = 1.0  # seconds past the limit, so that a solve that ran out can still be shown


@frozen(kw_only=True)
class Explanation(Report):
    """The report that `grade` gives, with the steps from the givens to `position`."""

    steps: tuple[Step, ...] = ()
    # Where the steps end; an improper puzzle's givens.
    position: Snapshot | None = field(default=None, metadata=UNRECORDED)
    # Every logged step, as asked or because no short path was found in time.
    full: bool = field(default=False, metadata=UNRECORDED)
    mistakes: tuple[Mistake, ...] = ()  # a player's, which keep it from starting at their position
    clash: tuple[str, ...] = ()  # the cells to look at, if there is no solution
    fewest: bool = field(default=False, metadata=UNRECORDED)  # the path was searched for them
    # For a page: whichever of the short path and the fewest steps this is not, if they differ.
    other: "Explanation | None" = field(default=None, repr=False, metadata=UNRECORDED)

    @property
    def forum(self) -> str:
        """A line for each step beyond singles, as forums write them. A full path has those too."""
        lines = [step.forum for step in self.steps if self.full or not step.is_single]
        if self.status is Status.SOLVED and self.steps and not self.full:
            lines[-1:] = ["; ".join([*lines[-1:], "stte"])]  # singles to the end
        return "\n".join(lines)

    def step_records(self) -> list[Record]:
        """One for each step, with the keys of `STEP_KEYS` and the input's own columns."""
        puzzle = {"source": self.source, "line": self.line, "id": self.id, "puzzle": self.puzzle}
        return [
            {**puzzle, "step": number, "candidates": step.before.pencil_marks, **step.to_dict()}
            | {OWN_KEY: by_name(self.columns)}
            for number, step in enumerate(self.steps, 1)
        ]


class WithPosition(Solutions):
    position: str | None
    candidates: str | None


@frozen(kw_only=True)
class Verdict(Report):
    """The report of a solve that uses no trial strategy."""

    # Where logic ends; an improper puzzle's givens.
    position: Snapshot | None = field(default=None, metadata=UNRECORDED)
    clash: tuple[str, ...] = ()
    trial: Step | None = None  # the smallest that we have there, if there was time to find one
    is_limited: bool = field(default=False, metadata=UNRECORDED)  # by `up_to` or `without`

    def _derived(self) -> WithPosition:
        stuck = self.position if self.status is Status.STALLED else None
        return {
            **super()._derived(),
            "position": str(stuck) if stuck else None,
            "candidates": stuck.pencil_marks if stuck else None,
        }


@warning_of_cuts
def explain_entry(
    entry: Entry,
    settings: Settings,
    full: bool = False,
    from_here: bool = False,
    fewest: bool = False,
    with_other: bool = False,
) -> Explanation:
    ladder, timeout = ladder_for(settings), settings.timeout
    try:
        with time_limit(timeout):
            game = game_of(entry, ladder) if from_here else None
            if game and game.mistakes:
                blank = gradeless(entry, ladder)
                return Explanation(**blank, mistakes=game.mistakes, position=game.written)
            if game and (solve := game.solve):
                report = report_of(game.puzzle, solve, solve.run(), timeout)
            else:
                report, solve = solve_entry(entry, ladder, timeout)
            told = Explanation(**fields_of(report), **_ending(entry, report, solve))
            if solve is None or report.grade is None:
                return told
            path = few = None
            with spare_time(SHORTENING, _SHARE_FOR_SHORTENING):
                path = None if full else short_path(solve, solve.grid)
            is_offered = with_other and not solve.grid.board.constraints  # or it takes seconds
            if path and report.status is Status.SOLVED and (fewest or is_offered):
                few = fewest_steps(solve, path)
            spare = max(time_left(), 0)
        with time_limit(spare + _TIME_FOR_WORDS):
            if path is None:
                return _worded(evolve(told, full=True), one_by_one(solve.rounds), settings)
            ways = [(told, path)] + ([(evolve(told, fewest=True), few)] if few else [])
            asked = _worded(*ways.pop(-1 if fewest else 0), settings)
            if with_other and few and few is not path:
                return evolve(asked, other=_worded(*ways[0], settings))
            return asked
    except (PluginError, OutOfTimeError) as error:
        return Explanation(**fields_of(interrupted(entry, settings, error)))


def _worded(told: Explanation, log: Iterable[LoggedStep], settings: Settings) -> Explanation:
    """The explanation with its steps, or with as many as there is time to put into words."""
    steps: list[Step] = []
    path: list[LoggedStep] = []
    try:
        for logged in log if told.full else by_idea(log):
            check_time()
            steps.append(step_of(logged))
            path.append(logged)
        for n in key_steps(path):
            steps[n] = step_of(path[n], key=True)
    except OutOfTimeError as error:
        # The last step is given up, as its own position is where the others end.
        end = steps.pop().before if steps else told.position and bare_snapshot(told.position.puzzle)
        cause = told.error if told.status is Status.TIMEOUT else _out_of_time(settings, error)
        told = evolve(told, status=Status.TIMEOUT, error=cause, position=end)
    return evolve(told, steps=tuple(steps))


def check_entry(entry: Entry, settings: Settings) -> Verdict:
    ladder, trial = ladder_for(settings), None
    with time_limit(settings.timeout):
        report, solve = solve_entry(entry, ladder.without_trial, settings.timeout)
        if solve and report.status is Status.STALLED:
            with suppress(OutOfTimeError, PluginError):  # the verdict stands without it
                trial = smallest_trial(solve, ladder)
    whole = ladder_for(evolve(settings, up_to=None, without=()))
    is_limited = len([*ladder.without_trial]) < len([*whole.without_trial])
    ending = _ending(entry, report, solve)
    return Verdict(**fields_of(report), **ending, trial=trial, is_limited=is_limited)


def interrupted(entry: Entry, settings: Settings, error: PluginError | OutOfTimeError) -> Report:
    """The report on a puzzle whose steps could not be found or put into words."""
    ladder = ladder_for(settings)
    if isinstance(error, PluginError):
        return unanswered(entry, ladder, Status.FAILED, str(error))
    return unanswered(entry, ladder, Status.TIMEOUT, _out_of_time(settings, error))


def _out_of_time(settings: Settings, error: OutOfTimeError) -> str:
    return ": ".join(filter(None, [out_of_time(settings.timeout), str(error)]))


def gradeless(entry: Entry, ladder: Ladder) -> dict[str, Any]:
    """The fields of an answer that gives no grade away."""
    return fields_of(evolve(unanswered(entry, ladder, Status.SOLVED, ""), error=None))


def fields_of(report: Report) -> dict[str, Any]:
    return asdict(report, recurse=False)


def _ending(entry: Entry, report: Report, solve: Solve | None) -> dict[str, Any]:
    """The last position, and any clash in it."""
    if solve and report.grade is not None:
        return {"position": snapshot(solve.grid)}
    if isinstance(entry, Puzzle) and report.status is Status.NO_SOLUTION:
        clash = tuple(entry.layout.names[cell] for cell in each(clash_in(entry).cells))
        return {"position": bare_snapshot(entry), "clash": clash}
    if isinstance(entry, Puzzle) and report.status is Status.MULTIPLE_SOLUTIONS:
        return {"position": bare_snapshot(entry)}
    return {}
