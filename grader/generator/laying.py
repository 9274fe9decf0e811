"""Chooses among the clues that rules propose, as a setter would: for looks, spread and worth."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import ceil
from random import Random

from grader.base.bits import Cell, DigitSet, bitset, each
from grader.base.clock import check_time
from grader.board.grid import Grid
from grader.board.position import ContradictionError
from grader.generator.figures import Spot, cage_from, lines_from, places, room_for
from grader.generator.grids import fill, with_rules
from grader.generator.kinds import ClueKind
from grader.generator.motifs import Motif, Motifs, bits_told, fitting, less, mirrored, room_of
from grader.puzzle.proposing import Cells, Form, FullGrid
from grader.puzzle.puzzle import Puzzle
from grader.puzzle.rule import Rule
from grader.puzzle.symmetry import Image
from grader.search.solutions import OverBudgetError

# The most that a puzzle's one kind takes: of the cells for lines and cages, or else of the places.
_SHARES: dict[Form, float] = {
    "line": 0.66,
    "cage": 0.7,
    "cell": 0.45,
    "border": 0.36,
    "corner": 0.28,
    "row": 1.0,
    "view": 0.6,
    "diagonal": 0.3,
}
_STARTS, _OFFERS = 10, 8  # to choose one clue from
_REFITS = 14  # the failures that end the drawing of lines
_NODES_TO_REFIT = 50  # for each cell


class Draughtsman:
    """Lays out clues that are true of one solution. `level` is the grade aimed at, from 0."""

    _SWAPPED = 1, 1  # the fewest and the most motifs that give way to others, in one place

    def __init__(
        self,
        solution: FullGrid,
        kinds: Sequence[ClueKind],
        images: Sequence[Image],
        level: int,
        chance: Random,
    ) -> None:
        self.solution, self._layout = solution, solution.layout
        self._kinds, self._images, self._level, self._chance = kinds, images, level, chance
        self._anything = [bitset(self._layout.digits)] * len(self._layout.cells)
        houses = [*enumerate(self._layout.houses)]  # boxes come first, where there are any
        self._boxes = {cell: number for number, own in reversed(houses) for cell in own.cells}
        self._all_of: dict[ClueKind, list[Motif]] = {}

    def first(self, blank: Puzzle) -> Motifs:
        """A full set of clues. With lines among them, it takes another solution."""
        motifs = self._with_lines_drawn(blank)
        return self.filled(motifs + self.fixed(), None, 0.9)

    def fixed(self) -> Motifs:
        """The clues that the solution alone decides."""
        return tuple(motif for kind in self._kinds if kind.is_fixed for motif in self._all(kind))

    def filled(
        self, motifs: Motifs, options: Sequence[DigitSet] | None, fullness: float, most: int = -1
    ) -> Motifs:
        """With up to `most` more, a kind at a time. Given a position, they are to help there.

        A `fullness` of 1 is as crowded as a kind should look.
        """
        kinds = [kind for kind in self._kinds if not kind.is_fixed]
        while kinds and most:
            check_time()
            kind = min(kinds, key=lambda kind: self._fullness(kind, motifs))
            has_room = self._fullness(kind, motifs) < fullness
            if has_room and (motif := self._best(self._offers(kind, motifs), motifs, options)):
                motifs, most = (*motifs, motif), most - 1
            else:
                kinds.remove(kind)
        return motifs

    def tightened(self, motifs: Motifs, grid: Grid, fullness: float) -> Motifs:
        """With clues that help in a position: more, if there is room, or else others."""
        still_open = each(grid.board.cells_in(grid.live))
        more = self.filled(motifs, grid.options, fullness, 1 + len(still_open) // 40)
        if more != motifs:
            return more
        kept = motifs
        for cell in self._chance.sample(still_open, 1 + len(still_open) // 70):
            kept = self._cleared(cell, kept)
        others = self.filled(kept, grid.options, fullness)
        return others if len(others) >= len(motifs) and {*others} != {*motifs} else motifs

    def loosened(self, motifs: Motifs) -> Motifs:
        """With clues that tell less, if any may change."""
        for _ in range(self._chance.randint(1, 1 + len(motifs) // 5)):
            if spare := [motif for motif in motifs if self.can_spare(motif, motifs)]:
                motifs = less(motifs, [self._chance.choice(spare)])
        return motifs

    def can_spare(self, motif: Motif, motifs: Motifs) -> bool:
        """Whether the picture can do without it, as no box is left bare."""
        if motif.kind.is_everywhere:
            return False
        crowds = self._crowds(less(motifs, [motif]))
        return all(crowds[self._boxes[cell]] for cell in motif.cells)

    def _cleared(self, cell: Cell, motifs: Motifs) -> Motifs:
        """Without a few of those nearest a cell."""
        positions = self._layout.positions
        row, column = positions[cell]

        def distance(motif: Motif) -> float:
            spots = map(positions.__getitem__, motif.cells)
            return min(abs(r - row) + abs(c - column) for r, c in spots) + self._chance.random()

        nearest = sorted((own for own in motifs if not own.kind.is_fixed), key=distance)
        return less(motifs, nearest[: self._chance.randint(*self._SWAPPED)])

    def _fullness(self, kind: ClueKind, motifs: Motifs) -> float:
        own = [figure for motif in motifs if motif.kind == kind for figure in motif.figures]
        used = sum(map(len, own)) if kind.form in ("line", "cage") else len(own)
        share = _SHARES[kind.form] * min(1, 1.15 / len(self._kinds))
        return used / share / len(places(kind.form, self._layout))

    def _crowds(self, motifs: Motifs) -> Counter[int]:
        """How many cells of each box have clues."""
        return Counter(self._boxes[cell] for motif in motifs for cell in motif.cells)

    def _best(
        self, offers: Iterable[Motif], motifs: Motifs, options: Sequence[DigitSet] | None
    ) -> Motif | None:
        crowds, scored = self._crowds(motifs), []
        for rank, motif in enumerate(islice(offers, _OFFERS * (2 if options else 1))):
            cells, worth = motif.cells, self._worth(motif, options)
            crowding = sum(crowds[self._boxes[cell]] for cell in cells) / len(cells)
            if worth or not options:
                scored.append((worth - crowding / 3 - rank / 6, motif))
        return max(scored, key=lambda pair: pair[0])[1] if scored else None

    def _worth(self, motif: Motif, options: Sequence[DigitSet] | None) -> float:
        """On an empty grid it counts for less, the harder the puzzle is to be."""
        clauses = (clause for clue in motif.clues for clause in clue.clauses(self._layout))
        bits = bits_told(clauses, options or self._anything) / len(motif.figures)
        return bits if options else bits / (1 + self._level) ** 2

    def _offers(self, kind: ClueKind, motifs: Motifs, drawn: int = 0) -> Iterator[Motif]:
        """Motifs that fit among these, the best-looking first.

        With `drawn`, they are lines of up to so many cells, which need not be true of the solution.
        """
        chance, layout = self._chance, self._layout
        if kind.form not in ("line", "cage"):
            every = self._all(kind)
            yield from fitting(chance.sample(every, len(every)), motifs)
            return
        taken = room_of(motifs)
        free = [
            cell for cell in layout.cells if taken.isdisjoint(room_for("cell", (cell,), layout))
        ]
        crowds = self._crowds(motifs)
        free.sort(key=lambda cell: crowds[self._boxes[cell]] + 5 * chance.random())
        for first in range(0, len(free), _STARTS):
            starts = free[first : first + _STARTS]
            figures = (
                self._lines(kind, starts, taken, drawn)
                if kind.form == "line"
                else self._cages(kind, starts * 2, set(free))
            )
            found = (self._motif(kind, cells, bool(drawn)) for cells in figures)
            if offers := [*islice(fitting(found, motifs), 2 * _OFFERS)]:
                yield from offers
                return

    def _all(self, kind: ClueKind) -> list[Motif]:
        if kind not in self._all_of:
            found = (self._motif(kind, cells) for cells in places(kind.form, self._layout))
            self._all_of[kind] = [*{own.room: own for own in found if own}.values()]
        return self._all_of[kind]

    def _lengths(self, kind: ClueKind) -> tuple[int, int]:
        fewest, most = kind.figure.lengths
        return fewest, max(fewest, min(most, ceil(most * self._layout.size / 9)))

    def _lines(
        self, kind: ClueKind, starts: list[Cell], taken: frozenset[Spot], drawn: int
    ) -> list[Cells]:
        chance, (fewest, most) = self._chance, self._lengths(kind)
        longest = max(chance.randint(fewest, most) for _ in range(2 if drawn else 3))
        longest = max(min(longest, drawn or longest), fewest)
        bends = chance.uniform(0, 0.14 * longest)  # or all would be straight, where they can be

        def may_grow(cells: Cells) -> bool:
            return bool(drawn) or kind.rules[0].may_grow(cells, self.solution)

        lines = [
            (abs(crooked - bends) - 0.7 * len(cells), cells)
            for start in starts
            for cells, crooked in lines_from(start, longest, taken, may_grow, self._layout, chance)
            if len(cells) >= fewest
        ]
        return [cells for _, cells in sorted(lines)]

    def _cages(
        self, kind: ClueKind, starts: list[Cell], free: set[Cell], larger: int = 0
    ) -> list[Cells]:
        fewest, most = self._lengths(kind)
        most = min(most, fewest + 1 + self._level) + larger
        usual = min(fewest + max(self._level - 1, 0), most)
        lengths = (round(self._chance.triangular(fewest - 0.5, most + 0.5, usual)) for _ in starts)
        cages = (
            cage_from(start, length, free, self._layout, self._chance)
            for start, length in zip(starts, lengths, strict=True)
        )
        return [cells for cells in dict.fromkeys(cages) if len(cells) >= fewest]

    def _motif(self, kind: ClueKind, cells: Cells, is_drawn: bool = False) -> Motif | None:
        """With `is_drawn`, its clues need not be true of the solution."""
        figures = mirrored(kind.form, cells, self._images)
        clues, room = list[Rule](), set[Spot]()
        for figure in figures:
            if is_drawn:
                clue = kind.rules[0].drawn_on(figure, self._layout)
            else:
                clue = kind.proposed(figure, self.solution)
            own = room_for(kind.form, figure, self._layout)
            if not clue or own & room:
                return None
            clues.append(clue)
            room |= own
        return Motif(kind, figures, tuple(clues), frozenset(room))

    def _with_lines_drawn(self, blank: Puzzle) -> Motifs:
        """Few long or symmetrical lines are true of a given solution, so one is found to fit."""
        motifs: Motifs = ()
        kinds, failures = [kind for kind in self._kinds if kind.form == "line"], 0
        longest = len(blank.givens)
        while kinds and failures < _REFITS:
            kind = min(kinds, key=lambda kind: self._fullness(kind, motifs))
            motif = self._best(self._offers(kind, motifs, longest), motifs, None)
            if not motif or self._fullness(kind, motifs) > 0.85:
                kinds.remove(kind)
                continue
            failures, longest = failures + 1, len(motif.figures[0]) - 1  # unless it fits
            with suppress(OverBudgetError, ContradictionError):
                clues = [clue for own in (*motifs, motif) for clue in own.clues]
                budget = _NODES_TO_REFIT * len(blank.givens)
                other = fill(with_rules(blank, clues), self._chance, budget)
                if other and all(kind.proposed(cells, other) for cells in motif.figures):
                    self.solution, motifs, failures = other, (*motifs, motif), failures - 1
                    longest = len(blank.givens)
        return motifs
