"""From f-puzzles' JSON to a puzzle. A key that is not understood is refused, never dropped."""

from collections.abc import Iterator
from contextlib import contextmanager

from grader.base.bits import Digit, DigitSet, bitset
from grader.base.errors import InputError
from grader.base.words import listed, quoted
from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.readers.setters.fpuzzles_drawings import DRAWINGS, is_meaningful
from grader.readers.setters.fpuzzles_rules import CELL_MARKS, RULE_KEYS, read_rules
from grader.readers.setters.fpuzzles_values import (
    Object,
    as_flag,
    as_list,
    as_number,
    as_object,
    as_text,
    is_off,
)
from grader.rules.registry import gathered

_NOTES = (
    *("title", "author", "ruleset", "solution"),
    *("highlightConflicts", "disabledlogic", "truecandidatesoptions"),
)
_KEYS = {"size", "grid", *_NOTES, *RULE_KEYS, *DRAWINGS}
_CELL_KEYS = (
    *("value", "given", "givenPencilMarks", "region", "parity", "extreme"),
    *("centerPencilMarks", "cornerPencilMarks", "candidates"),
    *("c", "cArray", "highlight", "highlightArray"),
)


def read_puzzle(data: object) -> Puzzle:
    if not isinstance(data, dict) or "size" not in data or "grid" not in data:
        raise InputError("not an f-puzzles puzzle: it needs a 'size' and a 'grid'")
    _refuse_unsupported(data)
    with _within("size"):
        plain = shared_layout(as_number(data["size"]))
    cells = _cells(data["grid"], plain)
    with _within("the regions"):
        layout = _layout(cells, plain)
    givens, entries = _digits(cells, layout)
    clue_marks = _marks(cells, "givenPencilMarks", givens, layout)
    filled = tuple(map(max, givens, entries or givens))
    author = _label(data.get("author"))
    return Puzzle(
        layout,
        givens,
        gathered(_rules(data, cells, layout)),
        entries,
        marks=clue_marks or _marks(cells, "centerPencilMarks", filled, layout),
        marks_are_clues=clue_marks is not None,
        id=_label(data.get("title")),
        columns=(("author", author),) if author else (),
    )


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"in {place}: {error.cause}") from None


def _refuse_unsupported(data: Object) -> None:
    """Names all that stands in the way at once."""
    keys = [key for key, value in data.items() if key not in _KEYS and not is_off(value)]
    faults = [f"the rule {quoted(str(key))}" for key in keys[:5]]
    for key in DRAWINGS:
        with _within(repr(key)):
            faults += [f"the drawing {key!r}"] * is_meaningful(key, data)
    if faults:
        why = "" if keys else "; a drawing may stand for a rule that no key states"
        raise InputError(f"not supported: {listed(faults)}{why}")


def _cells(grid: object, layout: Layout) -> list[Object]:
    size = layout.size
    with _within("grid"):
        rows = [as_list(row) for row in as_list(grid)]
    if len(rows) != size or any(len(row) != size for row in rows):
        raise InputError(f"the grid does not have {size} rows of {size} cells, as its size says")
    cells = []
    for name, (row, column) in zip(layout.names, layout.positions, strict=True):
        with _within(name):
            cells.append(as_object(rows[row][column], _CELL_KEYS))
    return cells


def _layout(cells: list[Object], plain: Layout) -> Layout:
    """A cell states its region only where it differs from the usual box; null is no region."""
    stated = [cell.get("region", box) for cell, box in zip(cells, _boxes(plain.box), strict=True)]
    numbers: dict[int, int] = {}  # counted afresh, in reading order
    regions = tuple(
        None if region is None else numbers.setdefault(as_number(region), len(numbers))
        for region in stated
    )
    for box in (plain.box, plain.box[::-1]):
        if regions == _boxes(box):
            return shared_layout(plain.size, box)
    return Layout(plain.size, regions=regions)


def _boxes(box: tuple[int, int]) -> tuple[int, ...]:
    height, width = box
    span = range(height * width)
    return tuple(row // height * height + column // width for row in span for column in span)


def _digits(
    cells: list[Object], layout: Layout
) -> tuple[tuple[Digit, ...], tuple[Digit, ...] | None]:
    """The givens, and a player's entries. Values that fill the grid are its solution instead."""
    givens, entries = [], []
    for name, cell in zip(layout.names, cells, strict=True):
        with _within(name):
            value, is_given = cell.get("value"), as_flag(cell.get("given"))
            digit = 0 if is_off(value) or value == 0 else _digit(value, layout)
        givens.append(digit if is_given else 0)
        entries.append(0 if is_given else digit)
    in_play = any(entries) and not all(map(max, givens, entries))
    return tuple(givens), tuple(entries) if in_play else None


def _marks(
    cells: list[Object], key: str, filled: tuple[Digit, ...], layout: Layout
) -> tuple[DigitSet, ...] | None:
    if all(is_off(cell.get(key)) for cell in cells):
        return None
    marks = []
    for name, cell, digit in zip(layout.names, cells, filled, strict=True):
        with _within(name):
            noted = [_digit(mark, layout) for mark in as_list(cell.get(key))]
        marks.append(bitset([digit] if digit else noted or layout.digits))
    return tuple(marks)


def _digit(value: object, layout: Layout) -> Digit:
    if (digit := as_number(value)) not in layout.digits:
        raise InputError(f"{digit} is not a digit from 1 to {layout.size}")
    return digit


def _rules(data: Object, cells: list[Object], layout: Layout) -> Iterator[Rule]:
    for key in RULE_KEYS:
        with _within(repr(key)):
            yield from read_rules(key, data.get(key), layout)
    for cell, fields in enumerate(cells):
        for key in ("parity", "extreme"):  # where older files keep these rules
            if not is_off(fields.get(key)):
                with _within(layout.names[cell]):
                    if (mark := as_text(fields[key]).lower()) not in CELL_MARKS:
                        raise InputError(f"the {key} {quoted(mark)} is not supported")
                yield CELL_MARKS[mark](cell)


def _label(value: object) -> str | None:
    """Text that can be printed: JSON can spell half of an emoji."""
    return (
        value.encode("utf-8", "replace").decode().strip() or None
        if isinstance(value, str)
        else None
    )
