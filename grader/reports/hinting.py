"""From a player's position to the next step."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from attrs import evolve, field, frozen

from grader.base.bits import CandidateSet
from grader.base.clock import OutOfTimeError, check_time, spare_time, time_limit
from grader.base.errors import InputError, PluginError
from grader.base.words import listed
from grader.board.grid import Grid
from grader.hints.levels import step_at_level
from grader.hints.mistakes import Mistake, mistakes
from grader.hints.playing import as_played, as_written, solutions_of
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.reports.explaining import fields_of, interrupted
from grader.reports.grading import unanswered, written
from grader.reports.report import Report
from grader.reports.result import UNRECORDED, warning_of_cuts
from grader.search.improper import why_many_solutions, why_no_solution
from grader.solving.ladder import Ladder, Settings, Technique, ladder_for
from grader.solving.solver import Solve, Status
from grader.steps.logged import LoggedStep, logged
from grader.steps.shortpath import short_path
from grader.steps.step import Snapshot, Step, snapshot

# To learn which step is useful, a hint solves onwards: so many rounds beyond singles, and so many
# of those by trial, which take far longer.
_ROUNDS_AHEAD, _TRIALS_AHEAD = 60, 4


class Asked(NamedTuple):
    level: int
    every: bool
    only: tuple[str, ...]


@frozen(kw_only=True)
class Hint(Report):
    """A player's mistakes, or else the next step. It holds no grade and no solution.

    Its status is `solved` if it has an answer, and `stalled` if the strategies find no step.
    """

    steps: tuple[Step, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    position: Snapshot | None = field(default=None, metadata=UNRECORDED)  # the player's


@warning_of_cuts
def hint_entry(entry: Entry, settings: Settings, request: Asked) -> Hint:
    ladder = ladder_for(settings)
    if isinstance(entry, Unreadable):
        return _blank(entry, ladder, Status.UNREADABLE, entry.cause)
    steps: list[Step] = []
    with time_limit(settings.timeout):
        try:
            hint = _hint(entry, ladder, request, steps)
        except InputError as error:  # a rule that does not fit the layout
            return _blank(entry, ladder, Status.UNREADABLE, error.cause)
        except (PluginError, OutOfTimeError) as error:
            hint = Hint(**fields_of(interrupted(entry, settings, error)))
    steps.sort(key=lambda step: step.rating or 0)
    return evolve(
        hint, steps=tuple(_grouped(steps) if request.level == 3 else dict.fromkeys(steps))
    )


def _grouped(steps: list[Step]) -> Iterator[Step]:
    """The easiest step with each result, naming the other strategies that have it."""
    by_result: dict[object, list[Step]] = {}
    for step in steps:
        by_result.setdefault((step.placements, step.eliminations, step.learnt), []).append(step)
    for first, *others in by_result.values():
        yield evolve(first, also=tuple(step.strategy or "" for step in others))


def _hint(puzzle: Puzzle, ladder: Ladder, request: Asked, steps: list[Step]) -> Hint:
    """Adds to `steps` as it finds them, so that a time-out loses none."""
    puzzle, solutions = as_played(puzzle, ladder)
    hint = evolve(_blank(puzzle, ladder, Status.SOLVED), position=as_written(puzzle))
    if not solutions:
        return evolve(hint, status=Status.NO_SOLUTION, error=why_no_solution(puzzle))
    board = Grid.start(puzzle).board
    if len(solutions) > 1:
        hint = evolve(
            hint,
            status=Status.MULTIPLE_SOLUTIONS,
            error=why_many_solutions(board, *solutions),
            two_solutions=tuple(written(board, solution) for solution in solutions),
        )
        # A pattern that was asked for by name holds in every solution, so it is still shown.
        if not request.only or not (solutions := solutions_of(puzzle, ladder, played=True)):
            return hint
        ladder = ladder.keeping(lambda technique: not technique.strategy.assumes_unique)
    elif wrong := mistakes(board, puzzle, solutions[0], reveal=request.level == 3):
        return evolve(hint, mistakes=tuple(wrong))

    if request.only:
        ladder = ladder.keeping(lambda technique: technique.name in request.only)
    solve = Solve(Grid.played(puzzle), ladder)
    solve.solutions = solutions[:1]
    hint = evolve(hint, position=snapshot(solve.grid))
    if solve.grid.is_full:
        return hint
    for step in _steps(solve, request):
        steps.append(step_at_level(step, request.level))
        check_time()
    if steps or hint.error:
        return hint
    none = f"no step of {listed(request.only, 'or')}" if request.only else "no strategy has a step"
    return evolve(hint, status=Status.STALLED, error=f"{none} in this position")


def _blank(entry: Entry, ladder: Ladder, status: Status, error: str = "") -> Hint:
    return evolve(Hint(**fields_of(unanswered(entry, ladder, status, error))), error=error or None)


def _steps(solve: Solve, request: Asked) -> Iterator[LoggedStep]:
    if request.every:
        pools = solve.ladder.plan_for(solve.grid.board).pools
        logic = [t for pool in pools for t in pool if request.only or not t.strategy.trial]
        seen = yield from _every_step(solve, logic)
        if not seen and not request.only and (found := solve.next_round()):
            yield from _every_step(solve, [found.technique])  # a trial is not in plain sight
    elif found := solve.next_round():
        easiest = next(logged([found]))
        yield easiest if request.only or easiest.is_single else _useful(solve) or easiest


def _every_step(solve: Solve, techniques: list[Technique]) -> Generator[LoggedStep, None, bool]:
    """Each different result of each strategy, by its easiest proof. Returns whether any."""
    seen: set[tuple[str, CandidateSet, int]] = set()
    for technique in techniques:
        found = [
            LoggedStep(solve.grid, technique, f) for f in solve.findings(technique, every=True)
        ]
        for step in sorted(found, key=lambda step: (step.rating, step.finding.length)):
            if (result := (technique.name, step.places, step.result)) not in seen:
                seen.add(result)
                yield step
    return bool(seen)


def _useful(solve: Solve) -> LoggedStep | None:
    """The first step of the short path from here to the last digit that the solve places."""
    start = solve.grid
    with spare_time("choosing the most useful step"):
        rounds = trials = 0
        while rounds < _ROUNDS_AHEAD and trials < _TRIALS_AHEAD and solve.advance():
            technique = solve.rounds[-1].technique
            rounds += not technique.is_single
            trials += technique.strategy.trial
            if solve.grid.is_full:
                break
        if path := short_path(solve, start.after(solve.grid.placed & start.live)):
            return path[0]
    return None
