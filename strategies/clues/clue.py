"""A clue, stated or hidden, and what the variant strategies all do with one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    Constraint,
    DigitSet,
    Finding,
    Limits,
    Memo,
    Proof,
    Reason,
    Sum,
    Truth,
    bitset,
    constraints_of,
    per_board,
    sums_of,
    union,
)

from ..sums.arithmetic import demand


class Premise(Reason, Protocol):
    """Cells that must fit together. Told, it starts any proof: what is demanded, and why."""

    @property
    def cells(self) -> tuple[Cell, ...]: ...

    @property
    def constraint(self) -> Constraint | None:
        """None if only their conflicts bind them."""

    def work(self, grid: Grid, /) -> int:
        """To arrive at it: none for a clue that is drawn."""

    def brief(self, grid: Grid, /) -> str:
        """What to call it in a step that has many clues."""


class Stated(NamedTuple):
    constraint: Constraint

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.constraint.cells

    def work(self, grid: Grid) -> int:
        return 0

    def brief(self, grid: Grid) -> str:
        return self.constraint.name

    def proof(self, grid: Grid) -> Proof:
        clue, cells = self.constraint, self.cells
        text = demand(grid, clue) if isinstance(clue, Sum) else clue.demand(grid.board.layout)
        return Proof(text, cells, cells=bitset(cells))


@per_board
def stated_clues(board: Board) -> list[Stated]:
    return [Stated(c) for c in dict.fromkeys([*constraints_of(board), *sums_of(board)])]


def concluded(
    grid: Grid,
    clue: Premise,
    text: str = "",
    lines: Sequence[str] = (),
    truths: Iterable[Truth] = (),
    pattern: CandidateSet = 0,
    accent: CandidateSet = 0,
    meanings: tuple[str, str] = ("the clue's candidates", "what they meet"),
) -> Proof:
    """The clue's premise, carried on to a result. A lone line joins the text."""
    premise = clue.proof(grid)
    if len(lines) == 1:
        text, lines = f"{text} {lines[0]}".strip(), ()
    return Proof(
        f"{premise.text} {text}".strip(),
        tuple(dict.fromkeys([*(premise.truths or ()), *truths])),
        pattern,
        accent,
        premise.cells,
        premise.houses,
        lines=tuple(lines),
        meanings=meanings,
        premise=premise.text,
    )


def options_of(grid: Grid, cells: Iterable[Cell]) -> list[DigitSet]:
    options = grid.options
    return [options[cell] for cell in cells]


def open_cells(grid: Grid, cells: Iterable[Cell]) -> list[Cell]:
    digit_sets = grid.digit_sets
    return [cell for cell in cells if digit_sets[cell]]


def all_but(grid: Grid, cells: Sequence[Cell], kept: Iterable[DigitSet]) -> CandidateSet:
    """The live candidates of these cells, except the digits kept for each."""
    digit_sets, marks = grid.digit_sets, grid.board.marks
    pairs = zip(cells, kept, strict=True)
    return union(
        marks(cell, gone) for cell, digits in pairs if (gone := digit_sets[cell] & ~digits)
    )


def unsupported(grid: Grid, constraint: Constraint) -> CandidateSet:
    """The live candidates with which a constraint cannot be met."""
    options = grid.options
    return _lost(grid.board)[constraint, tuple([options[c] for c in constraint.cells])] & grid.live


@per_board
def _lost(board: Board) -> Memo[tuple[Constraint, tuple[DigitSet, ...]], CandidateSet]:
    """Most clues are the same from one round to the next."""

    def lost(key: tuple[Constraint, tuple[DigitSet, ...]]) -> CandidateSet:
        return union(removal.candidates for removal in Limits(board, key[0]).removals(key[1]))

    return Memo(lost, 4_096)


def settling(
    grid: Grid, cell: Cell, removes: CandidateSet, reason: Reason, form: str = "", length: int = 0
) -> Finding:
    """A placement if the removals leave the cell one digit, as they do unless all is lost."""
    left = grid.live & grid.board.in_cell[cell] & ~removes
    if left.bit_count() == 1:
        return grid.finding(reason, places=left, form=form, length=length)
    return grid.finding(reason, removes, form=form, length=length)
