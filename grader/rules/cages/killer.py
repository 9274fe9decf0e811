"""Killer cages."""

from collections.abc import Iterator, Sequence
from typing import Self

from attrs import field, frozen

from grader.base.bits import Cell
from grader.base.words import quoted
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Clause
from grader.puzzle.layout import House, Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.rule import Written
from grader.puzzle.shapes import Outline
from grader.rules.clue import AreaClue
from grader.rules.constraints.sums import Sum
from grader.rules.fields import (
    Notation,
    written_as,
)
from grader.rules.geometry import neighbours
from grader.rules.notation import placed, read_number
from grader.rules.pictures import areas_picture, read_areas

NO_SUM = "none"
_TOTAL = Notation(
    lambda text, _: None if text in ("", NO_SUM) else read_number(text),
    lambda total, _: str(total or NO_SUM),
)


@frozen
class Cage(AreaClue):
    """A list such as `r1c1 r1c2 = 15`; or a `map` in letters, with each letter's sum in `sums`."""

    total: int | None = field(default=None, metadata=written_as(_TOTAL, optional=True))

    key = "cages"
    figure = Figure("cage", (2, 5), is_everywhere=True)
    noun = "cage"
    example = "r1c1 r1c2 = 15"
    statement = "Digits in a cage do not repeat, and add to the number in its corner."
    has_no_repeats = True

    def name(self, layout: Layout) -> str:
        noun = "cage" if self.total is None else f"{self.total} cage"
        return f"the {noun} at {layout.names[self.cells[0]]}"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if self.total is not None:
            digits, count = layout.digits, len(self.cells)
            self.check_value(layout, "sum", self.total, sum(digits[:count]), sum(digits[-count:]))

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name = self.name(layout)
        yield House(name, "cage", self.cells)
        if self.total is not None:
            yield Sum(name, self.cells, (1,) * len(self.cells), self.total, "cage")

    def shapes(self, layout: Layout) -> list[Outline]:
        return [Outline(self.cells, str(self.total or ""))]

    @classmethod
    def read(cls, node: Node, layout: Layout) -> Iterator[Self]:
        if node.block:
            node.fail("a picture of cages goes under 'map', with their totals under 'sums'")
        if isinstance(node.value, dict):
            fields = node.fields(["map", "sums"], required=["map", "sums"])
            return cls._read_map(fields["map"], fields["sums"], layout)
        return super().read(node, layout)

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        cells = [cell for cage in rules for cell in cage.cells]
        crowded = len(layout.cells) < 2 * len(cells) == 2 * len(set(cells))
        if not crowded or not all(_in_one_piece(cage.cells, layout) for cage in rules):
            return super().write(rules, layout)
        labels, picture = areas_picture([cage.cells for cage in rules], layout)
        totals = [cage.total or NO_SUM for cage in rules]
        return {"map": picture, "sums": dict(zip(labels, totals, strict=True))}

    @classmethod
    def _read_map(cls, picture: Node, sums: Node, layout: Layout) -> Iterator[Self]:
        areas, totals = read_areas(picture, layout), sums.fields()
        for label, total in totals.items():
            if label not in areas:
                total.fail(f"the map has no cage {quoted(label)}")
        for label, cells in areas.items():
            if not _in_one_piece(cells, layout):
                picture.fail(f"cage {quoted(label)} is in pieces; give each cage its own label")
            if label not in totals or not totals[label].text():
                sums.fail(f"cage {quoted(label)} has no sum; if that is meant, give it as {NO_SUM}")
            with placed(totals[label]):
                cage = cls(cells, _TOTAL.read(totals[label].text(), layout))
                cage.check(layout)
            yield cage

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        digits = solution.at(cells)
        return cls(cells, sum(digits)) if len(set(digits)) == len(cells) else None


def _in_one_piece(cells: Sequence[Cell], layout: Layout) -> bool:
    unreached, reached = set(cells[1:]), [cells[0]]
    for cell in reached:
        beside = unreached.intersection(neighbours(layout, cell))
        unreached -= beside
        reached += beside
    return not unreached
