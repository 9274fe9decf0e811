"""A player's game: what its marks mean, and the solution to hold it against."""

from contextlib import suppress
from typing import NamedTuple

from attrs import evolve

from grader.base.bits import CandidateSet, digit_range, digits_in, union
from grader.base.clock import OutOfTimeError
from grader.base.errors import InputError, PluginError
from grader.board.grid import Grid
from grader.board.position import ContradictionError
from grader.hints.mistakes import Mistake, mistakes
from grader.puzzle.puzzle import Entry, Puzzle
from grader.search.solutions import OverBudgetError, first_two
from grader.solving.ladder import Ladder
from grader.solving.solver import EARLY_SEARCH_NODES, Solve, Status
from grader.steps.step import Snapshot, bare_snapshot


class Game(NamedTuple):
    """A proper puzzle as a player has it."""

    puzzle: Puzzle
    written: Snapshot
    mistakes: tuple[Mistake, ...]
    solve: Solve | None  # about to start from their position, if it has no mistake


def game_of(entry: Entry, ladder: Ladder) -> Game | None:
    """None unless the entry is a puzzle with one solution."""
    if not isinstance(entry, Puzzle):
        return None
    try:
        puzzle, solutions = as_played(entry, ladder)
    except InputError:  # a rule that does not fit the layout
        return None
    if len(solutions) != 1:
        return None
    if wrong := mistakes(Grid.start(puzzle).board, puzzle, solutions[0], reveal=True):
        return Game(puzzle, as_written(puzzle), tuple(wrong), None)
    solve = Solve(Grid.played(puzzle), ladder, avoids_trial=True)
    solve.solutions = solutions
    return Game(puzzle, as_written(puzzle), (), solve)


def as_played(puzzle: Puzzle, ladder: Ladder) -> tuple[Puzzle, list[CandidateSet]]:
    """The puzzle with its marks in their likeliest meaning, and up to two of its solutions."""
    if puzzle.marks is not None:
        everything = digit_range(1, puzzle.layout.size)  # for a cell that is not yet pencilled
        puzzle = evolve(puzzle, marks=tuple(marks or everything for marks in puzzle.marks))
    if puzzle.marks_are_clues:
        players = evolve(puzzle, marks_are_clues=False)
        if len(solutions := solutions_of(players, ladder)) == 1:
            return players, solutions
    return puzzle, solutions_of(puzzle, ladder)


def pencilled_in(grid: Grid, puzzle: Puzzle) -> CandidateSet:
    """The live candidates that the player has as marks, in the puzzle as they gave it."""
    board, everything = grid.board, grid.board.all_digits
    marks = {cell: own for cell, own in enumerate(puzzle.marks or ()) if not grid.values[cell]}
    # Files write a cell with no marks as one with every digit. Only among full marks is that meant.
    is_full = all(own != everything or own == grid.digit_sets[c] for c, own in marks.items())
    kept = (board.marks(cell, own) for cell, own in marks.items() if is_full or own != everything)
    return union(kept) & grid.live


def solutions_of(puzzle: Puzzle, ladder: Ladder, played: bool = False) -> list[CandidateSet]:
    """Up to two, from the clues or from the position played."""
    try:
        grid = Grid.played(puzzle) if played else Grid.start(puzzle)
    except ContradictionError:
        return []
    with suppress(OverBudgetError):
        return first_two(grid, EARLY_SEARCH_NODES)
    solve = Solve(grid, ladder.without_trial)  # on a wide-open grid, logic outruns the search
    status = solve.run()
    if status is Status.FAILED:
        raise PluginError(solve.fault)
    if solve.solutions is None and status is Status.TIMEOUT:
        raise OutOfTimeError(solve.fault)
    return solve.solutions or []


def as_written(puzzle: Puzzle) -> Snapshot:
    """The player's grid as it stands, right or wrong."""
    digits = tuple(map(max, puzzle.givens, puzzle.entries or puzzle.givens))
    if puzzle.marks is None:
        return bare_snapshot(puzzle, digits)
    marks = zip(digits, puzzle.marks, strict=True)
    pencilled = [() if d or m.bit_count() == puzzle.layout.size else digits_in(m) for d, m in marks]
    return Snapshot(puzzle, digits, tuple(pencilled))
