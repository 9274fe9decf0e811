"""Cages that cover the whole board. They change by being drawn again, a few at a time."""

from collections.abc import Iterable, Iterator, Sequence

from grader.base.bits import Cell, DigitSet
from grader.base.clock import check_time
from grader.generator.figures import beside
from grader.generator.laying import Draughtsman
from grader.generator.motifs import Motif, Motifs, fitting
from grader.puzzle.proposing import Cells

_OFFERS = 8  # to choose one cage from
_CELLS_PER_CHANGE = 40


class Tiler(Draughtsman):
    _SWAPPED = 2, 4

    def filled(
        self, motifs: Motifs, options: Sequence[DigitSet] | None, fullness: float, most: int = -1
    ) -> Motifs:
        """With a cage over every cell, however many that takes."""
        return self._covered(motifs, options, is_loose=False)

    def loosened(self, motifs: Motifs) -> Motifs:
        cells = self._layout.cells
        for cell in self._chance.sample(cells, max(len(cells) // _CELLS_PER_CHANGE, 1)):
            motifs = self._cleared(cell, motifs)
        return self._covered(motifs, None, is_loose=True)

    def _covered(
        self, motifs: Motifs, options: Sequence[DigitSet] | None, is_loose: bool
    ) -> Motifs:
        """The most hemmed-in cell comes first. Loose cages are larger, and tell little."""
        (kind,), around, chance = self._kinds, beside(self._layout), self._chance
        free = set(self._layout.cells).difference(*(motif.cells for motif in motifs))

        def score(motif: Motif) -> float:
            left = free.difference(motif.cells)
            edge = {near for cell in motif.cells for near in around[cell] if near in left}
            stranded = sum(left.isdisjoint(around[cell]) for cell in edge)
            cage = motif.figures[0]
            worth = self._worth(motif, options) / len(cage)
            if self._level > 1 or is_loose:
                # An extreme sum has few combinations, and a cage in one box feeds the rule of 45.
                straddles = len({self._boxes[cell] for cell in cage}) > 1
                worth = straddles / 4 + (min(4 * worth, 1) if options else -4 * worth)
            return 2 * worth + chance.random() - 9 * stranded

        while free:
            check_time()
            start = min(sorted(free), key=lambda c: len(free & {*around[c]}) + chance.random())
            cages = self._cages(kind, [start] * _OFFERS, free, larger=is_loose)
            if offers := [*self._tiles(cages, motifs)]:
                motifs += (max(offers, key=score),)
            else:
                motifs = self._taken_in(start, motifs)
            free.difference_update(motifs[-1].cells)
        return motifs

    def _tiles(self, cages: Iterable[Cells], motifs: Motifs) -> Iterator[Motif]:
        (kind,) = self._kinds
        largest = min(self._lengths(kind)[1] + 2, 4 + self._level, self._layout.size - 1)
        found = fitting((self._motif(kind, cells) for cells in cages), motifs)
        return (own for own in found if len(own.figures[0]) <= largest)

    def _taken_in(self, cell: Cell, motifs: Motifs) -> Motifs:
        """With a cage, last, for a stranded cell: a neighbour's if that can be, or else its own."""
        near = set(beside(self._layout)[cell])
        hosts = [(cells, own) for own in motifs for cells in own.figures if near & {*cells}]
        for cells, host in sorted(hosts, key=lambda pair: len(pair[0])):
            others = tuple(own for own in motifs if own is not host)
            for motif in self._tiles([(*cells, cell)], others):
                return (*others, motif)
        return (*motifs, *self._tiles([(cell,)], motifs))
