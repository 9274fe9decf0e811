"""Alternating chains. They differ only in the links that they may use."""

from itertools import count
from typing import Literal

from grader import Grid, strategy
from grader.toolkit import HARDER, CandidateSet, CellSet, Findings, highest, per_grid, searches

from ..almost_locked.sets import almost_locked_sets
from ..fish.digit_maps import suspect_digits
from .explainer import explainer_chains
from .reasons import Chain, Node

# Whether to find a chain and measure it as Sudoku Explainer does. 1.0.0 called that "first-found".
Sizing = Literal["shortest", "explainer", "first-found"]
Pair = tuple[Node, Node]


@strategy("x-chain")
def x_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Follow one digit. Where a house has two places for it, one of them holds it (a strong
    link); where two places see each other, at most one does (a weak link). Along a chain that
    alternates them, strong first and last, one of the two ends holds the digit, so it leaves
    every cell that sees both ends.
    """
    if sizing != "shortest":
        return explainer_chains(grid, "digit")
    graph = searches.LinkGraph(grid.flat, "digit")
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
    graph = searches.LinkGraph(grid.flat, "cells")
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
    graph = searches.LinkGraph(grid.flat)
    graph.link_truths(False)
    return _chains(grid, graph)


@strategy("grouped-aic", costly=True)
def grouped_aic(grid: Grid, *, through_sets: bool = False) -> Findings:
    """An alternating inference chain in which a node may be a group: a digit's places where a
    box crosses a line. A group is true if any of its places holds the digit. In the hardest form
    a strong link runs through n cells with n + 1 digits: if they lack one digit, they hold each
    of the others.
    """
    graph = searches.LinkGraph(grid.flat)
    graph.link_truths(False)
    graph.link_groups()
    if through_sets:
        almost_locked_sets(grid).link_in(graph, False)
    return _chains(grid, graph, grouped=True, through_sets=through_sets)


def _chains(
    grid: Grid, graph: searches.LinkGraph, grouped: bool = False, through_sets: bool = False
) -> Findings:
    """A shortest chain for every candidate that some chain removes, the shortest first."""
    for sweep in count(1):  # one link is an intersection
        if not graph.sweep(sweep):
            return
        for nodes, is_loop, removes, tags in graph.chains(sweep):
            if grouped and not any(tags) and all(node.bit_count() == 1 for node in nodes):
                continue  # a plain chain
            sets: tuple[CellSet, ...] = ()
            if through_sets:
                sets = tuple(tag and almost_locked_sets(grid).found(tag - 1)[0] for tag in tags)
            yield grid.finding(Chain(nodes, is_loop, removes, sets), removes, length=len(nodes) - 1)
        yield HARDER


def _ends(link: CandidateSet) -> Pair:
    last = 1 << highest(link)
    return link ^ last, last


@per_grid
def plain_links(grid: Grid) -> list[Pair]:
    """The truths with two candidates left."""
    links = [members for members in grid.open_truths.values() if members.bit_count() == 2]
    return list(map(_ends, dict.fromkeys(links)))
