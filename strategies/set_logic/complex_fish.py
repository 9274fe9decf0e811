"""Franken and mutant fish: n houses of any kinds whose places for a digit lie in n others.

A fish removes a place because, with the digit there, its n bases would be left n - 1 covers. So the
search takes each place that fits no full placement of its digit, and looks for such bases.
"""

from collections.abc import Iterator
from itertools import combinations

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Candidate,
    CandidateSet,
    CellSet,
    Findings,
    House,
    Memo,
    check_time,
    each,
    per_grid,
)

from ..fish.digit_maps import suspect_digits
from .covering import covered, covers_of, in_order
from .fish_search import FishSearch
from .frames import cells_of
from .reasons.complex_fish import SPECIES, ComplexFish

_MOST_PLACES = 60  # of a digit; with more, as on a large or open board, the search is too long


@strategy(
    "franken-fish",
    options={"breed": "franken"},
    lesson="""A fish may use boxes as well as lines. Look for some rows and boxes, the bases, in
    which a digit's places all lie in as many columns and boxes, the covers. Each base puts the
    digit in a different cover, so it leaves the rest of the covers. A place outside the covers, or
    in two bases, is a fin: then only what sees every fin is removed. Rows and columns can swap
    roles.""",
)
@strategy(
    "mutant-fish",
    options={"breed": "mutant"},
    lesson="""The most general fish mixes its houses freely: rows with columns among its bases or
    its covers, or a variant's own regions. If a digit's places in the bases all lie in as many
    covers, each base puts it in a different cover, so it leaves the rest of the covers. A place
    outside the covers, or in two bases, is a fin: then only what sees every fin is removed.""",
)
def complex_fish(grid: Grid, breed: str) -> Findings:
    # Each further house or cage multiplies the search, so with any it stops at the jellyfish.
    largest = max(SPECIES) if len(grid.board.groups) <= 3 * grid.board.size else 4
    for size in range(2, largest + 1) if suspect_digits(grid) else ():
        caught = [pair for pair in _catches(grid)[size] if pair[0].breed == breed]
        done = 0
        for fish, removes in sorted(caught, key=lambda pair: pair[0].fins.bit_count()):
            if removes & ~done:
                done |= removes
                yield grid.finding(fish, removes, length=size)
        yield HARDER


@per_grid
def _catches(grid: Grid) -> Memo[int, list[tuple[ComplexFish, CandidateSet]]]:
    """The fish of each size, which the two breeds share."""
    board = grid.board
    targets = [
        (place, board.cells_in(found.places & ~board.conflicts[place] ^ 1 << place))
        for found in suspect_digits(grid)
        if found.places.bit_count() <= _MOST_PLACES
        for place in each(found.suspects)
    ]
    return Memo(lambda size: [fish for target in targets for fish in _catch(grid, size, *target)])


def _catch(
    grid: Grid, size: int, target: Candidate, left: CellSet
) -> Iterator[tuple[ComplexFish, CandidateSet]]:
    """`left` are the places that the digit would have if it stood in the target."""
    board = grid.board
    cell, digit = board.cell_and_digit(target)
    check_time()
    for groups in FishSearch(covers_of(board), size).among(left):
        bases, others = (in_order(board.groups[n] for n in each(own)) for own in groups)
        if _has_spare(bases, others, left):
            continue
        in_bases = cells_of(bases) & grid.cell_sets[digit]
        for last in board.groups_of[cell]:
            if last.cell_set & in_bases:
                covers = in_order([*others, last])
                truths = [board.truth(base, digit) for base in bases]
                links = [board.spots(cover.cell_set, digit) for cover in covers]
                removes, fins = covered(grid, truths, links)
                body = board.spots(in_bases, digit) ^ fins
                yield ComplexFish(digit, bases, covers, body, fins), removes


def _has_spare(bases: tuple[House, ...], covers: tuple[House, ...], places: CellSet) -> bool:
    """Whether some of the bases are already short of covers."""
    return any(
        sum(not base.cell_set & loose for base in bases) > count
        for count in range(1, len(covers))
        for some in combinations(covers, count)
        for loose in [places & ~cells_of(some)]
    )
