"""Writing a puzzle in another format."""

import json
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated
from urllib.parse import quote

from attrs import evolve, field, frozen

from grader.base.errors import InputError, OptionError
from grader.base.words import listed, quoted, unknown
from grader.commands.library import of_puzzle
from grader.commands.reading import read_text
from grader.commands.requests import Option, WithRules
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.reports.result import Recorded
from grader.writers.puzzle_files import own_labels, puzzle_data, puzzles_yaml

MAX_SIZE_ELSEWHERE = 16


class Target(StrEnum):
    LINE = "line"
    YAML = "yaml"
    JSON = "json"
    FPUZZLES = "fpuzzles"
    SUDOKUPAD = "sudokupad"
    ISS = "iss"


@frozen
class Conversion(Recorded):
    """A puzzle's text in another format, or else the `error` that says why it has none."""

    text: str | None
    error: str | None = None
    source: str = ""
    line: int | None = None
    id: str | None = None
    warnings: tuple[str, ...] = ()

    def __str__(self) -> str:
        """The text. Raises InputError if there is none, so that a refusal cannot pass for it."""
        if self.text is None:
            raise InputError(str(self.error), self.source, self.line)
        return self.text


@frozen(kw_only=True, slots=False)
class ConvertRequest(WithRules):
    """Write each puzzle in another format. What that cannot hold is refused, never dropped."""

    to: Annotated[Target | str, Option("The format to write.")] = field(
        default="yaml", kw_only=False
    )

    def check(self) -> None:
        if self.to not in _WRITERS:
            raise OptionError(unknown("format", str(self.to), map(str, Target)))
        super().check()

    def answer(self, entry: Entry) -> Conversion:
        return _converted(entry, self.to)


convert = of_puzzle("convert", ConvertRequest)


def _converted(entry: Entry, to: str) -> Conversion:
    made = Conversion(None, None, entry.source, entry.line, entry.id, entry.warnings)
    if isinstance(entry, Unreadable):
        return evolve(made, error=entry.cause)
    try:
        text = _WRITERS[to](entry)
        again = _read_back(text, entry, to)
    except InputError as error:
        return evolve(made, error=f"cannot be written as {to}: {error.cause}")
    if again.layout.symbols != entry.layout.symbols:
        warning = f"Its digits {entry.layout.symbols} are written as {again.layout.symbols}."
        made = evolve(made, warnings=(*made.warnings, warning))
    kept = own_labels(again).values()
    if lost := [quoted(name) for name, label in own_labels(entry).items() if label not in kept]:
        warning = f"The format {to} has no place for its {listed(lost)}; yaml keeps every label."
        made = evolve(made, warnings=(*made.warnings, warning))
    return evolve(made, text=text)


def _read_back(text: str, puzzle: Puzzle, to: str) -> Puzzle:
    """The puzzle that the text holds. Raises InputError if more than its spelling has changed."""
    again = next(read_text(text))
    if isinstance(again, Unreadable):
        raise InputError(again.cause)
    is_iss = to == Target.ISS  # it says with candidates what we say with givens and marks
    same = {
        "its regions": _houses(again) == _houses(puzzle) or is_iss,
        "its givens": again.givens == puzzle.givens or is_iss,
        "a player's entries": any(again.entries or ()) == any(puzzle.entries or ()),
        "a player's notes": again.notes == puzzle.notes,
        "its pencil marks": _marks(again) == _marks(puzzle)
        or (is_iss and (puzzle.marks_are_clues or not _marks(puzzle))),
    }
    if lost := [what for what, is_kept in same.items() if not is_kept]:
        raise InputError(f"it cannot hold {listed(lost)}")
    return again


def _houses(puzzle: Puzzle) -> set[tuple[int, ...]]:
    return {house.cells for house in puzzle.layout.houses}


def _marks(puzzle: Puzzle) -> dict[int, tuple[int, bool]]:
    """The marks that say something."""
    filled = list(map(max, puzzle.givens, puzzle.entries or puzzle.givens))
    return {
        cell: (marks, puzzle.marks_are_clues)
        for cell, marks in enumerate(puzzle.marks or ())
        if not filled[cell] and marks.bit_count() < puzzle.layout.size
    }


def _line(puzzle: Puzzle) -> str:
    if keys := dict.fromkeys(repr(rule.key) for rule in puzzle.rules):
        raise InputError(f"it holds only givens, and not the rules {listed(keys)}")
    if len(puzzle.layout.origins) > 1:
        raise InputError("it cannot hold overlapping grids")
    return str(puzzle)


def _one_grid(puzzle: Puzzle) -> Puzzle:
    if len(puzzle.layout.origins) > 1:
        raise InputError("it cannot hold overlapping grids")
    if puzzle.layout.size > MAX_SIZE_ELSEWHERE:
        raise InputError(f"it cannot hold more than {MAX_SIZE_ELSEWHERE} digits")
    return puzzle


def _payload(puzzle: Puzzle) -> str:
    from grader.writers.fpuzzles import payload

    return payload(_one_grid(puzzle))


def _iss(puzzle: Puzzle) -> str:
    from grader.writers.iss import iss_text

    return iss_text(_one_grid(puzzle))


_WRITERS: dict[str, Callable[[Puzzle], str]] = {
    Target.LINE: _line,
    Target.YAML: lambda puzzle: next(puzzles_yaml([puzzle], columns=True)).removesuffix("\n"),
    Target.JSON: lambda puzzle: json.dumps(puzzle_data(puzzle, columns=True)),
    Target.FPUZZLES: lambda puzzle: f"https://www.f-puzzles.com/?load={_payload(puzzle)}",
    Target.SUDOKUPAD: lambda puzzle: f"https://sudokupad.app/fpuzzles{quote(_payload(puzzle), '')}",
    Target.ISS: _iss,
}
