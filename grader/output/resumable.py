"""An output file that a later run can finish, however this one ends.

Beside it lies a checkpoint, which is replaced in one move and never claims more than the file
holds. Resuming cuts the file back to the checkpoint and goes on from there.
"""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from time import monotonic
from typing import Any, Self
from zlib import crc32

from grader.base.errors import OptionError
from grader.base.words import listed
from grader.batch.tally import Tally
from grader.output.saving import (
    check_target,
    checkpoint_of,
    has_content,
    is_stream,
    naming_faults,
    opened,
    replacing,
)
from grader.puzzle.puzzle import Entry, Puzzle
from grader.solving.solver import Status

FORMAT = 2
SAVE_SECONDS = 0.1
# Format 1 knew a built-in scale by the digest of its text, which changes with each release.
_SCALES_OF_FORMAT_1 = {
    "0d0d67dcbb111582e787d914b71431733d7bd7187013147fc30066a83ccc2291": "standard",
    "7cb2e2b45a4d44f502a843ee308143c2c61bfeb43f47ccce340225e0a9187b7a": "se",
}


def _is_checkpoint(path: Path) -> bool:
    """Whether the file is ours to replace. A damaged checkpoint is."""
    if not path.is_file():
        return False
    with naming_faults(path), path.open("rb") as file:
        return b'{"format"'.startswith(b"".join(file.read(100).split())[:9])


class ResumableFile:
    """`run` has the settings that a resumed run must share, by their names in error messages."""

    def __init__(self, path: Path, run: Mapping[str, str], from_stream: bool = False) -> None:
        self.path, self._checkpoint = path, checkpoint_of(path)
        self._output = path  # what the user named
        self._run = dict(run)
        self._from_stream = from_stream
        self._can_resume = not is_stream(path)
        self._next_save = 0.0
        self.size = self._crc = 0
        self.tally = Tally()
        self._stream_crc = 0  # of the entries so far, if the input cannot be read ahead of time
        self._finished = self._is_format_1 = False

    @property
    def files(self) -> list[Path]:
        """All that it writes."""
        return [*dict.fromkeys([self._output, self.path, self._checkpoint])]

    def check(self) -> None:
        """Refuses to start if that would harm a file that is not ours."""
        check_target(self._output)
        if self._checkpoint.exists() and not _is_checkpoint(self._checkpoint):
            raise self._in_the_way(self._checkpoint)

    def _in_the_way(self, path: Path) -> OptionError:
        return OptionError(f"cannot write {self._output}: it needs the name {path}, which is taken")

    def recall(self) -> None:
        """Loads the checkpoint, if there is anything to resume. Changes no file."""
        if not self._can_resume:
            raise self._refusal("it is not an ordinary file")
        if not self.path.exists():
            return
        if not self._checkpoint.exists():
            if has_content(self.path):
                raise self._refusal(f"its checkpoint, {self._checkpoint.name}, is missing")
            return
        try:
            self._recall(json.loads(self._checkpoint.read_bytes()))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise self._refusal(f"its checkpoint, {self._checkpoint.name}, is damaged") from None

    def unfinished(
        self, entries: Iterator[Entry], on_done: Callable[[Entry], object] | None = None
    ) -> Iterator[Entry]:
        """Skips the entries that are done, and refuses if they are not the same as last time."""
        count = crc = 0
        # Format 1's CRC cannot be computed now, so we compare with the puzzles that it wrote.
        written = self._puzzles_written() if self._is_format_1 else iter(())
        due = next(written, None)
        for entry in islice(entries, self.tally.done):
            count, crc = count + 1, self._with_entry(crc, entry)
            due = next(written, None) if due == str(entry) else due
            if on_done:
                on_done(entry)
        has_grown = self._finished and next(entries, None) is not None
        is_same = due is None if self._is_format_1 else crc == self._stream_crc
        if has_grown or count != self.tally.done or not is_same:
            raise self._refusal("it was begun with another input")
        self._stream_crc = crc
        return entries

    def lines(self) -> Iterator[str]:
        """What is already written."""
        left = self.size
        with self.path.open("rb") as file:
            while line := file.readline(left):
                left -= len(line)
                yield line.decode()

    def _puzzles_written(self) -> Iterator[str]:
        readers: dict[str, Any] = {"csv": csv.DictReader, "jsonl": partial(map, json.loads)}
        reader = readers.get(self._run.get("format", ""))
        records: Iterable[Any] = reader(self.lines()) if reader else ()
        return (record["puzzle"] for record in records if record["puzzle"])

    def __enter__(self) -> Self:
        """Starts writing where the checkpoint ends, or at the top if none was recalled."""
        with naming_faults(self.path):
            self._file = opened(self.path, "ab", like=self._output).detach()
            self._save()
            if self._can_resume:
                self._file.truncate(self.size)
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        with naming_faults(self.path):
            self._file.close()
        if not error:  # after one, the tally and the file may be a record apart
            self._finished = True
            self._save()

    def write(self, text: str) -> None:
        data = text.encode("utf-8", "backslashreplace")
        try:
            written = self._file.write(data)
            while written < len(data):
                written += self._file.write(data[written:])
        except OSError:
            with naming_faults(self.path):
                raise
        self.size += len(data)
        self._crc = crc32(data, self._crc)

    def passed(self, entry: Entry, is_written: bool = True) -> None:
        """Notes that an entry is done. Records held back for sorting are not `is_written` yet."""
        self._stream_crc = self._with_entry(self._stream_crc, entry)
        if is_written and monotonic() > self._next_save:
            self._save()

    def _with_entry(self, crc: int, entry: Entry) -> int:
        if not self._from_stream:
            return 0
        stated = (str(entry), entry.columns) if isinstance(entry, Puzzle) else None
        return crc32(ascii((entry.line, entry.id, stated)).encode(), crc)

    def _refusal(self, why: str) -> OptionError:
        return OptionError(
            f"cannot resume {self._output}: {why}; leave out --resume to start again"
        )

    def _save(self) -> None:
        if self._can_resume:
            checkpoint = {
                "format": FORMAT,
                "run": self._run,
                "size": self.size,
                "crc": self._crc,
                "stream_crc": self._stream_crc,
                "finished": self._finished,
                "tally": vars(self.tally),
            }
            with replacing(self._checkpoint, like=self.path) as file:
                file.write(f"{json.dumps(checkpoint, indent=1)}\n".encode())
        self._next_save = monotonic() + SAVE_SECONDS

    def _recall(self, saved: Mapping[str, Any]) -> None:
        if saved["format"] == 1:
            scale = saved["run"].get("scale")
            saved["run"]["scale"], self._is_format_1 = _SCALES_OF_FORMAT_1.get(scale, scale), True
        elif saved["format"] != FORMAT:
            raise self._refusal(f"its checkpoint has format {saved['format']}, not {FORMAT}")
        names = dict.fromkeys([*self._run, "command"])
        if changed := [name for name in names if saved["run"].get(name) != self._run.get(name)]:
            raise self._refusal(f"it was begun with another {listed(changed)}")
        size, tally = int(saved["size"]), Tally(saved["tally"])
        if size < 0 or not 0 <= tally.done == sum(tally.statuses[status] for status in Status):
            raise ValueError
        if self.path.stat().st_size < size:  # a power cut can do this; start again
            return
        if self._crc_of_first(size) != saved["crc"]:
            raise self._refusal("it has been changed since")
        self.size, self._crc, self.tally = size, saved["crc"], tally
        self._stream_crc, self._finished = int(saved["stream_crc"]), bool(saved["finished"])

    def _crc_of_first(self, size: int) -> int:
        crc = 0
        with self.path.open("rb") as file:
            while block := file.read(min(size - file.tell(), 1 << 20)):
                crc = crc32(block, crc)
        return crc
