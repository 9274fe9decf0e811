"""The one way to write a file: refuse early what would do harm, and replace all or nothing."""

import os
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from io import BufferedWriter
from itertools import islice
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from grader.base.errors import InputError, OptionError
from grader.puzzle.puzzle import Entry, Puzzle
from grader.readers.folders import PUZZLE_SUFFIXES
from grader.readers.inputs import read_inputs
from grader.readers.tables.records import is_our_record


def check_target(path: Path, suffixes: Collection[str] = ()) -> None:
    """Refuses, before any work is done, a file that could not or should not be written.

    `suffixes` are those of the format, if it has its own. A shell that expands `-o *.txt` hands us
    an input in the output's place, so a file of another kind, or of puzzles, is never replaced.
    """
    suffix, real = path.suffix.lower(), Path(os.path.realpath(path))
    with naming_faults(path):
        if not path.parent.is_dir():
            raise _refusal(path, f"there is no folder {path.parent}")
        if path.is_dir():
            raise _refusal(path, "it is a folder")
        if is_stream(path):
            return
        if suffixes and suffix not in suffixes and (suffix or has_content(path)):
            raise _refusal(path, f"its name must end in {next(iter(suffixes))}")
        if not os.access(real.parent, os.W_OK) or (real.exists() and not os.access(real, os.W_OK)):
            raise _refusal(path, "permission denied")
        if (not suffixes or suffix in PUZZLE_SUFFIXES) and _holds_puzzles(path):
            raise _refusal(
                path, "it holds puzzles, which would be lost; name another, or delete it"
            )


def save(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, like: Path | None = None) -> Iterator[BinaryIO]:
    """A file that takes the path's place when the block ends well, with the old one's mode."""
    with naming_faults(path):
        if is_stream(path):
            with path.open("wb") as file:
                yield file
            return
        real = Path(os.path.realpath(path))
        draft = real.with_name(f".{real.name[:100]}.{token_hex(4)}.new")
        try:
            with opened(draft, "xb", like or real) as file:
                yield file
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)


def opened(path: Path, mode: str, like: Path) -> BufferedWriter:
    """Opens a file. A new one is created with the permissions of `like`."""
    rights = stat.S_IMODE(like.stat().st_mode) if like.is_file() else None

    def opener(name: str, flags: int) -> int:
        is_new = not path.exists()
        descriptor = os.open(name, flags, 0o666 if rights is None else rights)
        if is_new and rights is not None:
            with suppress(OSError):  # not every file system has modes
                path.chmod(rights)  # whatever the umask took away
        return descriptor

    return open(path, mode, opener=opener)  # type: ignore[return-value]


@contextmanager
def naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _refusal(path, error.strerror or str(error)) from None


def is_stream(path: Path) -> bool:
    """Whether it is a device or a pipe, which is written to and never replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


def has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def checkpoint_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}.resume")


def first_entry(path: Path) -> Entry | None:
    with suppress(InputError):
        return next(read_inputs([path]), None) if has_content(path) else None
    return None


def _holds_puzzles(path: Path) -> bool:
    """Whether the file has puzzles. Our own results do not count, as they can be made again."""
    if checkpoint_of(path).exists() or not has_content(path):
        return False
    with suppress(InputError):
        for entry in islice(read_inputs([path]), 20):
            if isinstance(entry, Puzzle):
                return not is_our_record(name for name, _ in entry.columns)
    return False


def _refusal(path: Path, cause: str) -> OptionError:
    return OptionError(f"cannot write {path}: {cause}")
