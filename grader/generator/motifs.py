"""Clues as the generator handles them: each with its images, its room and its worth."""

from collections.abc import Iterable, Iterator, Sequence
from math import log2
from typing import NamedTuple, TypeVar

from grader.base.bits import Cell, DigitSet, bitset, digits_in
from grader.base.caches import Memo
from grader.generator.figures import Spot
from grader.generator.kinds import ClueKind
from grader.puzzle.clauses import Clause, Constraint, Relation, Restriction
from grader.puzzle.proposing import Cells, Form
from grader.puzzle.rule import Rule
from grader.puzzle.symmetry import Image
from grader.rules.constraints.pairings import Allows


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
Item = TypeVar("Item")


def less(items: tuple[Item, ...], gone: Sequence[Item]) -> tuple[Item, ...]:
    return tuple(item for item in items if item not in gone)


def room_of(motifs: Motifs) -> frozenset[Spot]:
    return frozenset().union(*(motif.room for motif in motifs))


def fitting(offers: Iterable[Motif | None], motifs: Motifs) -> Iterator[Motif]:
    """The offers that have room among these motifs."""
    taken = room_of(motifs)
    return (motif for motif in offers if motif and taken.isdisjoint(motif.room))


def mirrored(form: Form, cells: Cells, images: Sequence[Image]) -> tuple[Cells, ...]:
    """A figure and its images. A cage that overlaps an image of itself takes it in."""
    if len(images) == 1 or form in ("border", "row"):  # their places are not the setter's choice
        return (cells,)
    figures: dict[Cells, Cells] = {}
    for image in images:
        moved = tuple(image[cell] for cell in cells)
        if form == "cage" and set() < set(moved) & set(cells) < set(cells):
            return mirrored(form, tuple(sorted({*cells, *moved})), images)
        drawn = tuple(sorted(moved)) if form in ("cage", "corner") else min(moved, moved[::-1])
        figures.setdefault(moved if form == "view" else drawn, moved)
    return tuple(figures.values())


def bits_told(clauses: Iterable[Clause], options: Sequence[DigitSet]) -> float:
    """How much some clauses rule out at once, from cells that have these digits left."""
    left: dict[Cell, DigitSet] = {}
    for clause in clauses:
        match clause:
            case Restriction(cell, digits):
                left[cell] = left.get(cell, options[cell]) & digits
            case Relation(_, _, a, b, allows):
                left[a], left[b] = _paired[allows, left.get(a, options[a]), left.get(b, options[b])]
            case Constraint(_, cells):
                narrowed = clause.narrow([left.get(cell, options[cell]) for cell in cells])
                left.update(zip(cells, narrowed, strict=True))
    if not all(left.values()):
        return 0
    return sum(log2(options[cell].bit_count() / left[cell].bit_count()) for cell in left)


def _pair_up(key: tuple[Allows, DigitSet, DigitSet]) -> tuple[DigitSet, DigitSet]:
    allows, firsts, seconds = key
    pairs = [(a, b) for a in digits_in(firsts) for b in digits_in(seconds) if allows(a, b)]
    return bitset({a for a, _ in pairs}), bitset({b for _, b in pairs})


_paired = Memo(_pair_up)
