"""Alternating chains. They differ only in the links that they may use."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Board,
    CandidateSet,
    Finding,
    Findings,
    Memo,
    each,
    lowest,
    per_board,
    per_grid,
    union,
)

from ._chain_words import Node, SetLinks, chain_proof
from ._implications import Web

# "first-found" is Sudoku Explainer's way of finding a chain and of measuring it.
Sizing = Literal["shortest", "first-found"]
Pair = tuple[Node, Node]


@strategy("x-chain")
def x_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Follow one digit. Where a house has two places for it, one of them holds it (a strong
    link); where two places see each other, at most one does (a weak link). Along a chain that
    alternates them, strong first and last, one of the two ends holds the digit, so it leaves
    every cell that sees both ends.
    """
    if sizing == "first-found":
        return _first_found(grid, "digit")
    board, of_digit = grid.board, _of_digit(grid.board)
    return _chains(
        grid,
        _strong_links(grid)[1],
        lambda node: grid.victims(node) & of_digit[board.digit_of(lowest(node))],
    )


@strategy("xy-chain")
def xy_chain(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """Follow cells that have two candidates, each seeing the next. If the first is not one of
    its digits it is the other, which forces the next cell, and so on. If that forces the first
    digit into the last cell, one of the two ends holds it, so it leaves every cell that sees both.
    """
    if sizing == "first-found":
        return _first_found(grid, "cell")
    board = grid.board
    return _chains(
        grid,
        _strong_links(grid)[0],
        lambda node: grid.victims(node) & ~board.in_cell[board.cell_of(lowest(node))],
    )


@strategy("aic")
def aic(grid: Grid, *, sizing: Sizing = "shortest") -> Findings:
    """An alternating inference chain mixes all links. A strong link joins a cell's two
    candidates, or a digit's two places in a house: one of them is true. A weak link joins two
    candidates that cannot both be true. If they alternate, strong first and last, one end of the
    chain is true, and whatever conflicts with both ends is false.
    """
    if sizing == "first-found":
        return _first_found(grid, "mixed")
    return _chains(grid, plain_links(grid), grid.victims)


@strategy("grouped-aic", costly=True)
def grouped_aic(grid: Grid, *, almost_locked_sets: bool = False) -> Findings:
    """An alternating inference chain in which a node may be a group: a digit's places where a
    box crosses a line. A group is true if any of its places holds the digit. In the hardest form
    a strong link runs through n cells with n + 1 digits: if they lack one digit, they hold each
    of the others.
    """
    links = dict.fromkeys([*plain_links(grid), *_grouped_links(grid)])
    sets = _set_links(grid, links) if almost_locked_sets else {}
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
    web = Web(links, victims)
    spared = grid.live
    for sweep, true in enumerate(web.sweeps(grid.live)):
        for end, assumptions in true.items() if sweep else ():  # one link is an intersection
            while false := assumptions & web.victims[end] & spared:
                nodes = web.chain(lowest(false), end)
                removes = victims(nodes[0]) & victims(nodes[-1])
                loop = False
                if victims(nodes[-1]) & nodes[0] == nodes[0]:
                    weak_links = zip(nodes[1:-1:2], nodes[2::2], strict=True)
                    more = union(victims(a) & victims(b) for a, b in weak_links) & ~removes
                    loop, removes = bool(more), removes | more
                spared &= ~removes
                proof = partial(chain_proof, grid, nodes, loop, sets or {}, removes)
                yield Finding(proof, removes, length=len(nodes) - 1)
        yield HARDER


def _first_found(grid: Grid, links: Literal["digit", "cell", "mixed"]) -> Findings:
    from ._first_found_chains import first_found_chains

    return first_found_chains(grid, links)


@per_board
def _of_digit(board: Board) -> list[CandidateSet]:
    everywhere = (1 << len(board.cells)) - 1
    return [board.spots(everywhere, digit) for digit in range(board.stride)]


@per_grid
def _strong_links(grid: Grid) -> tuple[list[Pair], list[Pair]]:
    """The truths with two candidates left: those of cells, and those of houses."""
    in_cells: list[Pair] = []
    in_houses: dict[Pair, None] = {}
    cell_count = len(grid.board.cells)
    for truth, members in grid.open_truths.items():
        if members.bit_count() == 2:
            last = 1 << members.bit_length() - 1
            if truth < cell_count:
                in_cells.append((members ^ last, last))
            else:
                in_houses[members ^ last, last] = None
    return in_cells, list(in_houses)


def plain_links(grid: Grid) -> list[Pair]:
    in_cells, in_houses = _strong_links(grid)
    return in_cells + in_houses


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


def _set_links(grid: Grid, known: dict[Pair, None]) -> SetLinks:
    return {}
