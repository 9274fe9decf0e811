"""Trials as Sudoku Explainer finds and sizes them.

A finding's length is the sum of the supports of its branches' last facts, so what two branches
share counts twice.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import partial
from typing import Literal, NamedTuple

from grader import Grid
from grader.toolkit import Finding, Findings, Memo, Proof, Truth, check_time

from ._first_found_branch import Branch, Claim, Patterns, Trial
from ._first_found_patterns import constraints_within, patterns_within
from ._trial_words import contradiction_proof, verity_proof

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


def first_found_trials(grid: Grid, family: Family) -> Findings:
    """The best trial for each conclusion, the smallest first."""
    patterns: Patterns | None = None
    if family == "plus":
        patterns = partial(patterns_within, grid)
    elif family == "dynamic" and grid.board.constraints:
        patterns = partial(constraints_within, grid)
    trial = Trial(grid, family == "nishio", family != "static", patterns)
    best: dict[Claim, _Step] = {}
    for n, (size, kind, conclusion, cases, truth) in enumerate(_steps(grid, trial, family)):
        if conclusion not in best or (size, kind) < best[conclusion].rank[:2]:
            best[conclusion] = _Step((size, kind, n), conclusion, cases, truth)
    for step in sorted(best.values()):
        proof, claim = partial(_proof, grid, trial, step), step.conclusion
        places, removes = (1 << claim, 0) if claim >= 0 else (0, 1 << ~claim)
        yield Finding(proof, removes, places, length=step.rank[0])


_Found = tuple[int, _Kind, Claim, Sequence[Claim], Truth | None]


def _steps(grid: Grid, trial: Trial, family: Family) -> Iterator[_Found]:
    board, members = grid.board, trial.links.members
    branches = Memo[Claim, Branch](partial(Branch, trial), 2048)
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


def _proof(grid: Grid, trial: Trial, step: _Step) -> Proof:
    branches = [Branch(trial, case).facts() for case in step.cases]
    if step.rank[1] is not _Kind.CONTRADICTION:
        return verity_proof(grid, [facts[step.conclusion] for facts in branches], step.truth)
    (facts,) = branches
    clashing = next(reversed(facts))
    return contradiction_proof(grid, [facts[~clashing], facts[clashing]])
