"""What a clue with too many ways to list is left with, once a candidate is true."""

from grader import Grid
from grader.toolkit import (
    Candidate,
    CandidateSet,
    bitset,
    union,
)

from ..clues.clue import Premise


def narrowed(
    grid: Grid, clue: Premise, place: Candidate
) -> tuple[CandidateSet, list[CandidateSet]]:
    """The candidates that it loses, and sets of candidates of which one is then true."""
    assert clue.constraint
    board, cells = grid.board, bitset(clue.cells)
    left = grid.possible & ~board.conflicts[place]
    digits = clue.constraint.narrow([board.digits_at(left, cell) for cell in clue.cells])
    kept = union(map(board.marks, clue.cells, digits))
    sure = [kept & board.in_cell[cell] for cell in clue.cells]
    if any(house.cell_set == cells for house in board.houses):
        sure += [kept & board.spots(cells, digit) for digit in board.digits]
    return grid.live & board.in_cells(cells) & ~kept, [own for own in sure if own]
