"""The sentences about a whole puzzle, which the terminal and the page share."""

from collections.abc import Iterator, Sequence, Sized
from itertools import groupby
from pathlib import PurePath
from textwrap import shorten
from typing import NamedTuple

from attrs import evolve

from grader.base.words import capital, counted, listed
from grader.board.anchors import names_in
from grader.output.shown_rules import as_shown
from grader.puzzle.puzzle import Puzzle
from grader.reports.explaining import Explanation, Verdict
from grader.reports.report import Report
from grader.solving.solver import Status
from grader.steps.fewest import is_basic
from grader.steps.step import Snapshot, Step, bare_snapshot

_MOST_PLACES, _MOST_CLUES, _LONGEST_GIST = 4, 2, 120
_SHORTEST_RANGE = 5


class StepRun(NamedTuple):
    """One step that is not routine, or several in a row that are."""

    first: int  # steps count from 1
    steps: Sequence[Step]

    @property
    def numbers(self) -> str:
        last = self.first + len(self.steps) - 1
        return f"{self.first}-{last}" if last > self.first else str(self.first)

    @property
    def singles(self) -> str:
        """3 singles, or: 2 singles and 4 routine steps"""
        singles = sum(step.is_single for step in self.steps)
        counts = (singles, "single"), (len(self.steps) - singles, "routine step")
        return listed(counted(count, noun) for count, noun in counts if count)


class View(NamedTuple):
    """A grid that shows what is wrong with a puzzle, and the cells to look at."""

    heading: str
    position: Snapshot
    cells: list[str]


def runs(steps: Sequence[Step]) -> Iterator[StepRun]:
    number = 1
    for singles, group in groupby(steps, key=lambda step: step.is_routine):
        for run in [list(group)] if singles else [[step] for step in group]:
            yield StepRun(number, run)
            number += len(run)


def title(report: Report) -> str:
    """A puzzle's own label and where it came from. Empty for one typed as an argument."""
    place = "" if report.source in ("", "<argument>") else report.source
    if place and report.line is not None:
        place += f", line {report.line}"
    return f"{report.id} ({place})" if report.id and place else report.id or place


def public_title(report: Report) -> str:
    """The title for a page, which may be published and so names none of the user's folders."""
    return report.id or title(evolve(report, source=PurePath(report.source).name))


def statements(puzzle: Puzzle) -> list[str]:
    """The rules beyond those of a classic grid."""
    puzzle, layout, rules = as_shown(puzzle), puzzle.layout, []
    if len(layout.origins) > 1:
        rules.append(f"Each of the {len(layout.origins)} overlapping grids is a Sudoku of its own.")
    if layout.regions is not None:
        rules.append("Each outlined region holds every digit once, in place of a box.")
    rules += [rule.statement_among(puzzle.rules) for rule in puzzle.rules]
    return list(dict.fromkeys(rules))


def summary(explanation: Explanation) -> str:
    """How hard the puzzle is and how long its path, or else what is wrong with it."""
    if explanation.mistakes:
        return " ".join(mistake.text for mistake in explanation.mistakes)
    if explanation.grade is None:
        return trouble(explanation)
    if not explanation.steps:
        finished = explanation.status is Status.SOLVED
        return "The grid is already complete." if finished else trouble(explanation)
    grade = f"{explanation.grade} ({explanation.rating} on {explanation.scale})"
    if explanation.status is not Status.SOLVED:
        grade = f"at least {grade}"
    beyond = sum(not step.is_single for step in explanation.steps)
    length = f"{beyond:,} beyond singles" if beyond else "all singles"
    if explanation.fewest:
        count = sum(not (step.is_single or is_basic(step.strategy)) for step in explanation.steps)
        return (
            f"{capital(grade)}. The fewest steps found: {count or 'none'} beyond singles, "
            f"intersections and subsets, and {len(explanation.steps):,} in all."
        )
    if all(step.strategy != explanation.hardest for step in explanation.steps):
        length += f", and does without {explanation.hardest}"
    shortfall = f" {trouble(explanation)}" if explanation.error else ""
    if explanation.without_trial:
        shortfall += (
            " This easiest way uses trial, but the puzzle needs no guessing: a harder way, by "
            f"{explanation.without_trial}, has no trial. See it with --without trials."
        )
    return (
        f"{capital(grade)}; the hardest step is {explanation.hardest}. "
        f"The {'full' if explanation.full else 'short'} path has "
        f"{counted(len(explanation.steps), 'step')}, {length}.{shortfall}"
    )


def headline(explanation: Explanation) -> str:
    """The summary in a few words."""
    if explanation.mistakes:
        words = counted(len(explanation.mistakes), "mistake")
    elif explanation.status is Status.SOLVED:
        words = f"{explanation.grade} ({explanation.rating})"
    else:
        words = explanation.status.replace("-", " ")
    warned = [counted(len(explanation.warnings), "warning")] * bool(explanation.warnings)
    return capital(", with ".join([words, *warned]))


def key_lines(steps: Sequence[Step]) -> dict[int, str]:
    """Where each key step is and what it does, by its number."""
    return {number: _key_line(number, step) for number, step in enumerate(steps, 1) if step.key}


def _key_line(number: int, step: Step) -> str:
    gist = shorten(step.actions, _LONGEST_GIST, placeholder=" ...")
    return f"Step {number}, {step.strategy} ({step.rating}){_grounds(step)}: {gist}"


def _grounds(step: Step) -> str:
    """The houses and clues that a step uses, by which a setter knows an idea; or else its cells."""
    every = {house.name for house in step.before.puzzle.layout.houses}
    houses = [house.name for house in step.houses]
    if step.reason_data and step.reason_data["kind"] == "sum-argument":  # it shades its houses
        houses = [own["by"] for own in step.reason_data.get("totals", ()) if own["by"] in every]
    clues = [name for name in dict.fromkeys(names_in(step.reason_data)) if name not in houses]
    clues *= not step.trial  # it meets them by chance
    if len(houses) > _MOST_PLACES:
        houses = [counted(len(houses), "house")] * bool(clues)
    if len(clues) > _MOST_CLUES:
        clues = [counted(len(clues), "clue")]
    where = houses or (step.cells if not clues and len(step.cells) <= _MOST_PLACES else ())
    return f" in {listed(where)}" * bool(where) + f" with {listed(clues)}" * bool(clues)


def key_heading(keys: Sized) -> str:
    return {0: "", 1: "The key step:"}.get(len(keys), "The key steps:")


def verdict(report: Verdict) -> str:
    if report.status is Status.STALLED:
        # Setters have ideas that we lack, so for a variant this is no proof that there is none.
        limit = " Some strategies were switched off." * report.is_limited
        if report.position and report.position.puzzle.rules:
            limit = limit or " The setter may know one."
            return f"We found no way without trial: {report.error}.{limit}"
        return f"Needs guessing: {report.error}.{limit}"
    if report.status is not Status.SOLVED:
        return trouble(report)
    if report.hardest is None:
        return "No guessing needed: the grid is already complete."
    hardest = f"{report.hardest} ({report.grade}, {report.rating} on {report.scale})"
    return f"No guessing needed: with no trial, the hardest step is {hardest}."


def trouble(report: Report) -> str:
    """The cause of any status but `solved`, as a sentence."""
    cause = (report.error or report.status).rstrip(".")
    cause += "" if cause.endswith("?") else "."
    return f"Unreadable: {cause}" if report.status is Status.UNREADABLE else capital(cause)


def placed(*steps: Step) -> str:
    """r4c7=5, or for a removal the digits that it leaves: r4c7=2/5. A cell has its last word."""
    results: dict[str, str] = {}
    for step in steps:
        for subject, result in _results(step):
            results.pop(subject, None)
            results[subject] = result
    return " ".join(results.values())


def _results(step: Step) -> Iterator[tuple[str, str]]:
    layout, left = step.before.puzzle.layout, dict[str, list[int]]()
    for cell, digit in step.remaining:
        left.setdefault(cell, []).append(digit)
    left |= {cell: [digit] for cell, digit in step.placements}
    for cell, own in left.items():
        digits = layout.written(own)
        is_range = len(own) >= _SHORTEST_RANGE and len(own) == max(own) - min(own) + 1
        yield cell, f"{cell}={f'{digits[0]}..{digits[-1]}' if is_range else '/'.join(digits)}"
    yield from ((fact, f"({fact})") for fact in step.learnt)


def improper_views(report: Explanation | Verdict, puzzle: Puzzle) -> Iterator[View]:
    """The givens that clash, or two solutions and where they differ."""
    names, symbols = puzzle.layout.names, puzzle.layout.symbols
    if report.status is Status.NO_SOLUTION:
        yield View("The clash", bare_snapshot(puzzle), list(report.clash))
    both = zip(names, *report.two_solutions, strict=True)
    different = [name for name, *digits in both if len(set(digits)) > 1]
    for heading, solution in zip(("One", "Another"), report.two_solutions, strict=False):
        digits = tuple(symbols.index(symbol) + 1 for symbol in solution)
        yield View(f"{heading} solution", bare_snapshot(puzzle, digits), different)
