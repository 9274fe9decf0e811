"""How a clue's own limits are told."""

from collections.abc import Iterator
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
    counted,
    digits_in,
    highest,
    lowest,
)

from .readings import can_be_reached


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
    is_pattern: bool = False  # with too many readings to list

    def proof(self, grid: Grid) -> Proof:
        clue, board = self.clue, grid.board
        layout, options = board.layout, known_to(grid, clue, self.with_candidates, self.source)
        alike: dict[tuple[DigitSet, str], CellSet] = {}
        for index, cell in enumerate(clue.cells):
            if lost := board.digits_at(self.removes, cell):
                for key in self._whys(grid, options, index, lost):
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

    def _whys(
        self, grid: Grid, options: list[DigitSet], index: int, lost: DigitSet
    ) -> Iterator[tuple[DigitSet, str]]:
        """For a pattern, whether it breaks before the cell or after it."""
        clue, reached = self.clue, None
        if self.is_pattern and isinstance(clue, Machine) and clue.path.count(index) == 1:
            before = clue.path.index(index)
            reached, after = can_be_reached(clue, options, before), len(clue.path) - before - 1
        if reached is None:
            yield lost, clue.why_not(options, index, lost, grid.board.layout)
            return
        if early := lost & ~reached:
            start = f"go on from the {counted(before, 'cell')} before it" if before else "begin"
            yield early, f"the pattern could not {start}"
        if late := lost & reached:
            room = f"the {counted(after, 'cell')} after it could not finish the pattern"
            yield late, room if after else "the line would end in the middle of the pattern"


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
            if digits.bit_count() == highest(digits) - lowest(digits) + 1 > 3:
                return f"{board.names.digit(lowest(digits))}-{board.names.digit(highest(digits))}"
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
