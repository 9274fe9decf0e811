"""Sudoku Explainer's order for a trial, and its way to size one.

A finding's length is the sum of the supports of its branches' last facts, so what two branches
share counts twice.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import partial
from typing import Literal, NamedTuple

from grader import Grid
from grader.toolkit import CandidateSet, Findings, Memo, Reason, Truth, check_time

from .branch import Branch, Claim, Removal, Trial
from .explainer_patterns import explainer_patterns
from .narrowings import narrowings
from .reasons import Cases

Family = Literal["nishio", "static", "dynamic", "plus"]


class _Kind(IntEnum):
    """Among trials of one size, the order of preference."""

    DOUBLE = 0
    CELL = 1
    REGION = 2
    CONTRADICTION = 3


class _Step(NamedTuple):
    rank: tuple[int, _Kind, int]  # size, kind, and the order of discovery
    conclusion: Claim
    cases: Sequence[Claim]
    truth: Truth | None


def explainer_trials(grid: Grid, family: Family) -> Findings:
    """The best trial for each conclusion, the smallest first."""
    trial = Trial(grid, family == "nishio", family != "static")
    follow = partial(_followed, trial, family)
    best: dict[Claim, _Step] = {}
    for n, (size, kind, conclusion, cases, truth) in enumerate(_steps(trial, follow, family)):
        if conclusion not in best or (size, kind) < best[conclusion].rank[:2]:
            best[conclusion] = _Step((size, kind, n), conclusion, cases, truth)
    for step in sorted(best.values()):
        reason, claim = partial(_reason, follow, step), step.conclusion
        places, removes = (1 << claim, 0) if claim >= 0 else (0, 1 << ~claim)
        yield grid.finding(reason, removes, places, length=step.rank[0])


def _followed(trial: Trial, family: Family, supposed: Claim) -> Branch:
    """True facts are followed before false ones, and patterns come when neither is left."""
    branch, grid = Branch(trial, supposed), trial.grid
    true, false = branch.true, branch.false
    looks_further = family == "plus" or (family == "dynamic" and grid.board.constraints)
    while not branch.clash_size:
        if true:
            branch.place()
        elif false:
            for last, truth, premises in branch.remove():
                branch.learn([last], truth, premises)
        elif not (looks_further and branch.apply(_removals(grid, family, branch.gone))):
            break
    return branch


def _removals(grid: Grid, family: Family, gone: CandidateSet) -> list[Removal]:
    by_clues = [found for found in narrowings(grid, grid.possible & ~gone, gone) if found.premises]
    return by_clues or (explainer_patterns(grid, gone) if family == "plus" else [])


_Found = tuple[int, _Kind, Claim, Sequence[Claim], Truth | None]


def _steps(trial: Trial, follow: Callable[[Claim], Branch], family: Family) -> Iterator[_Found]:
    board, members = trial.grid.board, trial.links.members
    branches = Memo(follow, 2048)
    fewest = 3 if family == "static" else 2
    for cell in (cell for cell in board.cells if len(members.get(cell, ())) >= fewest):
        for start in members[cell]:
            check_time()
            for supposed in (start, ~start) if trial.dynamic else ():
                if size := branches[supposed].clash_size:
                    yield size, _Kind.CONTRADICTION, ~supposed, [supposed], None
            if family == "nishio":
                continue
            if trial.dynamic and len(members[cell]) > 2:
                yield from _verities(branches, _Kind.DOUBLE, [start, ~start], None)
            for truth in board.truths_of[start][1:]:
                if members[truth][0] == start and len(members[truth]) > 1:
                    yield from _verities(branches, _Kind.REGION, members[truth], truth)
        if family != "nishio":
            yield from _verities(branches, _Kind.CELL, members[cell], cell)


def _verities(
    branches: Memo[Claim, Branch], kind: _Kind, cases: Sequence[Claim], truth: Truth | None
) -> Iterator[_Found]:
    """What every case gives: true facts first, in the order that the first case gave them."""
    supports = [branches[case].supports for case in cases]
    shared = set(supports[0]).intersection(*supports[1:])
    in_order = [claim for claim in supports[0] if claim in shared] if shared else []
    for claim in sorted(in_order, key=lambda claim: claim < 0):
        yield sum(support[claim].bit_count() for support in supports), kind, claim, cases, truth


def _reason(follow: Callable[[Claim], Branch], step: _Step) -> Reason:
    if step.rank[1] is _Kind.CONTRADICTION:
        return follow(step.cases[0]).contradiction()
    return Cases(tuple(follow(case).facts([step.conclusion])[0] for case in step.cases), step.truth)
