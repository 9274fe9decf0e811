"""The rules of a variant by which candidates clash, for steps that would pass over them."""

from collections.abc import Collection, Iterable

from grader import Grid
from grader.toolkit import Candidate, CandidateSet, each, listed

_PLAIN = "row", "column", "box"


def rules_between(grid: Grid, causes: Iterable[CandidateSet], victims: CandidateSet) -> list[str]:
    """Each victim falls to the set of causes that needs fewest rules beside the plain houses."""
    board, found, sets = grid.board, dict[str, None](), list(causes)
    for victim in () if board.is_classic else each(victims):
        far = far_from(grid, victim)
        whole = [own & far for own in sets if not own & ~board.conflicts[victim]]
        fewest = min(whole, key=int.bit_count, default=0)
        bonds = (board.bond(cause, victim) for cause in each(fewest))
        found |= {bond.name: None for bond in bonds if bond}
    return list(found)


def by_rules(grid: Grid, causes: Iterable[CandidateSet], victims: CandidateSet) -> str:
    return by(rules_between(grid, causes, victims))


def by(rules: Collection[str]) -> str:
    """The end of a sentence, if any rule is needed: " (by the anti-knight rule)"."""
    return f" (by {listed(rules)})" if rules else ""


def far_from(grid: Grid, candidate: Candidate) -> CandidateSet:
    """Those that clash with a candidate, though not in its cell, row, column or box."""
    board = grid.board
    cell, digit = board.cell_and_digit(candidate)
    near = board.in_cell[cell]
    for group in board.groups_of[cell]:
        near |= board.spots(group.cell_set, digit) * (group.kind in _PLAIN)
    return board.conflicts[candidate] & ~near
