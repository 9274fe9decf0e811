"""An input's text as lines, with a look at the first few."""

import io
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.readers.limits import MAX_DOCUMENT, MAX_LINE

OVERLONG = "\0overlong\n"  # stands in for a line that is past the limit

_HEAD_LINES, _HEAD_CHARACTERS = 100, 200_000
_BARE_PUZZLE = regex(r"[0-9.]{81}\s*")
_FENCE = regex(r"```\w*\s*")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad"))
_TYPESET = str.maketrans("\u2018\u2019\u201c\u201d\u2212\u2013\u2022\u2219\u22c5", "''\"\"--···")


class Text:
    """An input's lines, to be read once. Its `head` is there to tell its format by.

    It comes in chunks of any length. `is_idle` says whether the next would be a while.
    """

    def __init__(
        self, chunks: Iterable[str], source: str, is_idle: Callable[[], bool] = bool
    ) -> None:
        self.source = source
        self._is_idle = is_idle
        self._ready: deque[str] = deque()
        self._rest = self._pieces(chunks)
        self._seen: deque[str] = deque()
        self.head: list[str] = []  # the first lines that are not blank or comments, tidied
        self.comments: list[str] = []  # those above the head
        try:
            self._read_head()
        except InputError as error:  # it can wait, so that the lines before it are not lost
            if not self.head:
                raise
            self._rest = _raising(error)

    def _pieces(self, chunks: Iterable[str]) -> Iterator[str]:
        """The lines, with those past the limit in several pieces."""
        ready, unfinished = self._ready, ""
        for chunk in chunks:
            ready += io.StringIO(unfinished + chunk, newline="").readlines()
            is_open = ready and ready[-1][-1] != "\n" and len(ready[-1]) < MAX_LINE + 2
            unfinished = ready.pop() if is_open else ""
            while ready:
                yield ready.popleft()
        yield from filter(None, [unfinished])

    def _read_head(self) -> None:
        size, figures, fenced = 0, 0, False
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
                figures += len(re.findall("[0-9.]", line[:1000]))
            if self._is_list():
                del self.head[1:]
                break
            if len(self.head) >= _HEAD_LINES or size > _HEAD_CHARACTERS:
                break
            if figures >= 16 and not self._ready and self._is_idle():  # a pipe awaits an answer
                break
        if fenced:
            self.head = [line for line in self.head if not _FENCE.fullmatch(line)]
            self._seen = deque(map(_unfenced, self._seen))
            self._rest = map(_unfenced, self._rest)

    @property
    def is_empty(self) -> bool:
        return (
            sum(map(len, self._seen)) <= _HEAD_CHARACTERS and not tidy("".join(self._seen)).strip()
        )

    def is_paused(self) -> bool:
        """Whether to ask for another line would mean waiting."""
        return not (self._ready or self._seen) and self._is_idle()

    def _is_list(self) -> bool:
        """Whether it opens with a bare puzzle, and no items of ISS's follow as its rules."""
        is_bare = len(self.head) == 2 and _BARE_PUZZLE.fullmatch(self.head[0])
        return bool(is_bare) and not re.match(r"\.[A-Z][a-z~]", self.head[1])

    def _unread(self) -> Iterator[str]:
        return chain((self._seen.popleft() for _ in range(len(self._seen))), self._rest)

    def lines(self) -> Iterator[str]:
        """Each line with its ending, or OVERLONG."""
        pieces = self._unread()
        for number, line in enumerate(pieces, 1):
            if len(line) > MAX_LINE and len(line.rstrip("\r\n")) > MAX_LINE:
                yield OVERLONG
                length = 0
                while line and line[-1] not in "\r\n":
                    line = next(pieces, "")
                    if (length := length + len(line)) > MAX_DOCUMENT:
                        cause = f"no line ends within {MAX_DOCUMENT:,} characters"
                        raise InputError(f"{cause}, so the rest was not read", line=number)
            else:
                yield line.replace("\ufeff", "")

    def whole(self) -> str:
        """All the text, for the formats that cannot be read a line at a time."""
        whole = io.StringIO(newline=None)
        for piece in self._unread():
            whole.write(piece.replace("\ufeff", ""))
            if whole.tell() > MAX_DOCUMENT:
                raise InputError(f"longer than the limit of {MAX_DOCUMENT:,} characters")
        return whole.getvalue()


def _unfenced(line: str) -> str:
    return "\n" if _FENCE.fullmatch(line) else line


def _raising(error: InputError) -> Iterator[str]:
    yield from ()
    raise error


def tidy(text: str) -> str:
    """Undoes what word processors and input methods do to digits, dots and spaces."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE).translate(_TYPESET)
