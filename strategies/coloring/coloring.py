"""Colouring: candidates joined by strong links take two colours, of which exactly one is true."""

from functools import partial

from grader import Grid, strategy
from grader.kernel import sets
from grader.kernel.flat import FlatGrid
from grader.toolkit import CandidateSet, Cell, Digit, Finding, Findings

from ..fish.digit_maps import DigitMap, suspect_digits
from .clusters import Cluster


@strategy("simple-coloring")
def simple_coloring(grid: Grid) -> Findings:
    """Where a house has just two places for a digit, give them opposite colours, and spread the
    colours through every such house that shares a place. One colour is all true and the other all
    false. A cell that sees both colours cannot hold the digit: a trap. If two cells of one colour
    see each other, that whole colour is false: a wrap.
    """
    for found in suspect_digits(grid):
        yield from _coloured(grid, grid.flat, found)


@strategy("medusa")
def medusa(grid: Grid) -> Findings:
    """Colour as in simple colouring, but cross from digit to digit through cells with two
    candidates, which take opposite colours. One colour is all true and the other all false. A
    candidate that conflicts with both colours is false. So is a whole colour, if it conflicts
    with itself or would leave a cell with no candidate.
    """
    return _coloured(grid, grid.flat, None)


def _coloured(grid: Grid, flat: FlatGrid, one_digit: DigitMap | None) -> list[Finding]:
    """Colours each cluster, of one digit or else of several, and notes what each colour sees."""
    board, digit = flat.board, one_digit.digit if one_digit else 0
    found: list[Finding] = []
    partners = sets.zeros(board.limit)
    forks = _join(flat, digit, partners)
    while forks:
        colours = sets.zeros(2)
        seen = sets.zeros(2)
        first = sets.lowest(forks)
        members = 0
        layer = sets.bit(first)
        side = 0
        while layer:
            members |= layer
            colours[side] |= layer
            beyond = 0
            for member in sets.each(layer):
                seen[side] |= board.conflicts[member]
                beyond |= partners[member]
            layer = beyond & ~members
            side = 1 - side
        forks &= ~members
        if digit or members & ~board.of_digit[board.digit_of(first)]:
            found += _conclusions(grid, flat, one_digit, colours, seen)
    return found


def _conclusions(
    grid: Grid, flat: FlatGrid, one_digit: DigitMap | None, colours: list[int], seen: list[int]
) -> list[Finding]:
    cluster, found = Cluster(grid, sets.to_list(colours), one_digit), []
    for side in range(2):
        if seen[side] & colours[side]:
            wrap = partial(cluster.wrap, side, sets.to_int(seen[side]))
            found.append(grid.finding(wrap, cluster.colours[side]))
    trapped = seen[0] & seen[1] & flat.live & ~(colours[0] | colours[1])
    if one_digit:
        digit = one_digit.digit
        trapped &= flat.board.of_digit[digit]
    if trapped:
        removes = sets.to_int(trapped)
        found.append(grid.finding(partial(cluster.trap, removes), removes))
    for side in range(0 if one_digit else 2):
        cell = _emptied_cell(flat, seen[side])
        if cell >= 0:
            found.append(grid.finding(partial(cluster.emptying, side, cell), cluster.colours[side]))
    return found


def _join(flat: FlatGrid, digit: Digit, partners: list[CandidateSet]) -> CandidateSet:
    """Fills in each candidate's partners, and returns those that have several."""
    board, spot_sets = flat.board, flat.spot_sets()
    forks = 0
    truth = board.truth(0, digit) if digit else 0
    while truth < sets.length(spot_sets):
        if sets.count(spot_sets[truth]) == 2:
            pair = board.truths[truth] & flat.live
            for end in sets.each(pair):
                if partners[end] & ~pair:
                    forks |= sets.bit(end)
                partners[end] |= pair ^ sets.bit(end)
        truth += board.size if digit else 1
    return forks


def _emptied_cell(flat: FlatGrid, gone: CandidateSet) -> Cell:
    """The first cell that would have no candidate left, or -1."""
    board = flat.board
    ones = board.of_digit[0] << board.stride  # above each cell, for an empty one to borrow
    had = (flat.live | ones) - board.of_digit[1]
    has = (flat.live & ~gone | ones) - board.of_digit[1]
    borrowed = had & ones & ~has
    return board.cell_of(sets.lowest(borrowed)) - 1 if borrowed else -1
