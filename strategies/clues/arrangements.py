"""List the ways to fill a clue, strike out those that cannot be, and see what the rest agree on."""

from collections.abc import Iterator
from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    Candidate,
    CandidateSet,
    Finding,
    Findings,
    Truth,
    bitset,
    check_time,
    each,
    union,
)

from ..sums.arithmetic import MOST_LISTED
from .fillings import Fillings
from .listing import drawn_clues, listed_clues
from .reasons import Agreement, BlockedCombination, Blocker, NoWayLeft
from .refuting import MOST_CASES, Refuter
from .ways import WaySet
from .work import ANY_WORK, within

_MOST_TO_TRY = 24  # cases, in a step that is not long
_FOR_A_CASE = 4  # the ways that are listed in the time that one case takes


@strategy("arrangements", applies_to=drawn_clues)
def arrangements(
    grid: Grid, *, hidden: bool = False, long: bool = False, most_work: int = ANY_WORK
) -> Findings:
    """Write out the ways to fill a cage, an arrow or a line, minding which of its cells see each
    other. A candidate that clashes with every way is false, whether it is in the clue or outside.
    A whisper cell whose two neighbours see each other cannot be 4, as both would need the 9.
    """
    for clue in listed_clues(grid, hidden):
        most = most_work if long else min(most_work, clue.work(_MOST_TO_TRY))
        yield from within(most, clue.findings(_arranged))


def _arranged(grid: Grid, clue: Fillings) -> Iterator[Finding]:
    removes = clue.table.ruled_out(clue.ways, clue.reach | grid.live & clue.table.base)
    if removes and clue.combinations <= MOST_LISTED:
        work = clue.work(min(clue.ways.bit_count(), 2 * clue.combinations))
        yield grid.finding(Agreement(clue.clue, removes), removes, length=work)
    elif removes:
        refuter, alike = Refuter(grid, clue.clue), dict[int, list[Candidate]]()
        for candidate in each(removes):
            cases = refuter.cases(refuter.supposing(candidate))
            if cases <= MOST_CASES:
                alike.setdefault(cases, []).append(candidate)
        for cases, victims in alike.items():
            work, count = clue.work(_FOR_A_CASE * cases), MOST_CASES // cases
            for start in range(0, len(victims), count):
                some = bitset(victims[start : start + count])
                yield grid.finding(NoWayLeft(clue.clue, some), some, length=work)


@strategy("blocked-combination", applies_to=drawn_clues)
def blocked_combination(grid: Grid, *, hidden: bool = False, most_work: int = ANY_WORK) -> Findings:
    """A way to fill a clue is blocked if it would leave another cell with no candidate, or a house
    with no place for a digit. A cage beside a cell with only 1 and 9 cannot be 1+9, and a cage
    that has a row's only places for 5 must use a 5. What the other ways agree on is true.
    """
    for clue in listed_clues(grid, hidden):
        yield from within(most_work, clue.findings(_blocked))


def _blocked(grid: Grid, clue: Fillings) -> Iterator[Finding]:
    check_time()
    if blockers := clue.table.blockers(grid.flat, clue.ways, clue.reach):
        victims = clue.table.ruled_out(clue.ways ^ union(blockers.values()), clue.reach)
        # Victims that only the same ways spare fall to the same argument.
        alike: dict[WaySet, CandidateSet] = {}
        for victim in each(victims):
            sparing = clue.sparing(1 << victim)
            alike[sparing] = alike.get(sparing, 0) | 1 << victim
        for sparing in alike:
            if 0 < (cases := clue.count(sparing)) <= MOST_LISTED:
                some = union(own for ways, own in alike.items() if not ways & ~sparing)
                work = clue.work(cases + min(clue.combinations, MOST_LISTED))
                yield grid.finding(partial(_fewest, clue, blockers, some), some, length=work)


def _fewest(
    clue: Fillings, blockers: dict[Truth, WaySet], victims: CandidateSet
) -> BlockedCombination:
    """Only as many blockers as it takes to strike out the ways that spare a victim."""
    chosen, left = [], clue.sparing(victims)
    while left:
        truth = max(blockers, key=lambda truth: (blockers[truth] & left).bit_count())
        chosen.append(Blocker(truth, clue.listed(blockers[truth])))
        left &= ~blockers[truth]
    return BlockedCombination(clue.clue, tuple(chosen), victims)
