"""Writes f-puzzles' payload, which SudokuPad opens too. A newer rule is repeated as a drawing."""

import json
from collections.abc import Iterator
from typing import Any

from grader.base.bits import bitset, each
from grader.base.errors import InputError
from grader.puzzle.layout import Layout, default_box
from grader.puzzle.puzzle import Puzzle
from grader.readers.setters.common import boxes, clue, statements
from grader.readers.setters.fpuzzles_grid import read_json
from grader.readers.setters.fpuzzles_rules import CLUES, FLAGS, NEGATIVES
from grader.readers.setters.lz import packed
from grader.rules.clue import Clue

Object = dict[str, Any]
Keyed = tuple[str, Object]  # a clue or a drawing, after the key of its list

_ENDS = {"slowthermometer": [0], "doublearrow": [0, -1], "lockout": [0, -1]}  # those with a plate


def payload(puzzle: Puzzle) -> str:
    layout = puzzle.layout
    data: Object = {"size": layout.size, "grid": _grid(puzzle)}
    labels = {"title": puzzle.id, "author": dict(puzzle.columns).get("author")}
    data |= {key: text for key, text in labels.items() if text}
    data |= {key: True for key, rule in FLAGS.items() if rule in puzzle.rules}
    if negatives := [key for key, rule in NEGATIVES.items() if rule in puzzle.rules]:
        data["negative"] = negatives
    for rule in puzzle.rules:
        if rule not in (*FLAGS.values(), *NEGATIVES.values()):
            for key, stored in _clues(rule, layout):
                data.setdefault(key, []).append(stored)
    data["ruleset"] = statements(read_json(json.loads(json.dumps(data))))  # as they are drawn there
    return packed(json.dumps(data, separators=(",", ":")))


def _grid(puzzle: Puzzle) -> list[list[Object]]:
    layout, cells = puzzle.layout, []
    regions = layout.regions or boxes(layout.box)
    for cell, usual in enumerate(boxes(default_box(layout.size))):
        own: Object = {} if regions[cell] == usual else {"region": regions[cell]}
        if given := puzzle.givens[cell]:
            own |= {"value": given, "given": True}
        elif puzzle.entries and puzzle.entries[cell]:
            own["value"] = puzzle.entries[cell]
        elif puzzle.marks and puzzle.marks[cell] != bitset(layout.digits):
            # SudokuPad shows only the first.
            keys = ["centerPencilMarks", "givenPencilMarks"][: 1 + puzzle.marks_are_clues]
            own |= dict.fromkeys(keys, each(puzzle.marks[cell]))
        if puzzle.notes and puzzle.notes[cell]:
            own["cornerPencilMarks"] = each(puzzle.notes[cell])
        cells.append(own)
    return [cells[start : start + layout.size] for start in layout.cells[:: layout.size]]


def _clues(rule: Any, layout: Layout) -> list[Keyed]:
    if rule.key == "windoku":
        windows = (clue("extra-regions", window.cells) for window in rule.clauses(layout))
        return [keyed for window in windows for keyed in _clues(window, layout)]
    if rule.key == "greater-than":
        rule = clue("thermometers", (rule.smaller, rule.larger))
    if rule.key == "extra-regions" and len(rule.cells) < layout.size:
        rule = clue("cages", rule.cells)  # SudokuPad would give it the sum of a whole region
    for key, form in CLUES.items():
        if form.key == rule.key and [*form.read(own := form.write(rule, layout), layout)] == [rule]:
            return [(key, own), *_drawings(key, own, form.colour, form.tag.format(rule))]
    which = f" ({rule.text(layout):.60})" if isinstance(rule, Clue) else ""
    raise InputError(f"it has no key for the rule {rule.key!r}{which}")


def _drawings(key: str, stored: Object, colour: str, tag: str) -> Iterator[Keyed]:
    """What shows a rule in a program that does not know its key."""
    look = {"fromConstraint": key, "outlineC": colour, "fontC": "#000000"}
    plate = look | {"baseC": "#FFFFFF", "width": 0.8, "height": 0.8}
    shape = "rectangle" if key in ("skyscraper", "lockout") else "circle"
    if colour and "cell" in stored:
        yield shape, plate | {"cells": [stored["cell"]], "value": stored["value"]}
    elif colour and "cells" in stored:
        yield "cage", look | {"cells": stored["cells"], "value": tag}
    elif colour:
        (path,), ends = stored["lines"], _ENDS.get(key, [])
        yield "line", look | {"lines": [path], "width": 0.1 if len(ends) == 2 else 0.25}
        yield from ((shape, plate | {"cells": [path[end]]}) for end in ends)
        if tag:
            yield "text", look | {"cells": path[:2], "value": tag, "size": 0.4}
