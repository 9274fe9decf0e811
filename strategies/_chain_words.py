"""Puts an alternating chain into words, link by link, and into Eureka notation.

A node is a set of candidates, true if any of them is. A chain's links alternate, strong first
and last: if one node is false the next is true, and if that is true the next is false.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from types import MappingProxyType

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    CellSet,
    Link,
    Proof,
    Truth,
    capital,
    counted,
    each,
    listed,
    lowest,
    union,
)

Node = CandidateSet
# The cells of the almost locked set behind each strong link that no single truth gives.
SetLinks = Mapping[tuple[Node, Node], CellSet]

_NO_SETS: SetLinks = MappingProxyType({})


def chain_proof(
    grid: Grid,
    nodes: Sequence[Node],
    loop: bool = False,
    sets: SetLinks = _NO_SETS,
    removes: CandidateSet = 0,
) -> Proof:
    """One end of the chain is true. In a loop the ends also conflict, which closes it."""
    board = grid.board
    lines: list[str] = []
    truths: list[Truth] = []
    for index in range(0, len(nodes), 2):
        false, true = nodes[index : index + 2]
        because, rests_on = _strong_link(grid, false, true, sets)
        truths += rests_on
        if index:
            weak = _weak_link(board, nodes[index - 1], false)
            lead = f"Then {_says(board, false, False)} ({weak}), so"
        else:
            lead = f"If {_says(board, false, False)}, then"
        lines.append(f"{lead} {_says(board, true, True)} ({because}).")
    lines.append(_conclusion(board, nodes[0], nodes[-1], loop, removes))

    path = [*nodes, nodes[0]] if loop else nodes
    length = counted(len(path) - 1, "link")
    if loop:
        text = (
            f"A loop of {length}, strong and weak in turn, runs through {_name(board, nodes[0])}."
        )
    elif nodes[0] == nodes[-1]:
        text = f"A chain of {length} starts and ends at {_name(board, nodes[0])}."
    else:
        text = f"A chain of {length} joins {_name(board, nodes[0])} to {_name(board, nodes[-1])}."
    return Proof(
        text,
        tuple(dict.fromkeys(truths)),
        pattern=union(nodes[1::2]),
        accent=union(nodes[::2]) & ~union(nodes[1::2]),
        cells=union(sets.get(link, 0) for link in zip(nodes[::2], nodes[1::2], strict=True)),
        links=tuple(Link(*link, strong=n % 2 == 0) for n, link in enumerate(pairwise(path))),
        lines=tuple(lines),
        notation=eureka(board, nodes, loop, sets),
    )


def eureka(
    board: Board, nodes: Sequence[Node], loop: bool = False, sets: SetLinks = _NO_SETS
) -> str:
    """(5)r1c1=(5)r1c5-(5=7)r3c5: `=` is a strong link, `-` a weak one."""
    terms = []
    for false, true in zip(nodes[::2], nodes[1::2], strict=True):
        first, second = _digit(board, false), _digit(board, true)
        here, there = board.cells_in(false), board.cells_in(true)
        if cells := sets.get((false, true), here if here == there else 0):
            terms.append(f"({first}={second}){_compact(board, cells)}")
        else:
            terms.append(f"({first}){_compact(board, here)}=({second}){_compact(board, there)}")
    return "-".join([*terms, "loop"] if loop else terms)


def truth_joining(grid: Grid, candidates: CandidateSet) -> Truth | None:
    """A truth that has just these candidates left."""
    board = grid.board
    truths = board.truths_of[lowest(candidates)]
    return next((t for t in truths if board.truths[t] & grid.live == candidates), None)


def _strong_link(grid: Grid, false: Node, true: Node, sets: SetLinks) -> tuple[str, list[Truth]]:
    board = grid.board
    if cells := sets.get((false, true)):
        digits = board.names.digits(union(grid.digit_sets[cell] for cell in each(cells)))
        return f"{board.names.cells(cells)} hold all but one of {digits}", each(cells)
    truth = truth_joining(grid, false | true)
    assert truth is not None
    if house := board.house_of(truth):
        places = "places" if true.bit_count() > 1 else "place"
        return f"the only other {places} for {_digit(board, true)} in {house}", [truth]
    return "its only other candidate", [truth]


def _weak_link(board: Board, true: Node, false: Node) -> str:
    cell, digit = divmod(lowest(true), board.stride)
    both = true | false
    for group in board.groups_of[cell] if both.bit_count() > 2 else ():
        if not both & ~board.spots(group.cell_set, digit):
            return f"by {group}"
    bonds = [board.bond(first, second) for first in each(true) for second in each(false)]
    reasons = dict.fromkeys(f"by {bond.name}" if bond else "one digit to a cell" for bond in bonds)
    return listed(reasons, "or")


def _conclusion(board: Board, first: Node, last: Node, loop: bool, removes: CandidateSet) -> str:
    if loop:
        weak = _weak_link(board, last, first)
        return (
            f"That in turn means that {_says(board, first, False)} ({weak}), "
            "which closes the loop. So every weak link has one true end, and whatever conflicts "
            "with both of its ends is false."
        )
    if first == last:
        return f"That denies the start, so {_says(board, first, True)}."
    either = f"either {_says(board, first, True)}, or {_says(board, last, True)}"
    if removes:
        return capital(f"{either}, and each rules out {board.names.candidates(removes)}.")
    return capital(f"{either}, so whatever conflicts with both is false.")


def _says(board: Board, node: Node, true: bool) -> str:
    cells, digit = board.cells_in(node), _digit(board, node)
    if node.bit_count() == 1:
        return f"{board.names.cells(cells)} is {'' if true else 'not '}{digit}"
    return f"{digit} is {'' if true else 'not '}in {board.names.cells(cells, 'or')}"


def _name(board: Board, node: Node) -> str:
    return f"{_digit(board, node)} in {board.names.cells(board.cells_in(node), 'or')}"


def _digit(board: Board, node: Node) -> str:
    return board.names.digit(board.digit_of(lowest(node)))


def _compact(board: Board, cells: CellSet) -> str:
    """r1c123 or r45c6, where that is unambiguous."""
    positions = [board.layout.positions[cell] for cell in each(cells)]
    rows, columns = ({n + 1 for n in numbers} for numbers in zip(*positions, strict=True))
    if max(board.layout.extent) > 9 or len(rows) * len(columns) != len(positions):
        return ",".join(map(board.names.cell, each(cells)))
    return f"r{''.join(map(str, sorted(rows)))}c{''.join(map(str, sorted(columns)))}"
