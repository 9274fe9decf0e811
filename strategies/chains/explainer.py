"""Chains and cycles as Sudoku Explainer finds them, and the reasons that tell them.

A finding's length is its number of facts. A chain removes its start and nothing else.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal

from grader import Grid
from grader.kernel.arguments import Argument
from grader.toolkit import (
    HARDER,
    Candidate,
    CandidateSet,
    Finding,
    Findings,
    bitset,
    net_of,
    per_grid,
)

from ..fish.digit_maps import suspect_digits
from .reasons import Chain
from .simple_chains import SimpleChains

Links = Literal["digit", "cell", "mixed"]


def explainer_chains(grid: Grid, links: Links) -> Findings:
    """The lowest-rated first. Through cells with two candidates there are only cycles."""
    search = _surveyed(grid)
    if links == "digit":  # where a longer cycle can be rated below a shorter chain
        # Under other rules, a cycle of one digit may remove another.
        digits = bitset(own.digit for own in suspect_digits(grid)) if grid.board.is_classic else -1
        yield from _findings(grid, search.along(links, False, digits))
    elif first := search.along(links, True):  # a solve asks for no more than the shortest
        shortest = first[0].size
        yield from _findings(grid, [own for own in first if own.size == shortest])
        yield HARDER
        for size, arguments in groupby(search.along(links), key=lambda own: own.size):
            if size > shortest:
                yield from _findings(grid, arguments)
                yield HARDER


def _findings(grid: Grid, arguments: Iterable[Argument]) -> Iterator[Finding]:
    for argument in arguments:
        form = "cycle" if argument.kind == "cycle" else ""
        for chain, removes in chains_in(grid, argument):
            yield grid.finding(chain, removes, form=form, length=argument.size)


@per_grid
def _surveyed(grid: Grid) -> SimpleChains:
    search = SimpleChains(net_of(grid))
    search.survey()
    return search


def chains_in(grid: Grid, argument: Argument) -> Iterator[tuple[Chain, CandidateSet]]:
    """The chains that tell a search's path, each with its share of the removals."""
    path, removes = [fact >> 1 for fact in argument.parts], bitset(argument.removes)
    if argument.kind == "chain":
        places = argument.conclusion & 1
        yield (_chain(path, 0) if places else _chain(path[1:-1], removes)), removes
        return
    conflicts, ring, size = grid.board.conflicts, path[1:] + path, len(path)
    by_links = 0
    for true, false in zip(path[::2], path[1::2], strict=True):
        by_links |= removes & conflicts[true] & conflicts[false]
    if by_links:
        yield _chain(ring[:size], 0)._replace(is_loop=True), by_links
        removes ^= by_links
    # The rest see two candidates that are not neighbours, and are told by the arc between.
    for span in range(2, size, 2) if removes else ():
        for arc in (ring[first : first + span] for first in range(0, size, 2)):
            if by_arc := removes & conflicts[arc[0]] & conflicts[arc[-1]]:
                yield _chain(arc, by_arc), by_arc
                removes ^= by_arc


def _chain(nodes: Sequence[Candidate], removes: CandidateSet) -> Chain:
    return Chain(tuple([1 << candidate for candidate in nodes]), removes=removes)
