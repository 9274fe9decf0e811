"""Two clues that limit each other, or a clue and a cell, may agree where neither does alone."""

from collections.abc import Iterator
from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    CandidateSet,
    Finding,
    Findings,
    check_time,
    each,
    per_grid,
    union,
)

from ..sums.arithmetic import MOST_LISTED
from .fillings import Fillings
from .listing import drawn_clues, listed_clues
from .reasons import Case, CluePair, LoneCell
from .ways import WaySet, ways_of
from .work import ANY_WORK, within

_MOST_CELL_DIGITS = 3
_MOST_PARTNER_WAYS = 48
_MOST_CASES = 8


@per_grid
def _partners(grid: Grid) -> list[Fillings]:
    """The clues and cells whose ways can be taken one by one."""
    clues = list(listed_clues(grid, False))
    for cell, digits in enumerate(grid.digit_sets):
        lone = LoneCell((cell,))
        if 1 < digits.bit_count() <= _MOST_CELL_DIGITS and (ways := ways_of(grid, lone)):
            clues.append(Fillings(grid, lone, *ways))
    return [clue for clue in clues if 1 < clue.ways.bit_count() <= _MOST_PARTNER_WAYS]


@strategy(
    "killer-pair",
    applies_to=drawn_clues,
    options={"cages": True},
    lesson="""Take a cage together with another cage or a cell in the same house. Their combinations
    must not clash, which may strike some out. And between them they may be sure to use a digit:
    a cage that needs a 1 or a 2, beside a cell with only 1 and 2, leaves neither digit for the
    rest of the house.""",
)
@strategy(
    "clue-pair",
    applies_to=drawn_clues,
    options={"cages": False},
    lesson="""Take two clues that cross or see each other, such as an arrow and a thermometer, or a
    clue and a cell. For each way to fill one, see what is left for the other. A candidate that is
    ruled out in every case is false.""",
)
def clue_pairs(
    grid: Grid, cages: bool, *, hidden: bool = False, most_work: int = ANY_WORK
) -> Findings:
    for clue in listed_clues(grid, hidden):
        is_short = 0 < clue.combinations <= MOST_LISTED
        if is_short and clue.work(clue.combinations) < most_work:
            yield from within(most_work, clue.findings(_as_cages if cages else _as_clues))


def _paired(cages: bool, grid: Grid, clue: Fillings) -> Iterator[Finding]:
    check_time()
    for other in _partners(grid):
        if not other.candidates & clue.reach or other is clue:
            continue
        is_cell = len(other.clue.cells) == 1
        if is_cell and other.candidates & clue.table.base:
            continue  # one of the clue's own cells tells nothing new
        are_cages = clue.is_cage and (other.is_cage or is_cell)
        if are_cages == cages:
            yield from _together(grid, clue, other)


_as_cages, _as_clues = partial(_paired, True), partial(_paired, False)


def _together(grid: Grid, clue: Fillings, other: Fillings) -> Iterator[Finding]:
    table = clue.table
    victims = table.ruled_out_with(
        clue.ways, clue.reach, other.table, other.ways, clue.reach | other.reach
    )
    if not victims:
        return
    cases: dict[WaySet, WaySet] = {}  # from the clue's ways, to the partner's that leave just those
    for way in each(other.ways):
        struck = union(map(table.against.__getitem__, other.table.candidates(1 << way)))
        cases[clue.ways & ~struck] = cases.get(clue.ways & ~struck, 0) | 1 << way
    needs_both = any(victims & ~other.table.conflicts[way] for way in each(other.ways))
    if needs_both and len(cases) <= _MOST_CASES and set(cases) != {clue.ways}:
        work = clue.work(clue.combinations) + other.work(len(cases))
        reason = partial(_by_cases, clue, other, cases, victims)
        yield grid.finding(reason, victims, length=work)


def _by_cases(
    clue: Fillings, other: Fillings, cases: dict[WaySet, WaySet], victims: CandidateSet
) -> CluePair:
    listed = tuple(Case(other.listed(ways), clue.listed(left)) for left, ways in cases.items())
    return CluePair(clue.clue, other.clue, listed, victims)
