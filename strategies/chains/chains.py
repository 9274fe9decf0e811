"""Alternating chains. They differ only in the links that they may use."""

from collections.abc import Callable, Container, Iterable
from itertools import combinations
from typing import Literal

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Board,
    CandidateSet,
    CellSet,
    Findings,
    Memo,
    each,
    highest,
    lowest,
    per_board,
    per_grid,
    union,
)

from ..almost_locked.sets import almost_locked_sets
from ..fish.digit_maps import suspect_digits
from .explainer import explainer_chains
from .link_graph import LinkGraph
from .reasons import Chain, Node

# Whether to find a chain and measure it as Sudoku Explainer does. 1.0.0 called that "first-found".
Sizing = Literal["shortest", "explainer", "first-found"]
Pair = tuple[Node, Node]
SetLinks = dict[Pair, CellSet]  # the almost locked set behind each link


@strategy("x-chain")
def x_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Follow one digit. Where a house has two places for it, one of them holds it (a strong
    link); where two places see each other, at most one does (a weak link). Along a chain that
    alternates them, strong first and last, one of the two ends holds the digit, so it leaves
    every cell that sees both ends.
    """
    if sizing != "shortest":
        return explainer_chains(grid, "digit")
    board, maps = grid.board, {found.digit: found for found in suspect_digits(grid)}
    return _chains(
        grid,
        [_ends(link) for found in maps.values() for link in found.links],
        lambda node: grid.victims(node) & maps[board.digit_of(lowest(node))].places,
    )


@strategy("xy-chain")
def xy_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Follow cells that have two candidates, each seeing the next. If the first is not one of
    its digits it is the other, which forces the next cell, and so on. If that forces the first
    digit into the last cell, one of the two ends holds it, so it leaves every cell that sees both.
    """
    if sizing != "shortest":
        return explainer_chains(grid, "cell")
    board = grid.board
    return _chains(
        grid,
        [_ends(board.in_cell[cell] & grid.live) for cell in each(grid.bivalue)],
        lambda node: grid.victims(node) & ~board.in_cell[board.cell_of(lowest(node))],
    )


@strategy("aic")
def aic(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """An alternating inference chain mixes all links. A strong link joins a cell's two
    candidates, or a digit's two places in a house: one of them is true. A weak link joins two
    candidates that cannot both be true. If they alternate, strong first and last, one end of the
    chain is true, and whatever conflicts with both ends is false.
    """
    if sizing != "shortest":
        return explainer_chains(grid, "mixed")
    return _chains(grid, plain_links(grid), grid.victims)


@strategy("grouped-aic", costly=True)
def grouped_aic(grid: Grid, *, through_sets: bool = False) -> Findings:
    """An alternating inference chain in which a node may be a group: a digit's places where a
    box crosses a line. A group is true if any of its places holds the digit. In the hardest form
    a strong link runs through n cells with n + 1 digits: if they lack one digit, they hold each
    of the others.
    """
    links = dict.fromkeys([*plain_links(grid), *_grouped_links(grid)])
    sets = _set_links(grid, links) if through_sets else {}
    return _chains(
        grid, [*links, *(pair for pair in sets if pair[0] < pair[1])], grid.victims, sets
    )


def _chains(
    grid: Grid,
    links: Iterable[Pair],
    victims: Callable[[Node], CandidateSet],
    sets: SetLinks | None = None,
) -> Findings:
    """A shortest chain for every candidate that some chain removes, the shortest first."""
    graph = LinkGraph(links, victims)
    spared = grid.live
    for sweep, true in enumerate(graph.sweeps(grid.live)):
        for end, assumptions in true.items() if sweep else ():  # one link is an intersection
            while false := assumptions & graph.victims[end] & spared:
                nodes = graph.chain(lowest(false), end)
                removes = victims(nodes[0]) & victims(nodes[-1])
                loop = False
                if victims(nodes[-1]) & nodes[0] == nodes[0]:
                    weak_links = zip(nodes[1:-1:2], nodes[2::2], strict=True)
                    more = union(victims(a) & victims(b) for a, b in weak_links) & ~removes
                    loop, removes = bool(more), removes | more
                spared &= ~removes
                strong_links = zip(nodes[::2], nodes[1::2], strict=True)
                behind = tuple(sets.get(link, 0) for link in strong_links) if sets else ()
                yield grid.finding(
                    Chain(tuple(nodes), loop, removes, behind), removes, length=len(nodes) - 1
                )
        yield HARDER


def _ends(link: CandidateSet) -> Pair:
    last = 1 << highest(link)
    return link ^ last, last


@per_grid
def plain_links(grid: Grid) -> list[Pair]:
    """The truths with two candidates left."""
    links = [members for members in grid.open_truths.values() if members.bit_count() == 2]
    return list(map(_ends, dict.fromkeys(links)))


def _grouped_links(grid: Grid) -> list[Pair]:
    splits, cell_count = _splits(grid.board), len(grid.board.cells)
    return [
        pair
        for truth, members in grid.open_truths.items()
        if truth >= cell_count and members.bit_count() > 2
        for pair in splits[truth, members]
    ]


@per_board
def _splits(board: Board) -> Memo[tuple[int, CandidateSet], list[Pair]]:
    """The ways to cut a digit's places in a house into two groups, each inside another house."""

    def crossings(truth: int, places: CandidateSet) -> list[CandidateSet]:
        others = board.truths_of[lowest(places)]
        return [board.truths[other] & places for other in others if other != truth]

    def splits(key: tuple[int, CandidateSet]) -> list[Pair]:
        truth, places = key
        pairs = []
        for candidate in each(places):
            for other in board.truths_of[candidate]:
                group = board.truths[other] & places
                if (rest := places ^ group) and rest in crossings(truth, rest):
                    pairs.append((min(group, rest), max(group, rest)))
        return list(dict.fromkeys(pairs))

    return Memo(splits)


def _set_links(grid: Grid, known: Container[Pair]) -> SetLinks:
    """Both ways round, the links between two digits of an almost locked set."""
    links: SetLinks = {}
    for found in almost_locked_sets(grid):
        nodes = [
            found.places[d] for d, conflicts in found.conflicts.items() if conflicts & grid.live
        ]
        for pair in combinations(sorted(nodes), 2):
            if pair not in known and pair not in links:
                links[pair] = links[pair[::-1]] = found.cells
    return links
