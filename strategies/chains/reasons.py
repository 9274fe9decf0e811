"""An alternating chain, told link by link and in Eureka notation.

A node is a set of candidates, true if any of them is. A chain's links alternate, strong first
and last: if one node is false the next is true, and if that is true the next is false.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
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
    Stage,
    Truth,
    capital,
    compact_cells,
    counted,
    each,
    listed,
    lowest,
    union,
)

Node = CandidateSet

TRUE_AND_FALSE = "taken as true", "taken as false"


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
        stages: list[Stage] = []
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
            line = f"{lead} {_says(board, true, True)} ({because})."
            houses = tuple(filter(None, map(board.house_of, rests_on)))
            lemma = len(lemmas) if self.grounds and self.grounds[n] else 0
            stages.append(
                evolve(link_stage(grid, line, nodes, n, sets[n]), houses=houses, lemma=lemma)
            )

        path = [*nodes, nodes[0]] if self.is_loop else nodes
        ending = _conclusion(grid, nodes[0], nodes[-1], self.is_loop, self.removes)
        stages.append(last_stage(ending, path))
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
            lines=tuple(stage.text for stage in stages),
            notation=eureka(board, nodes, self.is_loop, self.sets),
            lemmas=tuple(lemmas),
            meanings=TRUE_AND_FALSE,
            stages=tuple(stages),
        )


def link_stage(grid: Grid, text: str, nodes: Sequence[Node], n: int, cells: CellSet = 0) -> Stage:
    """The nth strong link of a chain whose start is supposed false, and the weak link before it."""
    false, true = nodes[2 * n], nodes[2 * n + 1]
    before = nodes[2 * n - 1] if n else 0
    links = (Link(before, false, strong=False),) * bool(n) + (Link(false, true, strong=True),)
    places = true if true.bit_count() == 1 else 0
    removes = false | grid.victims(true)
    return Stage(text, before | true, false, links, cells, (), places, removes, case=1)


def last_stage(text: str, path: Sequence[Node]) -> Stage:
    """A chain's conclusion, which supposes nothing, so it shows the whole chain again."""
    true = union(path[1::2])
    return Stage(text, true, union(path[::2]) & ~true, alternating(path))


def short_chain(
    board: Board, text: str, nodes: Sequence[CandidateSet], truths: Iterable[Truth]
) -> Proof:
    """A named pattern in its own words, drawn as a chain. `truths` give the strong links."""
    truths, ends = tuple(truths), nodes[0] | nodes[-1]
    houses = tuple(house for truth in truths if (house := board.house_of(truth)))
    links, notation = alternating(nodes), eureka(board, nodes)
    meanings = "joins the ends", "the ends: one is true"
    inner = union(nodes) ^ ends
    return Proof(text, truths, inner, ends, 0, houses, links, notation=notation, meanings=meanings)


def alternating(nodes: Sequence[Node]) -> tuple[Link, ...]:
    return tuple(Link(*link, strong=n % 2 == 0) for n, link in enumerate(pairwise(nodes)))


def eureka(
    board: Board,
    nodes: Sequence[Node],
    loop: bool = False,
    sets: Sequence[CellSet] = (),
    signs: str = "=-",
) -> str:
    """(5)r1c1=(5-6)r1c5=(6)r3c5-(6=7)r3c9: `=` is a strong link, `-` a weak one, in turn."""
    cells = [(sets and sets[n // 2]) or board.cells_in(node) for n, node in enumerate(nodes)]
    # Two nodes in the same cells share a bracket. A strong link has the first claim on each.
    joined: set[int] = set()
    for n in sorted(range(len(nodes) - 1), key=lambda n: signs[n % 2] != "="):
        if cells[n] == cells[n + 1] and not {n - 1, n + 1} & joined:
            joined.add(n)
    text = ""
    for n, node in enumerate(nodes):
        text += "(" * (n - 1 not in joined) + node_digit(board, node)
        text += "" if n in joined else f"){compact_cells(board, cells[n])}"
        text += signs[n % 2]
    return f"{text}loop" if loop else text[:-1]


def truth_joining(grid: Grid, candidates: CandidateSet) -> Truth | None:
    """The cell, or digit in a house, that has just these candidates left."""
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
        return f"the only other {places} for {node_digit(board, true)} in {house}", [truth]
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


def _conclusion(grid: Grid, first: Node, last: Node, loop: bool, removes: CandidateSet) -> str:
    from ..basics.bonds import by_rules  # which grading should not have to load

    board = grid.board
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
        by = by_rules(grid, [first | last], removes)
        return capital(f"{either}, and each rules out {board.names.candidates(removes)}{by}.")
    return capital(f"{either}, so whatever conflicts with both is false.")


def _says(board: Board, node: Node, true: bool) -> str:
    cells, digit = node_cells(board, node), node_digit(board, node)
    if node.bit_count() == 1:
        return f"{cells} is {'' if true else 'not '}{digit}"
    return f"{digit} is {'' if true else 'not '}in {cells}"


def _name(board: Board, node: Node) -> str:
    return f"{node_digit(board, node)} in {node_cells(board, node)}"


def node_cells(board: Board, node: Node, last: str = "or") -> str:
    return board.names.cells(board.cells_in(node), last)


def node_digit(board: Board, node: Node) -> str:
    return board.names.digit(board.digit_of(lowest(node)))
