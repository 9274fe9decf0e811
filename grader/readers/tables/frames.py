"""What Python programs hold puzzles in: lists, arrays and data frames. No library is imported."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grader.puzzle.layout import MAX_SIZE, MIN_SIZE
from grader.readers.parts import Part
from grader.readers.tables.headers import find_header
from grader.readers.tables.json_values import as_text, read_value
from grader.readers.tables.table_rows import read_table
from grader.readers.text.fields import holds_puzzle


def is_whole(value: Any) -> bool:
    """Whether its items are no puzzles: a frame's are its columns, and a grid's its rows."""
    if _is_frame(value) or isinstance(value, Mapping):
        return True
    shape = tuple(getattr(value, "shape", ()))
    if isinstance(value, list | tuple) and len(value) >= MIN_SIZE and _is_square(value):
        shape = len(value), len(value)
    is_flat = len(shape) == 1 and getattr(getattr(value, "dtype", None), "kind", "O") in "iuf"
    if shape == (16, 16):  # or else sixteen 4x4s
        return any(str(cell) in "56789" for row in _plain(value) for cell in row)
    return (is_flat and shape[0] == 81) or (len(shape) == 2 and shape[0] == shape[1] <= MAX_SIZE)


def _is_square(rows: Sequence[Any]) -> bool:
    is_row = (isinstance(row, list | tuple) and len(row) == len(rows) for row in rows)
    return all(is_row) and all(len(str(cell)) < 5 for row in rows for cell in row)


def read_data(value: Any, source: str) -> Iterator[Part]:
    if _is_frame(value):
        return _read_frame(value, source)
    data = _plain(value)
    data = _record(data) if isinstance(data, list) else data
    return read_value(data if isinstance(data, list | dict) else {"puzzle": data}, source, 1)


def _record(row: list[Any]) -> Any:
    """Fields without names are one record if just one of them is a puzzle yet to be solved."""
    texts = [field if isinstance(field, str) else "" for field in row]
    found = [n for n, text in enumerate(texts) if text.strip("123456789") and holds_puzzle(text)]
    if len(found) != 1 or any(isinstance(field, list | dict) for field in row):
        return row
    return {"puzzle" if n in found else f"field_{n + 1}": field for n, field in enumerate(row)}


def _is_frame(value: Any) -> bool:
    return hasattr(value, "columns") and hasattr(value, "shape")


def _read_frame(frame: Any, source: str) -> Iterator[Part]:
    """An entry for each row, whose `line` counts from 1; or else the frame is one grid."""
    if hasattr(frame, "column_names"):  # Arrow's
        names, columns = list(frame.column_names), [own.to_pylist() for own in frame.columns]
    elif hasattr(frame, "iloc"):
        frame = frame.reset_index() if frame.index.name not in (None, *frame.columns) else frame
        names, columns = list(frame.columns), [own for _, own in frame.items()]
    else:
        names, columns = list(frame.columns), [frame[name].to_list() for name in frame.columns]
    rows = [[*map(_plain, row)] for row in zip(*columns, strict=True)]
    if any(holds_puzzle(str(name)) for name in names):  # a file with no header, read as if it had
        rows, names = [names, *rows], [*range(len(names))]
    table = [[*map(as_text, row)] for row in (names, *rows[:MAX_SIZE])]
    if len(rows) == len(names) <= MAX_SIZE and all(len(f) < 3 for row in table[1:] for f in row):
        return read_value(rows, source, 1)
    header = find_header(table[:2])
    if header and header.width > 1:  # a column for each cell
        return read_table(enumerate([*map(as_text, row)] for row in (names, *rows)), header, source)
    is_bare = names == [*range(len(names))]
    records = (_record(row) if is_bare else dict(zip(table[0], row, strict=True)) for row in rows)
    return (part for n, own in enumerate(records, 1) for part in read_value(own, source, n))


def _plain(value: Any) -> Any:
    """As JSON would have it. A missing value is None, and a whole float its number."""
    if hasattr(value, "iloc") and not all(isinstance(label, int) for label in value.index):
        value = value.to_dict()  # a frame's row
    fields = getattr(value, "_fields", None) or getattr(getattr(value, "dtype", 0), "names", None)
    if fields and not getattr(value, "shape", ()):  # a named tuple, or NumPy's record
        value = dict(zip(fields, value, strict=True))
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, Mapping):
        return {str(key): _plain(own) for key, own in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_plain, value)]
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)
    return None if not isinstance(value, str) and str(value) in ("nan", "<NA>", "NaT") else value
