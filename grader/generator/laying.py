"""Chooses among the clues that rules propose, as a setter would: for looks, spread and worth."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import ceil
from random import Random
from typing import NamedTuple

from grader.base.bits import Cell, DigitSet, bitset
from grader.base.clock import check_time
from grader.board.position import ContradictionError
from grader.generator.figures import Spot, beside, cage_from, lines_from, places, room_for
from grader.generator.grids import fill, with_rules
from grader.generator.kinds import ClueKind
from grader.generator.worth import bits_told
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
_UNMIRRORED = ("border", "row")  # the digits decide where dots are, and rows have one end
_STARTS, _OFFERS = 10, 8  # to choose one clue from
_REFITS = 14  # the failures that end the drawing of lines
_NODES_TO_REFIT = 50  # for each cell


class Motif(NamedTuple):
    """A clue with its images under the symmetry. They come and go together."""

    kind: ClueKind
    figures: tuple[Cells, ...]
    clues: tuple[Rule, ...]
    room: frozenset[Spot]

    @property
    def cells(self) -> list[Cell]:
        return [cell for figure in self.figures for cell in figure]


Motifs = tuple[Motif, ...]


class Draughtsman:
    """Lays out clues that are true of one solution. `level` is the grade aimed at, from 0."""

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
        self._boxes = {c: n for n, h in [*enumerate(self._layout.houses)][::-1] for c in h.cells}
        self._all_of: dict[ClueKind, list[Motif]] = {}
        self.tiles = kinds[0].tiles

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
        """With up to `most` more, a kind at a time. Given a position, they are to help there."""
        if self.tiles:
            return self._tiled(motifs, options, fullness)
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

    def around(self, cell: Cell, motifs: Motifs, count: int) -> list[Motif]:
        """The loose motifs nearest a cell."""
        positions = self._layout.positions
        row, column = positions[cell]

        def distance(motif: Motif) -> float:
            spots = map(positions.__getitem__, motif.cells)
            return min(abs(r - row) + abs(c - column) for r, c in spots) + self._chance.random()

        return sorted((own for own in motifs if not own.kind.is_fixed), key=distance)[:count]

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
            yield from self._fitting(chance.sample(every, len(every)), motifs)
            return
        taken = frozenset().union(*(motif.room for motif in motifs))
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
            if fitting := [*islice(self._fitting(found, motifs), 2 * _OFFERS)]:
                yield from fitting
                return

    def _fitting(self, offers: Iterable[Motif | None], motifs: Motifs) -> Iterator[Motif]:
        taken = frozenset().union(*(motif.room for motif in motifs))
        return (motif for motif in offers if motif and taken.isdisjoint(motif.room))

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
        usual = min(fewest + max(self._level - 2, 0), most)
        lengths = (round(self._chance.triangular(fewest - 0.5, most + 0.5, usual)) for _ in starts)
        cages = (
            cage_from(start, length, free, self._layout, self._chance)
            for start, length in zip(starts, lengths, strict=True)
        )
        return [cells for cells in dict.fromkeys(cages) if len(cells) >= fewest]

    def _motif(self, kind: ClueKind, cells: Cells, is_drawn: bool = False) -> Motif | None:
        """With `is_drawn`, its clues need not be true of the solution."""
        figures = self._mirrored(kind.form, cells)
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

    def _mirrored(self, form: Form, cells: Cells) -> tuple[Cells, ...]:
        """A figure and its images. A cage that overlaps an image of itself takes it in."""
        if len(self._images) == 1 or form in _UNMIRRORED:
            return (cells,)
        figures: dict[frozenset[Cell], Cells] = {}
        for image in self._images:
            moved = tuple(image[cell] for cell in cells)
            if form == "cage" and set() < set(moved) & set(cells) < set(cells):
                return self._mirrored(form, tuple(sorted({*cells, *moved})))
            figures.setdefault(frozenset(moved), moved)
        return tuple(figures.values())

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

    def _tiled(self, motifs: Motifs, options: Sequence[DigitSet] | None, fullness: float) -> Motifs:
        """With cages over every free cell, the most hemmed in first. Less full, they are larger."""
        (kind,), around = self._kinds, beside(self._layout)
        free = set(self._layout.cells).difference(*(motif.cells for motif in motifs))

        def score(motif: Motif) -> float:
            left = free.difference(motif.cells)
            stranded = {n for c in motif.cells for n in around[c] if n in left}
            alone = sum(left.isdisjoint(around[cell]) for cell in stranded)
            worth = self._worth(motif, options) / len(motif.figures[0]) * (fullness > 0)
            return 2 * worth + self._chance.random() - 9 * alone

        while free:
            check_time()
            start = min(
                sorted(free),
                key=lambda cell: len(free.intersection(around[cell])) + self._chance.random(),
            )
            cages = self._cages(kind, [start] * _OFFERS, free, larger=not fullness)
            offers = [*self._tiles(cages, motifs)]
            motif, motifs = (
                (max(offers, key=score), motifs) if offers else self._taken_in(start, motifs)
            )
            motifs += (motif,)
            free.difference_update(motif.cells)
        return motifs

    def _tiles(self, cages: Iterable[Cells], motifs: Motifs) -> Iterator[Motif]:
        (kind,) = self._kinds
        largest = min(self._lengths(kind)[1], 2 + self._level) + 2
        found = self._fitting((self._motif(kind, cells) for cells in cages), motifs)
        return (own for own in found if len(own.figures[0]) <= min(largest, self._layout.size - 1))

    def _taken_in(self, cell: Cell, motifs: Motifs) -> tuple[Motif, Motifs]:
        """A cage for a stranded cell, a neighbour's if that can be, and the cages that stay."""
        near = set(beside(self._layout)[cell])
        hosts = [
            (cells, own) for own in motifs for cells in own.figures if near.intersection(cells)
        ]
        for cells, host in sorted(hosts, key=lambda pair: len(pair[0])):
            others = tuple(own for own in motifs if own is not host)
            for motif in self._tiles([(*cells, cell)], others):
                return motif, others
        return next(self._tiles([(cell,)], motifs)), motifs
