"""The steps that move a player on: as far as a digit, or a removal from their own marks."""

from collections.abc import Iterable

from grader.base.bits import CandidateSet, each
from grader.base.clock import spare_time
from grader.board.grid import Grid
from grader.solving.solver import Solve
from grader.steps.logged import LoggedStep, logged, one_by_one
from grader.steps.shortpath import short_path

# To learn which step is useful, a hint solves onwards: so many rounds beyond singles, and so many
# of those by trial, which take far longer.
_ROUNDS_AHEAD, _TRIALS_AHEAD = 60, 4
_DIGITS_COMPARED = 3  # of those that appear together, to find the one with the fewest steps


def steps_onward(solve: Solve, pencilled: CandidateSet) -> list[LoggedStep]:
    """Empty if there is no step. If no digit can be reached, the easiest step alone."""
    start = solve.grid
    if not solve.advance():
        return []
    easiest = next(logged(solve.rounds))
    if easiest.is_single:
        return [easiest]
    path: list[LoggedStep] = []
    if start.live & ~pencilled:
        with spare_time("reaching the next digit", share=0.9):
            path = _to_next_digit(solve, start)
    else:
        with spare_time("choosing the most useful step"):
            path = _towards_the_end(solve, start)
    return _until_recorded(path, pencilled) or [easiest]


def is_recordable(steps: list[LoggedStep], pencilled: CandidateSet) -> bool:
    """Whether the player can write down what the steps come to."""
    *_, last = steps
    return bool(last.places or (last.removes and not any(s.removes & ~pencilled for s in steps)))


def _until_recorded(path: Iterable[LoggedStep], pencilled: CandidateSet) -> list[LoggedStep]:
    steps = []
    for step in path:
        steps.append(step)
        if is_recordable(steps, pencilled):
            break
    return steps


def _to_next_digit(solve: Solve, start: Grid) -> list[LoggedStep]:
    while not (digits := solve.rounds[-1].places):
        if not solve.advance():
            return []
    paths = [_until_recorded(one_by_one(solve.rounds), 0)]
    by_trial = any(played.technique.strategy.trial for played in solve.rounds)
    with spare_time("finding a shorter way to the next digit"):
        for digit in each(digits)[: 1 if by_trial else _DIGITS_COMPARED]:
            if path := short_path(solve, start.after(1 << digit)):
                paths.append(_until_recorded(path, 0))
    return min(reversed(paths), key=len)


def _towards_the_end(solve: Solve, start: Grid) -> list[LoggedStep]:
    """The short path from here to the last digit that the solve places."""
    rounds = trials = 0
    while not solve.grid.is_full:
        technique = solve.rounds[-1].technique
        rounds += not technique.is_single
        trials += technique.strategy.trial
        if rounds == _ROUNDS_AHEAD or trials == _TRIALS_AHEAD or not solve.advance():
            break
    path = short_path(solve, start.after(solve.grid.placed & start.live))
    return path or _until_recorded(one_by_one(solve.rounds), start.live)
