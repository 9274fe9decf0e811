"""Alternating chains. They differ only in the links that they may use."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Literal, NamedTuple

from grader import Grid, strategy
from grader.kernel.links import LinkGraph
from grader.toolkit import HARDER, CandidateSet, Findings, Reason

from ..almost_locked.collection import almost_locked_sets
from ..fish.digit_maps import suspect_digits
from .explainer import explainer_chains
from .reasons import Chain

# Whether to find a chain and measure it as Sudoku Explainer does.
# Scale files of release 1.0.0 call that "first-found".
Sizing = Literal["shortest", "explainer", "first-found"]


class StrongLink(NamedTuple):
    """At least one of two nodes is true. A node is a digit in one or more cells."""

    first: CandidateSet
    second: CandidateSet
    reason: Reason


@strategy("x-chain")
def x_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Follow one digit. Where a house has two places for it, one of them holds it (a strong
    link); where two places see each other, at most one does (a weak link). Along a chain that
    alternates them, strong first and last, one of the two ends holds the digit, so it leaves
    every cell that sees both ends.
    """
    if sizing != "shortest":
        return explainer_chains(grid, "digit")
    graph = LinkGraph(grid.flat, "digit")
    for found in suspect_digits(grid):
        graph.link_pairs(found.links)
    return _chains(grid, graph)


@strategy("xy-chain")
def xy_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Follow cells that have two candidates, each seeing the next. If the first is not one of
    its digits it is the other, which forces the next cell, and so on. If that forces the first
    digit into the last cell, one of the two ends holds it, so it leaves every cell that sees both.
    """
    if sizing != "shortest":
        return explainer_chains(grid, "cell")
    graph = LinkGraph(grid.flat, "cells")
    graph.link_truths(True)
    return _chains(grid, graph)


@strategy("aic")
def aic(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """An alternating inference chain mixes all links. A strong link joins a cell's two
    candidates, or a digit's two places in a house: one of them is true. A weak link joins two
    candidates that cannot both be true. If they alternate, strong first and last, one end of the
    chain is true, and whatever conflicts with both ends is false.
    """
    if sizing != "shortest":
        return explainer_chains(grid, "mixed")
    graph = LinkGraph(grid.flat)
    graph.link_truths(False)
    return _chains(grid, graph)


@strategy("grouped-aic", costly=True)
def grouped_aic(grid: Grid, *, through_sets: bool = False) -> Findings:
    """An alternating inference chain in which a node may be a group: a digit's places where a
    box crosses a line. A group is true if any of its places holds the digit. In the hardest form
    a strong link runs through n cells with n + 1 digits: if they lack one digit, they hold each
    of the others.
    """
    graph = LinkGraph(grid.flat)
    graph.link_truths(False)
    graph.link_groups()
    if through_sets:
        almost_locked_sets(grid).link_in(graph, False)

    def told(chain: Chain, tags: tuple[int, ...]) -> Chain | None:
        if not any(tags) and all(node.bit_count() == 1 for node in chain.nodes):
            return None  # a plain chain
        if not through_sets:
            return chain
        sets = almost_locked_sets(grid)
        return chain._replace(sets=tuple(t and sets.as_reason(grid, t - 1).cells for t in tags))

    return _chains(grid, graph, told)


def chains_through(grid: Grid, links: Iterable[StrongLink]) -> Findings:
    """For plugins: the alternating chains that use any of these strong links, beside the usual."""
    graph, grounds = LinkGraph(grid.flat), list(links)
    graph.link_truths(False)
    for tag, link in enumerate(grounds, 1):
        graph.link_nodes(link.first, link.second, tag)

    def told(chain: Chain, tags: tuple[int, ...]) -> Chain | None:
        reasons = tuple(grounds[tag - 1].reason if tag else None for tag in tags)
        return chain._replace(grounds=reasons) if any(tags) else None

    return _chains(grid, graph, told, shortest=0)


def _chains(
    grid: Grid,
    graph: LinkGraph,
    told: Callable[[Chain, tuple[int, ...]], Chain | None] = lambda chain, _: chain,
    shortest: int = 1,  # one link is an intersection
) -> Findings:
    """A shortest chain for every candidate that some chain removes, the shortest first.

    `told` adds what a chain's tags stand for, or turns the chain down.
    """
    for sweep in count(shortest):
        if not graph.sweep(sweep):
            return
        for nodes, is_loop, removes, tags in graph.chains(sweep):
            if chain := told(Chain(nodes, is_loop, removes), tags):
                yield grid.finding(chain, removes, length=len(nodes) - 1)
        yield HARDER
