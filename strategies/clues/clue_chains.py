"""Chains whose links are clues: what one loses decides what it takes from the next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Candidate,
    CandidateSet,
    Constraint,
    Findings,
    Limits,
    Memo,
    Truth,
    bitset,
    check_time,
    each,
    per_grid,
    union,
)

from ..sums.hidden_sums import hidden_clues
from .clue import Premise, open_cells, stated_clues
from .fillings import Fillings
from .listing import drawn_clues, listed_clues
from .reasons import ClueChain, ClueLink

_BROKEN: CandidateSet = -1  # a link that cannot be met rules out everything
_MOST_IN_GROUP = 3  # candidates left in a cell or a house
_MOST_ENDS = 6_000  # of the chains of one length, if they are to be made longer


class _Node(NamedTuple):
    """A clue, a cell or a digit in a house."""

    source: Premise | Truth
    candidates: CandidateSet
    rules_out: Callable[[CandidateSet], CandidateSet]  # once it has lost these


@strategy("clue-chain", applies_to=drawn_clues, costly=True)
def clue_chain(grid: Grid, *, hidden: bool = False, most_links: int = 5) -> Findings:
    """A chain that runs through cages, lines and dots as well as cells and houses. A candidate
    takes some ways away from one clue; all its other ways rule something out of the next; and so
    on, each link resting on the one before it alone. If the chain comes back to rule out the
    candidate, or leaves a clue no way at all, the candidate is false.
    """
    onward = Memo(partial(_onward, _nodes(grid, hidden)), 4 * _MOST_ENDS)
    ends: dict[CandidateSet, CandidateSet] = {}  # what a chain rules out, and where such start
    for start in each(grid.live):
        victims = grid.victims(1 << start)
        ends[victims] = ends.get(victims, 0) | 1 << start
    seen, spared = dict(ends), grid.live
    for length in range(1, most_links + 1):
        before, ends, false = ends, {}, 0
        for lost, starts in before.items():
            check_time()
            for victims in onward[lost]:
                false |= starts & victims
                if new := starts & ~victims & ~seen.get(victims, 0):
                    seen[victims] = seen.get(victims, 0) | new
                    ends[victims] = ends.get(victims, 0) | new
        for start in each(false & spared):
            yield grid.finding(partial(_traced, grid, hidden, start), 1 << start, length=length)
        spared &= ~false
        if len(ends) > _MOST_ENDS:
            return
        yield HARDER


def _onward(nodes: list[_Node], lost: CandidateSet) -> dict[CandidateSet, _Node]:
    """Whatever more is ruled out, by one node at a time, once some candidates are lost."""
    found: dict[CandidateSet, _Node] = {}
    kept = ~lost
    for node in nodes:
        if (own := node.candidates & lost) and (victims := node.rules_out(own)) & kept:
            found.setdefault(victims, node)
    return found


def _nodes(grid: Grid, hidden: bool) -> list[_Node]:
    return [*_plain_nodes(grid), *_hidden_nodes(grid)] if hidden else _plain_nodes(grid)


@per_grid
def _plain_nodes(grid: Grid) -> list[_Node]:
    truths = [
        _Node(truth, members, Memo(partial(_after_truth, grid, members)).__getitem__)
        for truth, members in grid.open_truths.items()
    ]
    return [*truths, *_clue_nodes(grid, [*stated_clues(grid.board)], listed_clues(grid, False))]


@per_grid
def _hidden_nodes(grid: Grid) -> list[_Node]:
    return list(_clue_nodes(grid, hidden_clues(grid), listed_clues(grid, True)))


def _clue_nodes(grid: Grid, clues: list[Premise], listed: list[Fillings]) -> Iterator[_Node]:
    for own in listed:
        yield _Node(own.clue, own.candidates, Memo(partial(_after_ways, own)).__getitem__)
    done = {own.clue.constraint for own in listed}
    for clue in clues:
        if clue.constraint and clue.constraint not in done and open_cells(grid, clue.cells):
            cells = grid.board.in_cells(bitset(clue.cells))
            narrow = partial(_after_narrowing, grid, clue.constraint, cells)
            yield _Node(clue, cells & grid.live, Memo(narrow).__getitem__)


def _after_truth(grid: Grid, members: CandidateSet, lost: CandidateSet) -> CandidateSet:
    if not (left := members ^ lost):
        return _BROKEN
    return grid.victims(left) if left.bit_count() <= _MOST_IN_GROUP else 0


def _after_ways(clue: Fillings, lost: CandidateSet) -> CandidateSet:
    ways = clue.ways & ~union(map(clue.table.using.__getitem__, each(lost)))
    return clue.table.ruled_out(ways, clue.reach) if ways else _BROKEN


def _after_narrowing(
    grid: Grid, constraint: Constraint, cells: CandidateSet, lost: CandidateSet
) -> CandidateSet:
    """For a clue with too many ways to list."""
    board, possible = grid.board, grid.possible & cells ^ lost
    if not (left := possible & ~Limits(board, constraint).rules_out(possible)):
        return _BROKEN
    return union(grid.victims(left & board.in_cell[cell]) for cell in constraint.cells)


def _traced(grid: Grid, hidden: bool, start: Candidate) -> ClueChain:
    """A shortest chain from a false candidate, each link with only the losses that it needs."""
    came_from: dict[CandidateSet, tuple[CandidateSet, _Node]] = {}
    first = grid.victims(1 << start)
    reached = _reached(_nodes(grid, hidden), first, came_from)
    victims = next(victims for victims in reached if victims >> start & 1)
    links: list[ClueLink] = []
    needed = _BROKEN if victims == _BROKEN else 1 << start
    while victims != first:
        victims, node = came_from[victims]
        lost = victims & node.candidates
        for candidate in each(lost):
            fewer = lost ^ 1 << candidate
            if fewer and node.rules_out(fewer) & needed == needed:
                lost = fewer
        source = node.source
        clue, truth = (None, source) if isinstance(source, int) else (source, None)
        links.append(ClueLink(clue, truth, lost, max(needed, 0)))
        needed = lost
    return ClueChain(start, tuple(reversed(links)))


def _reached(
    nodes: list[_Node],
    first: CandidateSet,
    came_from: dict[CandidateSet, tuple[CandidateSet, _Node]],
) -> Iterator[CandidateSet]:
    queue = [first]
    for lost in queue:
        for victims, node in _onward(nodes, lost).items():
            if victims not in came_from and victims != first:
                came_from[victims] = lost, node
                queue.append(victims)
                yield victims
