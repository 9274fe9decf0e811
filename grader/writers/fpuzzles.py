"""Writes f-puzzles' payload, which SudokuPad opens too. A newer rule is repeated as a drawing."""

import json
from collections.abc import Iterable, Iterator
from math import dist
from typing import Any

from grader.base.bits import Cell, bitset, each
from grader.base.errors import InputError
from grader.puzzle.layout import Layout, default_box
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.puzzle.shapes import Point
from grader.readers.setters.common import boxes, statements
from grader.readers.setters.fpuzzles_grid import read_json
from grader.readers.setters.fpuzzles_rules import (
    CELL_MARKS,
    FLAGS,
    HEADINGS,
    INDEXERS,
    LINES,
    NEGATIVES,
)
from grader.readers.setters.lz import packed
from grader.rules.cages.killer import Cage
from grader.rules.cages.regions import Clone, ExtraRegion
from grader.rules.cells.marks import CellClue
from grader.rules.clue import Clue
from grader.rules.dots.dots import XV, BlackDot, WhiteDot
from grader.rules.dots.quadruples import Quadruple
from grader.rules.dots.signs import GreaterThan
from grader.rules.geometry import towards
from grader.rules.lines.arrows import Arrow
from grader.rules.lines.between import LockoutLine
from grader.rules.lines.groups import ModularLine
from grader.rules.lines.sums import RegionSumLine
from grader.rules.lines.whispers import Whisper
from grader.rules.outside.little_killers import DIRECTIONS, LittleKiller
from grader.rules.outside.sandwiches import SandwichSum
from grader.rules.outside.views import Skyscraper, XSum
from grader.rules.whole_grid.houses import Windoku

Object = dict[str, Any]
Keyed = tuple[str, Object]  # a clue or a drawing, after the key of its list

_KEYS: dict[object, str] = {own: key for key, own in (LINES | INDEXERS | CELL_MARKS).items()}
_KEYS |= {RegionSumLine: "regionsumline", Skyscraper: "skyscraper", XSum: "xsum"}
# The rules that only user scripts know, with the colours of the drawings that stand for them.
_COLOURS = {
    "renban": "#C58AE0",
    "whispers": "#7FD67F",
    "regionsumline": "#6FB7F0",
    "zipperline": "#D9B3FF",
    "doublearrow": "#A070C0",
    "modularline": "#4FC3C3",
    "entropicline": "#FFB870",
    "slowthermometer": "#8FA8E8",
    "nabner": "#E0C040",
    "lockout": "#5080D0",
    "rowindexer": "#3070D0",
    "columnindexer": "#D06030",
    "boxindexer": "#30A050",
}
_TAGS = {
    "zipperline": "Z",
    "doublearrow": "+",
    "modularline": "M3",
    "entropicline": "E",
    "nabner": "N",
}
_ENDS = {
    "slowthermometer": ("circle", [0]),
    "doublearrow": ("circle", [0, -1]),
    "lockout": ("rectangle", [0, -1]),
}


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
            for key, clue in _clues(rule, layout):
                for name, own in (key, clue), *_drawings(key, clue, layout):
                    data.setdefault(name, []).append(own)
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
        cells.append(own)
    return [cells[start : start + layout.size] for start in layout.cells[:: layout.size]]


def _at(point: Point) -> str:
    return f"R{round(point[0]) + 1}C{round(point[1]) + 1}"


def _names(cells: Iterable[Cell], layout: Layout) -> list[str]:
    return [layout.names[cell].upper() for cell in cells]


def _clues(rule: Rule, layout: Layout) -> list[Keyed]:
    match rule:
        case Windoku():
            return [
                ("extraregion", {"cells": _names(w.cells, layout)}) for w in rule.clauses(layout)
            ]
        case GreaterThan():
            return [("thermometer", {"lines": [_names([rule.smaller, rule.larger], layout)]})]
        case CellClue():
            key, names = _KEYS[type(rule)], _names([rule.cell], layout)
            return [(key, {"cells": names} if key in INDEXERS else {"cell": names[0]})]
        case Clue() if (
            keyed := _outside(rule, layout) or _area(rule, layout) or _line(rule, layout)
        ):
            return [keyed]
    which = f" ({rule.text(layout):.60})" if isinstance(rule, Clue) else ""
    raise InputError(f"it has no key for the rule {rule.key!r}{which}")


def _outside(rule: Clue, layout: Layout) -> Keyed | None:
    (row, column), *onward = points = rule.points(layout)
    match rule:
        case LittleKiller():
            down, right = DIRECTIONS[rule.direction]
            heading = next(key for key, way in HEADINGS.items() if way == rule.direction)
            clue = {"cell": _at((row - down, column - right)), "direction": heading}
            return "littlekillersum", clue | {
                "cells": list(map(_at, points)),
                "value": str(rule.total),
            }
        case SandwichSum(total=value) | Skyscraper(value=value) | XSum(value=value):
            spot = _at(towards((row, column), onward[0], -1))
            return _KEYS.get(type(rule), "sandwichsum"), {"cell": spot, "value": str(value)}
    return None


def _area(rule: Clue, layout: Layout) -> Keyed | None:
    cells: Object = {"cells": _names(rule.cells, layout)}

    def valued(value: object, usual: object = None) -> Object:
        return cells if value == usual else cells | {"value": str(value)}

    match rule:
        case ExtraRegion():
            return "extraregion", cells
        case Cage():
            return "killercage", valued(rule.total)
        case WhiteDot():
            return "difference", valued(rule.difference, 1)
        case BlackDot():
            return "ratio", valued(rule.ratio, 2)
        case XV():
            return "xv", valued(rule.letter)
        case Quadruple():
            return "quadruple", cells | {"values": rule.digits}
        case Clone():
            return "clone", cells | {"cloneCells": _names(rule.copy, layout)}
    return None


def _line(rule: Clue, layout: Layout) -> Keyed | None:
    lines: Object = {"lines": [_names(rule.cells, layout)]}
    match rule:
        case Arrow():
            places = layout.positions
            start = min(rule.circle, key=lambda cell: dist(places[cell], places[rule.shaft[0]]))
            shaft = _names([start, *rule.shaft], layout)
            return "arrow", {"cells": _names(rule.circle, layout), "lines": [shaft]}
        case Whisper():
            return "whispers", lines | {"value": str(rule.gap)}
        case ModularLine(value=3):
            return "modularline", lines
        case LockoutLine() if rule.value == LockoutLine.usual(layout):
            return "lockout", lines
    return (_KEYS[type(rule)], lines) if type(rule) in _KEYS else None


def _drawings(key: str, clue: Object, layout: Layout) -> Iterator[Keyed]:
    """What shows a rule in a program that does not know its key."""
    colour = _COLOURS.get(key, "#808080")
    look = {"fromConstraint": key, "outlineC": colour, "fontC": "#000000"}
    plate = look | {"baseC": "#FFFFFF", "width": 0.8, "height": 0.8}
    if key in ("skyscraper", "xsum"):
        shape = "circle" if key == "xsum" else "rectangle"
        yield shape, plate | {"cells": [clue["cell"]], "value": clue["value"]}
    elif key in INDEXERS:
        yield "cage", look | {"cells": clue["cells"], "value": key[0].upper()}
    elif key in _COLOURS:
        (path,), (shape, ends) = clue["lines"], _ENDS.get(key, ("", []))
        yield "line", look | {"lines": [path], "width": 0.1 if len(ends) == 2 else 0.25}
        yield from ((shape, plate | {"cells": [path[end]]}) for end in ends)
        if tag := f"L{layout.size // 2}" if key == "lockout" else _TAGS.get(key):
            yield "text", look | {"cells": path[:2], "value": tag, "size": 0.4}
