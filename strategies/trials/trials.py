"""The trial strategies, which suppose a candidate and follow its branching consequences."""

from functools import partial, reduce
from operator import and_

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Candidate,
    CandidateSet,
    Findings,
    Truth,
    each,
    lowest,
    nets,
    union,
)

from ..chains.chains import Sizing, plain_links
from ..chains.link_graph import Assumptions, LinkGraph
from ..chains.reasons import truth_joining
from ..fish.digit_maps import suspect_digits
from .orders import explainer_trials, refutations
from .reasons import Cases, Fact


@strategy("nishio", trial=True, costly=True)
def nishio(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Look at one digit only. Suppose that it goes in a cell, and place it wherever that leaves
    a house just one place for it. If some house is left with no place, the supposition was wrong.
    """
    if sizing != "shortest":
        return explainer_trials(grid, nets.Trial.NISHIO)
    suspects = union(found.suspects for found in suspect_digits(grid))
    return refutations(grid, nets.Trial.NISHIO, suspects)


@strategy("forcing-chain", trial=True, costly=True)
def forcing_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Take each candidate of a cell in turn, or each place for a digit in a house, and follow a
    chain from it. One of them is true, so a candidate that every chain rules out is false.
    """
    if sizing != "shortest":
        return explainer_trials(grid, nets.Trial.STATIC)
    return _forcing_chains(grid)


@strategy("dynamic-chain", trial=True, costly=True)
def dynamic_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Suppose that a candidate is true, and play out the singles that follow, remembering every
    candidate that has gone on the way. If a cell runs out of candidates, a house out of places
    for a digit, or a clue can no longer be met, the candidate is false.
    """
    if sizing != "shortest":
        return explainer_trials(grid, nets.Trial.DYNAMIC)
    return refutations(grid, nets.Trial.DYNAMIC, grid.live)


@strategy("dynamic-chain-plus", trial=True, costly=True)
def dynamic_chain_plus(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """A dynamic chain that does not stop when the singles run out: it goes on with pointing,
    claiming, naked and hidden pairs and X-wings, and in a variant with the digits that a clue
    needs and with innies and outies. If that ends in a contradiction, the candidate
    that was supposed is false.
    """
    if sizing != "shortest":
        return explainer_trials(grid, nets.Trial.PLUS)
    return refutations(grid, nets.Trial.PLUS, grid.live)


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


def _forcing_chains(grid: Grid) -> Findings:
    """Read backwards, a forcing chain is one assumption that empties a truth by plain chains."""
    graph = LinkGraph(plain_links(grid), grid.victims)
    victims = [each(victims) for victims in graph.victims]
    false = {candidate: grid.victims(1 << candidate) for candidate in each(grid.live)}
    truths = [
        (t, each(members)) for t, members in grid.open_truths.items() if members.bit_count() > 2
    ]
    history: list[dict[int, Assumptions]] = []
    spared = grid.live
    for true in graph.sweeps(grid.live):
        history.append(true)
        for number, assumptions in true.items():
            for candidate in victims[number]:
                false[candidate] |= assumptions
        for truth, members in truths:
            if refuted := reduce(and_, map(false.__getitem__, members), spared):
                spared ^= refuted
                for candidate in each(refuted):
                    reason = partial(_cases, grid, graph, history, truth, candidate)
                    yield grid.finding(reason, 1 << candidate, length=len(history))
        yield HARDER


def _cases(
    grid: Grid,
    graph: LinkGraph,
    history: list[dict[int, Assumptions]],
    truth: Truth,
    target: Candidate,
) -> Cases:
    branches = []
    for case in each(grid.open_truths[truth]):
        facts = [Fact(case, True)]
        if not grid.board.conflicts[case] >> target & 1:
            reached = (n for true in history for n, by in true.items() if by >> target & 1)
            end = next(number for number in reached if graph.victims[number] >> case & 1)
            nodes = graph.chain(target, end)[::-1]
            for false, true in zip(nodes[::2], nodes[1::2], strict=True):
                facts.append(Fact(lowest(false), False, (len(facts) - 1,)))
                facts.append(
                    Fact(lowest(true), True, (len(facts) - 1,), truth_joining(grid, false | true))
                )
        branches.append((*facts, Fact(target, False, (len(facts) - 1,))))
    return Cases(tuple(branches), truth)
