"""Between lines: the digits on a line lie strictly between those at its ends."""

from collections.abc import Iterator, Sequence
from itertools import product
from operator import ne

from attrs import frozen

from grader.base.bits import DigitSet, digit_range, digits_in
from grader.base.caches import Memo
from grader.base.words import capital
from grader.puzzle.clauses import Clause, Constraint, Relation, briefly
from grader.puzzle.layout import Layout
from grader.puzzle.shapes import Disc, Line, Shape
from grader.rules.clue import Clue
from grader.rules.pairs.pairings import at_least_apart


@frozen(cache_hash=True)
class Between(Constraint):
    """The first and last of `cells` are the ends."""

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[tuple(options)]

    def demand(self, layout: Layout) -> str:
        first, *line, last = self.cells
        inner, ends = briefly(sorted(line), layout), layout.said(sorted((first, last)))
        return f"{capital(self.name)} needs {inner} to be strictly between {ends}."


def _narrow(options: tuple[DigitSet, ...]) -> tuple[DigitSet, ...]:
    first, *line, last = options
    firsts = lasts = inside = 0
    for a, b in product(digits_in(first), digits_in(last)):
        gap = digit_range(min(a, b) + 1, max(a, b) - 1)
        if all(digits & gap for digits in line):
            firsts |= 1 << a
            lasts |= 1 << b
            inside |= gap
    return (firsts, *(digits & inside for digits in line), lasts)


_narrowed = Memo(_narrow)


@frozen
class BetweenLine(Clue):
    """From one circle to the other."""

    key = "between-lines"
    noun = "between line"
    statement = "Digits on a line that joins two circles lie strictly between the circled digits."
    may_revisit = True

    def check(self, layout: Layout) -> None:
        super().check(layout)
        for end in self.cells[0], self.cells[-1]:
            if self.cells.count(end) > 1:
                self.refuse(layout, f"has {layout.names[end]} twice")

    def name(self, layout: Layout) -> str:
        return (
            f"the between line from {layout.names[self.cells[0]]} to {layout.names[self.cells[-1]]}"
        )

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        first, *inner, last = cells = tuple(dict.fromkeys(self.cells))
        if inner:
            name = self.name(layout)
            yield Between(name, cells)
            yield Relation(name, "pairing", first, last, at_least_apart(2))
            yield from (Relation(name, "apart", end, c, ne) for end in (first, last) for c in inner)

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        circles = [Disc(end, 0.4, "white", "grey") for end in (points[0], points[-1])]
        return [Line(points, "grey", 0.08), *circles]
