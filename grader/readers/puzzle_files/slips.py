"""What word processors and editors do to YAML, undone if that is safe, or else named."""

import re
from collections.abc import Iterator

from grader.puzzle.layout import Layout

_LABEL_OR_SPACE = re.compile(r"^((?:id|title|author):)[ \xa0]+(.*)|\xa0", re.MULTILINE)
_UNLISTED = re.compile(r"^ +([\w-]+): *(?:\r?\n +r[0-9]+c[0-9].*){2}", re.MULTILINE)
_LINE_OF_GRID = re.compile(r"\b(row|column) ([0-9]{1,2}) of grid ([1-9])\b", re.IGNORECASE)
_SLIPS = {
    "\t": "a tab; indent with spaces",
    "\N{HORIZONTAL ELLIPSIS}": "three dots joined into one character; type them again",
    **dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{BULLET}", "a long dash or a bullet; type - instead"),
    **dict.fromkeys("\u2018\u2019\u201c\u201d", "curly quotes; type straight ones, or none"),
}


def with_plain_spaces(text: str) -> str:
    """Undoes the no-break spaces of a web page or an email. A label keeps its own."""
    if "\xa0" not in text:
        return text
    return _LABEL_OR_SPACE.sub(lambda found: " ".join(found.groups("")), text)


def doubts(text: str, layout: Layout) -> Iterator[str]:
    """Warnings about what is valid, but may not be what was meant."""
    for key in _UNLISTED.findall(text):
        yield f"The lines under {key!r} are one clue; for several, start each with '- '."
    for kind, number, grid in _LINE_OF_GRID.findall(text):
        origins = layout.origins[int(grid) - 1 :]
        start = origins[0][kind.lower() == "column"] if origins else 0
        if start and int(number) <= layout.size:
            yield (
                f"'{kind} {number} of grid {grid}' is counted across the whole board, where that "
                f"grid starts at {kind} {start + 1}."
            )


def explain_slip(cause: str, text: str, index: int) -> str:
    """The cause of an error on one line of a text, with what probably led to it."""
    lines = text.split("\n")[index : index + 1]
    for character, advice in _SLIPS.items():
        if any(character in line.partition("#")[0] for line in lines):
            return f"{cause} (this line has {advice})"
    if "is given twice" in cause and any(line[:1].isalpha() for line in lines):
        return f"{cause}; to start another puzzle, put a line of --- before it"
    return cause
