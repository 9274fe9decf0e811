"""The trial strategies, which suppose a candidate and follow its branching consequences."""

from grader import Grid, strategy
from grader.toolkit import (
    CandidateSet,
    Findings,
    union,
)

from ..chains.chains import Sizing
from ..fish.digit_maps import suspect_digits
from .forcing import forcing_chains
from .orders import explainer_trials, refutations
from .trial import Trial


@strategy("nishio", trial=True, costly=True)
def nishio(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Look at one digit only. Suppose that it goes in a cell, and place it wherever that leaves
    a house just one place for it. If some house is left with no place, the supposition was wrong.
    """
    if sizing != "shortest":
        return explainer_trials(grid, Trial.NISHIO)
    suspects = union(found.suspects for found in suspect_digits(grid))
    return refutations(grid, Trial.NISHIO, suspects)


@strategy("forcing-chain", trial=True, costly=True)
def forcing_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Take each candidate of a cell in turn, or each place for a digit in a house, and follow a
    chain from it. One of them is true, so a candidate that every chain rules out is false.
    """
    if sizing != "shortest":
        return explainer_trials(grid, Trial.STATIC)
    return forcing_chains(grid)


@strategy("dynamic-chain", trial=True, costly=True)
def dynamic_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Suppose that a candidate is true, and play out the singles that follow, remembering every
    candidate that has gone on the way. If a cell runs out of candidates, a house out of places
    for a digit, or a clue can no longer be met, the candidate is false.
    """
    if sizing != "shortest":
        return explainer_trials(grid, Trial.DYNAMIC)
    return refutations(grid, Trial.DYNAMIC, grid.live)


@strategy("dynamic-chain-plus", trial=True, costly=True)
def dynamic_chain_plus(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """A dynamic chain that does not stop when the singles run out: it goes on with pointing,
    claiming, naked and hidden pairs and X-wings, and in a variant with the digits that a clue
    needs and with innies and outies. If that ends in a contradiction, the candidate
    that was supposed is false.
    """
    if sizing != "shortest":
        return explainer_trials(grid, Trial.PLUS)
    return refutations(grid, Trial.PLUS, grid.live)


@strategy("nested-chain", trial=True, costly=True, exhaustive=True)
def nested_chain(
    grid: Grid, suspects: CandidateSet = -1, *, sizing: Sizing = "shortest"
) -> Findings:
    """Suppose that a candidate is true, and follow it as far as singles and patterns go. When they
    run out, look for whole chains in the grid that you have reached: each is a lemma, which holds
    only while the supposition does. Remove what the lemmas rule out, and carry on. If that ends in
    a contradiction, the candidate is false. A lemma may need lemmas of its own, so with patience
    this finishes any puzzle.
    """
    # Three levels more let lemmas nest once more, and each nesting settles a cell.
    undecided = sum(digits.bit_count() > 1 for digits in grid.digit_sets)
    for level in range(2, 2 + 3 * undecided):
        form = {2: "", 3: "level-3", 4: "level-4"}.get(level, "deeper")
        if sizing != "shortest":
            findings = explainer_trials(grid, level, form)
        else:
            findings = refutations(grid, level, grid.live & suspects, form)
        if first := next(findings, None):
            yield first
            yield from findings
            return
