"""Tries every candidate in step, and traces the trials that end in a contradiction.

A trial moves in sweeps, each of which draws all the conclusions in sight. The number of sweeps
is its length, which therefore owes nothing to the order of a scan.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    HARDER,
    Board,
    Candidate,
    CandidateSet,
    Constraint,
    ContradictionError,
    Finding,
    Findings,
    Memo,
    Proof,
    Truth,
    bitset,
    check_time,
    constraints_of,
    each,
    per_board,
    union,
)

from ._clues import reminder
from ._trial_words import Fact, contradiction_proof, support

# What a trial looks for when it runs out of singles. Each finding only removes candidates.
Patterns = Callable[[Grid], list[Finding]]


class Means(NamedTuple):
    """What a trial may use besides singles."""

    constraints: bool = False
    patterns: Patterns = lambda grid: []


def refutations(grid: Grid, starts: Iterable[tuple[Grid, Candidate]], means: Means) -> Findings:
    """The candidates that lead to a contradiction, the quickest first.

    Each is tried in its own start: `grid` itself, or a view of it that heeds fewer truths.
    """
    trials = [(start, candidate, start, 1 << candidate, 0) for start, candidate in starts]
    constraints = constraint_tables(grid.board) if means.constraints else []
    length = 0
    while trials:
        length += 1
        running, trials = trials, []
        for start, candidate, position, places, removes in running:
            try:
                position = position.after(places, removes)
                places, removes = position.forced, 0
                for _, cells, unsupported in constraints:
                    removes |= unsupported[position.possible & cells]
                if not places and not removes:
                    check_time()
                    removes = union(finding.removes for finding in means.patterns(position))
            except ContradictionError:
                proof = partial(_Trace(grid, start, means).refute, candidate)
                yield Finding(proof, 1 << candidate, length=length)
            else:
                if places or removes:
                    trials.append((start, candidate, position, places, removes))
        check_time()
        yield HARDER


@per_board
def constraint_tables(
    board: Board,
) -> list[tuple[Constraint, CandidateSet, Memo[int, CandidateSet]]]:
    """Each constraint, its cells' candidates, and what it removes from each subset of those."""

    def unsupported(constraint: Constraint, possible: CandidateSet) -> CandidateSet:
        options = [possible >> c * board.stride & board.all_digits for c in constraint.cells]
        narrowed = constraint.narrow(options)
        kept = union(map(board.marks, constraint.cells, narrowed)) if all(narrowed) else 0
        return possible ^ kept

    return [
        (c, board.block(bitset(c.cells), board.all_digits), Memo(partial(unsupported, c), 2048))
        for c in constraints_of(board)
    ]


class _Trace:
    """Runs one trial again, keeping the reason for everything that happens in it."""

    def __init__(self, grid: Grid, start: Grid, means: Means) -> None:
        self._grid = grid
        self._start = start
        self._means = means

    def refute(self, candidate: Candidate) -> Proof:
        self._false: dict[Candidate, Fact] = {}
        self._possible = self._grid.possible
        position, facts = self._start, [Fact(candidate, True)]
        while True:
            self._learn(facts)
            try:
                places = bitset(fact.candidate for fact in facts if fact.true)
                position = position.after(places, position.possible ^ self._possible)
            except ContradictionError:
                return self._empty_truth(position)
            for constraint, cells, unsupported in self._constraints(position):
                if unsupported == position.possible & cells:
                    ends = self._gone(constraint.cells)
                    return contradiction_proof(self._grid, ends, constraint.cells, constraint.name)
            facts = self._singles(position) + self._narrowings(position) or self._found(position)

    def _learn(self, facts: list[Fact]) -> None:
        conflicts = self._grid.board.conflicts
        for fact in facts:
            gone = (
                conflicts[fact.candidate] if fact.true else 1 << fact.candidate
            ) & self._possible
            self._possible ^= gone
            for candidate in each(gone):
                self._false[candidate] = Fact(candidate, False, (fact,)) if fact.true else fact

    def _gone(self, truths: Sequence[Truth]) -> list[Fact]:
        members = union(self._grid.board.truths[truth] for truth in truths) & self._grid.possible
        return [self._false[candidate] for candidate in each(members & ~self._possible)]

    def _empty_truth(self, position: Grid) -> Proof:
        truths = self._grid.board.truths
        empty = [truth for truth in position.unsettled if not truths[truth] & self._possible]
        truth = min(empty, key=lambda truth: len(support(self._gone([truth]))))
        return contradiction_proof(self._grid, self._gone([truth]), [truth])

    def _singles(self, position: Grid) -> list[Fact]:
        lanes = self._grid.board.lanes
        singles: dict[Candidate, list[Fact]] = {}
        for bit in each(position.singles):
            truths, candidate = [lanes.truth_at(bit)], lanes.candidate_at[bit]
            fact = Fact(candidate, True, self._gone(truths), truths)
            singles.setdefault(candidate, []).append(fact)
        return [min(ways, key=lambda fact: len(support([fact]))) for ways in singles.values()]

    def _constraints(self, position: Grid) -> list[tuple[Constraint, CandidateSet, CandidateSet]]:
        tables = constraint_tables(position.board) if self._means.constraints else ()
        return [(c, cells, table[position.possible & cells]) for c, cells, table in tables]

    def _narrowings(self, position: Grid) -> list[Fact]:
        facts = []
        for constraint, _, unsupported in self._constraints(position):
            if unsupported:
                facts += self._removals(
                    unsupported, constraint.cells, reminder(position, constraint)
                )
        return facts

    def _found(self, position: Grid) -> list[Fact]:
        facts = []
        for finding in self._means.patterns(position):
            proof = finding.proof()
            facts += self._removals(
                finding.removes, proof.truths or (), " ".join([proof.text, *proof.lines])
            )
        assert facts, "the trial was seen to end in a contradiction"
        return facts

    def _removals(self, removes: CandidateSet, truths: Sequence[Truth], text: str) -> list[Fact]:
        premises = self._gone(truths) if removes else []
        return [Fact(candidate, False, premises, truths, text) for candidate in each(removes)]
