"""Parquet tables. Each row is read as a JSON object would be."""

import io
from collections.abc import Iterator
from importlib import import_module
from typing import IO, Any

from grader.base.errors import InputError
from grader.base.words import quoted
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
        table = parquet.ParquetFile(stream if stream.seekable() else io.BytesIO(stream.read()))
        for batch in table.iter_batches(1024, use_threads=False):
            yield from batch.to_pylist()
    except Exception as error:  # pyarrow's share no base with Python's own
        raise InputError(f"the Parquet file is damaged: {quoted(str(error), 80)}") from None
