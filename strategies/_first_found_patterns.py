"""What a first-found trial looks for when it runs out of singles."""

from collections.abc import Callable, Iterator
from functools import partial

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    ContradictionError,
    Finding,
    Findings,
    Proof,
    check_time,
    each,
    lowest,
    union,
)

from ._first_found_branch import Pattern
from ._trials import constraint_tables
from .fish import fish
from .intersections import intersections
from .subsets import hidden_subsets, naked_subsets

_SCAN_ORDER = {"box": 0, "column": 1, "row": 2, "extra": 3, "cage": 4}


def constraints_within(grid: Grid, gone: CandidateSet) -> Iterator[Pattern]:
    """What sums and the like remove once these candidates have gone."""
    for constraint, cells, unsupported in constraint_tables(grid.board):
        if gone & cells and (removes := unsupported[grid.possible & cells & ~gone] & grid.live):
            text = f"Now {constraint.name} has fewer ways to be completed."
            yield Pattern(each(removes), each(gone & cells), constraint.cells, text)


def patterns_within(grid: Grid, gone: CandidateSet) -> list[Pattern]:
    """All the patterns of the first class that has any."""
    check_time()
    if found := list(constraints_within(grid, gone)):
        return found
    try:
        working = grid.after(removes=gone)
    except ContradictionError:  # a single that was left in the grid has gone
        return []
    for search in _CLASSES:
        proofs = [(finding, finding.proof()) for finding in search(working) if finding]
        found = [
            Pattern(each(finding.removes), each(premises), proof.truths or (), proof.text)
            for finding, proof in sorted(proofs, key=partial(_place_in_scan, grid, search))
            if (premises := gone & _relied_on(grid, search, finding, proof))
        ]
        if found:
            return found
    return []


def _locked(grid: Grid) -> Findings:
    return [*intersections(grid, True), *intersections(grid, False)]


def _hidden_pairs(grid: Grid) -> Findings:
    """With four cells open or fewer, Sudoku Explainer leaves it to the naked pair."""
    pairs = filter(None, hidden_subsets(grid, 2))
    return [pair for pair in pairs if len(grid.cells_of(pair.proof().houses[0])) > 4]


Search = Callable[[Grid], Findings]

_CLASSES: tuple[Search, ...] = (
    _locked,
    _hidden_pairs,
    partial(naked_subsets, size=2, house_only=True),
    partial(fish, size=2),
)


def _relied_on(grid: Grid, search: Search, finding: Finding, proof: Proof) -> CandidateSet:
    members = union(grid.board.truths[truth] for truth in proof.truths or ())
    # A lost place where the two houses cross would have been as good as those that are left.
    return members & ~grid.victims(finding.removes) if search is _locked else members


def _place_in_scan(grid: Grid, search: Search, found: tuple[Finding, Proof]) -> tuple[int, ...]:
    finding, proof = found
    kinds = [_SCAN_ORDER[house.kind] for house in proof.houses]
    digit = grid.board.digit_of(lowest(finding.removes)) if search is _locked else 0
    return *kinds, digit, proof.houses[0].cells[0], *reversed(proof.truths or ())
