"""Moves a strategy across the start of a grade, for as long as that fits the labels better.

A move changes how puzzles are solved, so those that it can touch are graded again.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from attrs import evolve

from grader.batch.calibration.cuts import Cuts, Point, fit_cuts
from grader.batch.grading import Task, answer_entries
from grader.board.board import board_for
from grader.puzzle.puzzle import Puzzle
from grader.reports.report import Report
from grader.solving.grades import Start
from grader.solving.ladder import Settings, ladder_for
from grader.solving.strategy import MAX_RATING

Moves = tuple[tuple[str, float], ...]  # strategies and their new ratings
Graded = dict[int, Report]  # by the puzzle's number

_MOST_MOVES, _MOST_TRIED = 4, 2  # in all, and in full at each turn
_SAMPLE, _LARGE_SAMPLE = 12, 600  # of puzzles: to size up one move, and to choose all moves
_PRICE = 0.25  # a move must gain this many puzzles, times the square root of their number
_SIMPLEST = 10
_STEP = 0.01


class Fit(NamedTuple):
    moves: Moves
    cuts: Cuts


class _Move(NamedTuple):
    strategy: str
    rating: float
    low: float  # only the ratings from low to high can change
    high: float
    is_up: bool
    level: int  # whose start it crosses
    cuts: Cuts  # used to estimate its worth

    def touches(self, report: Report) -> bool:
        is_in_range = self.low <= (report.rating or 0) <= self.high
        return is_in_range and (not self.is_up or self.strategy in report.strategies)


class Catalogue:
    """Labelled puzzles, and their reports under every order of strategies that has been tried."""

    def __init__(
        self,
        labelled: Sequence[tuple[Puzzle, Report, int]],
        settings: Settings,
        jobs: int | None,
    ) -> None:
        self.puzzles = [puzzle for puzzle, _, _ in labelled]
        self.labels = [level for _, _, level in labelled]
        self.levels = max(self.labels) + 1
        self.cells = Counter(len(puzzle.givens) for puzzle in self.puzzles).most_common(1)[0][0]
        self._settings, self._jobs = settings, jobs
        self._graded: dict[Moves, Graded] = {(): {n: row[1] for n, row in enumerate(labelled)}}

    def settings(self, moves: Moves) -> Settings:
        ratings = ", ".join(f"{name}: {rating}" for name, rating in moves)
        text = f"format: 2\nextends: {self._settings.scale_source}\nratings: {{{ratings}}}"
        return evolve(self._settings, scale_text=text, scale_source="the fitted scale")

    def graded(self, moves: Moves, numbers: Sequence[int]) -> Graded:
        known = self._graded.setdefault(moves, {})
        if new := [n for n in numbers if n not in known]:
            jobs = self._jobs if len(new) > 200 else 1
            reports = answer_entries(
                [self.puzzles[n] for n in new], Task(self.settings(moves)), jobs
            )
            known.update(zip(new, reports, strict=True))
        return {n: known[n] for n in numbers}

    def point(self, number: int, report: Report) -> Point:
        effort = (report.effort or 0) * (self.cells / len(self.puzzles[number].givens))
        return Point(report.rating or 0, effort, self.labels[number])

    def levels_by(self, cuts: Cuts, graded: Graded) -> dict[int, int]:
        return {n: cuts.level_of(*self.point(n, report)[:2]) for n, report in graded.items()}

    def cuts(self, graded: Graded, use_effort: bool = True) -> Cuts:
        return fit_cuts([self.point(*each) for each in graded.items()], self.levels, use_effort)

    def fit(self, numbers: Sequence[int]) -> Fit:
        graded = self.graded((), _some(numbers, _LARGE_SAMPLE))
        fit, price = Fit((), self.cuts(graded)), _PRICE * sqrt(len(graded))
        for _ in range(_MOST_MOVES):
            gains = {
                move: self._gain(move, fit, graded, price) for move in self._moves(fit, graded)
            }
            best, wanted = None, fit.cuts.loss - price
            for move in sorted(gains, key=lambda move: -gains[move])[:_MOST_TRIED]:
                if gains[move] > 0:
                    moves = _with(fit.moves, move)
                    after = graded | self.graded(
                        moves, [n for n in graded if move.touches(graded[n])]
                    )
                    if (cuts := self.cuts(after)).loss < wanted:
                        best, wanted = (Fit(moves, cuts), after), cuts.loss
            if not best:
                break
            fit, graded = best
        return Fit(fit.moves, self.cuts(self.graded(fit.moves, numbers)))

    def _moves(self, fit: Fit, graded: Graded) -> Iterator[_Move]:
        """Moves each strategy in use to just across each cut. Singles stay the easiest."""
        ladder = ladder_for(self.settings(fit.moves))
        singles_end = max(t.rung.ratings[1] for t in ladder if t.is_single)
        others_start = min(t.lowest_rating for t in ladder if not t.is_single)
        uses = Counter(name for report in graded.values() for name in report.strategies)
        board = board_for(self.puzzles[0].layout, self.puzzles[0].rules)
        # A simple strategy may be seldom used only because we try others first.
        simple = [technique for technique in ladder if technique.suits(board)][:_SIMPLEST]
        rungs = Counter(technique.name for technique in ladder)
        # A variant strategy's many rungs are spread over the grades already.
        movable = [
            t
            for t in ladder
            if (uses[t.name] > 2 or t in simple) and rungs[t.name] == 1 and not t.strategy.trial
        ]
        beyond = [t.lowest_rating for t in movable if not t.is_single]
        for level, cut, cuts in _crossings(fit.cuts, min(beyond, default=others_start)):
            for technique in movable:
                low, high = technique.rung.ratings
                shift = cut + _STEP - low if low < cut else cut - _STEP - high
                floor, ceiling = (
                    (0, others_start) if technique.is_single else (singles_end, MAX_RATING)
                )
                if floor < low + shift and high + shift < ceiling:
                    rating = round(technique.rung.rating + shift, 3)
                    span = min(low, round(low + shift, 4)), max(high, round(high + shift, 4))
                    yield _Move(technique.name, rating, *span, low < cut, level, cuts)

    def _gain(self, move: _Move, fit: Fit, graded: Graded, price: float) -> float:
        """About how many more puzzles the move would put on the right side than on the wrong."""

        def misplaced(cuts: Cuts, some: Graded) -> set[int]:
            levels = self.levels_by(cuts, some).items()
            return {n for n, own in levels if (own < move.level) != (self.labels[n] < move.level)}

        def left_misplaced(numbers: list[int]) -> float:
            after = self.graded(_with(fit.moves, move), _some(numbers, _SAMPLE))
            return len(numbers) * len(misplaced(move.cuts, after)) / max(len(after), 1)

        wrong = misplaced(move.cuts, graded)
        touched = [n for n, report in graded.items() if move.touches(report)]
        mendable = [
            n for n in touched if n in wrong and (self.labels[n] < move.level) != move.is_up
        ]
        at_risk = [
            n for n in touched if n not in wrong and (self.labels[n] < move.level) == move.is_up
        ]
        gain = len(misplaced(fit.cuts, graded)) - len(wrong) + float(len(mendable))
        for numbers in (mendable, at_risk):
            gain -= left_misplaced(numbers) if gain >= price else gain
        return gain


def _crossings(cuts: Cuts, beyond_singles: float) -> Iterator[tuple[int, float, Cuts]]:
    """The cuts that a strategy could cross: each grade's start, and one just above singles."""
    for level, starts in enumerate(cuts.starts, 1):
        yield from ((level, start.rating, cuts) for start in starts if start.rating)
        if all(start.rating != beyond_singles for start in starts):
            lowered = (*cuts.starts[: level - 1], (Start(beyond_singles),), *cuts.starts[level:])
            yield level, beyond_singles, cuts._replace(starts=lowered)


def _with(moves: Moves, move: _Move) -> Moves:
    return tuple(sorted((dict(moves) | {move.strategy: move.rating}).items()))


def _some(numbers: Sequence[int], most: int) -> list[int]:
    """A fair sample. Similar lists give similar samples, so few puzzles are graded again."""
    return sorted(numbers, key=lambda number: Random(number).random())[:most]
