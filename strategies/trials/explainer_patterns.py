"""What Sudoku Explainer looks for in a trial that has run out of singles, in its order."""

from collections.abc import Iterator

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    ContradictionError,
    Findings,
    House,
    check_time,
    lowest,
    union,
)

from ..basics.intersections import intersections
from ..basics.reasons import Cornered, HiddenSubset, LockedCandidates, NakedSubset
from ..basics.subsets import hidden_subsets, naked_subsets
from ..fish.fish import fish
from ..fish.reasons import Fish
from .branch import Removal
from .reasons import Lemma

_SCAN_ORDER = {"box": 0, "column": 1, "row": 2, "extra": 3, "cage": 4}

_Pattern = LockedCandidates | Cornered | HiddenSubset | NakedSubset | Fish


def explainer_patterns(grid: Grid, gone: CandidateSet) -> list[Removal]:
    """All the patterns of the first class that has any that rest on what has gone."""
    check_time()
    try:
        working = grid.after(removes=gone)
    except ContradictionError:  # a single that was left in the grid has gone
        return []
    for findings in _classes(working):
        found = []
        for finding in filter(None, findings):
            pattern, removes = finding.reason, finding.removes
            assert isinstance(pattern, _Pattern)
            houses = _houses(pattern)
            # With four cells open or fewer, it leaves a hidden pair to the naked one.
            if isinstance(pattern, HiddenSubset) and len(working.cells_of(pattern.house)) <= 4:
                continue
            truths, digit = pattern.truths(grid.board), 0
            premises = gone & union(grid.board.truths[truth] for truth in truths)
            if isinstance(pattern, LockedCandidates | Cornered):
                # A lost place where the houses cross would have been as good as those left.
                premises, digit = (
                    premises & ~grid.victims(removes),
                    grid.board.digit_of(lowest(removes)),
                )
            if premises:
                place = (
                    *(_SCAN_ORDER[h.kind] for h in houses),
                    digit,
                    houses[0].cells[0],
                    *truths[::-1],
                )
                found.append((place, Removal(removes, premises, Lemma(pattern, truths, working))))
        if found:
            return [removal for _, removal in sorted(found, key=lambda pair: pair[0])]
    return []


def _classes(grid: Grid) -> Iterator[Findings]:
    yield [*intersections(grid, True), *intersections(grid, False)]
    yield hidden_subsets(grid, 2)
    yield naked_subsets(grid, 2, house_only=True)
    yield fish(grid, 2)


def _houses(pattern: _Pattern) -> tuple[House, ...]:
    if isinstance(pattern, Fish):
        return pattern.bases + pattern.covers
    return pattern.houses if isinstance(pattern, LockedCandidates) else (pattern.house,)
