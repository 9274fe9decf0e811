"""Cages whose digits may repeat: equal sums, and any weighted sum."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import ClassVar, Self

from attrs import frozen

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.clauses import Clause, Restriction
from grader.puzzle.layout import Layout
from grader.puzzle.shapes import Label, Outline, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.balances import balance, equal_sums
from grader.rules.constraints.sums import Sum, equation
from grader.rules.notation import cells_text, read_cells, read_number, sides

MAX_WEIGHT = 1_000
MAX_WEIGHTS = 5_000  # of one sum, together

_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]{1,6})\s*\*\s*)?(r[0-9]+c[0-9]+),?", re.IGNORECASE)


@frozen
class Lists(Clue):
    """Lists of cells, with `=` between them."""

    lengths: tuple[int, ...]  # of the lists

    sign: ClassVar[str]  # drawn in each list's corner
    may_revisit = True

    @classmethod
    def of(cls, pieces: list[tuple[Cell, ...]]) -> Self:
        return cls(sum(pieces, ()), tuple(map(len, pieces)))

    @property
    def pieces(self) -> list[tuple[Cell, ...]]:
        return [self.cells[a:b] for a, b in pairwise(accumulate(self.lengths, initial=0))]

    def check(self, layout: Layout) -> None:
        super().check(layout)
        if len(self.lengths) < 2 or not all(self.lengths):
            self.refuse(layout, "needs cells on both sides of each =")

    def shapes(self, layout: Layout) -> list[Outline]:
        return [Outline(piece, self.sign + layout.names[self.cells[0]]) for piece in self.pieces]

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        return cls.of([read_cells(piece, layout) for piece in text.split("=")])

    def text(self, layout: Layout) -> str:
        return " = ".join(cells_text(piece, layout) for piece in self.pieces)


@frozen
class EqualSums(Lists):
    key = "equal-sums"
    noun = "set of equal sums"
    example = "r1c1 r1c2 = r3c3 = r5c5 r5c6"
    statement = "Cages marked Σ and the same cell's name have one sum. Their digits may repeat."
    sign = "Σ"

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        return equal_sums(self.name(layout), self.pieces)


@frozen
class WeightedSum(Clue):
    weights: tuple[int, ...]
    total: int

    key = "sums"
    noun = "sum"
    example = "r1c1 + 2 * r1c2 - r1c3 = 6"
    fewest_cells = 1
    may_revisit = True

    @property
    def statement(self) -> str:
        if set(self.weights) == {1}:
            return "Digits in a cage marked Σ add to its number, and may repeat."
        return "Digits in a cage marked Σ, each times the factor in its cell, add to its number."

    def check(self, layout: Layout) -> None:
        super().check(layout)
        sizes = [abs(weight) for weight in self.weights]
        if max(sizes) > MAX_WEIGHT or sum(sizes) > MAX_WEIGHTS:
            limit = f"{MAX_WEIGHT:,} each and {MAX_WEIGHTS:,} together"
            self.refuse(layout, f"has factors past the limit of {limit}")

    def clauses(self, layout: Layout) -> list[Clause]:
        name, weights = self.name(layout), self._factors()
        if not self.total:
            return balance(name, weights, "line")
        terms = {cell: weight for cell, weight in weights.items() if weight}
        if not terms:
            return [Restriction(self.cells[0], 0)]
        return [Sum(name, tuple(terms), tuple(terms.values()), self.total, "line")]

    def shapes(self, layout: Layout) -> Iterator[Shape]:
        yield Outline(tuple(self._factors()), f"Σ{self.total}")
        for cell, weight in self._factors().items():
            if weight != 1:
                row, column = layout.positions[cell]
                yield Label((row + 0.28, column + 0.2), f"\N{MULTIPLICATION SIGN}{weight}", 0.2)

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        left, right = sides(text, cls.example)
        if re.search("[0-9]-r", left, re.IGNORECASE):
            raise InputError(
                "in a sum, put spaces round a minus sign, and name every cell of a run"
            )
        if _TERM.sub("", left).strip():
            raise InputError(f"expected something like {cls.example!r}, found {quoted(text)}")
        terms = _TERM.findall(left)
        cells = tuple(layout.cell_named(name) for _, _, name in terms)
        weights = tuple(int(sign + (times or "1")) for sign, times, _ in terms)
        total = read_number(right.removeprefix("-"))
        return cls(cells, weights, -total if right.startswith("-") else total)

    def text(self, layout: Layout) -> str:
        return equation(zip(self.cells, self.weights, strict=True), self.total, layout)

    def _factors(self) -> Counter[Cell]:
        weights: Counter[Cell] = Counter()
        for cell, weight in zip(self.cells, self.weights, strict=True):
            weights[cell] += weight
        return weights
