"""Explanations, verdicts and hints, for a person at a terminal."""

import re
from collections.abc import Collection
from heapq import nlargest
from textwrap import shorten, wrap

from rich.console import Console
from rich.text import Text

from grader.base.words import listed
from grader.output.console import printable
from grader.output.shown_rules import as_shown
from grader.output.textgrid import position_grid, step_grid
from grader.output.wording import (
    StepRun,
    improper_views,
    key_heading,
    key_lines,
    placed,
    runs,
    statements,
    summary,
    title,
    trouble,
    verdict,
)
from grader.reports.explaining import Explanation, Verdict
from grader.solving.solver import Status
from grader.steps.step import Part, Snapshot, Step, bare_snapshot

_WIDEST_TEXT = 100
_INDENT = "   "
_MOST_GRIDS = 20  # on a short path, for its hardest steps; a Killer may have a hundred


def print_step(console: Console, step: Step, label: str = "", grid: bool = True) -> None:
    """One step: its name and its words, and then the pencil marks with the step marked on them."""
    heading = f"{label}{step.strategy} ({step.rating})"
    if step.also:
        heading += f", also found by {listed(step.also)}"
    if step.is_single and not grid:
        say(console, f"{heading}: {step.text}", hang=_INDENT)
        return
    say(console, heading, "bold")
    if step.lines or step.notation:
        say(console, step.reason, indent=_INDENT)
        # A branch of a forcing step is one line, unless it is too long to read as one.
        in_parts = step.branches and max(len(branch.lines) for branch in step.branches) > 4
        for line in () if in_parts else step.lines:
            say(console, f"- {line}", indent=_INDENT, hang="  ")
        _print_parts(console, step.branches if in_parts else ())
        for line in _unbroken(step.notation, _width(console) - len(_INDENT)):
            say(console, line, "cyan", indent=_INDENT)
        say(console, step.result, indent=_INDENT)
        _print_parts(console, step.lemmas)
    else:
        say(console, step.text, indent=_INDENT)
    if grid:
        _show(console, step_grid(step, console.width, console.options.ascii_only))


def _print_parts(console: Console, parts: tuple[Part, ...]) -> None:
    for part in parts:
        say(console, part.text, "bold", indent=_INDENT)
        for line in part.lines:
            say(console, f"- {line}", indent=2 * _INDENT, hang="  ")


def print_position(console: Console, position: Snapshot, starred: Collection[str] = ()) -> None:
    _show(console, position_grid(position, starred, console.width, console.options.ascii_only))


def print_summary(console: Console, explanation: Explanation) -> None:
    say(console, title(explanation), "bold")
    say(console, summary(explanation))


def print_forum(console: Console, explanation: Explanation) -> None:
    """The puzzle and its steps, with no line broken, so that they can be pasted."""
    lines = [explanation.puzzle or title(explanation), *explanation.forum.split("\n")]
    lines += [mistake.text for mistake in explanation.mistakes]
    lines += [trouble(explanation)] if explanation.error else []
    _show(console, Text("\n".join(map(printable, filter(None, lines)))))


def print_explanation(console: Console, explanation: Explanation, fold: bool = True) -> None:
    print_summary(console, explanation)
    if (position := explanation.position) is None:
        return
    keys = key_lines(explanation.steps)
    say(console, key_heading(keys), "bold")
    for line in keys.values():
        say(console, line, indent=_INDENT, hang=_INDENT)
    puzzle = position.puzzle
    for statement in statements(puzzle):
        say(console, f"Rule: {statement}", hang=_INDENT)
    if explanation.mistakes:
        print_position(console, position, {mistake.cell for mistake in explanation.mistakes})
        return
    if explanation.grade is None:
        _print_improper(console, explanation, position)
        return
    if any(shape for rule in as_shown(puzzle).rules for shape in rule.shapes(puzzle.layout)):
        say(console, "To see the clues on the board, use --html FILE.", "dim")
    start = explanation.steps[0].before.digits if explanation.steps else puzzle.givens
    if any(start):
        print_position(console, bare_snapshot(puzzle, start))
    beyond = [
        (s.rating, n)
        for n, s in enumerate(explanation.steps, 1)
        if not (s.is_routine if fold else s.is_single)
    ]
    hardest = nlargest(_MOST_GRIDS if fold else len(beyond), beyond)
    drawn = {number for _, number in hardest} | keys.keys()
    for run in runs(explanation.steps):
        console.line()
        if fold and run.steps[0].is_routine:
            print_run(console, run)
            continue
        for number, step in enumerate(run.steps, run.first):
            print_step(console, step, f"{number}. ", grid=number in drawn)
    if explanation.steps:
        console.line()
        solved = explanation.status is Status.SOLVED
        say(console, "Solved." if solved else "Unfinished.", "bold")
        print_position(console, position)


def print_verdict(console: Console, report: Verdict) -> None:
    # One line, however long, so that a batch's verdicts can be searched.
    name = printable(title(report))
    line = Text.assemble((f"{name}: " if name else "", "bold"), printable(verdict(report)))
    console.print(line, soft_wrap=True)
    if report.position and report.status is Status.STALLED:
        if report.trial:
            say(console, "The smallest trial that we have there:")
            print_step(console, report.trial)
        else:
            print_position(console, report.position)
        console.line()
    elif report.position:
        _print_improper(console, report, report.position)


def print_run(console: Console, run: StepRun) -> None:
    """As many routine steps as two lines hold."""
    text = f"{run.numbers}. {run.singles}: {placed(*run.steps)}"
    room = 2 * _width(console) - 16  # less what wrapping may waste
    say(console, shorten(text, max(room, 40), placeholder=" ..."), hang=_INDENT)


def _print_improper(console: Console, report: Explanation | Verdict, position: Snapshot) -> None:
    for view in improper_views(report, position.puzzle):
        say(console, f"{view.heading}{' (see the starred cells)' if view.cells else ''}:")
        print_position(console, view.position, view.cells)


def say(console: Console, text: str, style: str = "", indent: str = "", hang: str = "") -> None:
    """A paragraph, which may be a user's or a plugin's own text. Nothing if it is empty."""
    lines = wrap(
        " ".join(map(printable, text.split("\n"))),
        _width(console),
        initial_indent=indent,
        subsequent_indent=indent + hang,
        break_on_hyphens=False,
    )
    if lines:
        _show(console, Text("\n".join(lines), style))


def _unbroken(notation: str, width: int) -> list[str]:
    """Eureka notation in lines that end at links, so that no cell's name is split."""
    lines = [""]
    for term in re.split(r"(?<=[-=])(?=\()", notation):
        if lines[-1] and len(lines[-1] + term) > width:
            lines.append("")
        lines[-1] += term
    return lines


def _width(console: Console) -> int:
    return max(min(console.width, _WIDEST_TEXT), 20)


def _show(console: Console, text: Text) -> None:
    console.print(text, soft_wrap=True)
