"""A request's puzzle, with the player's position in it."""

from itertools import islice

from attrs import evolve

from grader.base.bits import Digit, DigitSet, bitset, digits_in, each
from grader.base.clock import time_limit
from grader.base.errors import InputError
from grader.board.grid import Grid
from grader.board.position import ContradictionError
from grader.hints.playing import solutions_of
from grader.library.reading import read_text
from grader.output.page.scenes import board_data
from grader.playground.requests import AboutGame, AboutPuzzle
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.result import Record
from grader.solving.ladder import Settings, ladder_for


def entry_of(request: AboutPuzzle, settings: Settings) -> Entry:
    entry, *others = islice(read_text(request.puzzle, rules=request.rules), 2)
    if others:
        unread = [other for other in (entry, *others) if not isinstance(other, Puzzle)]
        if not unread:
            raise InputError("this holds several puzzles; give one at a time")
        return unread[0]
    if not isinstance(entry, Puzzle) or not isinstance(request, AboutGame):
        return entry
    if entry.marks_are_clues:  # they are a player's after all, if the givens are enough
        players = evolve(entry, marks_are_clues=False)
        with time_limit(settings.timeout):
            entry = players if len(solutions_of(players, ladder_for(settings))) == 1 else entry
    if request.entries is None and request.marks is None:
        return entry
    return _played(entry, request.entries or {}, request.marks or {})


def _played(puzzle: Puzzle, entries: dict[str, Digit], marks: dict[str, list[Digit]]) -> Puzzle:
    layout, everything = puzzle.layout, bitset(puzzle.layout.digits)
    digits = [0] * len(puzzle.givens)
    for name, digit in entries.items():
        digits[_open_cell(puzzle, name, [digit])] = digit
    pencilled: list[DigitSet] = [everything] * len(digits)
    for name, own in marks.items():
        cell = _open_cell(puzzle, name, own)
        pencilled[cell] = bitset(own) or everything
    if puzzle.marks_are_clues and puzzle.marks:  # a Sukaku: the player's marks narrow the setter's
        pencilled = [own & clue or clue for own, clue in zip(pencilled, puzzle.marks, strict=True)]
    else:
        for cell in layout.cells:
            if digit := digits[cell] or puzzle.givens[cell]:
                pencilled[cell] = bitset([digit])
    return evolve(puzzle, entries=tuple(digits), marks=tuple(pencilled))


def _open_cell(puzzle: Puzzle, name: str, digits: list[Digit]) -> int:
    layout = puzzle.layout
    cell = layout.cell_named(name)
    if puzzle.givens[cell]:
        raise InputError(f"{name} holds a given, so it takes no entry or pencil mark")
    for digit in digits:
        if digit not in layout.digits:
            raise InputError(f"{digit} in {name} is not a digit from 1 to {layout.size}")
    return cell


def game_record(puzzle: Puzzle) -> Record:
    """The position as a request would give it."""
    names, everything = puzzle.layout.names, bitset(puzzle.layout.digits)
    entries = {name: d for name, d in zip(names, puzzle.entries or (), strict=False) if d}
    cells = zip(names, puzzle.givens, puzzle.marks or (), strict=False)
    marks = {
        name: list(digits_in(own))
        for name, given, own in cells
        if not given and name not in entries and own not in (0, everything)
    }
    return {"entries": entries, "marks": marks}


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
