"""Output that is packed: gzip, bzip2, xz or Parquet.

None of these can be cut back and added to, so records go to a plain file beside the output, which
can be resumed. That file is packed once the run is over.
"""

import json
import shutil
from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any

from grader.base.errors import OptionError
from grader.output.records import column_names
from grader.output.resumable import ResumableFile, files_written
from grader.readers.tables.parquet import NEEDS_PYARROW
from grader.reports.result import OWN_KEY, Record

PACKERS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
PARQUET = ".parquet"

_ROWS_IN_A_GROUP = 20_000
# So that every run's table has the same types, whatever happens to be null in it.
_TYPES = {"line": "int64", "rating": "double", "effort": "double", "needs_guessing": "bool"}
_LISTS = ("warnings", "two_solutions")


def is_packed(path: Path) -> bool:
    return path.suffix.lower() in (*PACKERS, PARQUET)


def unpacked_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.part")


class PackedFile(ResumableFile):
    def __init__(self, path: Path, run: Mapping[str, str], from_stream: bool = False) -> None:
        if path.suffix.lower() == PARQUET and not find_spec("pyarrow"):
            raise OptionError(NEEDS_PYARROW)
        super().__init__(unpacked_file(path), run, from_stream)
        self._packed = path

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        super().__exit__(error)
        if error:
            return
        draft = self._draft  # a fault while packing leaves any older output as it was
        with self._writing():
            if packer := PACKERS.get(self._packed.suffix.lower()):
                _compress(self.path, draft, packer)
            else:
                _write_parquet(self.path, draft)
            draft.replace(self._packed.resolve())
        for file in files_written(self.path):
            file.unlink(missing_ok=True)


def _compress(plain: Path, target: Path, packer: str) -> None:
    module = import_module(packer)
    with plain.open("rb") as source, target.open("wb") as file:
        # With no name or time in it, the same records make the same bytes.
        is_gzip = packer == "gzip"
        with (
            module.GzipFile("", "wb", 6, file, 0) if is_gzip else module.open(file, "wb") as packed
        ):
            shutil.copyfileobj(source, packed)


def _write_parquet(plain: Path, target: Path) -> None:
    """The columns of CSV. A first pass finds them all."""
    arrow, parquet = import_module("pyarrow"), import_module("pyarrow.parquet")
    keys: dict[str, None] = {}
    own: dict[str, None] = {}
    for record in _records(plain):
        own |= dict.fromkeys(record.pop(OWN_KEY))
        keys |= dict.fromkeys(record)
    types = _TYPES | dict.fromkeys(_LISTS, arrow.list_(arrow.string()))
    names = column_names(tuple(keys), own)
    schema = arrow.schema([(_text(name), types.get(name, "string")) for name in names])
    records = _records(plain)
    with parquet.ParquetWriter(target, schema) as writer:
        while group := list(islice(records, _ROWS_IN_A_GROUP)):
            columns = [[r.get(k) if k in types else _text(r.get(k)) for r in group] for k in keys]
            columns += [[_text(record[OWN_KEY].get(name)) for record in group] for name in own]
            writer.write_table(arrow.Table.from_arrays(columns, schema=schema))


def _records(plain: Path) -> Iterator[Record]:
    with plain.open("rb") as lines:
        yield from map(json.loads, lines)


def _text(value: Any) -> str | None:
    if isinstance(value, str):
        return value.encode("utf-8", "backslashreplace").decode()
    return None if value is None else json.dumps(value)
