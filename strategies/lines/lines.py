"""What a quadruple, a between line, a renban or a sandwich says of its own cells."""

from collections.abc import Callable, Iterator
from itertools import permutations
from typing import TypeVar

from grader import Grid, strategy
from grader.toolkit import (
    Between,
    Board,
    CandidateSet,
    Constraint,
    Contains,
    Findings,
    Run,
    Sandwich,
    check_time,
    digit_range,
)

from ..clues.clue import all_but, options_of, unsupported
from ..clues.work import ANY_WORK, listing_work
from .reasons import BetweenEnds, CrowdedQuadruple, RenbanRuns, SandwichDistance, SandwichFilling

Kind = TypeVar("Kind", bound=Constraint)


def _has(kind: type[Constraint]) -> Callable[[Board], bool]:
    return lambda board: any(isinstance(constraint, kind) for constraint in board.constraints)


def _narrowings(grid: Grid, kind: type[Kind]) -> Iterator[tuple[Kind, CandidateSet]]:
    for constraint in grid.board.constraints:
        if isinstance(constraint, kind) and (removes := unsupported(grid, constraint)):
            check_time()
            yield constraint, removes


@strategy("quadruple", applies_to=_has(Contains), routine=True)
def quadruple(grid: Grid) -> Findings:
    """Each digit in a quadruple's circle needs one of the four cells round it. If some of those
    digits have only as many cells as they need between them, no other digit fits in those cells.
    """
    for clue, removes in _narrowings(grid, Contains):
        yield grid.finding(CrowdedQuadruple(clue), removes)


@strategy("between-line", applies_to=_has(Between))
def between_line(grid: Grid) -> Findings:
    """The digits on a between line lie strictly between its two circles. So the line holds neither
    1 nor 9, and one circle must be below every digit on the line while the other is above them.
    """
    for clue, removes in _narrowings(grid, Between):
        yield grid.finding(BetweenEnds(clue), removes)


@strategy("renban", applies_to=_has(Run), routine=True)
def renban(grid: Grid, *, most_work: int = ANY_WORK) -> Findings:
    """A renban line holds an unbroken run of digits. List the runs that its cells can still take.
    A digit that is in none of them leaves the line, and each digit of a run needs a cell.
    """
    for clue, removes in _narrowings(grid, Run):
        if (work := listing_work(grid, clue)) <= most_work:
            yield grid.finding(RenbanRuns(clue, removes), removes, length=work)


@strategy("sandwich-distance", applies_to=_has(Sandwich), routine=True)
def sandwich_distance(grid: Grid) -> Findings:
    """A sandwich's total says how many cells lie between the 1 and the 9: a total of 30 takes five
    or six. A cell cannot hold the 1 or the 9 if the other has no place at such a distance.
    """
    for clue in grid.board.constraints:
        if isinstance(clue, Sandwich):
            size = len(clue.cells)
            options, kept = options_of(grid, clue.cells), [digit_range(2, size - 1)] * size
            for low, high in permutations(range(size), 2):
                fits = options[low] & 1 << 1 and options[high] & 1 << size
                if fits and abs(low - high) - 1 in clue.gaps:
                    kept[low] |= 1 << 1
                    kept[high] |= 1 << size
            if removes := all_but(grid, clue.cells, kept):
                yield grid.finding(SandwichDistance(clue), removes)


@strategy("sandwich-filling", applies_to=_has(Sandwich), routine=True)
def sandwich_filling(grid: Grid) -> Findings:
    """Take each pair of cells where a sandwich's 1 and 9 can stand, and list the combinations that
    the cells between can hold. The other digits must fit outside. A candidate that has no part in
    any of these placements is false.
    """
    for clue, removes in _narrowings(grid, Sandwich):
        reason = SandwichFilling(clue)
        yield grid.finding(reason, removes, length=reason.work(grid))
