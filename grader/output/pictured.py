"""The grid that was read from a picture, for its owner to check."""

from collections.abc import Iterable, Iterator
from typing import TextIO

from grader.base.words import counted, listed
from grader.output.console import printable
from grader.output.walls import Walls
from grader.puzzle.puzzle import Entry, Puzzle


def shown(entries: Iterable[Entry], stream: TextIO) -> Iterator[Entry]:
    """The entries, with the grid of each one that is from a picture written as it passes."""
    for entry in entries:
        if lines := as_read(entry):
            print(f"{printable(entry.source)}:", *lines, sep="\n  ", end="\n\n", file=stream)
        yield entry


def as_read(entry: Entry) -> list[str]:
    """The lines of its grid and of a key, or none if it is not from a picture."""
    if not (isinstance(entry, Puzzle) and entry.pictured):
        return []
    layout, entries = entry.layout, entry.entries or [0] * len(entry.givens)
    cells = [
        (f"({layout.written([entered])})" if entered else f" {layout.written([given])}")
        + "?" * (name in entry.doubtful)
        for name, given, entered in zip(layout.names, entry.givens, entries, strict=True)
    ]
    width, span, edges = max(3, *map(len, cells)), range(layout.size), range(layout.size + 1)
    walls = Walls(layout, span, span)
    ruled = [any(walls.left_of(row, column) for row in span) for column in edges]
    lines = []
    for row in edges:
        rule = digits = ""
        for column in edges:
            arms = walls.arms(row, column)
            rule += ruled[column] * ("+" if arms & 3 else "-" if arms else " ")
            rule += width * ("-" if walls.above(row, column) else " ")
            digits += ruled[column] * ("|" if walls.left_of(row, column) else " ")
            if (cell := layout.cell_at.get((row, column))) is not None:
                digits += cells[cell].ljust(width)
        lines += [rule.rstrip()] * ("-" in rule) + [digits] * (row in span)
    parts = [counted(sum(map(bool, entry.givens)), "given")]
    parts += [f"{counted(sum(map(bool, entries)), 'entry', 'entries')} in brackets"] * any(entries)
    parts += ["pencil marks"] * bool(entry.marks or entry.notes)
    doubts = "; ? is in doubt" * bool(entry.doubtful)
    return [*lines, f"Read as {listed(parts)}{doubts}."]
