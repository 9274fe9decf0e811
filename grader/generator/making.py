"""Makes one puzzle: a first draft, then small changes that bring it nearer to the order.

Chance comes from the seed and the puzzle's number alone, and every search is bounded by its work.
The clock can only stop a puzzle from being made, never change it.
"""

from random import Random
from typing import NamedTuple, Protocol

from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import GraderError, OptionError, PluginError
from grader.generator.givens import Digger
from grader.generator.goal import goal_of
from grader.generator.grids import fill, with_signs
from grader.generator.jigsaw import jigsaw
from grader.generator.order import Order
from grader.puzzle.puzzle import Puzzle
from grader.reports.grading import solve_entry
from grader.reports.report import Report
from grader.solving.solver import Solve, Status

MOST_DRAFTS = 20_000  # for each puzzle


class GaveUpError(GraderError):
    """The generator could not make what was asked for. It may be impossible, or only rare."""


class Made(NamedTuple):
    puzzle: Puzzle
    report: Report

    @property
    def clues(self) -> int:
        return _clue_count(self.puzzle)


class Setter(Protocol):
    """Makes drafts that have one given solution, and that keep under the goal's ceiling."""

    takes_shortcuts: bool

    def first(self) -> Puzzle | None: ...
    def varied(self, draft: Puzzle) -> Puzzle | None: ...
    def patience(self, draft: Puzzle) -> int: ...


def make(order: Order, number: int) -> Made:
    """The puzzle with this number. Raises GaveUpError."""
    maker = _Maker(order, Random(f"{order.seed} {number}"))
    try:
        with time_limit(order.settings.timeout):
            while maker.drafts < MOST_DRAFTS:
                if made := maker.attempt():
                    return made
    except OutOfTimeError:
        raise GaveUpError(
            f"no such puzzle turned up in {order.settings.timeout:g} s. It may be impossible;"
            " if it is only rare, allow a longer timeout"
        ) from None
    raise GaveUpError(f"no such puzzle turned up in {MOST_DRAFTS:,} drafts. It may be impossible")


class _Maker:
    def __init__(self, order: Order, chance: Random) -> None:
        self._order, self._chance = order, chance
        self._goal = goal_of(order)
        self._fewest, self._most = order.clue_counts[0], order.clue_counts[-1]
        self._shortcuts_hold = True
        self.drafts = 0

    def attempt(self) -> Made | None:
        """Climbs from the first draft of a new solution, for as long as that brings progress."""
        self.drafts += 1
        setter = self._setter()
        if not setter or not (draft := setter.first()):
            return None
        best, best_score, idle = draft, None, 0
        while idle <= setter.patience(best):
            idle += 1
            if draft and (draft != best or not best_score):
                report, solve = self._graded(draft)
                if self._goal.is_passed_by(report):
                    if not best_score:  # this scale ranks some single above the ceiling, say
                        self._shortcuts_hold = False
                        return None
                elif made := self._finished(setter, Made(draft, report)):
                    return made
                else:
                    score = self._score(draft, solve)
                    if not best_score or score >= best_score:
                        idle *= score == best_score
                        best, best_score = draft, score
            self.drafts += 1
            draft = setter.varied(best)
        return None

    def _setter(self) -> Setter | None:
        order, chance = self._order, self._chance
        if order.kind == "jigsaw":
            filled = jigsaw(order, chance)
        elif not (filled := fill(order.blank, chance)):
            raise OptionError(order.unsatisfiable)
        if not filled:
            return None
        if order.kind == "killer":
            from grader.generator.cages import Cager

            return Cager(filled, order, self._goal, chance)
        if order.kind == "greater-than":
            filled = with_signs(filled)
        digger = Digger(filled, order, self._goal, chance)
        digger.takes_shortcuts = self._shortcuts_hold
        return digger

    def _graded(self, draft: Puzzle) -> tuple[Report, Solve]:
        report, solve = solve_entry(draft, self._goal.ladder, None)
        if report.status is Status.FAILED:
            raise PluginError(report.error)
        if report.status is Status.TIMEOUT or not solve:
            raise OutOfTimeError
        return report, solve

    def _score(self, draft: Puzzle, solve: Solve) -> tuple[float, ...]:
        return min(self._most - _clue_count(draft), 0), *self._goal.nearness(solve)

    def _finished(self, setter: Setter, made: Made) -> Made | None:
        """The draft if it meets the order, with givens put back if it has too few."""
        if not self._goal.is_met_by(made.report):
            return None
        for _ in range(2 * len(made.puzzle.givens)):
            if made.clues >= self._fewest or not isinstance(setter, Digger):
                break
            fuller = setter.fuller(made.puzzle)
            report, _ = self._graded(fuller)
            fits = self._goal.is_met_by(report) and not self._goal.is_passed_by(report)
            if fits and _clue_count(fuller) <= self._most:
                made = Made(fuller, report)
        return made if self._fewest <= made.clues <= self._most else None


def _clue_count(puzzle: Puzzle) -> int:
    return len(puzzle.givens) - puzzle.givens.count(0)
