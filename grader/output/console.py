"""Terminals on which users' text stays text."""

import re
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from rich.console import Console

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with whatever a terminal would obey spelled out instead."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def console(stream: TextIO) -> "Console":
    """A console that reads no markup. Pass users' text through `printable` as well."""
    from rich.console import Console

    return Console(file=stream, markup=False, emoji=False, highlight=False)
