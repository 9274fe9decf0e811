"""From f-puzzles' JSON to a puzzle. A key that is not understood is refused, never dropped."""

from collections.abc import Iterator

from attrs import evolve

from grader.base.bits import Digit, DigitSet, bitset
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.readers.setters.common import (
    Prose,
    boxes,
    clue,
    drawings_doubt,
    label,
    layout_with,
    titled,
    within,
)
from grader.readers.setters.fpuzzles_drawings import DRAWINGS, is_meaningful, notes
from grader.readers.setters.fpuzzles_rules import RULE_KEYS, read_rules
from grader.readers.setters.values import (
    Object,
    as_digit,
    as_flag,
    as_list,
    as_number,
    as_object,
    as_text,
    is_off,
)
from grader.readers.text.marks import with_marks, with_notes
from grader.rules.registry import gathered

_NOTES = (
    *("title", "author", "ruleset", "solution", "successMessage", "metadata"),
    *("highlightConflicts", "disabledlogic", "truecandidatesoptions"),
)
_METADATA = ("source", "title", "author", "rules", "solution", "msgcorrect", "msgincorrect")
_KEYS = {"size", "grid", *_NOTES, *RULE_KEYS, *DRAWINGS}
_CELL_MARKS = ("odd", "even", "minimum", "maximum")
_PENCILS = ("givenPencilMarks", "centerPencilMarks", "cornerPencilMarks")
_CELL_KEYS = (
    *("value", "given", "region", "parity", "extreme", "candidates", *_PENCILS),
    *("c", "cArray", "highlight", "highlightArray"),
)


def read_json(data: object) -> Puzzle:
    """The puzzle in f-puzzles' JSON, once parsed. Raises InputError."""
    if not isinstance(data, dict) or "size" not in data or "grid" not in data:
        raise InputError("not an f-puzzles puzzle: it needs a 'size' and a 'grid'")
    drawings = list(_drawings(data))
    with within("metadata"):
        about = notes(data) | as_object(data.get("metadata") or {}, _METADATA)
    prose = Prose(label(data.get("ruleset")) or label(about.get("rules")))
    if keys := [key for key, value in data.items() if key not in _KEYS and not is_off(value)]:
        prose.refuse([*(f"the rule {quoted(str(key))}" for key in keys), *drawings])
    with within("size"):
        plain = shared_layout(as_number(data["size"]))
    cells = _cells(data["grid"], plain)
    with within("the regions"):
        layout = _layout(cells, plain)
    givens, entries = _digits(cells, layout)
    given, centre, corner = (_pencilled(cells, key, layout) for key in _PENCILS)
    puzzle = Puzzle(layout, givens, gathered(_rules(data, cells, layout)), entries)
    if clues := with_marks(Puzzle(layout, givens), given).marks:
        puzzle = evolve(puzzle, marks=clues, marks_are_clues=True)
    puzzle = with_notes(puzzle if clues else with_marks(puzzle, centre), corner)
    grids = data.get("solution"), about.get("solution"), [cell.get("value") for cell in cells]
    puzzle = titled(puzzle, data.get("title"), data.get("author"), *grids)
    return prose.beside(puzzle, drawings_doubt(drawings))


def _drawings(data: Object) -> Iterator[str]:
    for key in DRAWINGS:
        with within(repr(key)):
            yield from [f"the drawing {key!r}"] * is_meaningful(key, data)


def _cells(grid: object, layout: Layout) -> list[Object]:
    size = layout.size
    with within("grid"):
        rows = [as_list(row) for row in as_list(grid)]
    if len(rows) != size or any(len(row) != size for row in rows):
        raise InputError(f"the grid does not have {size} rows of {size} cells, as its size says")
    cells = []
    for name, (row, column) in zip(layout.names, layout.positions, strict=True):
        with within(name):
            cells.append(as_object(rows[row][column], _CELL_KEYS))
    return cells


def _layout(cells: list[Object], plain: Layout) -> Layout:
    """A cell states its region only where it differs from the usual box; null is no region."""
    stated = [cell.get("region", box) for cell, box in zip(cells, boxes(plain.box), strict=True)]
    return layout_with([None if own is None else as_number(own) for own in stated], plain.size)


def _digits(
    cells: list[Object], layout: Layout
) -> tuple[tuple[Digit, ...], tuple[Digit, ...] | None]:
    """The givens, and a player's entries. Values that fill the grid are its solution instead."""
    givens, entries = [], []
    for name, cell in zip(layout.names, cells, strict=True):
        with within(name):
            value, is_given = cell.get("value"), as_flag(cell.get("given"))
            digit = 0 if is_off(value) or value == 0 else as_digit(value, layout)
        givens.append(digit if is_given else 0)
        entries.append(0 if is_given else digit)
    in_play = any(entries) and not all(map(max, givens, entries))
    return tuple(givens), tuple(entries) if in_play else None


def _pencilled(cells: list[Object], key: str, layout: Layout) -> list[DigitSet]:
    marks = []
    for name, cell in zip(layout.names, cells, strict=True):
        with within(name):
            marks.append(bitset(as_digit(mark, layout) for mark in as_list(cell.get(key))))
    return marks


def _rules(data: Object, cells: list[Object], layout: Layout) -> Iterator[Rule]:
    for key in RULE_KEYS:
        with within(repr(key)):
            yield from read_rules(key, data.get(key), layout)
    for cell, fields in enumerate(cells):
        for key in ("parity", "extreme"):  # where older files keep these rules
            if not is_off(fields.get(key)):
                with within(layout.names[cell]):
                    if (mark := as_text(fields[key]).lower()) not in _CELL_MARKS:
                        raise InputError(f"the {key} {quoted(mark)} is not supported")
                yield clue(mark, cell)
