"""Fish: n parallel lines whose places for a digit lie in n crossing lines, but for any fins."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from grader import Grid, strategy
from grader.kernel.choices import choose
from grader.toolkit import (
    HARDER,
    Board,
    Candidate,
    Cell,
    Digit,
    Findings,
    House,
    check_time,
    digits_in,
    each,
    per_board,
    union,
)

from .digit_maps import DigitMap, suspect_digits
from .reasons import SPECIES, Fish, line_truth

SpotSets = tuple[int, ...]
Reader = Callable[[Sequence[int]], SpotSets]


class _Lines(NamedTuple):
    """A grid's rows and the columns that cross them, or the other way round."""

    bases: list[House]
    covers: list[House]
    readers: dict[Digit, Reader]  # a digit's spots in each base
    crossings: dict[Cell, tuple[int, int]]  # each cell's base and cover, counting from 1
    reach: int  # the most cells of a base that a cell of another base sees


@strategy(
    "x-wing",
    options={"size": 2},
    lesson="""Look for two rows in which a digit can only go in the same two columns. The rows
    take it at opposite corners of that rectangle, one in each column. So the digit leaves the
    rest of both columns. Rows and columns can swap roles.""",
)
@strategy(
    "swordfish",
    options={"size": 3},
    lesson="""Look for three rows in which a digit's places all lie in the same three columns. A
    row need not have all three. Each row puts the digit in a different one of those columns, so
    it leaves the rest of all three. Rows and columns can swap roles.""",
)
@strategy(
    "jellyfish",
    options={"size": 4},
    lesson="""Look for four rows in which a digit's places all lie in the same four columns. A
    row need not have all four. Each row puts the digit in a different one of those columns, so
    it leaves the rest of all four. Rows and columns can swap roles.""",
)
def fish(grid: Grid, size: int) -> Findings:
    board = grid.board
    for found in suspect_digits(grid):
        for lines in _line_sets(board):
            spots = lines.readers[found.digit](grid.spot_sets)
            for bases, covers in choose(spots, size, True):
                caught = _catch(board, found, lines, bases, covers)
                yield grid.finding(caught, caught.flanks)


@strategy("finned-fish")
def finned_fish(grid: Grid) -> Findings:
    """Look for an X-wing, swordfish or jellyfish that is spoilt by a few extra places, its fins,
    usually in one box. Either a fin holds the digit or the fish is real. So a candidate that the
    fish would remove, and that also sees every fin, is false either way. The fish is called
    sashimi if one of its lines has at most one place besides the fins.
    """
    board = grid.board
    for size in SPECIES:
        for found in suspect_digits(grid):
            check_time()
            for lines in _line_sets(board):
                spots = lines.readers[found.digit](grid.spot_sets)
                if sum(0 < own.bit_count() < size + lines.reach for own in spots) < size:
                    continue  # too few lines are short enough, as on a large open board
                shapes = {
                    shape: None
                    for suspect in each(found.suspects)
                    for shape in _shapes_against(board, found, lines, spots, suspect, size)
                }
                for bases, covers in shapes:
                    caught = _catch(board, found, lines, bases, covers)
                    if caught.fins:
                        removes = caught.flanks & grid.victims(caught.fins)
                        yield grid.finding(caught, removes, length=size)
        yield HARDER


def _shapes_against(
    board: Board, found: DigitMap, lines: _Lines, spots: SpotSets, suspect: Candidate, size: int
) -> Iterator[tuple[int, int]]:
    """The bases and covers of each finned fish that could remove the suspect candidate."""
    if not (crossing := lines.crossings.get(board.cell_of(suspect))):
        return
    own_base, own_cover = crossing
    left = list(spots)
    left[own_base - 1] = 0
    finned = touching = 0
    for seen in each(board.conflicts[suspect] & found.places):
        base, cover = lines.crossings.get(board.cell_of(seen), crossing)
        if base != own_base:
            left[base - 1] &= ~(1 << cover)
            if cover == own_cover:
                touching |= 1 << base
            else:
                finned |= 1 << base
    if finned and touching:
        # The suspect's cover is put back, so that a line with one other place is no single.
        widened = tuple([rest and rest | 1 << own_cover for rest in left])
        for bases, covers in choose(widened, size, False):
            if bases & finned and bases & touching and covers.bit_count() == size:
                yield bases, covers


def _catch(board: Board, found: DigitMap, lines: _Lines, base_set: int, cover_set: int) -> Fish:
    bases = tuple(lines.bases[n - 1] for n in digits_in(base_set))
    covers = tuple(lines.covers[n - 1] for n in digits_in(cover_set))
    in_bases, in_covers = (
        union(board.spots(line.cell_set, found.digit) for line in own) & found.places
        for own in (bases, covers)
    )
    body = in_bases & in_covers
    return Fish(found.digit, bases, covers, body, in_bases ^ body, in_covers ^ body)


@per_board
def _line_sets(board: Board) -> list[_Lines]:
    found = []
    for grid in range(len(board.layout.origins)):
        rows, columns = (
            [house for house in board.layout.houses if house.grid == grid and house.kind == kind]
            for kind in ("row", "column")
        )
        for bases, covers in (rows, columns), (columns, rows):
            readers: dict[Digit, Reader] = {
                d: itemgetter(*[line_truth(board, base, d) for base in bases]) for d in board.digits
            }
            crossings = {
                cell: (base, cover)
                for base, line in enumerate(bases, 1)
                for cover, cell in enumerate(line.cells, 1)
            }
            reach = max(
                (board.peers[cell] & other.cell_set).bit_count()
                for line, other in permutations(bases, 2)
                for cell in line.cells
            )
            found.append(_Lines(bases, covers, readers, crossings, reach))
    return found
