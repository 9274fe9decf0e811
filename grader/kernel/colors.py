"""Clusters: candidates joined by strong links, in two colours of which exactly one is true."""

from grader.base.bits import CandidateSet, Digit
from grader.kernel import sets
from grader.kernel.flat import FlatGrid

Sides = list[CandidateSet]  # one set for each colour


def clusters(grid: FlatGrid, digit: Digit) -> list[tuple[Sides, Sides]]:
    """The colours, and what each rules out, of the clusters that may remove something.

    They are of one digit or, given 0, of several.
    """
    board, found = grid.board, []
    partners = sets.zeros(sets.length(board.conflicts))
    in_play = grid.live & board.of_digit[digit] if digit else grid.live
    forks = _join(grid, digit, partners)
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
        if not digit and not members & ~board.of_digit[first % board.stride]:
            continue
        is_of_use = (seen[0] & seen[1] & in_play & ~members).bit_length() > 0
        for side in range(2):
            if seen[side] & colours[side] or (not digit and _empties(grid, seen[side])):
                is_of_use = True
        if is_of_use:
            found.append((sets.to_list(colours), sets.to_list(seen)))
    return found


def _join(grid: FlatGrid, digit: Digit, partners: list[CandidateSet]) -> CandidateSet:
    """Fills in each candidate's partners, and returns those that have several."""
    board, spot_sets = grid.board, grid.spot_sets()
    forks = 0
    truth = board.truth(0, digit) if digit else 0
    while truth < sets.length(spot_sets):
        if sets.count(spot_sets[truth]) == 2:
            pair = board.truths[truth] & grid.live
            for end in sets.each(pair):
                if partners[end] & ~pair:
                    forks |= sets.bit(end)
                partners[end] |= pair ^ sets.bit(end)
        truth += board.size if digit else 1
    return forks


def _empties(grid: FlatGrid, gone: CandidateSet) -> bool:
    """Whether some cell would have no candidate left."""
    board = grid.board
    ones = board.of_digit[0] << board.stride  # above each cell, for an empty one to borrow
    had = (grid.live | ones) - board.of_digit[1]
    has = (grid.live & ~gone | ones) - board.of_digit[1]
    return (had & ones & ~has).bit_length() > 0
