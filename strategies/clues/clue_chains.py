"""Chains whose links are clues: what one loses decides what it takes from the next."""

from collections.abc import Iterator
from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Candidate,
    CandidateSet,
    Findings,
    Limits,
    bitset,
    each,
    per_grid,
)

from ..sums.hidden_sums import hidden_clues
from .chain_links import ChainSearch, Losses, LossLink, NarrowingLink, TruthLink, WaysLink
from .clue import Premise, open_cells, stated_clues
from .fillings import Fillings
from .listing import drawn_clues, listed_clues
from .reasons import ClueChain, ClueLink

_EVERYTHING: CandidateSet = -1  # what a link that cannot be met rules out
_FEW_CELLS, _MOST_WAYS = 4, 64
_MOST_ENDS = 6_000  # of the chains of one length, if they are to be made longer


@strategy("clue-chain", applies_to=drawn_clues, costly=True)
def clue_chain(grid: Grid, *, hidden: bool = False, most_links: int = 5) -> Findings:
    """A chain that runs through cages, lines and dots as well as cells and houses. A candidate
    takes some ways away from one clue; all its other ways rule something out of the next; and so
    on, each link resting on the one before it alone. If the chain comes back to rule out the
    candidate, or leaves a clue no way at all, the candidate is false.
    """
    search = ChainSearch(_losses(grid), _links(grid, hidden))
    for length in range(1, most_links + 1):
        false, ends = search.lengthen()
        for start in each(false):
            yield grid.finding(partial(_traced, grid, hidden, start), 1 << start, length=length)
        if ends > _MOST_ENDS:
            return
        yield HARDER


@per_grid
def _losses(grid: Grid) -> Losses:
    return Losses(grid.flat)


def _links(grid: Grid, hidden: bool) -> list[LossLink]:
    return [*_plain_links(grid), *_hidden_links(grid)] if hidden else _plain_links(grid)


@per_grid
def _plain_links(grid: Grid) -> list[LossLink]:
    truths = [TruthLink(_losses(grid), *own) for own in grid.open_truths.items()]
    return [*truths, *_clue_links(grid, [*stated_clues(grid.board)], listed_clues(grid, False))]


@per_grid
def _hidden_links(grid: Grid) -> list[LossLink]:
    return list(_clue_links(grid, hidden_clues(grid), listed_clues(grid, True)))


def _clue_links(grid: Grid, clues: list[Premise], listed: list[Fillings]) -> Iterator[LossLink]:
    losses, listed = _losses(grid), [own for own in listed if _is_short(own)]
    for own in listed:
        yield WaysLink(losses, own.clue, own.candidates, own.table, own.ways, own.reach)
    done = {own.clue.constraint for own in listed}
    for clue in clues:
        if clue.constraint and clue.constraint not in done and open_cells(grid, clue.cells):
            possible = grid.possible & grid.board.in_cells(bitset(clue.cells))
            narrower = Limits(grid.board, clue.constraint).narrower
            yield NarrowingLink(losses, clue, possible, clue.constraint.cells, narrower)


def _is_short(clue: Fillings) -> bool:
    """Whether a reader could go through its ways. If not, only its own limits make a link."""
    is_small = not clue.clue.constraint or len(clue.open_cells) <= _FEW_CELLS
    return is_small or clue.ways.bit_count() <= _MOST_WAYS


def _traced(grid: Grid, hidden: bool, start: Candidate) -> ClueChain:
    """A shortest chain from a false candidate, each link with only the losses that it needs."""
    chain = ChainSearch(_losses(grid), _links(grid, hidden)).chain_from(start)
    before, last = chain[0]
    needed = _EVERYTHING if last.rules_out(before) == _EVERYTHING else 1 << start
    links: list[ClueLink] = []
    for before, link in chain:
        lost = link.among(before)
        for candidate in each(lost):
            fewer = lost ^ 1 << candidate
            if fewer and link.rules_out(fewer) & needed == needed:
                lost = fewer
        source = link.source
        clue, truth = (None, source) if isinstance(source, int) else (source, None)
        links.append(ClueLink(clue, truth, lost, max(needed, 0)))
        needed = lost
    return ClueChain(start, tuple(reversed(links)))
