"""Our order for a trial: in sweeps, each of which draws all the conclusions in sight.

The number of sweeps is a trial's length, which therefore owes nothing to the order of a scan.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    HARDER,
    Candidate,
    CandidateSet,
    ContradictionError,
    Finding,
    Findings,
    bitset,
    check_time,
    each,
    union,
)

from .branch import Branch, Removal, Trial
from .narrowings import constraint_tables, narrowings
from .reasons import Contradiction, Lemma


class Inferences(NamedTuple):
    """What a trial may use besides singles. Patterns wait until nothing else is left."""

    one_digit: bool = False
    patterns: Callable[[Grid], list[Finding]] = lambda grid: []


def refutations(
    grid: Grid, starts: Iterable[tuple[Grid, Candidate]], allowed: Inferences
) -> Findings:
    """The candidates that lead to a contradiction, the quickest first.

    Each is tried in its own start: `grid` itself, or a view of it with fewer truths. Playing
    the positions shows which fail and how soon; a branch records why, for those that are told.
    """
    trials = [(start, candidate, start, 1 << candidate, 0) for start, candidate in starts]
    clues = [] if allowed.one_digit else constraint_tables(grid.board)
    length = 0
    while trials:
        length += 1
        running, trials = trials, []
        for start, candidate, position, places, removes in running:
            try:
                position = position.after(places, removes)
                places, removes = position.forced, 0
                for _, cells, unsupported in clues:
                    removes |= unsupported[position.possible & cells]
                if not places and not removes:
                    check_time()
                    removes = union(finding.removes for finding in allowed.patterns(position))
            except ContradictionError:
                reason = partial(_refutation, grid, start, candidate, allowed)
                yield grid.finding(reason, 1 << candidate, length=length)
            else:
                if places or removes:
                    trials.append((start, candidate, position, places, removes))
        check_time()
        yield HARDER


def _refutation(
    grid: Grid, start: Grid, candidate: Candidate, allowed: Inferences
) -> Contradiction:
    branch = Branch(Trial(grid, allowed.one_digit), candidate)
    members = branch.trial.links.members
    singles = [(members[t][0], (t,), 0) for t in start.unsettled if len(members[t]) == 1]
    placed = 0
    while True:
        assert branch.true or branch.false, "the trial was seen to end in a contradiction"
        placed |= bitset(branch.true)
        for _ in range(len(branch.true)):
            branch.place()
        singles += [single for _ in range(len(branch.false)) for single in branch.remove()]
        for last, truth, premises in sorted(singles, key=lambda single: single[2].bit_count()):
            branch.learn([last], truth, premises)
        singles = []
        if branch.clash_size:
            return branch.contradiction()
        if allowed.one_digit:
            continue
        position, gone = grid.after(placed, branch.gone), branch.gone
        for clue, cells, unsupported in constraint_tables(grid.board):
            if unsupported[position.possible & cells] == position.possible & cells:
                return Contradiction(*branch.facts([~c for c in each(gone & cells)]), unmet=clue)
        if not branch.apply(narrowings(position, position.possible, gone)):
            branch.apply(_removal(position, found, gone) for found in allowed.patterns(position))


def _removal(position: Grid, finding: Finding, gone: CandidateSet) -> Removal:
    truths = finding.proof().truths or ()
    premises = gone & union(position.board.truths[truth] for truth in truths)
    return Removal(finding.removes, premises, Lemma(finding.reason, truths, position))
