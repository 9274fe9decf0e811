"""Franken and mutant fish: n houses of any kinds whose places for a digit lie in n others.

A fish removes a place because, with the digit there, its n bases would be left n - 1 covers. So the
search takes each place that fits no full placement of its digit, and looks for such bases.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Board,
    CandidateSet,
    CellSet,
    Findings,
    House,
    Memo,
    bitset,
    check_time,
    each,
    lowest,
    per_board,
    per_grid,
    union,
)

from ..fish.digit_maps import DigitMap, suspect_digits
from .covering import covered, in_order
from .reasons.complex_fish import SPECIES, ComplexFish, breed_of

_MOST_PLACES = 60  # of a digit; with more, as on a large or open board, the search is too long

Groups = int  # a set of indices into `board.groups`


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
    for size in SPECIES if _targets(grid) else ():
        caught = [fish for target in _targets(grid) for fish in _catch(grid, target, size, breed)]
        done = 0
        for fish, removes in sorted(caught, key=lambda pair: pair[0].fins.bit_count()):
            if removes & ~done:
                done |= removes
                yield grid.finding(fish, removes, length=size)
        yield HARDER


class _Target(NamedTuple):
    """A place that a fish may remove, and what the digit would have left if it stood there."""

    place: int
    left: CellSet
    lacking: Groups  # the houses that would still lack it


@per_grid
def _targets(grid: Grid) -> list[_Target]:
    board, targets = grid.board, []
    for found in suspect_digits(grid):
        cells = grid.cell_sets[found.digit]
        if cells.bit_count() > _MOST_PLACES:
            continue
        for place in each(_unplaceable(board, found)):
            left = board.cells_in(found.places & ~board.conflicts[place] ^ 1 << place)
            lacking = bitset(
                n
                for n, group in enumerate(board.groups)
                if len(group.cells) == board.size and group.cell_set & left
            )
            targets.append(_Target(place, left, lacking))
    return targets


def _unplaceable(board: Board, found: DigitMap) -> CandidateSet:
    """The suspects, made exact where the quick sweep gave up and suspected every place."""

    def placement(place: int, houses: list[CandidateSet]) -> CandidateSet:
        check_time()
        houses = [own & ~board.conflicts[place] for own in houses if not own >> place & 1]
        if not houses:
            return 1 << place
        further = (placement(own, houses) for own in each(min(houses, key=int.bit_count)))
        return next((rest | 1 << place for rest in further if rest), 0)

    suspects = found.suspects
    for place in each(suspects) if suspects == found.places else ():
        if suspects >> place & 1:
            suspects &= ~placement(place, list(found.houses.values()))
    return suspects


def _catch(
    grid: Grid, target: _Target, size: int, breed: str
) -> Iterator[tuple[ComplexFish, CandidateSet]]:
    board = grid.board
    cell, digit = board.cell_and_digit(target.place)
    for bases, others in _shortages(board)[target.left, target.lacking, size]:
        in_bases = union(base.cell_set for base in bases) & grid.cell_sets[digit]
        for last in board.groups_of[cell]:
            covers = tuple(sorted((*others, last), key=in_order))
            if last.cell_set & in_bases and breed_of(bases, covers) == breed:
                truths = [board.truth(base, digit) for base in bases]
                links = [board.spots(cover.cell_set, digit) for cover in covers]
                removes, fins = covered(grid, truths, links)
                body = board.spots(in_bases, digit) ^ fins
                yield ComplexFish(digit, bases, covers, body, fins), removes


_Shortage = tuple[tuple[House, ...], tuple[House, ...]]


@per_board
def _shortages(board: Board) -> Memo[tuple[CellSet, Groups, int], list[_Shortage]]:
    """Most digits do not change from one round to the next."""
    through = [
        bitset(n for n, group in enumerate(board.groups) if group.cell_set >> cell & 1)
        for cell in board.cells
    ]

    def houses(groups: Groups) -> tuple[House, ...]:
        return tuple(sorted((board.groups[n] for n in each(groups)), key=in_order))

    def find(key: tuple[CellSet, Groups, int]) -> list[_Shortage]:
        left, lacking, size = key
        places = [group.cell_set & left for group in board.groups]
        found = _short_of_covers(places, through, lacking, size)
        return [(houses(bases), houses(covers)) for bases, covers in found]

    return Memo(find, 512)


def _short_of_covers(
    places: list[CellSet], through: list[Groups], lacking: Groups, size: int
) -> list[tuple[Groups, Groups]]:
    """So many bases with no place in common, covered by one group fewer, with no base to spare."""
    found = []

    def add_base(
        bases: Groups, covers: Groups, held: CellSet, hidden: CellSet, choices: Groups,
        free_bases: Groups, free_covers: Groups,
    ) -> None:  # fmt: skip
        check_time()
        for n in each(choices & free_bases):
            free_bases ^= 1 << n
            if not places[n] & held:
                rest = free_covers & ~(1 << n)
                add_cover(bases | 1 << n, covers, held | places[n], hidden, free_bases, rest)

    def add_cover(
        bases: Groups, covers: Groups, held: CellSet, hidden: CellSet,
        free_bases: Groups, free_covers: Groups,
    ) -> None:  # fmt: skip
        if loose := held & ~hidden:
            room = covers.bit_count() < size - 1
            for n in each(through[lowest(loose)] & free_covers) if room else ():
                free_covers ^= 1 << n
                rest = free_bases & ~(1 << n)
                add_cover(bases, covers | 1 << n, held, hidden | places[n], rest, free_covers)
        elif bases.bit_count() <= covers.bit_count():
            # A cover that serves one base is of no use, so the next base must meet it.
            thin = (places[n] for n in each(covers) if (places[n] & held).bit_count() == 1)
            choices = union([through[cell] for cell in each(next(thin, hidden) & ~held)])
            add_base(bases, covers, held, hidden, choices, free_bases, free_covers)
        elif bases.bit_count() == size and not _has_spare(places, bases, covers):
            found.append((bases, covers))

    add_base(0, 0, 0, 0, lacking, lacking, -1)
    return found


def _has_spare(places: list[CellSet], bases: Groups, covers: Groups) -> bool:
    """Whether some of the bases are already short of covers."""
    return any(
        sum(not places[base] & ~hidden for base in each(bases)) > count
        for count in range(1, covers.bit_count())
        for some in combinations(each(covers), count)
        for hidden in [union(places[cover] for cover in some)]
    )
