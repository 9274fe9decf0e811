"""Chains and cycles as Sudoku Explainer finds them: along one breadth-first tree for each start.

A finding's length is its number of facts. A chain removes its start and nothing else. Chains
that place a candidate are not looked for: one of the same length removes its partner.
"""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal

from grader import Grid
from grader.toolkit import (
    HARDER,
    Candidate,
    CandidateSet,
    Finding,
    Findings,
    bitset,
    check_time,
    each,
    union,
)

from .consequences import consequences
from .reasons import Chain

Links = Literal["digit", "cell", "mixed"]
Path = tuple[Candidate, ...]  # true, false, true, ...


def explainer_chains(grid: Grid, links: Links) -> Findings:
    """The shortest first. Through cells with two candidates there are only cycles."""
    search = _Search(grid, links)
    spared = {"": grid.live, "cycle": grid.live}  # by form, as the forms are rated apart
    for depth in zip_longest(*map(search.tree, search.starts), fillvalue=()):
        check_time()
        for findings in depth:
            for finding in findings:
                if finding.removes & spared[finding.form]:
                    spared[finding.form] &= ~finding.removes
                    yield finding
        if links != "digit":  # where a longer cycle can be rated below a shorter chain
            yield HARDER


class _Search:
    def __init__(self, grid: Grid, links: Links) -> None:
        self._grid = grid
        self._with_chains = links != "cell"
        known = consequences(grid)[links == "digit"]
        self.weak = known.weak
        self._strong = strong = {c: known.partners(c, links == "cell") for c in known.candidates}
        linked = bitset(c for c in known.candidates if strong[c])
        if self._with_chains:  # a tree grows only from a candidate that conflicts with a link
            linked |= union(grid.board.conflicts[c] for c in each(linked)) & grid.live
        self.starts = each(linked)
        self._onward = {
            candidate: [(off, on) for off in known.weak[candidate] for on in strong[off]]
            for candidate in self.starts
        }

    def tree(self, start: Candidate) -> Iterator[list[Finding]]:
        """What each further strong link finds, supposing that a candidate is true."""
        weak, onward = self.weak, self._onward
        refuters = set(weak[start] if self._with_chains else ())
        closers = [(off, set(weak[off])) for off in self._strong[start]]
        true = {start}
        paths: list[Path] = [(start,)]
        while paths := _extended(paths, onward, true):
            found = [
                finding
                for path in paths
                for off, rivals in closers
                if path[-1] in rivals and off not in path[1::2]
                for finding in self._cycle((*path, off))
            ]
            if path := next((path for path in paths if path[-1] in refuters), ()):
                found.append(self._chain(path[1:], 1 << start, "", len(path) + 1))
                refuters.clear()
            yield found

    def _cycle(self, path: Path) -> Iterator[Finding]:
        """Either the odd or the even candidates are true. The cycle's own cells are left alone."""
        board = self._grid.board
        sees = [board.conflicts[candidate] for candidate in path]
        removes = union(sees[::2]) & union(sees[1::2]) & self._grid.live
        if removes:
            removes &= ~union(board.in_cell[board.cell_of(candidate)] for candidate in path)
        if not removes:
            return
        ring, size = (*path[1:], *path), len(path)
        if by_links := removes & union(map(int.__and__, sees[::2], sees[1::2])):
            loop = Chain(tuple([1 << c for c in ring[:size]]), is_loop=True)
            yield self._grid.finding(loop, by_links, form="cycle", length=size)
            removes ^= by_links
        # The rest see two candidates that are not neighbours, and are told by the arc between.
        for span in range(2, size, 2) if removes else ():
            for arc in (ring[first : first + span] for first in range(0, size, 2)):
                if by_arc := removes & board.conflicts[arc[0]] & board.conflicts[arc[-1]]:
                    yield self._chain(arc, by_arc, "cycle", size)
                    removes ^= by_arc

    def _chain(self, nodes: Path, removes: CandidateSet, form: str, length: int) -> Finding:
        chain = Chain(tuple([1 << c for c in nodes]), removes=removes)
        return self._grid.finding(chain, removes, form=form, length=length)


def _extended(
    paths: list[Path], onward: dict[Candidate, list[tuple[Candidate, Candidate]]], true: set[int]
) -> list[Path]:
    longer = []
    for path in paths:
        for link in onward[path[-1]]:
            if link[1] not in true:
                true.add(link[1])
                longer.append(path + link)
    return longer
