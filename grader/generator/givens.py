"""Sets a puzzle by digging: removing givens for as long as it stays unique and not too hard."""

from collections.abc import Callable
from functools import reduce
from itertools import accumulate
from operator import and_
from random import Random

from grader.base.bits import CandidateSet, Cell, bitset, each
from grader.base.clock import check_time
from grader.board.grid import Grid
from grader.generator.goal import Goal
from grader.generator.order import Order
from grader.kernel.lanes import LaneBits
from grader.puzzle.proposing import FullGrid
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.symmetry import orbits
from grader.search.propagation import Propagator
from grader.search.solutions import OverBudgetError, Search
from grader.solving.solver import ImproperError, Solve

_NODES = 2_000  # a given stays if a search this long cannot show that it is spare
_MOST_RIVALS = 400


class Digger:
    """Drafts of one solution. Givens come and go by orbits, which keeps their symmetry."""

    def __init__(
        self,
        blank: Puzzle,
        solution: FullGrid,
        order: Order,
        goal: Goal,
        chance: Random,
        take_shortcuts: bool,
    ) -> None:
        self._blank, self._digits = blank, solution.digits
        self._goal, self._chance = goal, chance
        self._start = Grid.start(self._blank)
        self._board = board = self._start.board
        self._propagator = Propagator(board)
        # Each orbit, as the givens that it stands for, and the lanes that they leave.
        self._masks: dict[CandidateSet, LaneBits] = {}
        for cells in orbits(order.symmetry or "none", blank.layout):
            self._add_orbit(cells)
        self._solution = sum(self._masks)
        self._rivals: list[CandidateSet] = []  # where other solutions differ: each needs a given
        counts = order.clue_counts
        self._fewest, self._most = counts[0], counts[-1]
        self._enough = chance.choice(counts) if order.like.clues else 0
        self._take_shortcuts = take_shortcuts

    def first(self) -> Puzzle:
        return self._dug(self._shuffled(self._solution), self._goal.drafts_may_overshoot)

    def varied(self, draft: Puzzle) -> Puzzle:
        """A few givens are added, and then as many as can be are removed."""
        givens = self._givens(draft)
        extra = self._shuffled(self._solution ^ givens)[: self._chance.randint(1, 3)]
        return self._dug(self._shuffled(givens) + extra, self._goal.drafts_may_overshoot)

    def solve(self, draft: Puzzle) -> Solve:
        return self._goal.follow(Grid.start(draft), self._solution, self._solution)

    def finished(self, draft: Puzzle) -> Puzzle | None:
        if self._goal.drafts_may_overshoot and self.solve(draft).grid.live:
            eased = self._filled(draft, len(self._digits), lambda _, solve: not solve.grid.live)
            if not eased:
                return None
            draft = self._dug(self._shuffled(self._givens(eased)), may_overshoot=False)

        def is_enough(count: int, solve: Solve) -> bool:
            return count >= self._fewest and not self._goal.is_too_laborious(solve)

        count = self._givens(draft).bit_count()
        if count >= self._fewest and (
            not self._goal.weighs_effort or is_enough(count, self.solve(draft))
        ):
            return draft
        return self._filled(draft, self._most, is_enough)

    def patience(self, draft: Puzzle) -> int:
        return 2 * self._givens(draft).bit_count()

    def _filled(
        self, draft: Puzzle, most: int, is_enough: Callable[[int, Solve], bool]
    ) -> Puzzle | None:
        """Puts back givens that leave the draft hard enough, until that is enough."""
        givens = self._givens(draft)
        for orbit in self._shuffled(self._solution ^ givens):
            if (count := (givens | orbit).bit_count()) <= most:
                solve = self.solve(self._puzzle(givens | orbit))
                if self._goal.is_reached_by(solve):
                    givens |= orbit
                    if is_enough(count, solve):
                        return self._puzzle(givens)
        return None

    def _add_orbit(self, cells: tuple[Cell, ...]) -> None:
        givens = [self._board.candidate(cell, self._digits[cell]) for cell in cells]
        masks = (self._board.lanes.after_placing[given] for given in givens)
        self._masks[bitset(givens)] = reduce(and_, masks)

    def _shuffled(self, givens: CandidateSet) -> list[CandidateSet]:
        found = [orbit for orbit in self._masks if orbit & givens]
        self._chance.shuffle(found)
        return found

    def _givens(self, draft: Puzzle) -> CandidateSet:
        return bitset(self._board.candidates_of(draft.givens))

    def _puzzle(self, givens: CandidateSet) -> Puzzle:
        return Puzzle(self._blank.layout, tuple(self._board.values_of(givens)), self._blank.rules)

    def _dug(self, order: list[CandidateSet], may_overshoot: bool) -> Puzzle:
        """Tries to remove each of these orbits in turn."""
        givens, kept = sum(order), self._start.lanes
        masks = [self._masks[orbit] for orbit in reversed(order)]
        untried = list(accumulate(masks, and_, initial=kept))[:-1]
        # A hard puzzle comes sooner by digging to the bottom, and then putting givens back.
        enough, fewest = (self._enough, self._fewest) if self._goal.has_no_floor else (0, 0)
        for orbit in order:
            if givens.bit_count() <= enough:
                break
            rest, lanes = givens ^ orbit, kept & untried.pop()
            if rest.bit_count() >= fewest and self._is_spare(orbit, rest, lanes, may_overshoot):
                givens = rest
            else:
                kept &= self._masks[orbit]
        return self._puzzle(givens)

    def _is_spare(
        self, orbit: CandidateSet, rest: CandidateSet, lanes: LaneBits, may_overshoot: bool
    ) -> bool:
        """Whether the rest of the givens, which leave these lanes, still make a fit puzzle.

        Once a solve has filled the orbit again, it has all that the last draft began with. That
        is nearly always proof enough, and the finished puzzle is graded in full anyway.
        """
        check_time()
        if not all(map(rest.__and__, self._rivals)):
            return False
        wanted = self._solution
        if self._take_shortcuts:
            lanes, wanted = self._propagator.singles(lanes) or 0, orbit
            if not self._propagator.live(lanes) & orbit:
                return True
        known = None
        if not self._goal.logic_is_quick:
            if not self._is_unique(orbit, lanes):
                return False
            if self._take_shortcuts and may_overshoot:
                return True
            known = self._solution
        try:
            solve = self._goal.follow(Grid(self._board, self._puzzle(rest), lanes), wanted, known)
        except ImproperError:
            return False
        return not solve.grid.live & wanted

    def _is_unique(self, orbit: CandidateSet, lanes: LaneBits) -> bool:
        """The last draft was, so any other solution differs in the orbit."""
        masks, search = self._board.lanes, Search(self._board, _NODES)
        try:
            for given in each(orbit & self._propagator.live(lanes)):
                for rival in search.solutions(lanes & masks.after_removing[given]):
                    self._rivals = [self._solution & ~rival, *self._rivals[:_MOST_RIVALS]]
                    return False
                lanes &= masks.after_placing[given]
        except OverBudgetError:
            return False
        return True
