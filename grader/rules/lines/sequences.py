"""Lines that a small state machine reads."""

from attrs import frozen

from grader.base.bits import Digit
from grader.puzzle.clauses import Clause, briefly
from grader.puzzle.layout import Layout
from grader.puzzle.shapes import Disc, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.diagram import Reader, State
from grader.rules.constraints.machine import Machine
from grader.rules.geometry import tagged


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
class _Indexing(Reader):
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
        return [Machine.along(self.cells, layout, self.name(layout), needs, _Indexing())]

    def shapes(self, layout: Layout) -> list[Shape]:
        line, *tag = tagged(self.points(layout), "green", "I", 0.08)
        return [line, Disc(layout.positions[self.cells[0]], 0.4, "white", "green"), *tag]
