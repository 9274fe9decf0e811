"""Hints, answers to `why` and exercises, for a person at a terminal."""

from rich.console import Console

from grader.base.words import counted, listed
from grader.generator.practice import Exercise
from grader.output.telling import print_position, print_step, say
from grader.output.wording import placed, runs, statements, title, trouble
from grader.reports.asking import Why
from grader.reports.hinting import Hint
from grader.solving.solver import Status
from grader.steps.step import Mark

_INDENT = "   "
_MOST_GRIDS = 20  # for the last steps of a long argument


def print_hint(console: Console, hint: Hint, every: bool = False) -> None:
    say(console, title(hint), "bold")
    if hint.error:
        say(console, trouble(hint))
    for mistake in hint.mistakes:
        say(console, mistake.text)
    if hint.steps and not hint.steps[0].result:
        for step in hint.steps:
            say(console, step.reason)
            say(console, " ".join(step.lines), indent=_INDENT)
    elif hint.steps and not every:
        for number, step in enumerate(hint.steps, 1):
            label = f"{number}. " if len(hint.steps) > 1 else ""
            print_step(console, step.as_shown, label, len(hint.steps) - number < _MOST_GRIDS)
    elif hint.position:
        _print_in_sight(console, hint)
        if hint.mistakes or hint.steps or hint.status is Status.STALLED:
            print_position(console, hint.position, {mistake.cell for mistake in hint.mistakes})
        elif hint.status is Status.SOLVED:
            say(console, "The grid is complete, and right.")


def _print_in_sight(console: Console, hint: Hint) -> None:
    shown: set[Mark] = set()
    repeats: list[str] = []
    for step in hint.steps:
        if step.eliminations and not step.placements and shown.issuperset(step.eliminations):
            repeats.append(step.strategy or "")
        else:
            shown.update(step.eliminations)
            print_step(console, step, grid=False)
    if repeats:
        more = f"{counted(len(repeats), 'harder step')} would remove nothing more"
        say(console, f"{more}: {listed(dict.fromkeys(repeats))}. See them with --only.", "dim")


def print_why(console: Console, why: Why) -> None:
    if not why.conclusion:
        print_hint(console, why)
        return
    say(console, title(why), "bold")
    steps = [step.as_shown for step in why.steps]
    for run in runs(steps[:-1]):
        if len(run.steps) > 1:
            results = placed(*run.steps)
            say(console, f"{run.numbers}. {run.singles}: {results}", hang=_INDENT)
        else:
            is_drawn = not run.steps[0].is_routine and len(steps) - run.first < _MOST_GRIDS
            print_step(console, run.steps[0], f"{run.first}. ", is_drawn)
    if steps:
        print_step(console, steps[-1], f"{len(steps)}. ")
    say(console, why.conclusion, "bold")


def print_exercise(console: Console, exercise: Exercise, answer: bool) -> None:
    say(console, f"Find the {exercise.hardest} step.", "bold")
    for statement in statements(exercise.game):
        say(console, f"Rule: {statement}", hang=_INDENT)
    print_position(console, exercise.steps[0].before)
    for step in exercise.steps if answer else ():
        print_step(console, step)
