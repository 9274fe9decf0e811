"""From a candidate and a player's position to why it is true, or false."""

import re

from attrs import evolve, field, frozen

from grader.base.bits import Candidate, lowest
from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import OptionError, PluginError
from grader.base.words import quoted
from grader.board.board import Board
from grader.board.grid import Grid
from grader.hints.playing import game_of, pencilled_in
from grader.hints.shown import shown_step
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.explaining import fields_of, gradeless, interrupted
from grader.reports.grading import solve_entry
from grader.reports.hinting import Hint
from grader.reports.result import UNRECORDED, warning_of_cuts
from grader.solving.ladder import Settings, ladder_for
from grader.solving.solver import Solve, Status
from grader.steps.argument import argument_for
from grader.steps.ideas import by_idea
from grader.steps.logged import LoggedStep
from grader.steps.step import Mark, snapshot

_QUESTION = re.compile(r"\s*(r[0-9]{1,3}c[0-9]{1,3})\s*=\s*(\w{1,3})\s*", re.IGNORECASE | re.ASCII)


@frozen(kw_only=True)
class Why(Hint):
    """The steps that settle a candidate, or else the player's mistakes."""

    candidate: str = ""
    holds: bool | None = None  # None unless the puzzle has one solution
    conclusion: str | None = None
    asked: Mark | None = field(default=None, metadata=UNRECORDED)


def read_question(text: str) -> tuple[str, str]:
    """The cell's name and the digit's symbol."""
    if not (match := _QUESTION.fullmatch(text)):
        raise OptionError(f"ask about a candidate such as r4c7=5, not {quoted(text)}")
    return match[1].lower(), match[2].upper()


@warning_of_cuts
def why_entry(entry: Entry, settings: Settings, question: tuple[str, str]) -> Why:
    ladder, asked = ladder_for(settings), "=".join(question)
    try:
        with time_limit(settings.timeout):
            if not (isinstance(entry, Puzzle) and (game := game_of(entry, ladder))):
                report, _ = solve_entry(entry, ladder, settings.timeout)  # to say what is wrong
                return Why(**fields_of(report), candidate=asked)
            blank = gradeless(entry, ladder)
            why = Why(**blank, candidate=asked, position=game.written, mistakes=game.mistakes)
            target = _candidate(Grid.start(game.puzzle).board, *question)
            return _answered(why, game.solve, target, entry) if game.solve else why
    except (PluginError, OutOfTimeError) as error:
        return Why(**fields_of(interrupted(entry, settings, error)), candidate=asked)


def _candidate(board: Board, cell: str, symbol: str) -> Candidate:
    layout = board.layout
    digits = {str(d): d for d in layout.digits if d > 9}
    digits |= {own.upper(): digit for digit, own in enumerate(layout.symbols, 1)}
    if cell not in layout.names:
        raise OptionError(f"{cell} is not a cell of this grid")
    if symbol not in digits:
        raise OptionError(f"{symbol} is not a digit of this grid, which has {layout.symbols}")
    return board.candidate(layout.cell_named(cell), digits[symbol])


def _answered(why: Why, solve: Solve, target: Candidate, entry: Puzzle) -> Why:
    board, holds = solve.grid.board, bool((solve.confirm_unique() or 0) >> target & 1)
    asked = Mark(board.names.cell(board.cell_of(target)), board.digit_of(target))
    why = evolve(why, holds=holds, position=snapshot(solve.grid), asked=asked)
    pencilled = pencilled_in(solve.grid, entry)
    grid = solve.grid = _reopened(solve.grid, target)
    argument = argument_for(solve, target) if grid.live >> target & 1 else []
    if argument is None:
        return evolve(why, status=Status.STALLED, error="the strategies ran out before settling it")
    if argument and not holds:  # a rival's digit rules it out, and the last step should say so
        last = argument.pop()
        finding = last.finding._replace(removes=last.removes | 1 << target)
        argument.append(LoggedStep(last.grid, last.technique, finding))
    end = argument[-1].played_on(argument[-1].grid) if argument else grid
    steps = tuple(shown_step(step, pencilled, 1 << target) for step in by_idea(argument))
    return evolve(why, steps=steps, conclusion=_conclusion(end, target, bool(argument)))


def _reopened(grid: Grid, target: Candidate) -> Grid:
    """To answer from the marks that are in question would be to argue in a circle."""
    puzzle, (cell, digit) = grid.puzzle, grid.board.cell_and_digit(target)
    if puzzle.marks is None or puzzle.marks_are_clues or grid.values[cell]:
        return grid
    marks = list(puzzle.marks)
    marks[cell] |= grid.board.all_digits if grid.digit_sets[cell] == 1 << digit else 1 << digit
    return Grid.played(evolve(puzzle, marks=tuple(marks)))


def _conclusion(grid: Grid, target: Candidate, is_argued: bool) -> str:
    board, names = grid.board, grid.board.names
    cell, digit = names.cell(board.cell_of(target)), names.digit(board.digit_of(target))
    if grid.placed >> target & 1:
        return f"Yes: {cell} is {'' if is_argued else 'already '}{digit}."
    if rivals := board.conflicts[target] & grid.placed:
        rival = lowest(rivals & board.in_cell[board.cell_of(target)] or rivals)
        if bond := board.bond(rival, target):
            return f"No: {names.candidate(rival)} rules {digit} out of {cell}, by {bond.name}."
        return f"No: {cell} is {names.digit(board.digit_of(rival))}."
    return f"No: {cell} is not {digit}{'' if is_argued else ', by its clue'}."
