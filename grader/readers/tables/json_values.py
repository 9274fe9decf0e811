"""Finds the puzzles in nested data, however they are grouped or keyed.

A *grid* is a value that spells one puzzle. Whatever lies beside a grid, or beside a group of
them, becomes their columns.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from math import isfinite, isqrt
from typing import Any

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Puzzle, Unreadable
from grader.readers.apps.ipuz import read_ipuz
from grader.readers.layers import ENTRIES_NAMES, GIVENS, PLACE_KEYS
from grader.readers.limits import MAX_COLUMNS, check_nesting
from grader.readers.parts import Part
from grader.readers.tables.records import (
    ID_NAMES,
    PUZZLE_NAMES,
    RULES_NAMES,
    SOLUTION_NAMES,
    WHOLE_PUZZLE_NAMES,
    plain_name,
    shared_schema,
)
from grader.readers.text.cells import located
from grader.readers.text.fields import holds_puzzle, read_field, refuse_triples
from grader.readers.text.grids import read_grid
from grader.readers.text.maps import areas_in
from grader.readers.text.rows import Row, plain_cell, read_row

Labels = dict[str, Any]

_NAMES = (*PUZZLE_NAMES, *WHOLE_PUZZLE_NAMES)
_DIGIT_KEYS = ("value", "val", "digit", "number", "num", "v", "currentValue", "current_value")
_CELL_KEYS = (*_DIGIT_KEYS, *(key[0].upper() + key[1:] for key in _DIGIT_KEYS))
_MOST_LAYERS = 30
_BOXES = re.compile("box(?:es)?|blocks|sub ?grids").fullmatch


def read_value(value: Any, source: str, line: int, shared: Labels | None = None) -> Iterator[Part]:
    """`shared` holds the labels of the groups that the value lies in."""
    shared = shared or {}
    try:
        if isinstance(value, dict):
            yield from _read_object(value, source, line, shared)
        elif isinstance(value, list) and not _is_grid(value) and _has_puzzles(value):
            for item in value:
                yield from read_value(item, source, line, shared)
        else:
            yield from _read_record(shared | {"puzzle": value}, "puzzle", source, line)
    except InputError as error:
        yield Unreadable(error.cause, source, line)


def _read_object(record: Labels, source: str, line: int, shared: Labels) -> Iterator[Part]:
    if isinstance(data := record.get("definition", ""), dict | None) and "puzzle" in record:
        record = {key: value for key, value in record.items() if key != "definition"}
        if data and not record.keys() & {"columns", "yaml", "rules"}:  # ours say it there too
            record["yaml"] = data
    if isinstance(cells := record.get("puzzle"), str) and len(cells) == 81:  # the usual
        return _read_record(shared | record, "puzzle", source, line)
    if (puzzle := _in_another_format(record)) is not None:
        return iter([located(puzzle, source, line, None, tuple(_texts(shared).items()))])
    if (rows := _under_header(record)) is not None:
        return read_value(rows, source, line, shared)
    if not (keys := puzzle_keys(record)):
        record = {key: _unwrapped(value) for key, value in record.items()}
        keys = puzzle_keys(record) or _last_resort(record)
    if not keys:
        raise InputError("the object has no key that holds a puzzle, such as 'puzzle'")
    if len(keys) == 1 and (_is_grid(record[keys[0]]) or not _has_puzzles(record[keys[0]])):
        return _read_record(shared | record, keys[0], source, line)
    return _read_groups(record, keys, source, line, shared)


def _unwrapped(value: Any) -> Any:
    """A browser stores a saved game as a string of JSON, and a row may be an object."""
    if isinstance(value, list) and all(isinstance(row, dict) for row in value):
        rows = [own for row in value for own in row.values() if isinstance(own, list)]
        return rows if len(rows) == len(value) and _is_grid(rows) else value
    if isinstance(value, str) and value.startswith('{"'):
        check_nesting(value)
        with suppress(ValueError):
            return json.loads(value)
    return value


def _last_resort(record: Labels) -> list[str]:
    """A game's whole `state`, or a solution beside a mask of its givens."""
    is_masked = any(GIVENS.search(key) and _is_mask(own) for key, own in record.items())
    names = ("state", *SOLUTION_NAMES * is_masked)
    return [key for key in record if plain_name(key) in names and _has_puzzles(record[key])][:1]


def _in_another_format(record: Labels) -> Puzzle | None:
    if "ipuz.org" in as_text(record.get("kind")) + as_text(record.get("version")):
        return read_ipuz(record)
    inner = record.get("puzzle", record.get("sudoku"))
    if "formatVersion" in record and isinstance(inner, dict) and "constraints" in inner:
        from grader.readers.setters import sudokumaker

        return sudokumaker.read_json(record)
    grid = record.get("grid")
    if "size" in record and _is_rows(grid) and any(isinstance(c, dict) for c in record["grid"][0]):
        from grader.readers.setters.fpuzzles_grid import read_json

        return read_json(record)
    return None


def _under_header(record: Labels) -> list[Labels] | None:
    """The rows of a table that lists its columns' names once, as pandas can."""
    names, rows = record.get("columns"), record.get("data")
    if not (isinstance(names, list) and _is_rows(rows) and record.keys() <= _TABLE_KEYS):
        return None
    if any(len(row) != len(names) for row in record["data"]):
        return None
    return [dict(zip(map(as_text, names), row, strict=True)) for row in record["data"]]


_TABLE_KEYS = {"columns", "index", "data"}


def puzzle_keys(record: Labels) -> list[str]:
    """The keys that hold puzzles: one with a puzzle's name, or else all whose content does."""
    names = {key: plain_name(key) for key in record}
    named = sorted((k for k in record if names[k] in _NAMES), key=lambda k: _NAMES.index(names[k]))
    if grids := [key for key in named if _is_grid(record[key]) and not _is_mask(record[key])]:
        return grids[:1]
    if whole := [key for key in named if names[key] in WHOLE_PUZZLE_NAMES and record[key]]:
        return whole[:1]
    others = (key for key in record if names[key] not in (*SOLUTION_NAMES, *ENTRIES_NAMES))
    found = [key for key in others if _has_puzzles(record[key])]
    found = [key for key in found if not _is_solved(record[key])] or ([] if named else found)
    starts = [key for key in found if GIVENS.search(key) and _is_grid(record[key])]
    found = [key for key in found if not _is_mask(record[key]) and not _is_map(record[key])]
    if len(starts := [key for key in starts if key in found]) == 1:  # the rest is its game
        return starts
    # Beside puzzle1 and puzzle3, whatever puzzle2 holds was meant as one.
    shapes = {re.sub("[0-9]+", "0", key) for key in found}
    return [key for key in record if re.sub("[0-9]+", "0", key) in shapes] or named[:1]


def _read_groups(
    record: Labels, keys: list[str], source: str, line: int, shared: Labels
) -> Iterator[Part]:
    rest = {key: record[key] for key in sorted(record.keys() - keys, key=_order(record))}
    labels = shared | _texts({_for_a_group(key): value for key, value in rest.items()})
    for key in keys:
        group = record[key]
        if len(keys) == 1 and (columns := _parallel(group, rest)):  # a table, column by column
            common = {k: v for k, v in labels.items() if k not in map(_for_a_group, columns)}
            for row in group if isinstance(group, dict) else range(len(group)):
                own = {name: column[row] for name, column in columns.items()}
                yield from read_value(group[row], source, line, common | own)
        elif len(keys) == 1:
            yield from read_value(group, source, line, labels)
        else:
            is_one = _is_grid(group) or not isinstance(group, list)
            name = {"id": key} if is_one else {"group": key}
            outer = {"group": labels["id"]} if "id" in labels else {}
            yield from read_value(group, source, line, labels | outer | name)


def _order(record: Labels) -> Any:
    return {key: n for n, key in enumerate(record)}.get


def _for_a_group(key: str) -> str:
    """A group's name is not the id of each of its puzzles."""
    return f"group_{key}" if plain_name(key) in ID_NAMES else key


def _parallel(group: Any, rest: Labels) -> Labels:
    """The values that have an item for each of the group's."""
    if isinstance(group, dict):
        return {k: v for k, v in rest.items() if isinstance(v, dict) and v.keys() == group.keys()}
    lists = {k: v for k, v in rest.items() if isinstance(v, list) and len(v) == len(group)}
    if len(group) > 1 and any(plain_name(k) in RULES_NAMES for k in lists):
        raise InputError("the list of rules could be one for each puzzle, or all for all of them")
    return lists


def _read_record(record: Labels, key: str, source: str, line: int) -> Iterator[Part]:
    if len(record) > MAX_COLUMNS:
        raise InputError(f"more keys than the limit of {MAX_COLUMNS:,}")
    grid, cause = None, ""
    if isinstance(value := record[key], list):
        try:
            value = _placed(value)
            if _BOXES(plain_name(key)) and _is_by_boxes(_cells(value)):
                value = by_rows(_cells(value))
            grid = _grid(value)
        except InputError as error:
            cause = error.cause
        # Whatever else its cells have becomes a layer, as if it stood beside the grid.
        cells = [cell if isinstance(cell, dict) else {} for cell in _cells(value)]
        others = sorted({own for cell in cells for own in cell if own != _digit_key(cell)})
        record = record | {
            f"cells' {own}": [cell.get(own) for cell in cells] for own in others[:_MOST_LAYERS]
        }
    keys, fields = tuple(record), [*map(as_text, record.values())]
    yield shared_schema(keys, keys.index(key), source).entry(fields, line, cause, grid)


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(r, list) for r in value)


def _cells(value: list[Any]) -> list[Any]:
    return [cell for row in value for cell in row] if _is_rows(value) else value


def _is_cell(value: Any) -> bool:
    if isinstance(value, dict):
        return (key := _digit_key(value)) is not None and not isinstance(value[key], dict | list)
    return not isinstance(value, list) and len(as_text(value)) < 10


def _digit_key(cell: Labels) -> str | None:
    keys = list(cell) if len(cell) == 1 else [key for key in _CELL_KEYS if key in cell]
    return keys[0] if keys and len(as_text(cell[keys[0]])) < 10 else None


def _place_keys(cells: list[Any]) -> tuple[str, str] | None:
    """The keys by which every cell says where it is."""
    common = set.intersection(*(set(c) if isinstance(c, dict) else set() for c in cells or [0]))
    return next((keys for keys in PLACE_KEYS if common.issuperset(keys)), None)


def _placed(value: list[Any]) -> list[Any]:
    """Cells that say where they are, in rows. Those left out are blank."""
    if not (keys := _place_keys(cells := _cells(value))):
        return value
    spots = [tuple(as_text(cell[key]) for key in keys) for cell in cells]
    numbers = {int(n) if re.fullmatch("[0-9]{1,2}", n) else -1 for spot in spots for n in spot}
    first, size = min(numbers), max(numbers) - min(numbers) + 1
    if first not in (0, 1) or size not in (4, 6, 9, 12, 16, 25) or len(set(spots)) < len(spots):
        raise InputError(f"its cells' {quoted(keys[0])} and {quoted(keys[1])} do not span a grid")
    own = [{key: cell[key] for key in cell if key not in keys} for cell in cells]
    at, span = dict(zip(spots, own, strict=True)), [str(first + n) for n in range(size)]
    return [[at.get((row, column)) for column in span] for row in span]


def by_rows(cells: list[Any]) -> list[Any]:
    """From the 81 cells listed box by box."""
    return [cells[n // 27 * 27 + n % 9 // 3 * 9 + n // 9 % 3 * 3 + n % 3] for n in range(81)]


def _is_by_boxes(cells: list[Any]) -> bool:
    """Some apps call any cell a box, so the digits must show it: as rows, a column repeats one."""
    columns = ([own for own in map(_cell, cells[n::9]) if own > "0"] for n in range(9))
    return len(cells) == 81 and any(len(set(column)) < len(column) for column in columns)


def _is_mask(value: Any) -> bool:
    cells = [*map(_cell, _cells(value))] if isinstance(value, list) else list(str(value))
    flags = set(cells)
    return flags == {"true", "false"} or (
        flags == {"0", "1"} and cells.count("1") ** 2 > len(cells)
    )


def _is_map(value: Any) -> bool:
    cells = [*map(_cell, _cells(value))] if isinstance(value, list) else value
    return _is_grid(value) and bool(areas_in(cells))


def _is_grid(value: Any) -> bool:
    """Whether it was meant as one puzzle: a string, a list of cells, or a list of rows."""
    if not isinstance(value, list):
        return isinstance(value, str) and holds_puzzle(value)
    if all(isinstance(row, str) and len(row) == len(value) <= 25 for row in value):
        return holds_puzzle("".join(value))
    if 3 < len(value) <= 25 and all(
        isinstance(row, str) and _is_row(row, len(value)) for row in value
    ):
        return True
    if _is_rows(value) and (len(value[0]) > 25 or any(map(_is_rows, value))):
        return False
    cells = _cells(value)
    is_shaped = isqrt(len(cells)) ** 2 == len(cells) or len(cells) > 60 or _place_keys(cells)
    if len(cells) < 16 or not all(map(_is_cell, cells)):
        return False
    return bool(is_shaped) and sum(len(_cell(cell)) <= 2 for cell in cells) * 10 > 9 * len(cells)


def _is_row(text: str, size: int) -> bool:
    row = read_row(text.strip(), 0)
    return row is not None and len(row.cells) == size


def _has_puzzles(value: Any) -> bool:
    if isinstance(value, dict):
        is_named = any(plain_name(key) in _NAMES for key in value)
        return is_named or any(map(_has_puzzles, value.values()))
    return _is_grid(value) or (isinstance(value, list) and any(map(_has_puzzles, value)))


def _is_solved(value: Any) -> bool:
    """Whether it is a full grid, or a group that starts with one."""
    if _is_grid(value):
        cells = "".join(map(_cell, _cells(value))) if isinstance(value, list) else value
        return re.fullmatch("[1-9]+", cells) is not None
    items = list(value.values()) if isinstance(value, dict) else value
    grids = [item for item in items[:10] if _has_puzzles(item)]
    return bool(grids) and all(map(_is_solved, grids))


def _grid(value: list[Any]) -> Puzzle:
    """The puzzle in a list of rows or of cells."""
    refuse_triples(as_text(value))
    if _is_rows(value):
        puzzle = read_grid([Row([*map(_cell, row)], 0, "") for row in value])
    else:
        puzzle = read_field(" ".join(map(_cell, value)))
    if puzzle.marks:
        raise InputError("a cell of the list holds more than one digit")
    return puzzle


def _cell(value: Any) -> str:
    if type(value) is int and value >= 0:
        return str(value)
    if isinstance(value, dict) and (key := _digit_key(value)):
        value = value[key]
    return plain_cell(as_text(value).strip()) or "."


def _texts(labels: Labels) -> dict[str, str]:
    return {key: as_text(value) for key, value in labels.items()}


def as_text(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if type(value) is int or (type(value) is float and isfinite(value)):
        return str(value)
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, bool | float | list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)
