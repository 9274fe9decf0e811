"""Fish: n parallel lines whose places for a digit lie in n crossing lines, but for any fins."""

from itertools import permutations

from grader import Grid, strategy
from grader.kernel import choices, sets
from grader.kernel.flat import FlatGrid
from grader.toolkit import (
    HARDER,
    Board,
    Candidate,
    CandidateSet,
    Digit,
    Finding,
    Findings,
    House,
    Truth,
    check_time,
    per_board,
)

from .digit_maps import DigitMap, suspect_digits
from .reasons import SPECIES, Fish, line_truth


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
    findings = []
    for found in suspect_digits(grid):
        for lines in _line_sets(grid.board):
            findings += lines.plain(grid, found.digit, size)
    return findings


@strategy("finned-fish")
def finned_fish(grid: Grid) -> Findings:
    """Look for an X-wing, swordfish or jellyfish that is spoilt by a few extra places, its fins,
    usually in one box. Either a fin holds the digit or the fish is real. So a candidate that the
    fish would remove, and that also sees every fin, is false either way. The fish is called
    sashimi if one of its lines has at most one place besides the fins.
    """
    for size in SPECIES:
        for found in suspect_digits(grid):
            check_time()
            for lines in _line_sets(grid.board):
                yield from lines.finned(grid, found, size)
        yield HARDER


@per_board
def _line_sets(board: Board) -> list["_Lines"]:
    found = []
    for grid in range(len(board.layout.origins)):
        rows, columns = (
            [house for house in board.layout.houses if house.grid == grid and house.kind == kind]
            for kind in ("row", "column")
        )
        found += [_Lines(board, rows, columns), _Lines(board, columns, rows)]
    return found


class _Lines:
    """A grid's rows and the columns that cross them, or the other way round. Both count from 1.

    A fish's *shape* is a `sets.pair` of its bases and its covers.
    """

    def __init__(self, board: Board, bases: list[House], covers: list[House]) -> None:
        self._bases, self._covers = bases, covers
        # Each line's truth for the digit 1.
        count = len(board.truths)
        self._base_truths = sets.as_numbers([line_truth(board, own, 1) for own in bases], count)
        self._cover_truths = sets.as_numbers([line_truth(board, own, 1) for own in covers], count)
        self._crossings = sets.zeros(len(board.cells))  # each cell's base and cover, if it has any
        for base, line in enumerate(bases, 1):
            for cover, cell in enumerate(line.cells, 1):
                self._crossings[cell] = sets.pair(base, cover)
        # The most cells of a base that a cell of another base sees.
        self._reach = max(
            [
                (board.peers[cell] & other.cell_set).bit_count()
                for line, other in permutations(bases, 2)
                for cell in line.cells
            ]
        )

    def plain(self, grid: Grid, digit: Digit, size: int) -> list[Finding]:
        flat, findings = grid.flat, []
        for shape in choices.locked(self._spots(flat, digit), size):
            caught = self._catch(flat, digit, shape)
            findings.append(grid.finding(caught, caught.flanks))
        return findings

    def finned(self, grid: Grid, found: DigitMap, size: int) -> list[Finding]:
        flat, digit = grid.flat, found.digit
        spots, short = self._spots(flat, digit), 0
        for own in spots:
            short += 0 < sets.count(own) < size + self._reach
        if short < size:
            return []  # too few lines are short enough, as on a large open board
        findings = []
        seen: dict[int, int] = sets.new_dict()
        suspects = sets.as_candidates(found.suspects, flat.board.limit)
        for suspect in sets.each(suspects):
            for shape in self._shapes_against(flat, spots, suspect, size):
                if not seen.get(shape, 0):
                    seen[shape] = 1
                    caught = self._catch(flat, digit, shape)
                    if caught.fins:
                        removes = caught.flanks & grid.victims(caught.fins)
                        findings.append(grid.finding(caught, removes, length=size))
        return findings

    def _spots(self, flat: FlatGrid, digit: Digit) -> list[int]:
        """A digit's spots in each base."""
        spot_sets = flat.spot_sets()
        spots: list[int] = sets.new_list()
        for truth in self._base_truths:
            spots.append(spot_sets[truth + digit - 1])
        return spots

    def _shapes_against(
        self, flat: FlatGrid, spots: list[int], suspect: Candidate, size: int
    ) -> list[int]:
        """Those of the finned fish that could remove the suspect candidate."""
        board = flat.board
        shapes: list[int] = sets.new_list()
        crossing = self._crossings[board.cell_of(suspect)]
        if not crossing:
            return shapes
        own_base, own_cover = sets.first(crossing), sets.second(crossing)
        left: list[int] = sets.new_list()
        for own in spots:
            left.append(own)
        left[own_base - 1] = finned = touching = 0
        places = flat.live & board.of_digit[board.digit_of(suspect)]
        for seen in sets.each(board.conflicts[suspect] & places):
            crossing = self._crossings[board.cell_of(seen)]
            base, cover = sets.first(crossing), sets.second(crossing)
            if crossing and base != own_base:
                left[base - 1] &= ~(1 << cover)
                if cover == own_cover:
                    touching |= 1 << base
                else:
                    finned |= 1 << base
        if finned and touching:
            # The suspect's cover is put back, so that a line with one other place is no single.
            for n in range(sets.length(left)):
                left[n] |= 1 << own_cover if left[n] else 0
            for shape in choices.choices(left, size, size):
                bases = sets.first(shape)
                if bases & finned and bases & touching and sets.count(sets.second(shape)) == size:
                    shapes.append(shape)
        return shapes

    def _catch(self, flat: FlatGrid, digit: Digit, shape: int) -> Fish:
        bases = tuple([self._bases[n - 1] for n in sets.digits_in(sets.first(shape))])
        covers = tuple([self._covers[n - 1] for n in sets.digits_in(sets.second(shape))])
        in_bases = _places(flat, self._base_truths, sets.first(shape), digit)
        in_covers = _places(flat, self._cover_truths, sets.second(shape), digit)
        body = in_bases & in_covers
        fins, flanks = sets.to_int(in_bases ^ body), sets.to_int(in_covers ^ body)
        return Fish(digit, bases, covers, sets.to_int(body), fins, flanks)


def _places(flat: FlatGrid, truths: list[Truth], lines: int, digit: Digit) -> CandidateSet:
    places = 0
    for n in sets.digits_in(lines):
        places |= flat.board.truths[truths[n - 1] + digit - 1]
    return places & flat.live
