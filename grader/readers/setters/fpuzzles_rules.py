"""The keys of f-puzzles' JSON that are rules: one table, for reading them and for writing them."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, product
from math import dist
from typing import Any, NamedTuple

from attrs import astuple

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout, Position
from grader.puzzle.rule import Rule
from grader.puzzle.shapes import Point
from grader.readers.setters.common import Cells, clue
from grader.readers.setters.values import (
    Object,
    as_flag,
    as_list,
    as_number,
    as_object,
    as_text,
    is_off,
    line_from,
    number_or,
)
from grader.rules.geometry import towards
from grader.rules.outside.little_killers import DIRECTIONS, LittleKiller

FLAGS = {
    "diagonal+": clue("diagonal", True),
    "diagonal-": clue("diagonal", False),
    "antiking": clue("anti-king"),
    "antiknight": clue("anti-knight"),
    "disjointgroups": clue("disjoint"),
    "nonconsecutive": clue("non-consecutive"),
}
NEGATIVES = {"xv": clue("all-xv-given"), "ratio": clue("all-black-dots-given")}

_HEADINGS = {"UL": "up-left", "UR": "up-right", "DL": "down-left", "DR": "down-right"}
_LOOKS = ("outlineC", "fontC", "baseC", "width", "height", "size", "angle")


class Slot(NamedTuple):
    """One field of our rule. `read` gives a value for each rule, and so none if there is none."""

    name: str
    read: Callable[[Any, Layout], Iterable[Any]]
    write: Callable[[Any, Layout], object] = lambda value, _: None  # None is left out


class KeyForm(NamedTuple):
    """A list of clues. What `write` gives holds only if `read` makes the same rule of it."""

    key: str  # of our rule
    names: list[str]  # the keys of its objects
    read: Callable[[Object, Layout], Iterable[Rule]]
    write: Callable[[Any, Layout], Object]
    colour: str = ""  # of the drawing that repeats it, if only user scripts know it
    tag: str = ""


def _form(key: str, *fields: Slot, colour: str = "", tag: str = "") -> KeyForm:
    def read(stored: Object, layout: Layout) -> list[Rule]:
        values = [field.read(stored.get(field.name), layout) for field in fields]
        return [clue(key, *own) for own in product(*values)] if all(values) else []

    def write(rule: Any, layout: Layout) -> Object:
        own = {f.name: f.write(v, layout) for f, v in zip(fields, astuple(rule), strict=True)}
        return {name: value for name, value in own.items() if value is not None}

    return KeyForm(key, [field.name for field in fields], read, write, colour, tag)


def _cells(value: object, layout: Layout) -> Cells:
    return tuple(layout.cell_named(as_text(name)) for name in as_list(value))


def _names(cells: Cells, layout: Layout) -> list[str]:
    return [layout.names[cell].upper() for cell in cells]


def _paths(value: object, layout: Layout) -> list[Cells]:
    """A path of one cell, left by a stray click, says nothing."""
    return [path for own in as_list(value) if len(path := _cells(own, layout)) > 1]


def _open_paths(value: object, layout: Layout) -> list[Cells]:
    for path in _paths(value, layout):
        if path[0] == path[-1]:
            loop = f"the loop at {layout.names[path[0]]}"
            raise InputError(f"the format does not say whether {loop} is cut there; use YAML")
    return _paths(value, layout)


def _outside(value: object) -> Position:
    if not (match := re.fullmatch(r"R([0-9]{1,2})C([0-9]{1,2})", as_text(value), re.IGNORECASE)):
        raise InputError(f"{quoted(str(value))} is not a cell's name, such as R0C4")
    return int(match[1]) - 1, int(match[2]) - 1


def _at(point: Point) -> str:
    return f"R{round(point[0]) + 1}C{round(point[1]) + 1}"


def _value(usual: int) -> Slot:
    return Slot(
        "value", lambda v, _: [number_or(v, usual)], lambda n, _: None if n == usual else str(n)
    )


_CELL = Slot("cell", lambda v, at: _cells([v], at), lambda cell, at: at.names[cell].upper())
_EACH = Slot("cells", _cells, lambda cell, at: _names((cell,), at))
_CELLS = Slot("cells", lambda v, at: [_cells(v, at)], _names)
_SEVERAL = Slot("cells", lambda v, at: [own for own in [_cells(v, at)] if len(own) != 1], _names)
_LINES = Slot("lines", _paths, lambda path, at: [_names(path, at)])
_VIEW = Slot(
    "cell",
    lambda v, at: (line_from(_outside(own), at) for own in [v]),
    lambda cells, at: _at(towards(at.positions[cells[0]], at.positions[cells[1]], -1)),
)
_ACROSS = _VIEW._replace(read=lambda v, at: (tuple(sorted(own)) for own in _VIEW.read(v, at)))
_NUMBER = Slot("value", lambda v, _: [] if is_off(v) else [as_number(v)], lambda n, _: str(n))
_SUM = Slot("value", lambda v, _: [number_or(v, 0) or None], lambda n, _: n and str(n))
_GAP = _NUMBER._replace(read=lambda v, at: [number_or(v, (at.size + 1) // 2)])
_LETTER = _NUMBER._replace(read=lambda v, _: [] if is_off(v) else [as_text(v).upper()])
_DIGITS = Slot(
    "values", lambda v, _: [[*map(as_number, v)]] if as_list(v) else [], lambda own, _: [*own]
)


def _read_diagonal(stored: Object, layout: Layout) -> Iterator[Rule]:
    if is_off(stored.get("value")):
        return
    if not (way := _HEADINGS.get(heading := as_text(stored.get("direction")))):
        raise InputError(f"expected UL, UR, DL or DR, found {quoted(heading)}")
    (row, column), (down, right) = _outside(stored.get("cell")), DIRECTIONS[way]
    rule = LittleKiller.entering(
        (row + down, column + right), way, as_number(stored["value"]), layout
    )
    if (cells := _cells(stored.get("cells"), layout)) and sorted(cells) != sorted(rule.cells):
        raise InputError(f"the cells listed for {stored['cell']} are not those that it points at")
    yield rule


def _write_diagonal(rule: LittleKiller, layout: Layout) -> Object:
    (row, column), (down, right) = layout.positions[rule.cells[0]], DIRECTIONS[rule.direction]
    heading = next(key for key, way in _HEADINGS.items() if way == rule.direction)
    place = {"cell": _at((row - down, column - right)), "direction": heading}
    return {**place, "cells": _names(rule.cells, layout), "value": str(rule.total)}


def _read_arrow(stored: Object, layout: Layout) -> Iterator[Rule]:
    circle = _cells(stored.get("cells"), layout)
    for start, *shaft in _paths(stored.get("lines"), layout):
        if start not in circle:
            raise InputError(f"the line from {layout.names[start]} does not start on its circle")
        for (row, column), after in pairwise(layout.positions[cell] for cell in circle):
            if after[0] < row or after[1] < column:
                pill = f"the pill at {layout.names[circle[0]]}"
                raise InputError(f"{pill} is stored backwards, so its number is in doubt")
        yield clue("arrows", (*circle, *shaft), len(circle))


def _write_arrow(rule: Any, layout: Layout) -> Object:
    places = layout.positions
    start = min(rule.circle, key=lambda cell: dist(places[cell], places[rule.shaft[0]]))
    return {"cells": _names(rule.circle, layout), "lines": [_names((start, *rule.shaft), layout)]}


CLUES = {
    "extraregion": _form("extra-regions", _SEVERAL),
    "killercage": _form("cages", _CELLS, _SUM),
    "littlekillersum": KeyForm(
        "little-killers", ["cell", "direction", "cells", "value"], _read_diagonal, _write_diagonal
    ),
    "sandwichsum": _form("sandwiches", _ACROSS, _NUMBER),
    "arrow": KeyForm("arrows", ["cells", "lines"], _read_arrow, _write_arrow),
    "thermometer": _form("thermometers", _LINES),
    "palindrome": _form("palindromes", _LINES),
    "betweenline": _form("between-lines", _LINES),
    "difference": _form("white-dots", _CELLS, _value(1)),
    "ratio": _form("black-dots", _CELLS, _value(2)),
    "xv": _form("xv", _CELLS, _LETTER),
    "quadruple": _form("quadruples", _CELLS, _DIGITS),
    "clone": _form("clones", _CELLS, _CELLS._replace(name="cloneCells")),
    **{key: _form(key, _CELL) for key in ("odd", "even", "minimum", "maximum")},
    "skyscraper": _form("skyscrapers", _VIEW, _NUMBER, colour="#808080"),
    "xsum": _form("x-sums", _VIEW, _NUMBER, colour="#808080"),
    "rowindexer": _form("row-indexers", _EACH, colour="#3070D0", tag="R"),
    "columnindexer": _form("column-indexers", _EACH, colour="#D06030", tag="C"),
    "boxindexer": _form("box-indexers", _EACH, colour="#30A050", tag="B"),
    "renban": _form("renbans", _LINES, colour="#C58AE0"),
    "whispers": _form("whispers", _LINES, _GAP, colour="#7FD67F", tag="{0.gap}"),
    "regionsumline": _form("region-sum-lines", _LINES._replace(read=_open_paths), colour="#6FB7F0"),
    "zipperline": _form("zippers", _LINES, colour="#D9B3FF", tag="Z"),
    "doublearrow": _form("double-arrows", _LINES, colour="#A070C0", tag="+"),
    "entropicline": _form("entropic-lines", _LINES, colour="#FFB870", tag="E"),
    "slowthermometer": _form("slow-thermometers", _LINES, colour="#8FA8E8"),
    "nabner": _form("nabners", _LINES, colour="#E0C040", tag="N"),
    "modularline": _form(
        "modular-lines", _LINES, Slot("", lambda *_: [3]), colour="#4FC3C3", tag="M3"
    ),
    "lockout": _form(
        "lockout-lines",
        _LINES,
        Slot("", lambda _, at: [at.size // 2]),
        colour="#5080D0",
        tag="L{0.value}",
    ),
}
RULE_KEYS = (*FLAGS, "negative", *CLUES)


def read_rules(key: str, value: object, layout: Layout) -> Iterator[Rule]:
    """The rules under one of RULE_KEYS."""
    if key in FLAGS:
        yield from [FLAGS[key]] * as_flag(value)
    elif key == "negative":
        for name in map(as_text, as_list(value)):
            if name not in NEGATIVES:
                raise InputError(f"the negative constraint {quoted(name)} is not supported")
            yield NEGATIVES[name]
    else:
        for stored in as_list(value):
            for rule in CLUES[key].read(as_object(stored, [*CLUES[key].names, *_LOOKS]), layout):
                rule.check(layout)
                yield rule
