"""Sets a puzzle with clues of any kind. Where its solve halts, clues change or a digit is given."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from attrs import evolve

from grader.base.bits import CandidateSet, Cell, bitset
from grader.board.grid import Grid
from grader.generator.goal import Goal
from grader.generator.grids import two_solutions, with_rules
from grader.generator.laying import Draughtsman
from grader.generator.motifs import Motifs, less
from grader.generator.order import Order
from grader.generator.tiling import Tiler
from grader.puzzle.proposing import Cells, FullGrid
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.symmetry import images, orbits
from grader.search.propagation import Propagator
from grader.solving.solver import Solve

# How many changes of clues may fail in a row before a digit is given.
_TRIES, _TRIES_IF_BARE = 2, 14
_GIVENS_COMPARED = 12
_PATIENCE = 24
_NODES, _RIVALS = 3_000, 30  # to look for a second solution, and how many to rule out in turn


class Draft(NamedTuple):
    motifs: Motifs
    givens: tuple[Cells, ...]  # by orbits
    puzzle: Puzzle
    solve: Solve

    @property
    def left(self) -> int:
        """The candidates that its solve leaves open."""
        return self.solve.grid.live.bit_count()

    @property
    def given_count(self) -> int:
        return sum(map(len, self.givens))


class ClueSetter:
    """Drafts of one solution. A solve by logic proves each unique, and no harder than asked."""

    def __init__(
        self, blank: Puzzle, solution: FullGrid, order: Order, goal: Goal, chance: Random
    ) -> None:
        self._blank, self._order, self._goal, self._chance = blank, order, goal, chance
        layout, symmetry = blank.layout, order.symmetry or "none"
        self._orbits = orbits(symmetry, layout)
        kinds = order.clue_kinds()
        self._tiles, self._is_fixed = kinds[0].tiles, all(kind.is_fixed for kind in kinds)
        hand = Tiler if self._tiles else Draughtsman
        self._hand = hand(solution, kinds, images(symmetry, layout), goal.level, chance)
        self._fewest, self._most = order.clue_counts[0], order.clue_counts[-1]
        # With next to no givens allowed, the clues must do all the work.
        self._is_bare = self._tiles or self._most < layout.size // 2
        self._fullness = 1.4 if self._is_bare else 1
        self._drafts: dict[Puzzle, Draft] = {}

    def first(self) -> Puzzle | None:
        motifs = self._hand.first(self._order.unmarked(self._blank))
        gently = not self._tiles  # givens are quickly found that way, and then pruned
        draft = self._tried(motifs, self._random_givens(), gently)
        mended = self._mended(draft, len(self._blank.givens), gently)
        return self._kept(mended and self._pruned(mended))

    def varied(self, puzzle: Puzzle) -> Puzzle | None:
        """Loses a given or some clues, and is mended with no more givens than it had."""
        draft, chance = self._drafts[puzzle], self._chance
        motifs, givens = draft.motifs, draft.givens
        spare = [own for own in givens if draft.given_count - len(own) >= self._fewest]
        if spare and (self._is_fixed or draft.given_count > self._most or chance.random() < 0.6):
            givens = less(givens, [chance.choice(spare)])
        elif (motifs := self._hand.loosened(motifs)) == draft.motifs:
            return None
        changed = self._tried(motifs, givens)
        if changed.left and givens != draft.givens and draft.given_count <= self._most:
            # The best given would make it easy again, so any open cell takes the old one's place.
            orbit = chance.choice(self._open_orbits(motifs, changed.solve.grid))
            return self._kept(self._if_solved(motifs, (*givens, orbit)))
        return self._kept(self._mended(changed, draft.given_count))

    def solve(self, puzzle: Puzzle) -> Solve:
        return self._drafts[puzzle].solve

    def finished(self, puzzle: Puzzle) -> Puzzle | None:
        """Eased until it takes no more effort than asked."""
        draft, goal = self._drafts[puzzle], self._goal
        for attempt in range(len(self._orbits) // 2):
            if not goal.is_too_laborious(draft.solve):
                return draft.puzzle
            grid = self._chance.choice(draft.solve.rounds[: 1 + len(draft.solve.rounds) // 3]).grid
            motifs, givens = draft.motifs, draft.givens
            if attempt % 4 < 3 if self._tiles else attempt % 2 == 0:
                motifs = self._hand.tightened(motifs, grid, self._fullness)
            elif draft.given_count + len(orbit := self._best_given(motifs, grid)) <= self._most:
                givens += (orbit,)
            else:
                return None
            eased = self._tried(motifs, givens)
            if not eased.left and goal.is_eased(eased.solve, draft.solve):
                draft = eased
        return None

    def patience(self, puzzle: Puzzle) -> int:
        return len(self._drafts[puzzle].givens) if self._is_fixed else _PATIENCE

    def _kept(self, draft: Draft | None) -> Puzzle | None:
        if not draft:
            return None
        self._drafts[draft.puzzle] = draft
        return draft.puzzle

    def _random_givens(self) -> tuple[Cells, ...]:
        wanted = self._chance.choice(self._order.clue_counts) if self._fewest else 0
        givens: list[Cells] = []
        while sum(map(len, givens)) != wanted:
            givens = []
            for orbit in self._chance.sample(self._orbits, len(self._orbits)):
                if sum(map(len, givens)) + len(orbit) <= wanted:
                    givens.append(orbit)
        return tuple(givens)

    def _tried(self, motifs: Motifs, givens: tuple[Cells, ...], gently: bool = False) -> Draft:
        motifs, puzzle = self._assembled(motifs, givens)
        # Cages are slow to solve by logic, and a search shows most of their faults.
        for _ in range(_RIVALS if self._tiles else 0):
            if not (found := two_solutions(puzzle, _NODES)):
                break
            start = Grid.start(puzzle)
            rival = next(own for own in found if own != self._solution(start))
            parting = start.after(rival & self._solution(start) & start.live)
            motifs, puzzle = self._assembled(
                self._hand.tightened(motifs, parting, self._fullness), givens
            )
        return Draft(motifs, givens, puzzle, self._goal.attempt(Grid.start(puzzle), gently))

    def _solution(self, grid: Grid) -> CandidateSet:
        return bitset(grid.board.candidates_of(self._hand.solution.digits))

    def _assembled(self, motifs: Motifs, givens: tuple[Cells, ...]) -> tuple[Motifs, Puzzle]:
        cells = {cell for orbit in givens for cell in orbit}
        # A clue on nothing but givens says nothing.
        motifs = tuple(m for m in motifs if m.kind.is_everywhere or not cells.issuperset(m.cells))
        digits = tuple(d * (cell in cells) for cell, d in enumerate(self._hand.solution.digits))
        clues = (clue for motif in motifs for clue in motif.clues)
        return motifs, evolve(with_rules(self._blank, clues), givens=digits)

    def _mended(self, draft: Draft, most_givens: int, gently: bool = False) -> Draft | None:
        """Once its solve reaches the end. None if that takes more givens than so many."""
        tries, failures = _TRIES_IF_BARE if self._is_bare else _TRIES, 0
        while draft.left:
            grid = draft.solve.grid
            if failures < tries:
                failures += 1
                if (
                    motifs := self._hand.tightened(draft.motifs, grid, self._fullness)
                ) != draft.motifs:
                    changed = self._tried(motifs, draft.givens, gently)
                    if changed.left < draft.left:
                        draft, failures = changed, 0 if self._is_bare else failures - 1
            else:
                givens = draft.givens
                for _ in range(1 + grid.open_count // 100):
                    givens += (self._best_given(draft.motifs, grid),)
                givens = tuple(dict.fromkeys(givens))
                if sum(map(len, givens)) > most_givens:
                    return None
                draft, failures = self._tried(draft.motifs, givens, gently), tries // 2
        return draft

    def _open_orbits(self, motifs: Motifs, grid: Grid) -> list[Cells]:
        """Where a given would help. A cell with a mark of its own is a last resort."""
        marked = {cell for motif in motifs if motif.kind.form == "cell" for cell in motif.cells}
        still_open = grid.board.cells_in(grid.live)
        choices = [orbit for orbit in self._orbits if bitset(orbit) & still_open]
        return [orbit for orbit in choices if marked.isdisjoint(orbit)] or choices

    def _best_given(self, motifs: Motifs, grid: Grid) -> Cells:
        """Of some open cells, that from which most follows."""
        board, digits = grid.board, self._hand.solution.digits
        propagator, choices = Propagator(board), self._open_orbits(motifs, grid)

        def left_after(orbit: Iterable[Cell]) -> int:
            lanes = grid.lanes
            for cell in orbit:
                lanes &= board.lanes.after_placing[board.candidate(cell, digits[cell])]
            return propagator.live(propagator.settle(lanes) or 0).bit_count()

        return min(
            self._chance.sample(choices, min(len(choices), _GIVENS_COMPARED)), key=left_after
        )

    def _pruned(self, draft: Draft) -> Draft:
        """Without needless givens, and then without needless clues until it is hard enough."""
        for orbit in draft.givens:
            if draft.given_count - len(orbit) >= self._fewest:
                draft = self._if_solved(draft.motifs, less(draft.givens, [orbit])) or draft
        for motif in self._chance.sample(draft.motifs, len(draft.motifs)):
            if self._goal.is_reached_by(draft.solve):
                break
            if self._hand.can_spare(motif, draft.motifs):
                draft = self._if_solved(less(draft.motifs, [motif]), draft.givens) or draft
        return draft

    def _if_solved(self, motifs: Motifs, givens: tuple[Cells, ...]) -> Draft | None:
        if two_solutions(self._assembled(motifs, givens)[1], _NODES):
            return None
        draft = self._tried(motifs, givens)
        return None if draft.left else draft
