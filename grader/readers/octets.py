"""From a stream of bytes, packed or not, to text."""

import codecs
from collections.abc import Iterator
from importlib import import_module
from io import RawIOBase
from itertools import chain, product
from typing import IO, Any

from grader.base.caches import regex
from grader.base.decoding import HEAD, encoding_of
from grader.base.errors import InputError

PATIENCE = 0.1  # seconds of silence on a pipe, after which what has come is answered

_PACKERS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}
# What shows where a wide encoding has lost a byte, or two encodings meet.
_CELLS_AS_WIDE = bytes(chain(*product(b".0123456789", repeat=2))).decode("utf-16-le")
_GARBLED = regex(f"[\0\u0a00\U000a0000]|[{_CELLS_AS_WIDE}]{{8}}|\ufffd\\Z")
_NOT_TEXT = {
    b"{\\rtf": "rich text (RTF), not plain text; save it as plain text",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file; save it as .xlsx or CSV",
    b"7z\xbc\xaf": "a 7z archive; unpack it first",
    b"Rar!": "a RAR archive; unpack it first",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive; unpack it first",
    b"ARROW1": "an Arrow or Feather file; save it as Parquet or CSV",
    b"version https://git-lfs": "a Git LFS pointer, not the file itself; run git lfs pull",
}


class Octets(RawIOBase):
    """A stream whose `start` can be looked at, though a pipe cannot seek. It closes nothing."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream
        self._read = getattr(stream, "read1", stream.read)
        self._is_pipe = not stream.seekable()
        self._is_idle = False
        self.start: bytes = self._read(HEAD)
        while _wants_more(self.start) and (more := self._read(4096)):
            self.start += more
        self._unread = self.start

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._unread or self._read(len(buffer))
        data, self._unread, self._is_idle = data[: len(buffer)], data[len(buffer) :], False
        buffer[: len(data)] = data
        return len(data)

    def is_idle(self) -> bool:
        """Whether it is a pipe or a terminal that has nothing more for now."""
        if self._is_pipe and not (self._is_idle or self._unread):
            from select import select

            try:
                self._is_idle = not select([self.stream], [], [], PATIENCE)[0]
            except (OSError, ValueError):  # Windows cannot say
                self._is_idle = True
        return self._is_idle

    def unpacked(self) -> "Octets":
        """What is in it, if it is packed with gzip, bzip2 or xz."""
        packer = packer_of(self.start)
        return Octets(_Unpacked(import_module(packer).open(self))) if packer else self  # type: ignore[arg-type]

    def decoded(self) -> Iterator[str]:
        """The text, in chunks."""
        for signature, cause in _NOT_TEXT.items():
            if self.start.startswith(signature):
                raise InputError(cause)
        if self.start[257:262] == b"ustar" or packer_of(self.start):
            raise InputError("an archive in an archive, or a tar file; unpack it first")
        if not (encoding := encoding_of(self.start)):
            raise InputError("not text, or a byte lost, or encodings mixed")
        is_wide = len("..".encode(encoding)) - len(".".encode(encoding)) > 1
        line = 1
        for chunk in codecs.iterdecode(iter(lambda: self.read(HEAD), b""), encoding, "replace"):
            if (is_wide or "\0" in chunk) and (fault := _GARBLED.search(chunk)):
                sound = chunk[: chunk.rfind("\n", 0, fault.start()) + 1]
                yield sound
                line += sound.count("\n")
                raise InputError("not text, or a byte lost, or encodings mixed", line=line)
            line += chunk.count("\n")
            yield chunk


def _wants_more(start: bytes) -> bool:
    """Whether it is too short for a signature, or may end in the middle of a character."""
    return len(start) < 16 or (start[-1] > 127 and len(start) < 2 * HEAD)


def packer_of(start: bytes) -> str | None:
    """The module that unpacks a file which starts so."""
    return next((name for signature, name in _PACKERS.items() if start.startswith(signature)), None)


class _Unpacked(RawIOBase):
    """Gives all that a damaged archive still holds, and then says that it is damaged."""

    def __init__(self, archive: Any) -> None:
        self._archive = archive
        self._fault: InputError | None = None

    def seekable(self) -> bool:
        return True  # it is never waited for

    def read(self, size: int = -1) -> bytes:
        data = b""
        try:
            while not self._fault and len(data) < size and (more := self._archive.read1(size)):
                data += more
        except Exception as error:  # each packer has errors of its own
            self._fault = InputError(f"the archive is damaged or cut short: {error}")
        if self._fault and not data:
            raise self._fault
        return data
