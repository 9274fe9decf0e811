"""What any clue says of its own cells, in the clue's own words."""

from collections.abc import Iterator
from itertools import groupby

from grader import Grid, strategy
from grader.toolkit import (
    Between,
    Board,
    CandidateSet,
    Cell,
    Constraint,
    Contains,
    DigitSet,
    Finding,
    Findings,
    Machine,
    Memo,
    Run,
    Sandwich,
    Sum,
    check_time,
    per_board,
    union,
)

from ..clues.clue import all_but, open_cells
from .readings import Reading, Stretch, is_pattern, readings_of, stretches
from .reasons import ClueLimits, Readings, known_to

_TOLD_ELSEWHERE = Sum, Between, Contains, Run, Sandwich
_AT_A_GLANCE = 4  # open cells
_BESIDE_ONE_CELL = 2  # the work of setting one cell against another
_UNLISTED = 32  # cases, for a line that has too many readings to list


@per_board
def _clues(board: Board) -> list[Constraint]:
    return [clue for clue in board.constraints if not isinstance(clue, _TOLD_ELSEWHERE)]


@strategy("clue-limits", applies_to=_clues, routine=True)
def clue_limits(grid: Grid, *, fitted: bool = False) -> Findings:
    """Suppose a digit in one cell of a clue, and ask whether the clue can still be met. With 4
    skyscrapers to be seen, a 7 in the first cell would leave only the 8 and the 9 to show. Ask it
    first with the filled cells alone, and then with the candidates of the open ones.
    """
    for clue in _clues(grid.board):
        check_time()
        if removes := all_but(grid, clue.cells, clue.narrow(known_to(grid, clue, fitted))):
            count = len(open_cells(grid, clue.cells))
            if is_pattern(clue) and len(clue.path) > _AT_A_GLANCE:
                yield from _by_stretches(grid, clue, removes, fitted)
            elif isinstance(clue, Machine) and not clue.outcome and count > _AT_A_GLANCE:
                yield from _cell_by_cell(grid, clue, removes, fitted)
            else:
                yield grid.finding(ClueLimits(clue, removes, fitted), removes, length=count)


def _by_stretches(
    grid: Grid, clue: Machine, removes: CandidateSet, fitted: bool
) -> Iterator[Finding]:
    """What the readings of each stretch rule out. If they are too many to list, it is no step."""
    for stretch, readings, kept in _narrowing(grid.board)[clue, (*known_to(grid, clue, fitted),)]:
        if own := all_but(grid, clue.cells, kept) & removes:
            # However few readings fit, the pattern is tried from each of the cells.
            count = stretch.stop - stretch.start
            work = count * max(len(readings), count)
            yield grid.finding(Readings(clue, stretch, readings, fitted), own, length=work)


_Narrowed = tuple[Stretch, tuple[Reading, ...], list[DigitSet]]


@per_board
def _narrowing(board: Board) -> Memo[tuple[Machine, tuple[DigitSet, ...]], list[_Narrowed]]:
    return Memo(lambda key: list(_narrowed(*key)), 256)


def _narrowed(clue: Machine, options: tuple[DigitSet, ...]) -> Iterator[_Narrowed]:
    """The stretches that take a digit from a cell that no shorter one does, and what they leave."""
    best, left, too_many = clue.narrow(options), list(options), set()
    for _, alike in groupby(stretches(clue), lambda own: own.stop - own.start):
        before = left
        for stretch in alike:
            places = clue.path[slice(*stretch)]
            if all(place < 0 or before[place] == best[place] for place in places):
                continue
            # A longer stretch seldom has fewer readings, unless it reaches the end of the line.
            if stretch.start in too_many and stretch.stop < len(clue.path):
                continue
            if (readings := readings_of(clue, options, stretch)) is None:
                too_many.add(stretch.start)
            else:
                kept = list(options)
                for n, place in enumerate(places):
                    if place >= 0:
                        kept[place] &= union(reading[n] for reading in readings)
                if any(digits & ~own for digits, own in zip(before, kept, strict=True)):
                    yield stretch, tuple(readings), kept
                    left = [digits & own for digits, own in zip(left, kept, strict=True)]


def _cell_by_cell(
    grid: Grid, clue: Machine, removes: CandidateSet, fitted: bool
) -> Iterator[Finding]:
    """A long line with no total to point to: what one cell rules out, and then all its readings."""

    def ruled_out(cell: Cell | None) -> CandidateSet:
        return all_but(grid, clue.cells, clue.narrow(known_to(grid, clue, fitted, cell)))

    anyway, near = ruled_out(-1), {}
    for cell in clue.cells:
        if own := ruled_out(cell) & ~anyway & ~grid.board.in_cell[cell]:
            near[cell] = own
            work = _BESIDE_ONE_CELL * grid.board.cells_in(own).bit_count()
            yield grid.finding(ClueLimits(clue, own, fitted, cell), own, length=work)
    if removes & ~union(near.values()):
        count = len(open_cells(grid, clue.cells))
        whole = Stretch(0, len(clue.path))
        if readings := readings_of(clue, known_to(grid, clue, fitted), whole):
            reason = Readings(clue, whole, tuple(readings), fitted)
            yield grid.finding(reason, removes, length=count * len(readings))
        else:
            yield grid.finding(ClueLimits(clue, removes, fitted), removes, length=count * _UNLISTED)
