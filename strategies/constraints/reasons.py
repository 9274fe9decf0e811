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
    listed,
)

from .readings import Stretch, is_pattern, no_reading, written

_FEW_READINGS = 3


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
                if is_pattern(clue):
                    key = (
                        lost,
                        no_reading(grid, clue, [*options[:index], lost, *options[index + 1 :]]),
                    )
                else:
                    key = lost, clue.why_not(options, index, lost, layout)
                alike[key] = alike.get(key, 0) | 1 << cell
        lines = [
            f"With {layout.any_of(lost)} in {board.names.cells(cells, 'or')}, {why}."
            for (lost, why), cells in alike.items()
        ]
        text = premise = clue.demand(layout)
        if len(lines) == 1:
            text = f"{text} {lines.pop()}"
        truths = _truths(grid, clue, self.with_candidates)
        return Proof(text, truths, cells=bitset(clue.cells), lines=tuple(lines), premise=premise)


class Readings(NamedTuple):
    """Every way to read a pattern along a stretch of its line."""

    clue: Machine
    stretch: Stretch
    readings: tuple[tuple[DigitSet, ...], ...]
    with_candidates: bool

    def proof(self, grid: Grid) -> Proof:
        clue, (start, stop), premise = self.clue, self.stretch, self.clue.demand(grid.board.layout)
        cells = bitset(clue.cells[place] for place in clue.path[start:stop] if place >= 0)
        known = "these candidates" if self.with_candidates else "the digits that are placed"
        whichever = ", whichever part of the pattern falls there," * (
            0 < start < stop < len(clue.path)
        )
        text = f"{premise} With {known}, the line {self.stretch.ends(grid, clue)}{whichever} "
        lines = [f"({written(grid, reading)})" for reading in self.readings]
        if len(lines) > _FEW_READINGS:
            text, lines = f"{text}reads as one of these:", [f"{line}." for line in lines]
        else:
            text, lines = text + f"can only read {listed(lines, 'or')}.", []
        truths = tuple(
            [cell for cell in _truths(grid, clue, self.with_candidates) if cells >> cell & 1]
        )
        return Proof(
            text,
            truths,
            grid.live & grid.board.in_cells(cells),
            cells=bitset(clue.cells),
            lines=tuple(lines),
            meanings=("the stretch that is read", ""),
            premise=premise,
        )
