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
from grader.puzzle.clauses import Constraint

Swap = dict[Candidate, Candidate]

_MOST_FILLINGS = 2_000  # a constraint with more ways to be filled is taken to spoil the swap


def is_deadly(grid: Grid, core: CandidateSet) -> bool:
    """True only if every solution that uses the core stays a solution when it is swapped."""
    if core & ~grid.clues:
        return False
    board, members = grid.board, each(core)
    swap = {candidate: members[n ^ 1] for n, candidate in enumerate(members)}
    cells = board.cells_in(core)
    possible = core | grid.possible & ~board.in_cells(cells)
    return all(_stays_clear(board, swap, core, possible, new) for new in members) and all(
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


def _stays_clear(
    board: Board, swap: Swap, core: CandidateSet, possible: CandidateSet, new: Candidate
) -> bool:
    """Whether nothing that conflicts with a swapped-in candidate can be there after the swap."""
    threats = board.conflicts[new] & possible
    for truth in board.truths_of[new]:
        pair = board.truths[truth] & possible
        if pair.bit_count() == 2 and pair & core == pair:
            threats &= ~pair  # one of the two held before the swap, so one holds after it
    absent = board.conflicts[swap[new]]
    absent |= union(board.conflicts[swap[ousted]] for ousted in each(absent & core))
    return all(absent >> swap.get(threat, threat) & 1 for threat in each(threats))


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
