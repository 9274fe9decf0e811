"""What the page's script draws: one frame for the start, for each step, and for the end."""

from collections.abc import Iterator

from grader.output.wording import improper_views
from grader.reports.explaining import Explanation
from grader.steps.step import Snapshot, Step, bare_snapshot

Frame = dict[str, object]


def frames(explanation: Explanation) -> list[Frame]:
    """Each holds only the cells that differ from the frame before: a digit, or candidates."""
    told: list[Frame] = []
    shown: dict[str, object] = {}
    for position, marks in _scenes(explanation):
        names = position.puzzle.layout.names
        cells = zip(names, position.digits, position.candidates, strict=True)
        now = {name: digit or candidates for name, digit, candidates in cells}
        changes = {name: value for name, value in now.items() if shown.get(name) != value}
        told.append({"changes": changes} | {key: value for key, value in marks.items() if value})
        shown = dict(now)
    return told


def _scenes(explanation: Explanation) -> Iterator[tuple[Snapshot, Frame]]:
    if (last := explanation.position) is None:
        return
    yield bare_snapshot(last.puzzle), {}
    for step in explanation.steps:
        yield step.before, _marks(step)
    if explanation.steps:
        yield last, {}
    for view in improper_views(explanation, last.puzzle):
        yield view.position, {"cells": view.cells}


def _marks(step: Step) -> Frame:
    return {
        "placements": step.placements,
        "eliminations": step.eliminations,
        "pattern": step.pattern,
        "accent": step.accent,
        "cells": step.cells,
        "houses": list(dict.fromkeys(cell for house in step.houses for cell in house.cells)),
        "links": step.links,
    }
