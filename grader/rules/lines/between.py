"""Between lines and lockout lines: digits inside, or outside, the range of the ends."""

from collections.abc import Iterator, Sequence
from itertools import product
from operator import ne

from attrs import frozen

from grader.base.bits import Digit, DigitSet, digit_range, digits_in
from grader.base.caches import Memo
from grader.base.words import capital
from grader.puzzle.clauses import Clause, Constraint, Relation, briefly
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Disc, Line, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.diagram import Reader, State
from grader.rules.constraints.machine import Machine
from grader.rules.constraints.pairings import at_least_apart, related
from grader.rules.fields import (
    gap_from,
    number,
)
from grader.rules.geometry import tagged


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
    figure = Figure("line", (4, 7))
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

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        end, *line = solution.at(cells)
        return end < min(line)


@frozen
class _OutsideEnds(Reader):
    """Is given the two ends first."""

    gap: int

    def __call__(self, ends: State, digit: Digit) -> State | None:
        if len(ends) == 2:
            return None if ends[0] <= digit <= ends[1] else ends
        return None if ends and abs(ends[0] - digit) < self.gap else tuple(sorted((*ends, digit)))


@frozen
class LockoutLine(Clue):
    value: int = number("gap", gap_from(0), usual=lambda layout: layout.size // 2)

    key = "lockout-lines"
    noun = "lockout line"
    example = "r1c1 r1c2 r2c3"
    may_revisit = True

    @property
    def statement(self) -> str:
        return (
            f"The squares at the ends of a lockout line, tagged L{self.value}, differ by"
            f" at least {self.value}, and each digit on the line is below both or above both."
        )

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, (first, *inner, last) = self.name(layout), self.cells
        yield related(name, "pairing", (first, last), at_least_apart(self.value), layout)
        yield from (
            related(name, "apart", (e, c), ne, layout) for e in (first, last) for c in inner
        )
        if inner:
            needs = (
                f"{layout.said((first, last))} to differ by at least {self.value},"
                f" and {briefly(inner, layout)} to lie outside their range"
            )
            yield Machine.along(
                [first, last, *inner], layout, name, needs, _OutsideEnds(self.value)
            )

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        ends = [Disc(end, 0.33, "white", "blue", square=True) for end in (points[0], points[-1])]
        line, *tag = tagged(points, "blue", f"L{self.value}", 0.08)
        return [line, *ends, *tag]
