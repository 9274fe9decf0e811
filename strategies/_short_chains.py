"""Proofs for the named patterns that are short chains: their own sentences, drawn as chains."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from grader.toolkit import Board, CandidateSet, Link, Proof, Truth, union

from ._chain_words import eureka


def short_chain(
    board: Board, text: str, nodes: Sequence[CandidateSet], truths: Iterable[Truth]
) -> Proof:
    """The nodes are joined by strong and weak links in turn, and `truths` give the strong ones."""
    truths = tuple(truths)
    ends = nodes[0] | nodes[-1]
    return Proof(
        text,
        truths,
        pattern=union(nodes) ^ ends,
        accent=ends,
        houses=tuple(house for truth in truths if (house := board.house_of(truth))),
        links=tuple(Link(*link, strong=n % 2 == 0) for n, link in enumerate(pairwise(nodes))),
        notation=eureka(board, nodes),
    )
