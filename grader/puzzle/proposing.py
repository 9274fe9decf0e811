"""What a rule and the generator say to each other: where a clue may go, and what is there."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from grader.base.bits import Cell, Digit
from grader.puzzle.clauses import Clause, Relation, Restriction
from grader.puzzle.layout import House, Layout

Cells = tuple[Cell, ...]
Form = Literal[
    "line",  # each cell touches the last, by a side or a corner
    "cage",  # cells in one piece
    "cell",
    "border",  # two cells that share a side
    "corner",  # the four cells around a point
    "row",  # a whole row or column
    "view",  # a whole row or column, from either end
    "diagonal",  # from one edge of the board to another
]


class Figure(NamedTuple):
    """The cells that a setter would put a kind of clue on."""

    form: Form
    lengths: tuple[int, int] = (1, 1)  # of a line or a cage, on a 9x9 grid
    is_everywhere: bool = False  # as a puzzle's only kind, it leaves no place or cell without one


class FullGrid(NamedTuple):
    """A solution."""

    layout: Layout
    digits: tuple[Digit, ...]

    def at(self, cells: Iterable[Cell]) -> list[Digit]:
        return [self.digits[cell] for cell in cells]

    def meets(self, clauses: Iterable[Clause]) -> bool:
        return all(map(self._meets, clauses))

    def _meets(self, clause: Clause) -> bool:
        match clause:
            case House():
                return len(set(self.at(clause.cells))) == len(clause.cells)
            case Restriction():
                return bool(clause.digits >> self.digits[clause.cell] & 1)
            case Relation():
                return clause.allows(self.digits[clause.first], self.digits[clause.second])
        return all(clause.narrow([1 << digit for digit in self.at(clause.cells)]))
