"""The objects of setters' JSON, read with suspicion: any value may be of any type."""

import json
import re
from collections.abc import Collection

from grader.base.bits import Cell, Digit
from grader.base.errors import InputError
from grader.base.words import listed, quoted
from grader.puzzle.layout import Layout, Position
from grader.rules.geometry import block

Object = dict[str, object]

_NUMBER = re.compile(r"\s*[0-9]{1,6}\s*")


def is_off(value: object) -> bool:
    """Whether a value says nothing. The number 0 does say something."""
    return value is None or value is False or value in ("", [], {})


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, str):
        return quoted(value)
    return json.dumps(value)[:20] if isinstance(value, bool | float | None) else "a number"


def as_object(value: object, known: Collection[str] | None = None) -> Object:
    """An object. Any key with content that is not known is refused, as it may be a rule."""
    if not isinstance(value, dict):
        raise InputError(f"expected an object, found {shown(value)}")
    if known is not None:
        strange = [quoted(str(k)) for k in value if k not in known and not is_off(value[k])]
        if strange:
            raise InputError(f"{listed(strange[:5])} may be a rule that is not supported")
    return value


def as_list(value: object) -> list[object]:
    if is_off(value):
        return []
    if not isinstance(value, list):
        raise InputError(f"expected a list, found {shown(value)}")
    return value


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"expected text, found {shown(value)}")
    return value


def as_flag(value: object) -> bool:
    if value is not True and not is_off(value):
        raise InputError(f"expected true or false, found {shown(value)}")
    return value is True


def as_number(value: object) -> int:
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        return int(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InputError(f"expected a whole number, found {shown(value)}")
    if not 0 <= value < 1_000_000 or value != int(value):
        raise InputError("expected a whole number from 0 to 999,999")
    return int(value)


def number_or(value: object, usual: int) -> int:
    return usual if is_off(value) else as_number(value)


def as_digit(value: object, layout: Layout) -> Digit:
    if (digit := as_number(value)) not in layout.digits:
        raise InputError(f"{digit} is not a digit from 1 to {layout.size}")
    return digit


def line_from(outside: Position, layout: Layout) -> tuple[Cell, ...]:
    """The cells that a clue just outside the grid looks at, the nearest first."""
    (row, column), size = outside, layout.size
    if row in (-1, size) and column in range(size):
        cells = block(layout, (0, column), size, 1)
    elif column in (-1, size) and row in range(size):
        cells = block(layout, (row, 0), 1, size)
    else:
        raise InputError(f"R{row + 1}C{column + 1} is not at the end of a row or a column")
    return cells if -1 in outside else cells[::-1]
