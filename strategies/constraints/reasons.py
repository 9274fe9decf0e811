"""How a clue's own limits are told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    CellSet,
    Constraint,
    DigitSet,
    Machine,
    Proof,
    bitset,
    digits_in,
)


def known_to(
    grid: Grid, clue: Constraint, with_candidates: bool, only: Cell | None = None
) -> list[DigitSet]:
    """What a clue's cells may hold, by their candidates or the filled cells: all, or only one."""
    options, values, every = grid.options, grid.values, grid.board.all_digits
    return [
        options[cell] if (with_candidates or values[cell]) and only in (None, cell) else every
        for cell in clue.cells
    ]


def _truths(grid: Grid, clue: Constraint, with_candidates: bool) -> tuple[Cell, ...]:
    return tuple(cell for cell in clue.cells if with_candidates or grid.values[cell])


class ClueLimits(NamedTuple):
    clue: Constraint
    removes: CandidateSet
    with_candidates: bool
    source: Cell | None = None  # the one cell that it rests on, if one is enough

    def proof(self, grid: Grid) -> Proof:
        clue, board = self.clue, grid.board
        layout, options = board.layout, known_to(grid, clue, self.with_candidates, self.source)
        alike: dict[tuple[DigitSet, str], CellSet] = {}
        for index, cell in enumerate(clue.cells):
            if lost := board.digits_at(self.removes, cell):
                key = lost, clue.why_not(options, index, lost, layout)
                alike[key] = alike.get(key, 0) | 1 << cell
        lines = [
            f"With {layout.any_of(lost)} in {board.names.cells(cells, 'or')}, {why}."
            for (lost, why), cells in alike.items()
        ]
        text = clue.demand(layout)
        if len(lines) == 1:
            text = f"{text} {lines.pop()}"
        truths = _truths(grid, clue, self.with_candidates)
        return Proof(text, truths, cells=bitset(clue.cells), lines=tuple(lines))


class Readings(NamedTuple):
    """Every way to read a pattern along a line."""

    clue: Machine
    readings: tuple[tuple[DigitSet, ...], ...]
    with_candidates: bool

    def proof(self, grid: Grid) -> Proof:
        clue, board = self.clue, grid.board

        def written(digits: DigitSet) -> str:
            if digits == board.all_digits:
                return "any"
            return "/".join(map(board.names.digit, digits_in(digits))) if digits > 1 else "|"

        ends = (board.names.cell(clue.cells[place]) for place in (clue.path[0], clue.path[-1]))
        known = "these candidates" if self.with_candidates else "the digits that are placed"
        text = f"{clue.demand(board.layout)} With {known}, from {' to '.join(ends)} it reads as one"
        return Proof(
            f"{text} of these, and a digit that none has in a cell is false there:",
            _truths(grid, clue, self.with_candidates),
            cells=bitset(clue.cells),
            lines=tuple(f"{', '.join(map(written, reading))}." for reading in self.readings),
        )
