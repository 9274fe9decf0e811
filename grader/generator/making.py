"""Makes one puzzle: a first draft, then small changes that bring it nearer to the order.

Chance comes from the seed, the grade and the puzzle's number, and every search is bounded by its
work. The clock can only stop a puzzle from being made, never change it.
"""

from random import Random
from typing import NamedTuple, Protocol

from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import GraderError, OptionError, PluginError
from grader.board.board import board_for
from grader.generator.clues import ClueSetter
from grader.generator.givens import Digger
from grader.generator.goal import goal_of
from grader.generator.grids import depends_on, fill
from grader.generator.jigsaw import jigsaw
from grader.generator.kinds import JIGSAW
from grader.generator.order import Order
from grader.generator.usual import aims
from grader.puzzle.puzzle import Puzzle
from grader.reports.grading import solve_entry
from grader.reports.report import Report
from grader.solving.grades import Profile
from grader.solving.solver import Solve, Status

MOST_DRAFTS = 50_000  # for each puzzle


class GaveUpError(GraderError):
    """The generator could not make what was asked for. It may be impossible, or only rare."""


class Made(NamedTuple):
    puzzle: Puzzle
    report: Report

    @property
    def clues(self) -> int:
        return _clue_count(self.puzzle)


class Setter(Protocol):
    """Makes drafts that all have the same solution, and no other."""

    def first(self) -> Puzzle | None: ...

    def varied(self, draft: Puzzle) -> Puzzle | None:
        """A near neighbour of a draft."""

    def solve(self, draft: Puzzle) -> Solve:
        """Its solve under the goal's ceiling."""

    def finished(self, draft: Puzzle) -> Puzzle | None:
        """A draft that is hard enough, brought under the ceiling and up to the fewest clues."""

    def patience(self, draft: Puzzle) -> int:
        """How many variations to try in vain before starting afresh."""


def make(order: Order, number: int) -> Made:
    """The puzzle with this number. Raises GaveUpError."""
    # One seed must not give the puzzles of different grades the same solutions.
    chance = Random(f"{order.seed} {number} {order.grade or ''}".strip())
    try:
        with time_limit(order.settings.timeout):
            for aim, drafts in [*aims(order), (order, MOST_DRAFTS)]:
                maker = _Maker(aim, min(drafts, MOST_DRAFTS), order.like == Profile(), chance)
                while maker.drafts_left > 0:
                    if made := maker.attempt():
                        return made
    except OutOfTimeError:
        raise GaveUpError(
            f"no such puzzle turned up in {order.settings.timeout:g} s. It may be impossible;"
            " if it is only rare, allow a longer timeout"
        ) from None
    raise GaveUpError(f"no such puzzle turned up in {MOST_DRAFTS:,} drafts. It may be impossible")


class _Maker:
    def __init__(self, order: Order, drafts: int, is_free: bool, chance: Random) -> None:
        """`is_free` if the user has left the givens and the effort to us."""
        self._order, self._chance = order, chance
        self._goal = goal_of(order)
        self._fewest, self._most = order.clue_counts[0], order.clue_counts[-1]
        self._take_shortcuts = True
        self.drafts_left = drafts
        self._essential = [kind.rules for kind in order.clue_kinds()]
        if is_free and order.blank.rules and not self._essential:
            self._essential.append(tuple(map(type, order.blank.rules)))

    def attempt(self) -> Made | None:
        """Climbs from the first draft of a new solution, for as long as that brings progress."""
        self.drafts_left -= 1
        setter = self._setter()
        if not setter or not (best := setter.first()):
            return None
        if not self._goal.suits(board_for(best.layout, best.rules)):
            raise OptionError(f"{self._order.needs} never applies to this kind of puzzle")
        height, made = self._judged(setter, best)
        idle = 0
        while not made and idle < setter.patience(best) and self.drafts_left > 0:
            idle += 1
            self.drafts_left -= 1
            if (draft := setter.varied(best)) and draft != best:
                own_height, made = self._judged(setter, draft)
                if own_height > height:
                    idle = 0
                if own_height >= height:
                    best, height = draft, own_height
        return made

    def _setter(self) -> Setter | None:
        order, goal, chance = self._order, self._goal, self._chance
        if JIGSAW in order.kinds:
            if not (solution := jigsaw(order, chance)):
                return None
            blank = order.blank_on(solution.layout)
        elif not (solution := fill(order.unmarked(blank := order.blank), chance)):
            raise OptionError(order.unsatisfiable)
        if order.clue_kinds():
            return ClueSetter(blank, solution, order, goal, chance)
        return Digger(blank, solution, order, goal, chance, self._take_shortcuts)

    def _judged(self, setter: Setter, draft: Puzzle) -> tuple[tuple[float, ...], Made | None]:
        """How near a draft is to the order, and the finished puzzle if it leads to one."""
        excess = max(_clue_count(draft) - self._most, 0)
        if self._goal.is_modest:
            return (-excess,), None if excess else self._graded(setter.finished(draft))
        solve = setter.solve(draft)
        is_ready = not excess and self._goal.is_reached_by(solve)
        made = self._graded(setter.finished(draft)) if is_ready else None
        return (-excess, *self._goal.nearness(solve)), made

    def _graded(self, puzzle: Puzzle | None) -> Made | None:
        """The last word is that of `grade` itself."""
        if not puzzle or not self._fewest <= _clue_count(puzzle) <= self._most:
            return None
        report, _ = solve_entry(puzzle, self._goal.ladder, None)
        if report.status is Status.FAILED:
            raise PluginError(report.error)
        if report.status is Status.TIMEOUT:
            raise OutOfTimeError
        if self._goal.is_exceeded_by(report):  # some single is above the ceiling, say
            self._take_shortcuts = False
        is_fit = self._goal.is_met_by(report)
        if is_fit and all(depends_on(puzzle, rules) for rules in self._essential):
            return Made(puzzle, report)
        return None


def _clue_count(puzzle: Puzzle) -> int:
    return len(puzzle.givens) - puzzle.givens.count(0)
