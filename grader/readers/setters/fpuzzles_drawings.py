"""Drawings have no meaning in f-puzzles, but setters draw rules that it lacks with them."""

import re

from grader.readers.setters.fpuzzles_values import Object, as_list, as_object, as_text, is_off

DRAWINGS = ("line", "cage", "circle", "rectangle", "text")

_DRAWN_TWICE = ("renban", "whispers", "regionsumline")  # for programs that lack these keys
_NOTE = re.compile(r"(title|author|rules|solution|source|msg[a-z]*): ?", re.IGNORECASE)
_TRANSPARENT = re.compile(r"transparent|#[0-9a-f]{6}00|#[0-9a-f]{3}0", re.IGNORECASE)


def is_meaningful(key: str, puzzle: Object) -> bool:
    """Whether some drawing under this key may stand for a rule that is nowhere else."""
    drawings = [as_object(drawing) for drawing in as_list(puzzle.get(key))]
    if key == "line":
        rules = [as_object(rule) for name in _DRAWN_TWICE for rule in as_list(puzzle.get(name))]
        return not _paths(drawings) <= _paths(rules)
    if key == "cage":
        return not all(map(_is_note, drawings))
    return bool(drawings)


def _paths(objects: list[Object]) -> set[tuple[str, ...]]:
    paths = [path for each in objects for path in as_list(each.get("lines"))]
    named = [tuple(as_text(name).upper() for name in as_list(path)) for path in paths]
    return {min(path, path[::-1]) for path in named if path}


def _is_note(cage: Object) -> bool:
    """SudokuPad keeps its title and messages in cages that cannot be seen."""
    value, colour = cage.get("value"), cage.get("outlineC")
    unseen = is_off(cage.get("cells")) or (
        isinstance(colour, str) and _TRANSPARENT.fullmatch(colour)
    )
    return bool(unseen and isinstance(value, str) and _NOTE.match(value))
