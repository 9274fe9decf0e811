"""What the playground needs to know of a game."""

from collections.abc import Mapping

from attrs import field, frozen

from grader.base.bits import Digit, bitset, digits_in, each
from grader.base.clock import time_limit
from grader.board.grid import Grid
from grader.board.position import ContradictionError
from grader.commands.games import Playing
from grader.hints.playing import as_played
from grader.output.page.scenes import board_data
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.grading import grade_entry
from grader.reports.report import Report
from grader.reports.result import UNRECORDED, Record, Recorded
from grader.solving.ladder import ladder_for


@frozen(kw_only=True)
class Reading(Recorded):
    """What a text holds, with the position as a request would give it."""

    id: str | None
    puzzle: str
    warnings: tuple[str, ...]
    entries: Mapping[str, Digit]
    marks: Mapping[str, tuple[Digit, ...]]
    game: Puzzle = field(metadata=UNRECORDED)


@frozen(kw_only=True, slots=False)
class ReadRequest(Playing):
    """What the text holds: the givens, and a player's `entries` and `marks`. Nothing is graded."""

    def answer(self, entry: Entry) -> Reading | Report:
        puzzle, ladder = self.game(entry), ladder_for(self.settings)
        if not isinstance(puzzle, Puzzle):
            return grade_entry(puzzle, self.settings)
        if puzzle.marks_are_clues:
            with time_limit(self.timeout):
                puzzle, _ = as_played(puzzle, ladder)
        return _reading(puzzle)


def _reading(puzzle: Puzzle) -> Reading:
    names, everything = puzzle.layout.names, bitset(puzzle.layout.digits)
    entries = {name: d for name, d in zip(names, puzzle.entries or (), strict=False) if d}
    cells = zip(names, puzzle.givens, puzzle.marks or (), strict=False)
    marks = {
        name: digits_in(own)
        for name, given, own in cells
        if not given and name not in entries and own not in (0, everything)
    }
    return Reading(
        id=puzzle.id,
        puzzle=str(puzzle),
        warnings=puzzle.warnings,
        entries=entries,
        marks=marks,
        game=puzzle,
    )


def game_view(puzzle: Puzzle) -> Record:
    """What play needs between requests: each cell's first candidates, and the cells it sees."""
    try:
        grid = Grid.start(puzzle)
    except ContradictionError:  # its grade will say which clues clash
        grid = Grid.start(Puzzle(puzzle.layout, (0,) * len(puzzle.givens)))
    return {
        "board": board_data(puzzle),
        "candidates": list(map(digits_in, grid.digit_sets)),
        "peers": [list(each(peers)) for peers in grid.board.peers],
    }
