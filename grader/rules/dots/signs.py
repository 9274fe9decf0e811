"""Signs that say which of two neighbours is the larger."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, Self

from attrs import field, frozen

from grader.base.errors import InputError
from grader.base.words import quoted, unknown
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.rule import Rule, Written
from grader.puzzle.shapes import Line
from grader.rules.constraints.pairings import differing_by, rising_by
from grader.rules.geometry import boxes_of_grid, chevron, neighbours, towards
from grader.rules.notation import one_or_more, placed
from grader.rules.pictures import Sign, read_signs, signs_picture

Coverage = Literal["all-borders", "inside-boxes"]
COVERAGES: tuple[Coverage, ...] = ("all-borders", "inside-boxes")


@frozen
class GreaterThan(Rule):
    """A list such as `r1c1 > r1c2`, or one picture."""

    larger: int
    smaller: int

    key = "greater-than"
    figure = Figure("border", is_everywhere=True)
    statement = "A sign between two cells opens towards the larger digit."

    def check(self, layout: Layout) -> None:
        _check_sign((self.larger, self.smaller), layout)

    def clauses(self, layout: Layout) -> list[Relation]:
        name = f"the sign {_between((self.larger, self.smaller), layout)}"
        return [Relation(name, "order", self.smaller, self.larger, rising_by(1))]

    def shapes(self, layout: Layout) -> list[Line]:
        return [chevron(layout.positions[self.larger], layout.positions[self.smaller], 0.5)]

    @classmethod
    def read(cls, node: Node, layout: Layout) -> Iterator[Self]:
        return (cls(*sign) for sign in _read(node, layout))

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        return _write([(rule.larger, rule.smaller) for rule in rules], layout)

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        """Only inside boxes, if there are any."""
        smaller, larger = sorted(cells, key=solution.digits.__getitem__)
        boxes = [house.cell_set for house in solution.layout.houses if house.kind == "box"]
        is_inside = not boxes or any(box >> smaller & box >> larger & 1 for box in boxes)
        return cls(larger, smaller) if is_inside else None


def _sorted_signs(signs: Iterable[Sign]) -> tuple[Sign, ...]:
    return tuple(sorted(set(signs)))


@frozen
class FarSizedoku(Rule):
    """`covers`, which no puzzle may leave out, and `arrows`, typed as signs are."""

    covers: Coverage
    arrows: tuple[Sign, ...] = field(converter=_sorted_signs)

    key = "far-sizedoku"

    @property
    def statement(self) -> str:
        where = "Inside a box, neighbours" if self.covers == "inside-boxes" else "Neighbours"
        return (
            f"{where} that differ by two or more have an arrow from the larger to the smaller,"
            " and those with no arrow are consecutive."
        )

    def check(self, layout: Layout) -> None:
        covered = set(self._borders(layout))
        for arrow in self.arrows:
            _check_sign(arrow, layout)
            if (min(arrow), max(arrow)) not in covered:
                where = _between(arrow, layout)
                raise InputError(f"the arrow {where} is on a border that {self.covers} leaves out")

    def clauses(self, layout: Layout) -> Iterator[Relation]:
        for larger, smaller in self.arrows:
            name = f"the arrow from {layout.names[larger]} to {layout.names[smaller]}"
            yield Relation(name, "order", smaller, larger, rising_by(2))
        marked = {(min(arrow), max(arrow)) for arrow in self.arrows}
        for pair in self._borders(layout):
            if pair not in marked:
                name = f"the bare border {_between(pair, layout)}"
                yield Relation(name, "pairing", *pair, differing_by(1))

    def shapes(self, layout: Layout) -> Iterator[Line]:
        for larger, smaller in self.arrows:
            start, end = layout.positions[larger], layout.positions[smaller]
            yield Line((towards(start, end, 0.36), towards(start, end, 0.62)), "black", 0.035)
            yield chevron(start, end, 0.59, 0.08)

    @classmethod
    def read(cls, node: Node, layout: Layout) -> list[Self]:
        if not isinstance(node.value, dict) or "covers" not in node.value:
            choices = " or ".join(f"'covers: {coverage}'" for coverage in COVERAGES)
            node.fail(f"far-sizedoku must say which borders it covers: {choices}")
        fields = node.fields(["covers", "arrows"], required=["arrows"])
        covers = fields["covers"].text()
        if covers not in COVERAGES:
            fields["covers"].fail(unknown("coverage", covers, COVERAGES))
        return [cls(COVERAGES[COVERAGES.index(covers)], _read(fields["arrows"], layout))]

    @classmethod
    def write(cls, rules: Sequence[Self], layout: Layout) -> Written:
        (rule,) = rules
        return {"covers": rule.covers, "arrows": _write(rule.arrows, layout)}

    def _borders(self, layout: Layout) -> list[Sign]:
        if self.covers == "inside-boxes":
            areas = [box for origin in layout.origins for box in boxes_of_grid(layout, origin)]
        else:  # not where two grids merely touch
            areas = [house.cells for house in layout.houses if house.kind != "box"]
        inside = {
            (a, b) for area in areas for a in area for b in neighbours(layout, a) if b in area
        }
        return [pair for pair in layout.borders if pair in inside]


def _between(sign: Sign, layout: Layout) -> str:
    return f"between {layout.names[min(sign)]} and {layout.names[max(sign)]}"


def _check_sign(sign: Sign, layout: Layout) -> None:
    if not all(cell in layout.cells for cell in sign):
        raise InputError("a sign has a cell that is not on the board")
    if sign[1] not in neighbours(layout, sign[0]):
        raise InputError(f"no sign can stand {_between(sign, layout)}, which share no side")


def _read(node: Node, layout: Layout) -> Iterator[Sign]:
    if node.block:
        yield from read_signs(node, layout)
        return
    for item in one_or_more(node):
        parts = re.split("([<>])", item.text())
        if len(parts) != 3:
            item.fail(f"expected something like 'r1c1 > r1c2', found {quoted(item.text())}")
        with placed(item):
            left, right = layout.cell_named(parts[0].strip()), layout.cell_named(parts[2].strip())
            _check_sign((left, right), layout)
        yield (left, right) if parts[1] == ">" else (right, left)


def _write(signs: Sequence[Sign], layout: Layout) -> Written:
    if layout.size < len(signs) == len(set(map(frozenset, signs))):
        return signs_picture(signs, layout)
    return [f"{layout.names[larger]} > {layout.names[smaller]}" for larger, smaller in signs]
