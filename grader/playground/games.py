"""The requests that only the API has: reading a game from text or a picture, and making some."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from contextlib import closing
from io import BytesIO
from itertools import islice
from typing import Annotated

from attrs import evolve, field, frozen

from grader.base.bits import Digit, DigitSet, bitset, digits_in
from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import InputError, OptionError
from grader.commands.games import Playing, digits_by_cell
from grader.commands.generating import GenerateRequest
from grader.commands.requests import Option, Timed
from grader.generator.making import GaveUpError, Made
from grader.hints.playing import as_played
from grader.pictures.files import is_picture, read_pictures
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, warned
from grader.readers.text.cells import CLASSIC
from grader.reports.grading import grade_entry
from grader.reports.report import Report
from grader.reports.result import UNRECORDED, Recorded
from grader.solving.ladder import ladder_for, split_names
from grader.writers.puzzle_files import puzzles_yaml

MOST_MADE = 100  # puzzles in one reply


@frozen(kw_only=True)
class Reading(Recorded):
    """What a text or a picture holds, with the position as a request would give it."""

    id: str | None
    puzzle: str
    game: str  # the clues alone, as text that any request takes
    warnings: tuple[str, ...]
    entries: Mapping[str, Digit]
    marks: Mapping[str, tuple[Digit, ...]]
    notes: Mapping[str, tuple[Digit, ...]]
    doubtful: tuple[str, ...]
    read: Puzzle = field(metadata=UNRECORDED)


@frozen(kw_only=True, slots=False)
class ReadRequest(Playing):
    """What the text holds: the givens, and a player's position. Nothing is graded."""

    givens: Annotated[
        Mapping[str, Digit] | None,
        Option("Givens by cell, in place of the text's givens and position."),
    ] = None

    def answer(self, entry: Entry) -> Reading | Report:
        if isinstance(entry, Puzzle) and self.givens is not None:
            blank = Puzzle(entry.layout, (0,) * len(entry.givens), entry.rules, id=entry.id)
            entry = evolve(blank, givens=tuple(digits_by_cell(blank, self.givens)))
        puzzle, ladder = self.game(entry), ladder_for(self.settings)
        if not isinstance(puzzle, Puzzle):
            return grade_entry(puzzle, self.settings)
        if puzzle.marks_are_clues:
            with time_limit(self.timeout):
                puzzle, _ = as_played(puzzle, ladder)
        return _reading(puzzle)


@frozen(kw_only=True, slots=False)
class PictureRequest(Timed):
    """What a photo, a screenshot or a PDF holds, as for `read`. Of several grids, the first."""

    picture: Annotated[str, Option("The file's bytes, in base 64.")]

    def answer(self) -> Reading:
        try:
            data = b64decode(self.picture)
        except ValueError:
            raise OptionError("the picture is not in base 64") from None
        if not is_picture(data):
            raise InputError("this is not a PNG, JPEG or WebP picture, or a PDF")
        with time_limit(self.timeout):
            first, *others = islice(read_pictures(BytesIO(data), "the picture"), 2)
        if isinstance(first, Unreadable):
            raise InputError(first.cause)
        return _reading(
            warned(first, *["It holds several grids; this is the first."] * len(others))
        )


def _reading(puzzle: Puzzle) -> Reading:
    names = puzzle.layout.names
    entries = {name: d for name, d in zip(names, puzzle.entries or (), strict=False) if d}

    def pencilled(sets: Sequence[DigitSet] | None, blank: DigitSet) -> dict[str, tuple[Digit, ...]]:
        return {
            name: digits_in(own)
            for name, given, own in zip(names, puzzle.givens, sets or (), strict=False)
            if not given and name not in entries and own not in (0, blank)
        }

    return Reading(
        id=puzzle.id,
        puzzle=str(puzzle),
        game=_clues_as_text(puzzle),
        warnings=puzzle.warnings,
        entries=entries,
        marks=pencilled(puzzle.marks, bitset(puzzle.layout.digits)),
        notes=pencilled(puzzle.notes, 0),
        doubtful=puzzle.doubtful,
        read=puzzle,
    )


def _clues_as_text(puzzle: Puzzle) -> str:
    marks = puzzle.marks if puzzle.marks_are_clues else None
    if puzzle.layout is CLASSIC and not (puzzle.rules or marks or puzzle.id):
        return str(puzzle)
    return next(puzzles_yaml([evolve(puzzle, entries=None, marks=marks, notes=None)]))


@frozen(kw_only=True)
class NewPuzzle(Recorded):
    puzzle: str
    game: str  # with its rules, as text that any request takes
    solution: str | None
    scale: str | None
    grade: str | None
    rating: float | None
    hardest: str | None
    effort: float | None
    clues: int


@frozen(kw_only=True)
class NewPuzzles(Recorded):
    seed: int
    puzzles: tuple[NewPuzzle, ...]
    error: str | None = None  # why there are fewer than were asked for


@frozen(kw_only=True, slots=False)
class NewPuzzlesRequest(GenerateRequest):
    """Make new puzzles, each with one solution. The timeout is for all of them together."""

    def answer(self) -> NewPuzzles:  # type: ignore[override]
        if self.count * (len(split_names(self.grade or ())) or 1) > MOST_MADE:
            raise OptionError(f"a reply holds at most {MOST_MADE} puzzles")
        puzzles, error = list[NewPuzzle](), None
        try:
            with time_limit(self.timeout), closing(self.made()) as made:
                puzzles.extend(map(_new_puzzle, made))
        except (GaveUpError, OutOfTimeError) as cause:
            error = str(cause) or "gave up: time ran out"
            if not puzzles:
                raise GaveUpError(error) from None
        return NewPuzzles(seed=self.order.seed, puzzles=tuple(puzzles), error=error)


def _new_puzzle(made: Made) -> NewPuzzle:
    keys = ("solution", "scale", "grade", "rating", "hardest", "effort")
    return NewPuzzle(
        puzzle=str(made.puzzle),
        game=_clues_as_text(made.puzzle),
        clues=made.clues,
        **{key: getattr(made.report, key) for key in keys},
    )
