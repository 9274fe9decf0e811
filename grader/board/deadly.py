"""Whether swapping a pattern's digits would turn any solution into another, under every rule.

A pattern's *core* is two candidates in each of its cells. If it is deadly, a puzzle with one
solution cannot fill all those cells from the core. One corner on a diagonal, in a cage or by a
dot is enough to spoil that, so every uniqueness strategy asks here before it yields.
"""

from itertools import product
from math import prod

from grader.base.bits import Candidate, CandidateSet, CellSet, bitset, each, union
from grader.board.board import Board
from grader.board.grid import Grid
from grader.kernel.swaps import swaps_cleanly
from grader.puzzle.clauses import Constraint

Swap = dict[Candidate, Candidate]

_MOST_FILLINGS = 2_000  # a constraint with more ways to be filled is taken to spoil the swap


def is_deadly(grid: Grid, core: CandidateSet) -> bool:
    """True only if every solution that uses the core stays a solution when it is swapped."""
    board = grid.board
    if core & ~grid.clues or not swaps_cleanly(board.flat, core, grid.possible):
        return False
    if not board.constraints:
        return True
    members, cells = each(core), board.cells_in(core)
    swap = {candidate: members[n ^ 1] for n, candidate in enumerate(members)}
    possible = core | grid.possible & ~board.in_cells(cells)
    return all(
        _stays_met(board, swap, possible, constraint)
        for constraint in board.constraints
        if cells & bitset(constraint.cells)
    )


def watched_cells(board: Board, cells: CellSet) -> CellSet:
    """The cells tied to a pattern by more than houses: its deadliness rests on their digits."""
    ties = [group.cell_set for group in board.groups if group not in board.house_truths]
    ties += [1 << relation.first | 1 << relation.second for relation in board.relations]
    ties += [bitset(constraint.cells) for constraint in board.constraints]
    return union(tie for tie in ties if tie & cells)


def _stays_met(board: Board, swap: Swap, possible: CandidateSet, constraint: Constraint) -> bool:
    """Tries every way to fill a constraint's cells."""
    choices = [each(possible & board.in_cell[cell]) for cell in constraint.cells]
    if prod(map(len, choices)) > _MOST_FILLINGS:
        return False

    def meets(filling: list[Candidate]) -> bool:
        return all(constraint.narrow([1 << board.digit_of(candidate) for candidate in filling]))

    return all(
        meets([swap.get(candidate, candidate) for candidate in filling])
        for filling in map(list, product(*choices))
        if not bitset(filling) & union(board.conflicts[c] for c in filling) and meets(filling)
    )
