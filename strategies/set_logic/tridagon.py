"""The tridagon: twelve cells in four boxes that three digits cannot fill."""

from collections import Counter
from itertools import combinations, permutations
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import Board, CellSet, DigitSet, Findings, bitset, per_board, union

from .frames import frames
from .reasons.tridagon import Tridagon, Trio

_MOST_GUARDED = 3  # cells with guardians; hardly anything sees the guardians of more
_FEWEST_FULL = 2  # cells with just the three digits; with fewer, simple chains do the same
_FALLING = {(0, 1, 2), (1, 2, 0), (2, 0, 1)}  # the columns of a trio, from the top row down


class _Square(NamedTuple):
    """Four boxes in a rectangle."""

    cells: CellSet
    trios: list[list[Trio]]  # the six of each box


@per_board
def _squares(board: Board) -> list[_Square]:
    squares = []
    for frame in frames(board):
        for bands in combinations(range(3), 2) if frame.is_three_by_three else ():
            for stacks in combinations(range(3), 2):
                boxes = [frame.boxes[band][stack] for band in bands for stack in stacks]
                trios = [
                    [
                        Trio(box, bitset(box.cells[3 * r + c] for r, c in enumerate(order)), rises)
                        for order in permutations(range(3))
                        for rises in [order not in _FALLING]
                    ]
                    for box in boxes
                ]
                squares.append(_Square(union(box.cell_set for box in boxes), trios))
    return squares


@strategy("tridagon", applies_to=lambda board: board.size == 9)
def tridagon(grid: Grid) -> Findings:
    """Look for four boxes in a rectangle, each with three cells on different rows and columns that
    have little but the same three candidates. Each trio lies on a diagonal of its box, wrapping
    round the edge, that either rises or falls. If one trio slopes against the other three, those
    digits cannot fill all twelve cells. So one of the cells' other candidates, the guardians, is
    true, and whatever rules them all out is false.
    """
    board = grid.board
    for digits, count in Counter(grid.digit_sets).items():
        if digits.bit_count() != 3 or count < _FEWEST_FULL:
            continue
        able = union(cells for d, cells in enumerate(grid.cell_sets) if digits >> d & 1)
        guarded = union(cells for d, cells in enumerate(grid.cell_sets) if not digits >> d & 1)
        for square in _squares(board):
            if (square.cells & able & ~guarded).bit_count() >= 12 - _MOST_GUARDED:
                yield from _tridagons(grid, digits, _fillings(square, able, guarded))


def _fillings(square: _Square, able: CellSet, guarded: CellSet) -> list[tuple[Trio, ...]]:
    """Each choice of a trio in every box, with few guarded cells in all."""
    ways: list[tuple[tuple[Trio, ...], CellSet]] = [((), 0)]
    for own in square.trios:
        ways = [
            ((*trios, trio), cells | trio.cells)
            for trio in own
            if not trio.cells & ~able
            for trios, cells in ways
            if ((cells | trio.cells) & guarded).bit_count() <= _MOST_GUARDED
        ]
    return [trios for trios, _ in ways]


def _tridagons(grid: Grid, digits: DigitSet, fillings: list[tuple[Trio, ...]]) -> Findings:
    board = grid.board
    for trios in fillings:
        if sum(trio.rises for trio in trios) % 2:
            cells = union(trio.cells for trio in trios)
            guardians = board.block(cells, board.all_digits ^ digits) & grid.live
            if guardians and (removes := grid.victims(guardians)):
                yield grid.finding(
                    Tridagon(digits, trios, guardians),
                    removes,
                    length=cells.bit_count() + guardians.bit_count(),
                )
