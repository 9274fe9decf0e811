"""Joins a puzzle with what follows it in plain text: its solution, or a game in progress."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import evolve

from grader.base.errors import InputError
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.readers.parts import Aside, Part, Solution
from grader.readers.text.cells import CLASSIC, extends, solves
from grader.readers.text.marks import with_entries, with_removals

_MOST_MOVES = 10_000


class Drawn(NamedTuple):
    """A puzzle that was drawn as a grid, so that more of it may follow."""

    puzzle: Puzzle


class Move(NamedTuple):
    """Simple Sudoku's record of a placement, I074, or of an elimination, E78007."""

    text: str
    line: int


class State:
    """Says that the next grid is the last one with a player's digits."""


Piece = Part | Drawn | Move | State


def assemble(pieces: Iterable[Piece]) -> Iterator[Part]:
    """A full grid that only solves the puzzle before it is no entry."""
    last = None
    for part in _games(pieces):
        if isinstance(part, Puzzle):
            if last and 0 not in part.givens and solves(part, last) and any(last.givens):
                yield Solution(last.layout.written(part.givens))
                last = None
                continue
            last = part
        elif isinstance(part, Unreadable):
            last = None
        yield part


def _games(pieces: Iterable[Piece]) -> Iterator[Part]:
    stack = _Stack()
    try:
        for piece in pieces:
            if isinstance(piece, Drawn):
                yield from stack.add(piece.puzzle)
            elif isinstance(piece, Move):
                yield from stack.move(piece)
            elif isinstance(piece, State):
                stack.expects_state = bool(stack.grids)
            else:
                is_comment = isinstance(piece, Aside) and piece.text.startswith(("#", "//"))
                if stack.grids and not is_comment:
                    yield from stack.flush()
                yield piece
    except InputError:  # what ends the text must not cost the grids before it
        yield from stack.flush()
        raise
    yield from stack.flush()


class _Stack:
    """Grids that may yet prove to be one game: its givens, its digits and its pencil marks."""

    def __init__(self) -> None:
        self.grids: list[Puzzle] = []
        self.moves: list[Move] = []
        self.expects_state = False

    def add(self, grid: Puzzle) -> Iterator[Entry]:
        grids = self.grids
        if self.expects_state:
            *earlier, puzzle = self.flush()
            yield from earlier
            yield _saved(puzzle, grid) if isinstance(puzzle, Puzzle) else puzzle
            return
        if not grids or self.moves or grids[-1].marks or not _continues(grid, grids[-1]):
            yield from self.flush()
        elif grid.marks:
            state = grids[-1].givens if len(grids) > 1 else grid.givens
            self.grids = [evolve(with_entries(grids[0], state), marks=grid.marks)]
            return
        elif len(grids) == 2:
            yield grids.pop(0)
        self.grids.append(grid)

    def move(self, move: Move) -> list[Entry]:
        self.moves.append(move)
        return self.flush() if not self.grids or len(self.moves) > _MOST_MOVES else []

    def flush(self) -> list[Entry]:
        entries: list[Entry] = [*self.grids]
        if self.grids and self.moves:
            entries[-1] = _replayed(self.grids[-1], self.moves)
        self.grids, self.moves, self.expects_state = [], [], False
        return entries


def _continues(grid: Puzzle, earlier: Puzzle) -> bool:
    if grid.layout != earlier.layout or not any(earlier.givens):
        return False
    if grid.marks is None:
        return extends(grid, earlier)
    cells = zip(earlier.givens, grid.marks, strict=True)
    return all(not digit or marks == 1 << digit for digit, marks in cells)


def _saved(puzzle: Puzzle, state: Puzzle) -> Entry:
    try:
        return with_entries(puzzle, state.givens)
    except InputError as error:
        return Unreadable(error.cause, puzzle.source, state.line, puzzle.id)


def _replayed(puzzle: Puzzle, moves: list[Move]) -> Entry:
    state, removed = list(puzzle.givens), []
    for text, line in moves:
        cell, digit = int(text[1:3]), int(text[3:])
        if puzzle.layout != CLASSIC or cell > 80 or digit > 9:
            return Unreadable(f"the move {text} is off the grid", puzzle.source, line, puzzle.id)
        if text[0] == "I":
            state[cell] = digit
        else:
            removed.append((cell, digit))
    game = _saved(puzzle, evolve(puzzle, givens=tuple(state)))
    return with_removals(game, removed) if isinstance(game, Puzzle) else game
