"""Output that is packed: gzip, bzip2, xz or Parquet.

None of these can be cut back and added to, so records go to a plain file beside the output, which
can be resumed. That file is packed once the run is over.
"""

import json
import shutil
from collections.abc import Collection, Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from grader.base.errors import OptionError
from grader.output.records import column_names
from grader.output.resumable import ResumableFile
from grader.output.saving import first_entry, has_content, replacing
from grader.readers.tables.parquet import NEEDS_PYARROW
from grader.reports.result import OWN_KEY, Record

PACKERS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
PARQUET = ".parquet"

_ROWS_IN_A_GROUP = 20_000
# So that every run's table has the same types, whatever happens to be null in it.
_TYPES = {"line": "int64", "rating": "double", "effort": "double", "needs_guessing": "bool"}
_TYPES |= {"step": "int64", "routine": "bool", "key": "bool"}  # of `explain --steps`
_LISTS = ("warnings", "two_solutions", "doubtful")


def is_packed(path: Path) -> bool:
    return path.suffix.lower() in (*PACKERS, PARQUET)


class PackedFile(ResumableFile):
    """`keys` are those of the records, and `sources` the names that they give their inputs."""

    def __init__(
        self,
        path: Path,
        run: Mapping[str, str],
        from_stream: bool,
        keys: tuple[str, ...],
        sources: Collection[str],
    ) -> None:
        if path.suffix.lower() == PARQUET and not find_spec("pyarrow"):
            raise OptionError(NEEDS_PYARROW)
        super().__init__(path.with_name(f"{path.name}.part"), run, from_stream)
        self._output, self._keys, self._sources = path, keys, sources

    def check(self) -> None:
        super().check()
        if self.path.exists() and not (self.path.is_file() and self._checkpoint.exists()):
            raise self._in_the_way(self.path)

    def recall(self) -> None:
        """A run that has finished leaves no checkpoint, so its file is known by its records."""
        if not self.path.exists() and has_content(self._output):
            entry = first_entry(self._output)
            if not entry or dict(entry.columns).get("source") not in self._sources:
                raise self._refusal("it does not hold this run's records")
        super().recall()

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        super().__exit__(error)
        if error:
            return
        with replacing(self._output) as file:
            if packer := PACKERS.get(self._output.suffix.lower()):
                _compress(self.path, file, packer)
            else:
                _write_parquet(self.path, file, self._keys)
        self.path.unlink()
        self._checkpoint.unlink()


def _compress(plain: Path, file: BinaryIO, packer: str) -> None:
    module = import_module(packer)
    # With no name or time in it, the same records make the same bytes.
    packed = module.GzipFile("", "wb", 6, file, 0) if packer == "gzip" else module.open(file, "wb")
    with plain.open("rb") as source, packed:
        shutil.copyfileobj(source, packed)


def _write_parquet(plain: Path, target: BinaryIO, usual_keys: tuple[str, ...]) -> None:
    """The columns of CSV. A first pass finds them all."""
    arrow, parquet = import_module("pyarrow"), import_module("pyarrow.parquet")
    keys = dict.fromkeys(usual_keys)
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
