"""The rules that a book states, and a solved example to go with them."""

from collections.abc import Sequence

from attrs import evolve

from grader.output.book.kinds import samples_of
from grader.output.book.sections import Printable
from grader.output.console import printable
from grader.output.drawing import Drawing, Key, draw
from grader.puzzle.layout import SYMBOLS
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.grading import solve_entry
from grader.reports.report import Report
from grader.solving.ladder import ladder_for, read_settings


def keys_of(puzzle: Printable) -> list[Key]:
    symbols = puzzle.puzzle.layout.symbols
    digits = [] if symbols in SYMBOLS[:9] else [Key(f"The digits are {' '.join(symbols)}.")]
    return [
        *digits,
        *(evolve(own, statement=printable(own.statement)) for own in puzzle.board.keys),
    ]


def rules_by_kind(puzzles: Sequence[Printable]) -> dict[str, list[Key]]:
    """The rules that all puzzles of one kind share. A mixture's stay beneath it, with its key."""
    found: dict[str, list[Key]] = {}
    for puzzle in puzzles:
        if len(puzzle.kinds) == 1:
            kind, keys = puzzle.kinds[0], keys_of(puzzle)
            shared = statements(found.get(kind, keys))
            found[kind] = [key for key in keys if key.statement in shared]
    return {kind: keys for kind, keys in found.items() if keys}


def statements(keys: Sequence[Key]) -> list[str]:
    return [key.statement for key in keys]


def example_of(kind: str, keys: Sequence[Key], book: Sequence[Puzzle]) -> Drawing | None:
    """A solved sample with these rules, unless it is one of the book's own puzzles."""
    for sample in samples_of(kind):
        if sample not in book and statements(draw(sample, colour=False).keys) == statements(keys):
            return draw(sample, solution=solution_of(sample, quickly_solved(sample)), colour=False)
    return None


def quickly_solved(entry: Entry, timeout: float | None = None) -> Report:
    """Only the solution matters, which a search finds sooner than trials do."""
    return solve_entry(entry, ladder_for(read_settings()).without_trial, timeout)[0]


def solution_of(puzzle: Puzzle, report: Report) -> list[int]:
    return [puzzle.layout.symbols.index(symbol) + 1 for symbol in report.solution or ""]
