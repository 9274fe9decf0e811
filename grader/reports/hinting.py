"""From a player's position to what comes next."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from attrs import evolve, field, frozen

from grader.base.bits import CandidateSet
from grader.base.clock import OutOfTimeError, check_time, time_limit
from grader.base.errors import InputError, PluginError
from grader.base.words import listed
from grader.board.grid import Grid
from grader.hints.levels import steps_at_level
from grader.hints.mistakes import Mistake, mistakes
from grader.hints.playing import as_played, as_written, pencilled_in, solutions_of
from grader.hints.progress import is_recordable, steps_onward
from grader.hints.shown import HintStep
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.reports.explaining import fields_of, interrupted
from grader.reports.grading import unanswered, written
from grader.reports.report import Report
from grader.reports.result import UNRECORDED, warning_of_cuts
from grader.search.improper import why_many_solutions, why_no_solution
from grader.solving.ladder import Ladder, Settings, Technique, ladder_for
from grader.solving.solver import Solve, Status
from grader.steps.logged import LoggedStep, logged
from grader.steps.step import Snapshot, snapshot

_NO_DIGIT = "No digit could be reached from here, so this hint only narrows the candidates."


class Asked(NamedTuple):
    level: int
    every: bool
    only: tuple[str, ...]


@frozen(kw_only=True)
class Hint(Report):
    """A player's mistakes, or else the steps that move them on. It holds no grade and no solution.

    Its status is `solved` if it has an answer, and `stalled` if the strategies find no step.
    """

    steps: tuple[HintStep, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    position: Snapshot | None = field(default=None, metadata=UNRECORDED)  # the player's


@warning_of_cuts
def hint_entry(entry: Entry, settings: Settings, request: Asked) -> Hint:
    ladder = ladder_for(settings)
    if isinstance(entry, Unreadable):
        return _blank(entry, ladder, Status.UNREADABLE, entry.cause)
    steps: list[HintStep] = []
    with time_limit(settings.timeout):
        try:
            hint = _hint(entry, ladder, request, steps)
        except InputError as error:  # a rule that does not fit the layout
            return _blank(entry, ladder, Status.UNREADABLE, error.cause)
        except (PluginError, OutOfTimeError) as error:
            hint = Hint(**fields_of(interrupted(entry, settings, error)))
    if not request.every:
        return evolve(hint, steps=tuple(steps))
    steps.sort(key=lambda step: step.rating or 0)
    return evolve(
        hint, steps=tuple(_grouped(steps) if request.level == 3 else dict.fromkeys(steps))
    )


def _grouped(steps: list[HintStep]) -> Iterator[HintStep]:
    """The easiest step with each result, naming the other strategies that have it."""
    by_result: dict[object, list[HintStep]] = {}
    for step in steps:
        by_result.setdefault((step.placements, step.eliminations, step.learnt), []).append(step)
    for first, *others in by_result.values():
        yield evolve(first, also=tuple(step.strategy or "" for step in others))


def _hint(entry: Puzzle, ladder: Ladder, request: Asked, steps: list[HintStep]) -> Hint:
    """Adds to `steps` as it finds them, so that a time-out loses none."""
    puzzle, solutions = as_played(entry, ladder)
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
    pencilled, own = pencilled_in(solve.grid, entry), as_written(puzzle)
    for run in _runs(solve, request, pencilled):
        steps += steps_at_level(run, request.level, pencilled, own)
        if not (request.every or request.only or is_recordable(run, pencilled)):
            hint = evolve(hint, warnings=(*hint.warnings, _NO_DIGIT))
        check_time()
    if steps or hint.error:
        return hint
    none = f"no step of {listed(request.only, 'or')}" if request.only else "no strategy has a step"
    return evolve(hint, status=Status.STALLED, error=f"{none} in this position")


def _blank(entry: Entry, ladder: Ladder, status: Status, error: str = "") -> Hint:
    return evolve(Hint(**fields_of(unanswered(entry, ladder, status, error))), error=error or None)


def _runs(solve: Solve, request: Asked, pencilled: CandidateSet) -> Iterator[list[LoggedStep]]:
    """Each run of steps starts from the player's position."""
    if request.every:
        yield from ([step] for step in _in_sight(solve, is_by_name=bool(request.only)))
    elif request.only:
        if found := solve.next_round():
            yield [next(logged([found]))]
    elif run := steps_onward(solve, pencilled):
        yield run


def _in_sight(solve: Solve, is_by_name: bool) -> Iterator[LoggedStep]:
    pools = solve.ladder.plan_for(solve.grid.board).pools
    logic = [t for pool in pools for t in pool if is_by_name or not t.strategy.trial]
    seen = yield from _every_step(solve, logic)
    if not seen and not is_by_name and (found := solve.next_round()):
        yield from _every_step(solve, [found.technique])  # a trial is not in plain sight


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
