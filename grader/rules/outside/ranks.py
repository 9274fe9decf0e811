"""Full rank: every row and column, read from each end, is a number, and a clue gives its rank."""

from collections.abc import Iterator
from itertools import chain, combinations

from attrs import frozen

from grader.base.bits import Cell, Digit
from grader.puzzle.clauses import Clause, Restriction
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule
from grader.rules.constraints.diagram import Reader, State
from grader.rules.constraints.either import Or
from grader.rules.constraints.machine import Machine
from grader.rules.fields import (
    number,
    switch,
)
from grader.rules.geometry import check_one_grid
from grader.rules.outside.views import OutsideClue, views

_SETTLED = -1


@frozen
class _Smaller(Reader):
    """Is given two numbers' digits in turn. The state is the digit that waits for its fellow."""

    or_equal: bool

    start = 0

    def __call__(self, state: State, digit: Digit) -> State | None:
        if state <= 0:
            return state or digit
        return None if state > digit else 0 if state == digit else _SETTLED

    def result(self, state: State) -> bool:
        return self.or_equal or state == _SETTLED


@frozen
class _Different(Reader):
    """Is given digits as `_Smaller` is."""

    start = 0

    def __call__(self, state: State, digit: Digit) -> State:
        return (state or digit) if state <= 0 else 0 if state == digit else _SETTLED

    def result(self, state: State) -> bool:
        return bool(state == _SETTLED)


@frozen
class NoTiedLines(Rule):
    key = "no-tied-lines"
    statement = "No two rows or columns read the same, from either end."

    def check(self, layout: Layout) -> None:
        check_one_grid(layout, self.key)

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        for (name, one), (other_name, other) in combinations(views(layout).items(), 2):
            # Lines that tie also tie backwards, and those from one edge start differently.
            end, other_end = name.split()[-1], other_name.split()[-1]
            if one[0] < one[1] and end != other_end and one != other[::-1]:
                pairs = [(a, b) for a, b in zip(one, other, strict=True) if a != b]
                needs = f"{name} to differ from {other_name}"
                path = list(chain.from_iterable(pairs))
                yield Machine.along(path, layout, "the rule against ties", needs, _Different())


@frozen
class FullRank(OutsideClue):
    """With `may tie` after the number, other lines may read the same as this one."""

    value: int = number("number", lambda _, layout: (1, 4 * layout.size))
    may_tie: bool = switch("may tie")

    key = "full-ranks"
    noun = "rank"
    sign = "#"

    @property
    def statement(self) -> str:
        return (
            "Each row and column, read from each end, is a number. A number after a # is its"
            f" line's rank among them, from the smallest{'' if self.may_tie else ', with no tie'}."
        )

    def check(self, layout: Layout) -> None:
        check_one_grid(layout, self.key)
        super().check(layout)

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        # Each edge has each digit once, so four numbers start with each.
        digit, below = (self.value + 3) // 4, (self.value - 1) % 4
        edges: dict[str, list[tuple[Cell, ...]]] = {}
        for name, cells in views(layout).items():
            edges.setdefault(name.split()[-1], []).append(cells)
        rivals = [
            [self._rival(end, edge, digit, is_below, layout) for is_below in (False, True)]
            for end, edge in edges.items()
            if self.cells not in edge
        ]
        branches = [
            [rival[n in lower] for n, rival in enumerate(rivals)]
            for lower in combinations(range(3), below)
        ]
        needs = f"exactly {below} of the three other lines that start with {digit} to be smaller"
        yield Restriction(self.cells[0], 1 << digit)
        yield Or.of(branches, layout, self.name(layout), needs)

    def _rival(
        self, end: str, edge: list[tuple[Cell, ...]], digit: Digit, is_below: bool, layout: Layout
    ) -> Or:
        """The line of another edge that starts with the same digit is below this one, or above."""
        reader, branches = _Smaller(self.may_tie and not is_below), []
        for line in edge:
            low, high = (line, self.cells) if is_below else (self.cells, line)
            path = list(chain.from_iterable(zip(low[1:], high[1:], strict=True)))
            order: Clause = Machine.along(path, layout, "", "", reader)
            branches.append([Restriction(line[0], 1 << digit), order])
        name = f"a {'smaller' if is_below else 'larger'} one from the {end}"
        return Or.of(branches, layout, name, "")
