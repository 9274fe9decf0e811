"""Fireworks: digits that a row and a column can each place outside a box in only one cell."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    CellSet,
    DigitSet,
    Findings,
    House,
    check_time,
    digits_in,
    each,
    per_board,
)

from .covering import covered
from .frames import frames
from .reasons.fireworks import Firework, Fireworks


class _Arm(NamedTuple):
    """A line, as seen from a box that it passes through."""

    inside: tuple[Cell, ...]
    outside: tuple[Cell, ...]


class _Hub(NamedTuple):
    cell: Cell
    box: House
    row: House
    column: House
    arms: tuple[int, int]  # the row's and the column's, in the board's list of them


@strategy("fireworks")
def fireworks(grid: Grid) -> Findings:
    """Take a row and a column that cross in a box. Look for a digit with only one place outside
    the box in each line. It must be in one of those two wings or at the crossing, or else the box
    would hold it twice. Three digits with the same wings fill the three cells, which lose their
    other candidates. So do two such pairs of digits at opposite corners of a rectangle, with its
    four cells. The digits also leave the cells of their box that are on neither line.
    """
    pairs: dict[CellSet, list[Firework]] = {}
    for firework in _fireworks(grid):
        if firework.digits.bit_count() == 2:
            pairs.setdefault(1 << firework.row_wing | 1 << firework.column_wing, []).append(
                firework
            )
        elif removes := _removes(grid, reason := Fireworks((firework,))):
            yield grid.finding(reason, removes, form="triple")
    for same_wings in pairs.values():
        for first, second in combinations(same_wings, 2):
            if first.crossing == second.crossing or first.digits & second.digits:
                continue
            if removes := _removes(grid, reason := Fireworks((first, second))):
                yield grid.finding(reason, removes, form="quad")


def _removes(grid: Grid, reason: Fireworks) -> CandidateSet:
    board = grid.board
    links = [board.in_cell[cell] for cell in each(reason.cells)]
    links += [board.spots(own.box.cell_set, d) for own in reason.parts for d in each(own.digits)]
    return covered(grid, reason.truths(board), links).removes


def _fireworks(grid: Grid) -> Iterator[Firework]:
    """Those of two or three digits."""
    arms, hubs = _shapes(grid.board)
    digit_sets = grid.digit_sets
    wings = [_wings(digit_sets, arm) for arm in arms]
    for cell, box, row, column, (across, down) in hubs:
        if digit_sets[cell] and wings[across] and wings[down]:
            check_time()
            for (first, ours), (second, theirs) in product(wings[across], wings[down]):
                if len(digits_in(ours & theirs)) in (2, 3):
                    yield Firework(ours & theirs, cell, first, second, box, row, column)


def _wings(digit_sets: list[DigitSet], arm: _Arm) -> list[tuple[Cell, DigitSet]]:
    """Each open cell outside the box, with the digits that have no other place out there."""
    inside = once = twice = 0
    for cell in arm.inside:
        inside |= digit_sets[cell]
    for cell in arm.outside:
        twice |= once & digit_sets[cell]
        once |= digit_sets[cell]
    if ((inside | once) & ~twice).bit_count() < 2:
        return []
    return [
        (cell, digits)
        for cell in arm.outside
        if digit_sets[cell]
        and (digits := inside & ~once | digit_sets[cell] & ~twice).bit_count() > 1
    ]


@per_board
def _shapes(board: Board) -> tuple[list[_Arm], list[_Hub]]:
    """Any region or cage serves as the box."""
    arms: dict[_Arm, int] = {}

    def arm(line: House, box: House) -> int:
        parts = line.cell_set & box.cell_set, line.cell_set & ~box.cell_set
        return arms.setdefault(_Arm(*(tuple(each(part)) for part in parts)), len(arms))

    hubs = [
        _Hub(cell, box, row, column, (arm(row, box), arm(column, box)))
        for frame in frames(board)
        for row in frame.rows
        for column, cell in zip(frame.columns, row.cells, strict=True)
        for box in board.groups_of[cell]
        if all((line.cell_set & box.cell_set).bit_count() > 1 for line in (row, column))
    ]
    return list(arms), hubs
