"""A state machine over a line: the constraint of any rule that can be read digit by digit."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, Self

from attrs import field, frozen

from grader.base.bits import Cell, Digit, DigitSet, digit_range, each
from grader.base.caches import lazy
from grader.base.words import capital, listed
from grader.kernel.diagrams import DiagramNarrower
from grader.kernel.narrowers import Narrower, Options
from grader.puzzle.layout import Layout, spans
from grader.rules.constraints.compiled import KernelConstraint
from grader.rules.constraints.diagram import (
    Diagram,
    Reader,
    State,
    diagram_to,
    explore,
    explored,
)

BREAK = -1  # in a path, in place of a cell: the reader is given the digit 0

# A machine with more moves is unrolled afresh for each position, once few enough are left.
_MOST_MOVES, _MOST_MOVES_AFRESH = 250_000, 4_000
_MOST_PLACES_KEPT_APART = 9


@frozen(cache_hash=True)
class Machine(KernelConstraint):
    """Holds if `reader`, fed the digits along `path` in order, ends with the result `goal`."""

    needs: str  # as a sentence would go on: "4 skyscrapers to be seen"
    path: tuple[int, ...] = field(repr=False)  # places in `cells`, which may recur
    size: int
    reader: Reader = field(repr=False)
    goal: int = True
    outcome: str = ""  # wording for a result that misses the goal: "{} would be seen"
    unrolled: "_Unrolled" = field(init=False, eq=False, repr=False)

    @unrolled.default
    def _shared(self) -> "_Unrolled":
        return _unrolled(self.reader, self.goal, self.path, self.size)

    @classmethod
    def along(
        cls,
        path: Sequence[Cell],
        layout: Layout,
        name: str,
        needs: str,
        reader: Reader,
        goal: int = True,
        outcome: str = "",
    ) -> Self:
        cells = tuple(cell for cell in dict.fromkeys(path) if cell != BREAK)
        places = tuple(BREAK if cell == BREAK else cells.index(cell) for cell in path)
        return cls(name, cells, needs, places, layout.size, reader, goal, outcome)

    @property
    def narrower(self) -> Narrower:
        return self.unrolled.narrower

    def demand(self, layout: Layout) -> str:
        return f"{capital(self.name)} needs {self.needs}."

    def why_not(
        self, options: Sequence[DigitSet], index: int, digits: DigitSet, layout: Layout
    ) -> str:
        if self.outcome:
            before, after = options[:index], options[index + 1 :]
            if told := self._missing(
                [self._results([*before, 1 << d, *after]) for d in each(digits)]
            ):
                return self.outcome.format(told)
        return super().why_not(options, index, digits, layout)

    def _results(self, options: Sequence[DigitSet]) -> set[Any]:
        moves = explore(self.reader, self.unrolled.on_path(options), _MOST_MOVES)
        return {self.reader.result(state) for state in moves[-1]} if moves else set()

    def _missing(self, cases: list[set[Any]]) -> str | None:
        """Words for the wrong results: a few values, or bounds. None if neither is accurate."""
        results, goal = set().union(*cases), self.goal
        if not all(cases) or results & {None, goal}:
            return None
        low, high = [n for n in results if n < goal], [n for n in results if n > goal]
        if len(results) <= (4 if low and high else 2):
            return spans(results)
        if any(min(own) < goal < max(own) for own in cases):
            return None
        bounds = [low and f"at most {max(low)}", high and f"at least {min(high)}"]
        return listed(filter(None, bounds), "or")


class _Unrolled:
    """A reader along a path. Machines that differ only in their cells share one and its answers."""

    def __init__(self, reader: Reader, goal: int, path: tuple[int, ...], size: int) -> None:
        self.reader, self.goal, self.path, self.size = reader, goal, path, size

    def on_path(self, options: Sequence[DigitSet]) -> tuple[DigitSet, ...]:
        return tuple([1 if place == BREAK else options[place] for place in self.path])

    @lazy
    def narrower(self) -> Narrower:
        anything = self.on_path([digit_range(1, self.size)] * len(self.path))
        if (diagram := _whole_diagram(self.reader, self.goal, anything)) is None:
            return Narrower(max(self.path) + 1, self._afresh)
        return DiagramNarrower(diagram, self.path)

    def _afresh(self, options: Options) -> Options:
        if (moves := explore(self.reader, self.on_path(options), _MOST_MOVES_AFRESH)) is None:
            return options
        diagram = diagram_to(self.goal, self.reader, moves)
        return DiagramNarrower(diagram, self.path).narrowed(options)


@lru_cache(maxsize=512)
def _whole_diagram(reader: Reader, goal: int, options: tuple[DigitSet, ...]) -> Diagram | None:
    moves = explored(reader, options, _MOST_MOVES)
    return None if moves is None else diagram_to(goal, reader, moves)


_unrolled = lru_cache(maxsize=512)(_Unrolled)


@frozen
class Passing(Reader):
    """A test of all the digits together. It suits a few cells, as it remembers every digit."""

    test: Callable[..., object]

    def __call__(self, state: State, digit: Digit) -> State:
        return (*state, digit)

    def result(self, state: State) -> bool:
        return bool(self.test(*state))


class Combination(Reader):
    """Digits that differ, in any order. Its `result` is given the set of them."""

    __slots__ = ()

    start = 0

    def __call__(self, state: DigitSet, digit: Digit) -> DigitSet | None:
        return None if state >> digit & 1 else state | 1 << digit


@frozen
class _AllDifferent(Reader):
    reader: Reader

    @property
    def start(self) -> State:
        return 0, self.reader.start

    def __call__(self, state: State, digit: Digit) -> State | None:
        used, own = state
        if used >> digit & 1 or (own := self.reader(own, digit)) is None:
            return None
        return used | 1 << digit, own

    def result(self, state: State) -> Hashable:
        return self.reader.result(state[1])


def in_a_house(reader: Reader, layout: Layout) -> Reader:
    """Makes a reader reject repeated digits too, unless the grid is too large to track them."""
    return _AllDifferent(reader) if layout.size <= _MOST_PLACES_KEPT_APART else reader
