"""What the scripts draw and tell: a board, and on it a scene for each step."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from attrs import evolve

from grader.hints.playing import as_written
from grader.output import wording
from grader.output.console import printable
from grader.output.drawing import Key, draw, svg
from grader.puzzle.puzzle import Puzzle
from grader.reports.explaining import Explanation
from grader.reports.result import Record
from grader.steps.drawn import Part, WalkedLine
from grader.steps.step import Snapshot, Step, bare_snapshot

_ROLES = "pattern", "accent"
_MARGIN = 0.05  # in cells, for the outer wall
_SUKAKU = "The first pencil marks are clues: a cell that has some holds one of them."
_BASICS = "No digit repeats in a row, a column or a box. r4c7 is the cell in row 4, column 7."


class Scene(NamedTuple):
    position: Snapshot
    told: Record  # its words, and what to draw over the position


def board_data(puzzle: Puzzle) -> Record:
    """The clues as SVG. The scripts draw the digits, and number the rows and columns."""
    # A Sukaku's clues are its candidates, so they too are left to the scripts.
    unmarked, layout = evolve(puzzle, marks=None, marks_are_clues=False), puzzle.layout
    drawing = draw(unmarked, digits=False, numbers=True)
    keys = (*drawing.keys, *[Key(_SUKAKU)] * puzzle.marks_are_clues)
    left, top = ceil(drawing.left) - _MARGIN, ceil(drawing.top) - _MARGIN
    unnumbered = evolve(
        drawing,
        left=left,
        top=top,
        width=drawing.width + drawing.left - left,
        height=drawing.height + drawing.top - top,
        layers={
            name: own for name, own in drawing.layers.items() if name not in ("rows", "columns")
        },
    )
    return {
        "svg": svg(unnumbered),
        "cells": list(layout.names),
        "symbols": layout.symbols,
        "givens": {name: d for name, d in zip(layout.names, puzzle.givens, strict=True) if d},
        "notes": drawing.has_notes,
        "crowded": drawing.is_crowded,
        "rules": [
            [printable(key.statement), key.sample and svg(key.sample, "Sample", "sample")]
            for key in keys
        ],
    }


def position_data(position: Snapshot) -> Record:
    """Each cell's digit, or its list of candidates."""
    cells = zip(position.puzzle.layout.names, position.digits, position.candidates, strict=True)
    return {name: digit or list(candidates) for name, digit, candidates in cells}


def scene_data(scenes: Iterable[Scene]) -> list[Record]:
    """Each holds only the cells that differ from the scene before."""
    data: list[Record] = []
    shown: Record = {}
    for position, told in scenes:
        now = position_data(position)
        changes = {name: value for name, value in now.items() if shown.get(name) != value}
        data.append({"changes": changes} | _present(told))
        shown = now
    return data


def solve_scenes(explanation: Explanation) -> Iterator[Scene]:
    """The puzzle, its steps, and where they end or what is wrong with it."""
    if (last := explanation.position) is None:
        return
    puzzle, steps = last.puzzle, explanation.steps
    warnings = list(map(printable, explanation.warnings))
    yield _opening(explanation, last, warnings)
    yield from step_scenes(steps)
    trouble = {"paragraphs": [printable(wording.trouble(explanation))], "warnings": warnings}
    post = {"forum": list(map(printable, explanation.forum.splitlines()))}
    if explanation.error and explanation.grade is not None:
        yield Scene(last, {"heading": "Unfinished", **trouble, **post})
    elif steps:
        yield Scene(last, {"heading": "Solved", "paragraphs": ["Every cell is filled."], **post})
    tint = "wrong" if explanation.clash else "cells"
    for view in wording.improper_views(explanation, puzzle):
        yield Scene(view.position, {"heading": view.heading, tint: view.cells, **trouble})


def _opening(explanation: Explanation, last: Snapshot, warnings: list[str]) -> Scene:
    puzzle, steps, mistakes = last.puzzle, explanation.steps, explanation.mistakes
    start = bare_snapshot(puzzle, (steps[0].before if steps else last).digits)
    if mistakes:
        start = last
    elif puzzle.marks_are_clues:
        start = as_written(puzzle)
    is_played = mistakes or start.digits != puzzle.givens
    keys = wording.key_lines(steps)
    told = {
        "heading": "Your position" if is_played else "The puzzle",
        "warnings": warnings,
        "paragraphs": [printable(wording.summary(explanation))],
        "keys": keys and [wording.key_heading(keys), [(n, printable(keys[n])) for n in keys]],
        "rules": _BASICS,
        "wrong": [mistake.cell for mistake in mistakes],
        "asked": [(own.cell, own.digit) for own in mistakes if own.kind == "erased-mark"],
    }
    return Scene(start, told)


def step_scenes(steps: Sequence[Step]) -> Iterator[Scene]:
    """The first of a run of routine steps has the words that they are all folded under."""
    for run in wording.runs(steps):
        for number, step in enumerate(run.steps, run.first):
            fold = [run.numbers, run.singles] if step.is_routine and number == run.first else None
            yield Scene(step.before, _told(step) | {"number": number, "fold": fold})


def _told(step: Step) -> Record:
    return {
        "heading": step.strategy,
        "rating": step.rating,
        "trial": step.trial,
        "single": step.is_single,
        "routine": step.is_routine,
        "gist": wording.placed(step) if step.is_routine else step.actions,
        "paragraphs": [printable(step.reason)],
        "key": step.key,
        **_argument(step),
        "notation": printable(step.notation),
        "result": step.result,
        "lemmas": list(map(_part, step.lemmas)),
        "branches": list(map(_part, step.branches)),
        "placements": step.placements,
        "eliminations": step.eliminations,
        "pattern": step.pattern,
        "accent": step.accent,
        "cells": step.cells,
        "houses": list(dict.fromkeys(cell for house in step.houses for cell in house.cells)),
        "named": () if step.walk else _unmarked(step),  # each line of a walk has its own
        "shades": [
            (printable(meaning), [own.cell for own in step.shaded if own.role == role])
            for role, meaning in step.legend
            if role not in _ROLES
        ],
        "meanings": {role: printable(meaning) for role, meaning in step.legend if role in _ROLES},
        "links": step.links,
    }


def _unmarked(step: Step) -> list[str]:
    marked = {own.cell for own in (*step.placements, *step.eliminations)}
    marked |= {own.cell for own in step.shaded}
    return [cell for cell in step.named if cell not in marked]


def _part(part: Part) -> Record:
    told: Record = {"text": printable(part.text), **_argument(part)}
    for cell, digit, role in part.marks:
        told.setdefault(role, []).append((cell, digit))
    return _present(told | {"links": part.links, "cells": part.cells})


def _argument(told: Step | Part) -> Record:
    if told.walk:
        return {"walk": list(map(_line, told.walk))}
    return {"lines": list(map(printable, told.lines))}


def _line(line: WalkedLine) -> Record:
    told = line._asdict() | {"text": printable(line.text)}
    told["pattern"], told["accent"] = told.pop("true"), told.pop("false")
    return _present(told)


def _present(told: Record) -> Record:
    return {key: value for key, value in told.items() if value}
