"""Tells which puzzles of a batch are an earlier one in disguise."""

from collections.abc import Hashable

from attrs import asdict, frozen

from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.report import Report
from grader.search.canonical import canonical


@frozen(kw_only=True)
class Compared(Report):
    """A report with the puzzle's canonical form, and the earlier puzzle that it repeats."""

    canonical: str | None = None  # of a classic
    duplicate_of: str | None = None  # the first equivalent puzzle's `source:line`


class Repeats:
    """Remembers where each different puzzle was first seen."""

    def __init__(self) -> None:
        self._first: dict[Hashable, str] = {}

    def note(self, entry: Entry) -> tuple[str | None, str | None]:
        """The entry's canonical form, and the place of the first puzzle that it repeats."""
        if not isinstance(entry, Puzzle):
            return None, None
        form = canonical(entry)
        clues = entry.marks if entry.marks_are_clues else None
        key = (
            (form, min(entry.layout.box))
            if form
            else (entry.layout, entry.givens, frozenset(entry.rules), clues)
        )
        if (first := self._first.get(key)) is None:
            self._first[key] = entry.source + ("" if entry.line is None else f":{entry.line}")
        return form, first

    def compared(self, entry: Entry, report: Report) -> Compared:
        form, first = self.note(entry)
        return Compared(**asdict(report, recurse=False), canonical=form, duplicate_of=first)
