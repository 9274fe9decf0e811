"""The smallest trial that gets a solve going again, where its logic has run out."""

from itertools import islice

from grader.solving.ladder import Ladder
from grader.solving.solver import Solve
from grader.steps.logged import logged
from grader.steps.step import Step, step_of

_MOST_WORDED = 24


def smallest_trial(stalled: Solve, ladder: Ladder) -> Step | None:
    """Of the ladder's lowest-rated trials there, the one that is shortest to tell."""
    onward = Solve(stalled.grid, ladder.keeping(lambda technique: technique.strategy.trial))
    onward.solutions = stalled.solutions
    found = onward.next_round()
    steps = map(step_of, islice(logged([found] if found else []), _MOST_WORDED))
    return min(steps, key=lambda step: len(step.text), default=None)
