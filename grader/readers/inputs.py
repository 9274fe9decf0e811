"""Opens what a user names as input, and streams its entries."""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from glob import glob
from itertools import chain
from pathlib import Path

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry, Unreadable
from grader.readers.accounts import accounted
from grader.readers.folders import PUZZLE_SUFFIXES, puzzle_files
from grader.readers.formats import read_bytes, read_text
from grader.readers.limits import MAX_LINE
from grader.readers.parts import Part
from grader.readers.setters.links import ISS_START
from grader.readers.tables.records import variant_names
from grader.readers.text.lines import read_line
from grader.readers.text.stream import tidy

Input = str | os.PathLike[str]

STDIN, ARGUMENT = "<stdin>", "<argument>"

_Reader = Callable[[], Iterable[Part]]
_OPENING = regex(rf"\s*(?:[{{[<]|{ISS_START}|[0-9.]{{9,}}\s*$)")


def read_inputs(inputs: Iterable[Input], rules: tuple[str, ...] = ()) -> Iterator[Entry]:
    """The entries of files, folders, `-`, puzzle strings and links, in order.

    An input that cannot be opened at all raises InputError at once, before any entry is read.
    """
    opened = [reader for name in _expanded(inputs) for reader in _open(name)]
    rules = variant_names(rules)
    return chain.from_iterable(accounted(reader, source, rules) for source, reader in opened)


def read_string(text: str, rules: tuple[str, ...] = ()) -> Iterator[Entry]:
    """The entries in a text. It opens nothing, whatever the text says."""
    return accounted(partial(read_text, [text], ARGUMENT), ARGUMENT, variant_names(rules))


def _expanded(inputs: Iterable[Input]) -> Iterator[Input]:
    """The inputs, with the files for any wildcard: Windows' shells leave that to us."""
    for name in inputs:
        is_pattern = isinstance(name, str) and ("*" in name or "?" in name) and "\0" not in name
        if is_pattern and not os.path.lexists(name) and not _is_puzzle_text(str(name)):
            yield from sorted(glob(str(name).replace("[", "[[]"))) or [str(name)]  # noqa: PTH207
        else:
            yield name


def input_files(inputs: Iterable[Input]) -> list[Path]:
    """The files that `read_inputs` would read, in order, with folders expanded."""
    paths = [path for name in _expanded(inputs) if (path := _path(name))]
    return [file for path in paths for file in (puzzle_files(path) if path.is_dir() else [path])]


def _open(name: Input) -> list[tuple[str, _Reader]]:
    """The sources that an input stands for, and how to read each."""
    source = os.fspath(name)
    if name == "-":
        return [(STDIN, _read_stdin)]
    path = _path(name)
    if path is None:
        return [(ARGUMENT, partial(read_text, [source], ARGUMENT))]
    if not path.is_dir():
        return [(source, partial(_read_file, source))]
    nothing = [Unreadable("no puzzles: the folder has no puzzle files", source)]
    files = [(str(file), partial(_read_file, str(file))) for file in puzzle_files(path)]
    return [*files] or [(source, nothing.copy)]


def _path(name: Input) -> Path | None:
    """The file or folder that an input names, once it is known to open. None for puzzle text."""
    if name == "-":
        return None
    text = os.fspath(name)
    try:
        mode = os.stat(text).st_mode  # noqa: PTH116 (a Path would take "" for ".")
    except (OSError, ValueError) as error:
        if isinstance(name, str) and _is_puzzle_text(name):
            return None
        cause = "no such file" if isinstance(error, FileNotFoundError) else _cannot_open(error)
        raise InputError(cause, text[:200] or "''") from None
    try:
        if not stat.S_ISDIR(mode) and not stat.S_ISFIFO(mode):  # a pipe opens only once
            Path(text).open("rb").close()
    except OSError as error:
        raise InputError(_cannot_open(error), text) from None
    return Path(text)


def _is_puzzle_text(text: str) -> bool:
    """Whether an argument that names no file was meant as a puzzle."""
    if re.search("[\r\n]", text.strip()) or "://" in text:
        return True
    if text.lower().endswith(tuple(PUZZLE_SUFFIXES)):
        return False
    return bool(_OPENING.match(text)) or read_line(tidy(text).strip(), ARGUMENT, 1) is not None


def _cannot_open(error: Exception) -> str:
    return f"cannot open it: {getattr(error, 'strerror', None) or error}"


def _read_file(source: str) -> Iterator[Part]:
    with Path(source).open("rb") as stream:
        yield from read_bytes(stream, source)


def _read_stdin() -> Iterator[Part]:
    if sys.stdin is None:
        raise InputError("standard input is closed")
    if hasattr(sys.stdin, "buffer"):
        # The buffer has a lock, which a worker that is forked during a read would wait on for ever.
        return read_bytes(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer), STDIN)
    return read_text(iter(partial(sys.stdin.readline, MAX_LINE), ""), STDIN)
