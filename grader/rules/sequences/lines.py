"""Lines that a small state machine reads."""

from collections.abc import Iterator
from operator import ne
from typing import Self

from attrs import evolve, frozen

from grader.base.bits import Digit, highest, lowest
from grader.puzzle.clauses import Clause, briefly
from grader.puzzle.layout import House, Layout
from grader.puzzle.shapes import Disc, Line, Outline, Shape
from grader.rules.clue import Clue, NumberedClue
from grader.rules.general.diagram import Reader, State
from grader.rules.general.machine import Machine
from grader.rules.geometry import tagged
from grader.rules.pairs.pairings import at_least_apart, related


@frozen
class _OutsideEnds(Reader):
    """Is given the two ends first."""

    gap: int

    def __call__(self, ends: State, digit: Digit) -> State | None:
        if len(ends) == 2:
            return None if ends[0] <= digit <= ends[1] else ends
        return None if ends and abs(ends[0] - digit) < self.gap else tuple(sorted((*ends, digit)))


@frozen
class LockoutLine(NumberedClue):
    key = "lockout-lines"
    noun = "lockout line"
    example = "r1c1 r1c2 r2c3"
    what = "gap"
    may_revisit = True

    @property
    def statement(self) -> str:
        return (
            f"The squares at the ends of a lockout line, tagged L{self.value}, differ by"
            f" at least {self.value}, and each digit on the line is below both or above both."
        )

    @classmethod
    def usual(cls, layout: Layout) -> int:
        return layout.size // 2

    def bounds(self, layout: Layout) -> tuple[int, int]:
        return 0, layout.size - 1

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


@frozen
class _Runs(Reader):
    """The state is the sum so far, and the shares of the first run that the line's end may hold."""

    total: int
    loop: bool

    @property
    def start(self) -> State:
        return 0, frozenset(range(self.total) if self.loop else [0])

    def __call__(self, state: State, digit: Digit) -> State | None:
        so_far, shares = state
        shares = frozenset(s for s in shares if (s + so_far) % self.total + digit <= self.total)
        return ((so_far + digit) % self.total, shares) if shares else None

    def result(self, state: State) -> bool:
        return not state[0]


@frozen
class SumLine(NumberedClue):
    """`r1c1-r1c5 = 10`. With `loop` after the number, its last cell joins its first."""

    loop: bool = False

    key = "sum-lines"
    noun = "sum line"
    fewest_cells = 1
    may_revisit = True

    @property
    def statement(self) -> str:
        return f"A sum line tagged {self.value} splits into runs that each add to {self.value}."

    def bounds(self, layout: Layout) -> tuple[int, int]:
        return 1, len(self.cells) * layout.size

    def clauses(self, layout: Layout) -> list[Clause]:
        needs = f"{briefly(self.cells, layout)} to split into runs that each add up to {self.value}"
        reader = _Runs(self.value, self.loop)
        return [Machine.along(self.cells, layout, self.name(layout), needs, reader)]

    def shapes(self, layout: Layout) -> list[Shape]:
        points = self.points(layout)
        return tagged(points + points[: self.loop], "grey", str(self.value))

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        line = super().parse(text.removesuffix("loop"), layout)
        if line.cells[0] == line.cells[-1] and len(line.cells) > 1 and text.endswith("loop"):
            line.refuse(layout, "is a loop, so leave out its first cell at its end")
        return evolve(line, loop=text.endswith("loop"))

    def text(self, layout: Layout) -> str:
        return super().text(layout) + " loop" * self.loop


@frozen
class _Filling(Reader):
    """The digits used; the sum between the extremes; the sum since; whether the later is high."""

    start = 0, 0, 0, False

    def __call__(self, state: State, digit: Digit) -> State | None:
        used, between, since, high_last = state
        if used >> digit & 1:
            return None
        if not used or lowest(used) < digit < highest(used):
            return used | 1 << digit, between, since + digit * bool(used), high_last
        is_high = digit > highest(used)
        if is_high == high_last and used.bit_count() > 1:  # the extreme that it ousts is inside
            since += between + (highest(used) if is_high else lowest(used))
        return used | 1 << digit, since, 0, is_high

    def result(self, state: State) -> int:
        return int(state[1])


@frozen
class Lunchbox(NumberedClue):
    key = "lunchboxes"
    noun = "lunchbox"
    statement = (
        "Digits in a lunchbox, marked L, do not repeat, and along its line those between"
        " its smallest and its largest add to its number."
    )
    fewest_cells = 1

    def most_cells(self, layout: Layout) -> int:
        return layout.size

    def name(self, layout: Layout) -> str:
        return f"the {self.value} lunchbox at {layout.names[self.cells[0]]}"

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name = self.name(layout)
        needs = f"the digits between its smallest and its largest to add up to {self.value}"
        outcome = "they would add up to {}"
        yield House(name, "cage", tuple(sorted(self.cells)))
        yield Machine.along(self.cells, layout, name, needs, _Filling(), self.value, outcome)

    def shapes(self, layout: Layout) -> list[Shape]:
        return [Outline(self.cells, f"L{self.value}"), Line(self.points(layout), "grey", 0.04)]


@frozen
class _Stepping(Reader):
    def __call__(self, state: State, digit: Digit) -> State | None:
        if len(state) == 2 and digit - state[1] != state[1] - state[0]:
            return None
        return (*state[-1:], digit)


@frozen
class StepLine(Clue):
    key = "step-lines"
    noun = "step line"
    statement = "Digits on a step line, tagged S, change by a constant step, which may be 0."
    may_revisit = True

    def clauses(self, layout: Layout) -> list[Clause]:
        needs = f"the same step from each digit to the next, along {briefly(self.cells, layout)}"
        return [Machine.along(self.cells, layout, self.name(layout), needs, _Stepping())]

    def shapes(self, layout: Layout) -> list[Shape]:
        return tagged(self.points(layout), "grey", "S")


@frozen
class _Finding(Reader):
    """Is given a digit, then a distance, then the line."""

    def __call__(self, state: State, digit: Digit) -> State | None:
        if len(state) < 2:
            return (*state, digit)
        wanted, distance = state
        if distance == 1:
            return (0, 0) if digit == wanted else None
        return wanted, max(distance - 1, 0)

    def result(self, state: State) -> bool:
        return not state[1]


@frozen
class ValueIndexer(Clue):
    key = "value-indexers"
    noun = "indexing line"
    statement = (
        "On an indexing line, tagged I, the digit in the circle stands again as many cells"
        " after the second cell as the second cell says."
    )
    fewest_cells = 3
    may_revisit = True

    def clauses(self, layout: Layout) -> list[Clause]:
        value, index, *line = self.cells
        needs = (
            f"{layout.names[index]} to say which of {briefly(line, layout)}"
            f" repeats the digit in {layout.names[value]}"
        )
        return [Machine.along(self.cells, layout, self.name(layout), needs, _Finding())]

    def shapes(self, layout: Layout) -> list[Shape]:
        line, *tag = tagged(self.points(layout), "green", "I", 0.08)
        return [line, Disc(layout.positions[self.cells[0]], 0.4, "white", "green"), *tag]
