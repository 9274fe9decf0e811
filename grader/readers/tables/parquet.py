"""Parquet tables. Each row is read as a JSON object would be."""

import io
from collections.abc import Iterator
from importlib import import_module
from typing import IO, Any

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.readers.limits import MAX_DOCUMENT, MAX_LINE, MAX_PARQUET_COLUMN
from grader.readers.parts import Part
from grader.readers.tables.json_values import read_value

NEEDS_PYARROW = 'Parquet needs pyarrow; in a clone, run pip install ".[parquet]"'


def read(stream: IO[bytes], source: str) -> Iterator[Part]:
    for number, row in enumerate(_rows(stream), 1):
        yield from read_value(row, source, number)


def _rows(stream: IO[bytes]) -> Iterator[dict[str, Any]]:
    try:
        parquet = import_module("pyarrow.parquet")
    except ImportError:
        raise InputError(NEEDS_PYARROW) from None
    try:
        stream = stream if stream.seekable() else io.BytesIO(stream.read())
        metadata = parquet.read_metadata(stream)
        _check_size(metadata)
        # Read as a dictionary, a text that many rows share is unpacked once.
        texts = [column.path for column in metadata.schema if column.physical_type == "BYTE_ARRAY"]
        table = parquet.ParquetFile(stream, metadata=metadata, read_dictionary=texts)
        for batch in table.iter_batches(1024, use_threads=False):
            batch = type(batch).from_arrays([*map(_printable, batch.columns)], batch.schema.names)
            step = max(MAX_DOCUMENT // (1 + sum(map(_longest_text, batch.columns))), 1)
            for start in range(0, len(batch), step):
                yield from batch.slice(start, step).to_pylist()
    except InputError:
        raise
    except Exception as error:  # pyarrow's share no base with Python's own
        raise InputError(f"the Parquet file is damaged: {quoted(str(error), 80)}") from None


def _printable(column: Any) -> Any:
    """Python has no type for a time in nanoseconds."""
    return column.cast("string") if getattr(column.type, "unit", "") == "ns" else column


def _check_size(metadata: Any) -> None:
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        for column in map(group.column, range(group.num_columns)):
            if column.total_uncompressed_size > MAX_PARQUET_COLUMN:
                limit = f"the limit of {MAX_PARQUET_COLUMN:,} bytes in one row group"
                raise InputError(f"the column {quoted(column.path_in_schema)} unpacks past {limit}")


def _longest_text(column: Any) -> int:
    types, compute = import_module("pyarrow.types"), import_module("pyarrow.compute")
    if types.is_struct(column.type):
        return sum(map(_longest_text, column.flatten()))
    if types.is_nested(column.type):
        return _longest_text(column.values)
    if not types.is_dictionary(column.type):
        return 0
    longest: int = compute.max(compute.binary_length(column.dictionary)).as_py() or 0
    if longest > MAX_LINE:
        raise InputError(f"a field is longer than the limit of {MAX_LINE:,} characters")
    return longest
