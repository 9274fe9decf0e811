"""List the ways to fill a clue, strike out those that cannot be, and see what the rest agree on."""

from collections.abc import Iterator
from functools import partial
from math import prod

from grader import Grid, strategy
from grader.toolkit import (
    Candidate,
    CandidateSet,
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
from .reasons import Agreement, BlockedCombination, Blocker, NoWayLeft, left_by
from .ways import WaySet

_MOST_TO_TRY = 24  # ways left once a candidate is supposed, in a step that is not long


@strategy("arrangements", applies_to=drawn_clues)
def arrangements(grid: Grid, *, hidden: bool = False, long: bool = False) -> Findings:
    """Write out the ways to fill a cage, an arrow or a line, minding which of its cells see each
    other. A candidate that clashes with every way is false, whether it is in the clue or outside.
    A whisper cell whose two neighbours see each other cannot be 4, as both would need the 9.
    """
    for clue in listed_clues(grid, hidden):
        removes = clue.table.ruled_out(clue.ways, clue.reach | grid.live & clue.table.base)
        if removes and clue.count(clue.ways) <= MOST_LISTED:
            yield grid.finding(Agreement(clue.clue, removes), removes)
        elif removes := bitset(c for c in each(removes) if long or _is_quick(grid, clue, c)):
            yield grid.finding(NoWayLeft(clue.clue, removes), removes)


def _is_quick(grid: Grid, clue: Fillings, candidate: Candidate) -> bool:
    counts = sorted(digits.bit_count() for digits in left_by(grid, clue, candidate).values())
    return prod(counts[:-1]) <= _MOST_TO_TRY  # the last cell needs no trying


@strategy("blocked-combination", applies_to=drawn_clues)
def blocked_combination(grid: Grid, *, hidden: bool = False) -> Findings:
    """A way to fill a clue is blocked if it would leave another cell with no candidate, or a house
    with no place for a digit. A cage beside a cell with only 1 and 9 cannot be 1+9, and a cage
    that has a row's only places for 5 must use a 5. What the other ways agree on is true.
    """
    for clue in listed_clues(grid, hidden):
        check_time()
        blockers = dict(_blockers(grid, clue))
        if blockers:
            table, blocked = clue.table, union(blockers.values())
            victims = table.ruled_out(clue.ways ^ blocked, clue.reach)
            victims = bitset(
                v for v in each(victims) if 0 < clue.count(clue.sparing(1 << v)) <= MOST_LISTED
            )
            if victims:
                yield grid.finding(partial(_fewest, clue, blockers, victims), victims)


def _blockers(grid: Grid, clue: Fillings) -> Iterator[tuple[Truth, WaySet]]:
    """Each truth that some ways would leave empty, and those ways."""
    against, beyond = clue.table.against, ~clue.reach
    for truth, members in grid.open_truths.items():
        if not members & beyond:
            ways = clue.ways
            while members and ways:
                member = members.bit_length() - 1
                members ^= 1 << member
                ways &= against[member]
            if ways:
                yield truth, ways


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
