"""Sandwiches: the digits between the smallest and the largest of a line have a given sum."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Self

from attrs import frozen

from grader.base.bits import DigitSet, digit_range
from grader.base.caches import Memo
from grader.base.errors import InputError
from grader.base.words import capital, quoted
from grader.kernel.combinations import shared_out
from grader.kernel.narrowers import Options
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import House, Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.shapes import Label
from grader.rules.clue import Clue
from grader.rules.constraints.sums import making
from grader.rules.geometry import towards
from grader.rules.notation import read_number, sides

_EXACT_UP_TO = 9  # on longer lines, the filling is worked out apart from the cells outside


@frozen(cache_hash=True)
class Sandwich(Constraint):
    """`cells` is a whole line, in order. Its *crusts* are 1 and the largest digit."""

    total: int

    @property
    def crusts(self) -> DigitSet:
        return 1 << 1 | 1 << len(self.cells)

    @property
    def gaps(self) -> tuple[int, ...]:
        """How many cells may lie between the crusts, going by the total alone."""
        return _gaps(self.total, len(self.cells))

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[self.total, tuple(options)]

    def demand(self, layout: Layout) -> str:
        crusts = f"{layout.symbols[0]} and {layout.symbols[-1]}"
        return f"{capital(self.name)} needs the digits between {crusts} to add up to {self.total}."

    def placements(self, options: Sequence[DigitSet]) -> list[Options]:
        """For each way to place the crusts, the digits that the cells can then hold."""
        return list(_placements(self.total, tuple(options)))


@lru_cache(maxsize=256)
def _gaps(total: int, size: int) -> tuple[int, ...]:
    digits = range(2, size)
    counts = range(size - 1)
    return tuple(n for n in counts if sum(digits[:n]) <= total <= sum(digits[::-1][:n]))


def _narrow(key: tuple[int, Options]) -> Options:
    total, options = key
    kept = [0] * len(options)
    for placement in _placements(total, options):
        kept = [a | b for a, b in zip(kept, placement, strict=True)]
    return tuple(kept)


def _placements(total: int, options: Options) -> Iterator[Options]:
    size, gaps = len(options), _gaps(total, len(options))
    plain = tuple(digits & digit_range(2, size - 1) for digits in options)
    for low, high in permutations(range(size), 2):
        if options[low] & 1 << 1 and options[high] & 1 << size and abs(low - high) - 1 in gaps:
            start, end = sorted((low, high))
            inside, outside = _split[
                total, plain[start + 1 : end], plain[:start] + plain[end + 1 :]
            ]
            first, last = (1 << 1, 1 << size) if low < high else (1 << size, 1 << 1)
            if all(inside) and all(outside):
                yield (*outside[:start], first, *inside, last, *outside[start:])


def _share_out(key: tuple[int, Options, Options]) -> tuple[Sequence[DigitSet], Sequence[DigitSet]]:
    """The digits left to the filling and to the cells outside the crusts."""
    total, inside, outside = key
    top = len(inside) + len(outside) + 1
    if top >= _EXACT_UP_TO:
        return making((inside, 1 << total)), outside
    return shared_out(inside, outside, total)


_narrowed = Memo(_narrow, 16_384)
_split = Memo(_share_out, 16_384)


@frozen
class SandwichSum(Clue):
    """`row 3 = 10`, `column 4 = 0`, or on overlapping grids `row 8 of grid 2 = 10`."""

    total: int

    key = "sandwiches"
    figure = Figure("row")
    noun = "sandwich"
    example = "row 3 = 10"
    statement = (
        "A number outside a row or column is the sum of the digits"
        " between its smallest and its largest."
    )

    def name(self, layout: Layout) -> str:
        return f"the {self.total} sandwich in {self._line(layout)}"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        line, most = self._line(layout), sum(layout.digits[1:-1])
        if not 0 <= self.total <= most:
            raise InputError(f"the sandwich in {line} must have a sum from 0 to {most}")

    def clauses(self, layout: Layout) -> list[Sandwich]:
        return [Sandwich(self.name(layout), self.cells, self.total)]

    def shapes(self, layout: Layout) -> list[Label]:
        first, second, *_, before_last, last = self.points(layout)
        if towards(first, second, -1) in layout.cell_at:  # another grid is in the way
            first, second = last, before_last
        return [Label(towards(first, second, -1), str(self.total))]

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        name, total = sides(text, cls.example)
        lines = {house.name: house for house in layout.houses if house.kind != "box"}
        line = lines.get(" ".join(name.lower().split()))
        if line is None:
            raise InputError(
                f"{quoted(name)} is not a row or a column, such as {next(iter(lines))}"
                + "; they are counted across the whole board" * (len(layout.origins) > 1)
            )
        return cls(line.cells, read_number(total))

    def text(self, layout: Layout) -> str:
        return f"{self._line(layout)} = {self.total}"

    def _line(self, layout: Layout) -> House:
        lines = [h for h in layout.houses if h.kind != "box" and h.cells == self.cells]
        if not lines:
            self.refuse(layout, "is not a whole row or column")
        return lines[0]

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        digits = solution.at(cells)
        start, end = sorted((digits.index(1), digits.index(len(digits))))
        return cls(cells, sum(digits[start + 1 : end]))
