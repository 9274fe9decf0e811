"""What a batch needs to know of its inputs before it reads them."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse, islice
from pathlib import Path
from typing import TextIO

from grader.base.errors import InputError, OptionError
from grader.pictures.files import is_picture
from grader.puzzle.puzzle import Entry
from grader.readers.inputs import input_files, read_inputs
from grader.readers.octets import packer_of

SAMPLE = 20  # entries of each file whose columns get a place in a CSV header
BLOCK = 1 << 20


class Sources:
    def __init__(self, inputs: Sequence[str], variants: tuple[str, ...] = ()) -> None:
        self.inputs, self.variants = list(inputs), variants
        named = [Path(path) for path in input_files(inputs)]
        self.files = [path for path in named if path.is_file()]
        # Standard input and pipes can be read only once, and may keep us waiting.
        self.has_stream = "-" in inputs or len(self.files) < len(named)

    def entries(self) -> Iterator[Entry]:
        return read_inputs(self.inputs, self.variants)

    def first_entries(self) -> Iterator[Entry]:
        """A few from each file."""
        for path in filterfalse(_is_picture, self.files):  # they have no columns, and are slow
            with suppress(InputError):  # it will be met again, in its place
                yield from islice(read_inputs([path], self.variants), SAMPLE)

    def contents(self) -> Iterator[bytes]:
        """Changes if any name, or any byte of a file, does."""
        yield ascii(self.inputs).encode()
        for path in self.files:
            yield ascii((str(path), path.stat().st_size)).encode()
            yield from _blocks(path)

    def refuse_overwriting(self, targets: Iterable[Path], also: Iterable[Path]) -> None:
        """No target may be a file that the run reads, by whatever name or link."""
        read = {_identity(path): str(path) for path in (*self.files, *also)}
        if "-" in self.inputs:
            with suppress(OSError, ValueError, AttributeError):
                read[_identity(sys.stdin.fileno())] = "standard input"
        folders = {_identity(name): name for name in self.inputs if os.path.isdir(name)}  # noqa: PTH112
        for target in targets:
            if target.is_file() and (name := read.get(_identity(target))):
                raise OptionError(f"the output {target} would overwrite an input, {name}")
            for parent in Path(os.path.realpath(target)).parents:
                if parent.is_dir() and (name := folders.get(_identity(parent))):
                    raise OptionError(
                        f"the output {target} is inside the input folder {name},"
                        " where it would be read as puzzles; put it elsewhere"
                    )

    def refuse_appending(self, stdout: TextIO) -> None:
        """`grade a.txt >> a.txt` would read its own records without end."""
        with suppress(OSError, ValueError, AttributeError):
            written = _identity(stdout.fileno())
            for path in self.files:
                if _identity(path) == written:
                    raise OptionError(f"standard output goes to an input, {path}")
            is_file = stat.S_ISREG(os.fstat(stdout.fileno()).st_mode)
            if is_file and "-" in self.inputs and _identity(sys.stdin.fileno()) == written:
                raise OptionError("standard output goes to standard input's file")


class Extent:
    """Guesses how many puzzles there are from the lines passed, which is cheap in any format."""

    def __init__(self, sources: Sources) -> None:
        self._spans: dict[str, tuple[int, int]] = {}  # a file's lines, and those of all before it
        self._lines = 0
        for path in () if sources.has_stream else sources.files:
            lines = 1 + sum(block.count(b"\n") for block in _blocks(path))
            self._spans[str(path)] = (0 if _is_packed(path) else lines), self._lines
            self._lines += lines

    def total(self, entry: Entry, done: int) -> int | None:
        lines, before = self._spans.get(str(Path(entry.source)), (0, 0))
        line = entry.line or 0
        if not 0 < line <= lines:
            return None
        return done * self._lines // (before + line)


def _identity(file: Path | str | int) -> tuple[int, int]:
    status = os.stat(file)  # noqa: PTH116
    return status.st_dev, status.st_ino


def _blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while block := file.read(BLOCK):
            yield block


def _is_packed(path: Path) -> bool:
    start = next(_blocks(path), b"")
    return start.startswith((b"PK\x03\x04", b"PAR1")) or bool(packer_of(start)) or is_picture(start)


def _is_picture(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return is_picture(file.read(32))
    return False
