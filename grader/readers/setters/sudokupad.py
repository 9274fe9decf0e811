"""SudokuPad's own format, `scl` or `ctc`. It is a picture, so a user must vouch for it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import counted, quoted
from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle, warned
from grader.puzzle.rule import Rule
from grader.readers.setters.common import Prose, label, layout_with, parsed, titled, within
from grader.readers.setters.fpuzzles_rules import FLAGS
from grader.readers.setters.values import (
    Object,
    as_digit,
    as_list,
    as_number,
    as_object,
    is_off,
    number_or,
)
from grader.rules.cages.killer import Cage
from grader.rules.registry import gathered

_DOUBT = "this link is in SudokuPad's own format, which holds the picture but not the rules"
_LONG_KEYS = {"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "t": "title"}
_WORDS = {"t": "true", "f": "false", "true": "true", "false": "false", "null": "null"}
_TOKEN = re.compile(
    r"""'(?P<text>(?:[^'\\]|\\.)*+)'|"(?:[^"\\]|\\.)*+"|(?P<word>[^][{}:,'"\s]++)(?P<key>\s*:)?"""
    r"|(?P<hole>(?<=[\[,])(?=,)|(?<=,)(?=\]))",
    re.DOTALL,
)
_RULE = re.compile(
    "anti|non|disjoint|diagonal|global|negative|norowcol"
)  # how the name of a switch starts
_NOTE = re.compile(r"([\w+-]+): ?(.*)", re.IGNORECASE | re.DOTALL)


def read_picture(text: str) -> Puzzle:
    """The size, givens and regions, the switches, and the cages that say that they are unique."""
    data = _fields(parsed(_TOKEN.sub(_as_json, text)))
    cages = [_fields(cage) for cage in as_list(data.get("cages"))]
    notes = [_NOTE.fullmatch(str(c.get("value"))) for c in cages if is_off(c.get("cells"))]
    about = {note[1].lower(): note[2] for note in notes if note} | _fields(
        data.get("metadata") or {}
    )
    prose = Prose(label(about.get("rules")))
    stated = {str(name): True for name in as_list(data.get("global"))} | data | about
    switches = [key.lower() for key, value in stated.items() if str(value).lower() == "true"]
    has_fog = any(key.startswith(("fog", "trigger")) and not is_off(stated[key]) for key in stated)
    if has_fog or any(cage.get("value") in ("FOW", "FOGLIGHT") for cage in cages):
        prose.refuse(["fog, which changes what a solver can see"])
    prose.refuse([f"the rule {quoted(k)}" for k in switches if k not in FLAGS and _RULE.match(k)])
    try:
        layout = _layout(data)
        values = [_fields(c).get("value") for row in as_list(data["cells"]) for c in as_list(row)]
        givens = tuple(0 if is_off(value) else as_digit(value, layout) for value in values)
        with within("'cages'"):
            rules = gathered([*_cages(cages, layout), *(FLAGS[k] for k in switches if k in FLAGS)])
    except InputError as error:
        raise InputError(prose.cause(f"{_DOUBT}; {error.cause}")) from None
    puzzle = titled(Puzzle(layout, givens, rules), *map(about.get, ("title", "author", "solution")))
    if loose := [cage for cage in cages if cage.get("cells") and cage.get("unique") is not True]:
        unread = f"{counted(len(loose), 'cage')} that may repeat digits"
        puzzle = warned(puzzle, f"No rule was read from {unread}.")
    return prose.beside(puzzle, _DOUBT)


def _as_json(token: re.Match[str]) -> str:
    """The format may be zipped: JSON with bare keys, single quotes, and empty objects left out."""
    if token["hole"] is not None:
        return "{}"
    if token["text"] is not None:
        return '"' + re.sub(r'\\.|"', _escaped, token["text"], flags=re.DOTALL) + '"'
    if not (word := token["word"]):
        return token[0]
    if token["key"]:
        return f"{json.dumps(word)}:"
    return word if re.fullmatch("[1-9][0-9]{0,5}|0", word) else _WORDS.get(word, json.dumps(word))


def _escaped(found: re.Match[str]) -> str:
    return {"\\'": "'", '"': '\\"'}.get(found[0], found[0])


def _fields(value: object) -> dict[str, Any]:
    return {_LONG_KEYS.get(key, key): own for key, own in as_object(value).items()}


def _layout(data: Object) -> Layout:
    rows = as_list(data.get("cells"))
    if any(len(as_list(row)) != len(rows) for row in rows):
        raise InputError("its grid is not square")
    plain = shared_layout(len(rows))
    labels: list[int | None] = [None] * len(plain.cells)
    with within("'regions'"):
        for number, region in enumerate(as_list(data.get("regions"))):
            for cell in _cells(region, plain):
                if labels[cell] is not None:
                    raise InputError(f"{plain.names[cell]} is in two regions")
                labels[cell] = number
        return layout_with(labels, plain.size)


def _cells(value: object, layout: Layout) -> list[Cell]:
    spots = [[as_number(n) + 1 for n in as_list(spot)] for spot in as_list(value)]
    return [layout.cell_named("r" + "c".join(map(str, spot))) for spot in spots]


def _cages(cages: list[dict[str, Any]], layout: Layout) -> Iterator[Rule]:
    for cage in cages:
        if cage.get("unique") is True and (cells := _cells(cage.get("cells"), layout)):
            total = cage.get("value") if is_off(cage.get("sum")) else cage["sum"]
            rule = Cage(cells, number_or(total, 0) or None)
            rule.check(layout)
            yield rule
