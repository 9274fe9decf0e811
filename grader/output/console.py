"""Writing to terminals, with no control code or markup of a user's obeyed."""

from collections.abc import Callable, Sequence
from io import StringIO
from typing import TYPE_CHECKING, TextIO

from grader.base.caches import Memo, regex

if TYPE_CHECKING:
    from rich.console import Console

Painter = Callable[[str, str], str]  # text and a style, as rich names it

_UNPRINTABLE = regex("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with whatever a terminal would obey spelled out instead."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def console(stream: TextIO) -> "Console":
    """A console that reads no markup. Pass users' text through `printable` as well."""
    from rich.console import Console

    return Console(file=stream, markup=False, emoji=False, highlight=False)


def text_console(terminal: TextIO | None) -> "Console":
    """A console whose captured text suits that terminal, or any file if there is none."""
    own = console(terminal or StringIO())
    if own.legacy_windows:  # it would show the codes, not obey them
        own = console(StringIO())
    return own


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table's lines: names on the left, figures on the right. Rich takes too long to load."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, rest, others)]) for name, *rest in rows]


def unpainted(text: str, style: str) -> str:
    return text


def painter(stream: TextIO) -> Painter:
    """Styles text as far as the stream allows, for output too long to print through a console."""
    terminal = text_console(stream)

    def codes(style: str) -> list[str]:
        with terminal.capture() as capture:
            terminal.print("|", style=style or None, end="")
        return capture.get().split("|")

    around = Memo(codes)
    return lambda text, style: text.join(around[style])


def can_show(stream: TextIO, text: str) -> bool:
    """Whether the stream's encoding has these characters."""
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text
