"""An alternating chain, told link by link and in Eureka notation.

A node is a set of candidates, true if any of them is. A chain's links alternate, strong first
and last: if one node is false the next is true, and if that is true the next is false.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from attrs import evolve

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    CellSet,
    Link,
    Proof,
    Reason,
    Truth,
    capital,
    counted,
    each,
    listed,
    lowest,
    union,
)

Node = CandidateSet


class Chain(NamedTuple):
    """One end is true. In a loop the ends also conflict, which closes it."""

    nodes: tuple[CandidateSet, ...]
    is_loop: bool = False
    removes: CandidateSet = 0
    # For each strong link, the cells of the almost locked set behind it, if no truth gives it.
    sets: tuple[CellSet, ...] = ()
    grounds: tuple[Reason | None, ...] = ()  # or the reason that a plugin gave for it

    def proof(self, grid: Grid) -> Proof:
        board, nodes, sets = grid.board, self.nodes, self.sets or (0,) * len(self.nodes)
        lines: list[str] = []
        truths: list[Truth] = []
        lemmas: list[Proof] = []
        for n, (false, true) in enumerate(zip(nodes[::2], nodes[1::2], strict=True)):
            if self.grounds and (ground := self.grounds[n]):
                told = ground.proof(grid)
                lemmas.append(evolve(told, text=f"Lemma {len(lemmas) + 1}: {told.text}"))
                because, rests_on = f"lemma {len(lemmas)}", list(told.truths or ())
            else:
                because, rests_on = _strong_link(grid, false, true, sets[n])
            truths += rests_on
            if n:
                weak = _weak_link(board, nodes[2 * n - 1], false)
                lead = f"Then {_says(board, false, False)} ({weak}), so"
            else:
                lead = f"If {_says(board, false, False)}, then"
            lines.append(f"{lead} {_says(board, true, True)} ({because}).")
        lines.append(_conclusion(board, nodes[0], nodes[-1], self.is_loop, self.removes))

        path = [*nodes, nodes[0]] if self.is_loop else nodes
        length, first = counted(len(path) - 1, "link"), _name(board, nodes[0])
        if self.is_loop:
            text = f"A loop of {length}, strong and weak in turn, runs through {first}."
        elif nodes[0] == nodes[-1]:
            text = f"A chain of {length} starts and ends at {first}."
        else:
            text = f"A chain of {length} joins {first} to {_name(board, nodes[-1])}."
        return Proof(
            text,
            None if any(own.truths is None for own in lemmas) else tuple(dict.fromkeys(truths)),
            pattern=union(nodes[1::2]),
            accent=union(nodes[::2]) & ~union(nodes[1::2]),
            cells=union([*sets, *(own.cells for own in lemmas)]),
            links=alternating(path),
            lines=tuple(lines),
            notation=eureka(board, nodes, self.is_loop, self.sets),
            lemmas=tuple(lemmas),
        )


def short_chain(
    board: Board, text: str, nodes: Sequence[CandidateSet], truths: Iterable[Truth]
) -> Proof:
    """A named pattern in its own words, drawn as a chain. `truths` give the strong links."""
    truths, ends = tuple(truths), nodes[0] | nodes[-1]
    houses = tuple(house for truth in truths if (house := board.house_of(truth)))
    links, notation = alternating(nodes), eureka(board, nodes)
    return Proof(text, truths, union(nodes) ^ ends, ends, 0, houses, links, notation=notation)


def alternating(nodes: Sequence[Node]) -> tuple[Link, ...]:
    return tuple(Link(*link, strong=n % 2 == 0) for n, link in enumerate(pairwise(nodes)))


def eureka(
    board: Board, nodes: Sequence[Node], loop: bool = False, sets: Sequence[CellSet] = ()
) -> str:
    """(5)r1c1=(5)r1c5-(5=7)r3c5: `=` is a strong link, `-` a weak one."""
    terms = []
    for false, true, in_set in zip_longest(nodes[::2], nodes[1::2], sets, fillvalue=0):
        first, second = _digit(board, false), _digit(board, true)
        here, there = board.cells_in(false), board.cells_in(true)
        if cells := in_set or (here if here == there else 0):
            terms.append(f"({first}={second}){_compact(board, cells)}")
        else:
            terms.append(f"({first}){_compact(board, here)}=({second}){_compact(board, there)}")
    return "-".join([*terms, "loop"] if loop else terms)


def truth_joining(grid: Grid, candidates: CandidateSet) -> Truth | None:
    """A truth that has just these candidates left."""
    board = grid.board
    truths = board.truths_of[lowest(candidates)]
    return next((t for t in truths if board.truths[t] & grid.live == candidates), None)


def _strong_link(grid: Grid, false: Node, true: Node, cells: CellSet) -> tuple[str, list[Truth]]:
    board = grid.board
    if cells:
        digits = board.names.digits(union(grid.digit_sets[cell] for cell in each(cells)))
        return f"{board.names.cells(cells)} hold all but one of {digits}", each(cells)
    truth = truth_joining(grid, false | true)
    assert truth is not None
    if house := board.house_of(truth):
        places = "places" if true.bit_count() > 1 else "place"
        return f"the only other {places} for {_digit(board, true)} in {house}", [truth]
    return "its only other candidate", [truth]


def _weak_link(board: Board, true: Node, false: Node) -> str:
    cell, digit = board.cell_and_digit(lowest(true))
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
