"""From bytes to lines, whatever saved them."""

import io
import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import chain, product
from typing import IO, Any

from grader.base.decoding import encoding_of
from grader.base.errors import InputError
from grader.readers.limits import MAX_DOCUMENT, MAX_LINE

OVERLONG = "\0overlong\n"  # stands in for a line that is past the limit

_HEAD_LINES, _HEAD_CHARACTERS = 100, 200_000
_BARE_PUZZLE = re.compile(r"[0-9.]{81}\s*")
_FENCE = re.compile(r"```\w*\s*")
# What shows where a wide encoding has lost a byte, or two encodings meet.
_CELLS_AS_WIDE = bytes(chain(*product(b".0123456789", repeat=2))).decode("utf-16-le")
_GARBLED = re.compile(f"[\u0a00\U000a0000]|[{_CELLS_AS_WIDE}]{{8}}|\ufffd\\Z")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad"))
_TYPESET = str.maketrans("\u2018\u2019\u201c\u201d\u2212\u2022\u2219\u22c5", "''\"\"-···")
_NOT_TEXT = {
    b"{\\rtf": "rich text (RTF), not plain text; save it as plain text",
    b"%PDF-": "a PDF, not plain text",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file; save it as .xlsx or CSV",
    b"\x1f\x8b": "a gzip archive; unpack it first",
    b"BZh9": "a bzip2 archive; unpack it first",
    b"\xfd7zXZ": "an xz archive; unpack it first",
    b"7z\xbc\xaf": "a 7z archive; unpack it first",
    b"Rar!": "a RAR archive; unpack it first",
    b"\x89PNG": "a picture, not text",
    b"\xff\xd8\xff": "a picture, not text",
    b"GIF8": "a picture, not text",
}


class Text:
    """An input's lines, to be read once. Its `head` is there to tell its format by."""

    def __init__(self, pieces: Iterator[str], source: str) -> None:
        self.source = source
        self._rest = pieces
        self._seen: list[str] = []
        self.head: list[str] = []  # the first lines that are not blank or comments, tidied
        self.comments: list[str] = []  # those above the head
        try:
            self._read_head()
        except InputError as error:  # it can wait, so that the lines before it are not lost
            if not self.head:
                raise
            self._rest = _raising(error)

    def _read_head(self) -> None:
        size, fenced = 0, False
        for piece in self._rest:
            self._seen.append(piece)
            size += len(piece)
            line = tidy(piece[:_HEAD_CHARACTERS]).rstrip("\r\n")
            if not self.head and _FENCE.fullmatch(line):  # pasted from Markdown
                fenced = True
            elif line.startswith(("# ", "##", "//")):
                self.comments += [] if self.head else [line]
            elif line.strip():
                self.head.append(line)
            # A puzzle on a line of its own settles the format, so a slow pipe need not wait.
            if len(self.head) >= _HEAD_LINES or size > _HEAD_CHARACTERS or self._is_list():
                break
        if fenced:
            self.head = [line for line in self.head if not _FENCE.fullmatch(line)]
            self._seen = [_unfenced(piece) for piece in self._seen]
            self._rest = map(_unfenced, self._rest)

    @property
    def is_empty(self) -> bool:
        return (
            sum(map(len, self._seen)) <= _HEAD_CHARACTERS and not tidy("".join(self._seen)).strip()
        )

    def _is_list(self) -> bool:
        return len(self.head) == 1 and bool(_BARE_PUZZLE.fullmatch(self.head[0]))

    def lines(self) -> Iterator[str]:
        """Each line with its ending, or OVERLONG."""
        pieces = chain(self._seen, self._rest)
        for line in pieces:
            if len(line) > MAX_LINE and len(line.rstrip("\r\n")) > MAX_LINE:
                yield OVERLONG
                while line and line[-1] not in "\r\n":
                    line = next(pieces, "")
            else:
                yield line.replace("\ufeff", "")

    def whole(self) -> str:
        """All the text, for the formats that cannot be read a line at a time."""
        whole = io.StringIO(newline=None)
        for piece in chain(self._seen, self._rest):
            whole.write(piece.replace("\ufeff", ""))
            if whole.tell() > MAX_DOCUMENT:
                raise InputError(f"longer than the limit of {MAX_DOCUMENT:,} characters")
        return whole.getvalue()


def _unfenced(line: str) -> str:
    return "\n" if _FENCE.fullmatch(line) else line


def _raising(error: InputError) -> Iterator[str]:
    yield from ()
    raise error


def pieces(stream: IO[str]) -> Iterator[str]:
    """A stream's lines, with those past the limit in several pieces."""
    return iter(partial(stream.readline, MAX_LINE + 2), "")


def tidy(text: str) -> str:
    """Undoes what word processors and input methods do to digits, dots and spaces."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE).translate(_TYPESET)


def decoded(start: bytes, rest: IO[bytes]) -> Iterator[str]:
    """A stream's `pieces`, given the first bytes that were taken from it."""
    for signature, cause in _NOT_TEXT.items():
        if start.startswith(signature):
            raise InputError(cause)
    if not (encoding := encoding_of(start)):
        raise InputError("binary data, not text")
    is_wide = len("..".encode(encoding)) - len(".".encode(encoding)) > 1
    stream = io.BufferedReader(_Rejoined(start, rest))
    for number, line in enumerate(pieces(io.TextIOWrapper(stream, encoding, "replace", "")), 1):
        if "\0" in line or (is_wide and _GARBLED.search(line)):
            raise InputError("not text, or a byte lost, or encodings mixed", line=number)
        yield line


class _Rejoined(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot seek. It closes nothing."""

    def __init__(self, start: bytes, rest: IO[bytes]) -> None:
        self._start = io.BytesIO(start)
        self._read = getattr(rest, "read1", rest.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._start.read(len(buffer)) or self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
