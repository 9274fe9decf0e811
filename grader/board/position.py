"""A position as bit sets. It never changes, so whatever is derived from it is derived once."""

from collections.abc import Callable, Iterable
from functools import wraps
from itertools import compress
from typing import Any, Self, TypeVar

from grader.base.bits import (
    CandidateSet,
    CellSet,
    Digit,
    DigitSet,
    Truth,
    bitset,
    each,
    union,
)
from grader.base.caches import lazy
from grader.board.board import Board, board_for
from grader.board.learnt import LearntFact, bits_of
from grader.kernel.flat import FlatGrid
from grader.kernel.lanes import LaneBits
from grader.puzzle.puzzle import Puzzle

View = TypeVar("View")
AnyPosition = TypeVar("AnyPosition", bound="Position")


class ContradictionError(Exception):
    """The position has no solution."""


class Position:
    """The candidates that are left, the digits that are placed, and what has been learnt."""

    def __init__(
        self,
        board: Board,
        puzzle: Puzzle,
        lanes: LaneBits,
        learnt: tuple[LearntFact, ...] = (),
        singles: LaneBits | None = None,
    ) -> None:
        """The singles are found, unless the caller has them."""
        if singles is None and (singles := board.singles.find(lanes)) is None:
            raise ContradictionError
        self.board = board
        self.puzzle = puzzle
        self.lanes = lanes
        self.learnt = learnt
        self.singles: LaneBits = singles  # the last candidate of each truth that has just one
        self._derived: dict[object, Any] = {}

    @classmethod
    def start(cls, puzzle: Puzzle) -> Self:
        """The position that the clues give. Raises ContradictionError if they clash."""
        board = board_for(puzzle.layout, puzzle.rules)
        blank = board.lanes.full
        for candidate in each(board.all_candidates ^ _unrestricted(board, puzzle)):
            blank &= board.lanes.after_removing[candidate]
        lanes = board.singles.given(blank, puzzle.givens)
        if lanes is None:
            raise ContradictionError
        return cls(board, puzzle, lanes)

    @classmethod
    def played(cls, puzzle: Puzzle) -> Self:
        """The position that a player has reached: the clues, their entries and their marks."""
        start = cls.start(puzzle)
        board = start.board
        entries = bitset(board.candidates_of(puzzle.entries or ()))
        return start.after(entries, start.live & ~entries & ~_marked(board, puzzle))

    def after(
        self, places: CandidateSet = 0, removes: CandidateSet = 0, learns: Iterable[LearntFact] = ()
    ) -> Self:
        """The next position. Raises ContradictionError if it plainly has no solution."""
        if not (after := self.board.singles.after(self.lanes, places, removes)):
            raise ContradictionError
        learnt = tuple(dict.fromkeys((*self.learnt, *learns))) if learns else self.learnt
        return type(self)(self.board, self.puzzle, after[0], learnt, after[1])

    def forget(self) -> None:
        """Drops the large views, which a logged position would keep for nothing."""
        self.__dict__.pop("open_truths", None)
        self._derived = {}
        self.__dict__.pop("flat", None)

    @property
    def forced(self) -> CandidateSet:
        """The candidates that are the last of some truth."""
        return bitset(map(self.board.lanes.candidate_at.__getitem__, each(self.singles)))

    @lazy
    def live(self) -> CandidateSet:
        """The candidates of the cells that are still open."""
        return self.board.lanes.open_part(self.lanes) & self.board.all_candidates

    @lazy
    def unknown(self) -> int:
        """The live candidates, and the `bits_of` every fact that has not been learnt."""
        return self.live | -1 << self.board.candidate_limit & ~bits_of(self.board, self.learnt)

    @lazy
    def flat(self) -> FlatGrid:
        """What the kernel's searches read."""
        return FlatGrid(self.board.flat, self.live, self.board.lanes.open_part(self.lanes))

    @lazy
    def possible(self) -> CandidateSet:
        """The live candidates and the placed digits."""
        return self.lanes & self.board.all_candidates

    @property
    def placed(self) -> CandidateSet:
        return self.possible ^ self.live

    @property
    def open_count(self) -> int:
        return len(self.board.cells) - self.placed.bit_count()

    @property
    def is_full(self) -> bool:
        return not self.singles and not self.live

    @lazy
    def clues(self) -> CandidateSet:
        """What each cell's own clue allows, before any reasoning: a given allows one digit."""
        board = self.board
        givens = self.puzzle.givens
        ruled_out = sum(compress(board.in_cell, givens)) ^ bitset(board.candidates_of(givens))
        return _unrestricted(board, self.puzzle) & ~ruled_out

    @lazy
    def spot_sets(self) -> list[int]:
        """For each truth, which of its candidates are live, counting from 1; 0 once settled.

        For a cell these are its digits. For a digit in a house, spot n is the house's n-th cell
        in reading order.
        """
        return self.flat.spot_list()

    @lazy
    def digit_sets(self) -> list[DigitSet]:
        """Each cell's live candidates; none for a filled cell."""
        return self.flat.digit_list()

    @lazy
    def options(self) -> list[DigitSet]:
        """Each cell's live candidates, or the digit placed in it."""
        return self.board.flat.digit_list(self.possible)

    @lazy
    def values(self) -> list[Digit]:
        """The digit placed in each cell; 0 for an open cell."""
        return self.board.values_of(self.placed)

    @lazy
    def cell_sets(self) -> list[CellSet]:
        """For each digit, the open cells that have it as a candidate."""
        return [0, *self.flat.cell_list()[1:]]

    @lazy
    def bivalue(self) -> CellSet:
        """The cells with two candidates."""
        return self.flat.cell_list()[0]

    @lazy
    def open_truths(self) -> dict[Truth, CandidateSet]:
        """The live candidates of each truth that is not settled."""
        live = self.live
        return {
            n: members for n, truth in enumerate(self.board.truths) if (members := truth & live)
        }

    def victims(self, candidates: CandidateSet) -> CandidateSet:
        """The live candidates that are false if any one of these is true."""
        return self.board.common_conflicts[candidates] & self.live

    def meets_constraints(self) -> bool:
        """Exact once the grid is full; until then it may miss a constraint that cannot be met."""
        return all(
            all(constraint.narrow([self.options[cell] for cell in constraint.cells]))
            for constraint in self.board.constraints
        )


def _unrestricted(board: Board, puzzle: Puzzle) -> CandidateSet:
    return board.allowed & _marked(board, puzzle) if puzzle.marks_are_clues else board.allowed


def _marked(board: Board, puzzle: Puzzle) -> CandidateSet:
    if puzzle.marks is None:
        return board.all_candidates
    return union(board.marks(cell, digits) for cell, digits in enumerate(puzzle.marks))


def per_grid(derive: Callable[[AnyPosition], View]) -> Callable[[AnyPosition], View]:
    """Makes a function of a position run once for each, so that strategies share its result."""

    @wraps(derive)
    def cached(position: AnyPosition) -> View:
        views = position._derived
        if derive not in views:
            views[derive] = derive(position)
        view: View = views[derive]
        return view

    return cached
