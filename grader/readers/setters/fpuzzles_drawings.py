"""Drawings have no meaning in f-puzzles, but setters draw rules that it lacks with them."""

import re

from grader.readers.setters.fpuzzles_rules import CLUES
from grader.readers.setters.values import Object, as_list, as_object, as_text, is_off

DRAWINGS = ("line", "cage", "circle", "rectangle", "text")

_COPY_MARKS = ("fromConstraint", "isNewConstraint", "isLLConstraint")
_NOTE = re.compile(r"(title|author|rules|solution|source|msg[a-z]*): ?", re.IGNORECASE)
_TRANSPARENT = re.compile(r"transparent|#[0-9a-f]{6}00|#[0-9a-f]{3}0", re.IGNORECASE)


def is_meaningful(key: str, puzzle: Object) -> bool:
    """Whether some drawing under this key may stand for a rule that is nowhere else."""
    if not (drawings := [as_object(drawing) for drawing in as_list(puzzle.get(key))]):
        return False
    kinds = [[*map(as_object, as_list(puzzle.get(k)))] for k, form in CLUES.items() if form.colour]
    paths = set().union(*(_paths(rule) for rules in kinds for rule in rules))
    covered = [set().union(*map(_cells, rules)) for rules in kinds if rules]

    def is_harmless(drawing: Object) -> bool:
        if key == "line":
            return _paths(drawing) <= paths
        is_copy = any(map(drawing.get, _COPY_MARKS))
        return (key == "cage" and _is_note(drawing)) or (
            is_copy and any(_cells(drawing) <= cells for cells in covered)
        )

    return not all(map(is_harmless, drawings))


def notes(puzzle: Object) -> dict[str, str]:
    """SudokuPad keeps its title and messages in cages that cannot be seen."""
    values = [str(c["value"]) for c in map(as_object, as_list(puzzle.get("cage"))) if _is_note(c)]
    return {name.lower(): text.strip() for name, _, text in (v.partition(":") for v in values)}


def _paths(drawn: Object) -> set[tuple[str, ...]]:
    paths = as_list(drawn.get("lines"))
    named = [tuple(as_text(name).upper() for name in as_list(path)) for path in paths]
    return {min(path, path[::-1]) for path in named if path}


def _cells(drawn: Object) -> set[str]:
    names = [*as_list(drawn.get("cells")), drawn.get("cell") or ""]
    return {as_text(name).upper() for name in names if name}.union(*_paths(drawn))


def _is_note(cage: Object) -> bool:
    value, colour = cage.get("value"), cage.get("outlineC")
    unseen = is_off(cage.get("cells")) or (
        isinstance(colour, str) and _TRANSPARENT.fullmatch(colour)
    )
    return bool(unseen and isinstance(value, str) and _NOTE.match(value))
