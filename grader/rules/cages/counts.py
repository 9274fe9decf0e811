"""Clues that count digits."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from operator import eq
from typing import NamedTuple, Self

from attrs import field, frozen

from grader.base.bits import Cell, Digit, DigitSet
from grader.base.errors import InputError
from grader.base.words import counted, listed, quoted
from grader.puzzle.clauses import Clause, Relation, briefly
from grader.puzzle.layout import Layout
from grader.puzzle.shapes import Disc, Outline, Shape
from grader.rules.cages.sums import Lists
from grader.rules.clue import AreaClue, Clue, in_reading_order
from grader.rules.constraints.count import Occurrences, SameDigits, splits_of
from grader.rules.constraints.diagram import Reader, State
from grader.rules.constraints.machine import Machine
from grader.rules.fields import Notation, written_as
from grader.rules.notation import cells_text, read_cells, sides

_TALLY = re.compile(r"([0-9]{1,3})(\+?)x([0-9]{1,2})", re.IGNORECASE)


@frozen
class CountingCircles(AreaClue):
    key = "counting-circles"
    noun = "set of counting circles"
    statement = "A digit in a counting circle, drawn double, is in that many circles of its set."

    def clauses(self, layout: Layout) -> list[Occurrences]:
        needs = "each digit that it uses to be in that many circles"
        times = tuple(1 | 1 << digit for digit in layout.digits)
        return [
            Occurrences(self.name(layout), self.cells, needs, times, splits_of(self.cells, layout))
        ]

    def shapes(self, layout: Layout) -> list[Disc]:
        return [Disc(at, size, None, "grey") for at in self.points(layout) for size in (0.42, 0.35)]


class DigitTally(NamedTuple):
    digit: Digit
    times: int
    or_more: bool = False

    def __str__(self) -> str:
        return f"{self.times}{'+' * self.or_more}x{self.digit}"

    def said(self, layout: Layout) -> str:
        symbol, bound = layout.symbols[self.digit - 1], "at least" if self.or_more else "exactly"
        if not (self.times or self.or_more):
            return f"no {symbol}"
        return f"{symbol} in {bound} {counted(self.times, 'cell')}"


def look_and_say(text: str) -> list[DigitTally]:
    """`1203` is one 2 and no 3."""
    if not re.fullmatch("(?:[0-9][0-9])+", text):
        raise InputError(f"expected counts and digits in turn, such as 1203, found {quoted(text)}")
    return [DigitTally(int(text[n + 1]), int(text[n])) for n in range(0, len(text), 2)]


def _read_tallies(words: str, _: Layout) -> list[DigitTally]:
    if _TALLY.sub("", words).strip(" ,"):
        raise InputError(f"expected counts such as 2x5 or 1+x9, found {quoted(words)}")
    return [DigitTally(int(digit), int(n), bool(more)) for n, more, digit in _TALLY.findall(words)]


def _tallies_text(tallies: Iterable[DigitTally], _: Layout) -> str:
    return " ".join(map(str, tallies))


def _sorted(tallies: Iterable[DigitTally]) -> tuple[DigitTally, ...]:
    return tuple(sorted(set(tallies)))


@frozen
class DigitCount(AreaClue):
    """`r1c1-r1c5 = 2x5 0x3 1+x9`: exactly two 5s, no 3, and at least one 9."""

    tallies: tuple[DigitTally, ...] = field(
        converter=_sorted, metadata=written_as(Notation(_read_tallies, _tallies_text))
    )

    key = "digit-counts"
    noun = "counted cage"
    example = "r1c1-r1c5 = 2x5 0x3 1+x9"
    statement = "A cage marked 2x5 holds exactly two 5s, one marked 2+x5 at least two, and so on."

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if not self.tallies:
            self.refuse(layout, "counts no digit")
        for tally in self.tallies:
            self.check_value(layout, "digit", tally.digit, 1, layout.size)

    def clauses(self, layout: Layout) -> list[Occurrences]:
        times = [(2 << len(self.cells)) - 1] * layout.size
        for digit, number, or_more in self.tallies:
            times[digit - 1] &= (-1 if or_more else 1) << number
        needs = listed(tally.said(layout) for tally in self.tallies)
        name, splits = self.name(layout), splits_of(self.cells, layout)
        return [Occurrences(name, self.cells, needs, tuple(times), splits)]

    def shapes(self, layout: Layout) -> list[Outline]:
        return [Outline(self.cells, _tallies_text(self.tallies, layout))]


@frozen
class _Variety(Reader):
    """Is given the counted cells, and then the count."""

    length: int

    start = 0, 0

    def __call__(self, state: tuple[int, DigitSet], digit: Digit) -> State | None:
        read, used = state
        if read < self.length:
            return read + 1, used | 1 << digit
        return () if digit == used.bit_count() else None


@frozen
class DistinctCount(Clue):
    """The cell that counts, then `=` and the cells that it counts."""

    key = "distinct-counts"
    noun = "count of different digits"
    example = "r1c1 = r2c1 r2c2 r2c3"
    statement = (
        "A cage marked # and a cell's name holds as many different digits as that cell says."
    )
    may_revisit = True

    def clauses(self, layout: Layout) -> list[Clause]:
        counter, cells = self.cells[0], in_reading_order(set(self.cells[1:]))
        needs = f"{layout.names[counter]} to count the different digits in {briefly(cells, layout)}"
        path, reader = [*cells, counter], _Variety(len(cells))
        return [Machine.along(path, layout, self.name(layout), needs, reader)]

    def shapes(self, layout: Layout) -> list[Shape]:
        counter, *cells = self.cells
        square = Disc(layout.positions[counter], 0.33, None, "grey", square=True)
        return [Outline(tuple(cells), f"#{layout.names[counter]}"), square]

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        counter, cells = sides(text, cls.example)
        return cls((layout.cell_named(counter), *read_cells(cells, layout)))

    def text(self, layout: Layout) -> str:
        return f"{layout.names[self.cells[0]]} = {cells_text(self.cells[1:], layout)}"


@frozen
class SameDigitSets(Lists):
    key = "same-digits"
    noun = "set of matching cages"
    example = "r1c1 r1c2 = r5c5 r6c5"
    statement = "Cages marked ≡ and the same cell's name hold the same digits, in any order."
    sign = "≡"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if len(set(self.lengths)) > 1:
            self.refuse(layout, "needs as many cells in each of its lists")
        if any(max(Counter(piece).values()) > 1 for piece in self.pieces):
            self.refuse(layout, "has a cell twice in one list")

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name = self.name(layout)
        for one, other in combinations(map(set, self.pieces), 2):
            cells: list[Cell] = [*sorted(one - other), *sorted(other - one)]
            if len(cells) == 2:
                yield Relation(name, "pairing", cells[0], cells[1], eq)
            elif cells:
                yield SameDigits(name, tuple(cells))
