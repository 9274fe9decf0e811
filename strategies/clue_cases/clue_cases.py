"""Wherever a digit goes in a house, it lands on some clue, and each of those rules out the same."""

from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    Cell,
    Findings,
    Memo,
    check_time,
    each,
    per_board,
    union,
)

from ..clues.clue import Premise, stated_clues
from ..clues.listing import drawn_clues
from ..clues.ways import WaySet, WayTable, ways_of
from .narrowing import narrowed
from .reasons import ClueCase, ClueCases

_MOST_CASES = 5
_FOR_A_CLUE = 6  # the work of each. A place is 1

Listed = tuple[Premise, tuple[WayTable, WaySet] | None]  # a clue, and its ways if they are few
Follows = tuple[Premise, CandidateSet]  # a clue, and what it rules out


@per_board
def _clues_at(board: Board) -> dict[Cell, list[Premise]]:
    found: dict[Cell, list[Premise]] = {}
    for clue in dict.fromkeys([*drawn_clues(board), *stated_clues(board)]):
        for cell in clue.cells:
            found.setdefault(cell, []).append(clue)
    return found


@strategy("clue-cases", applies_to=_clues_at)
def clue_cases(grid: Grid) -> Findings:
    """Ask where a digit goes in a house, or which digit a cell takes, and in each case look only at
    the clue that it lands on. If a box's 1 must be on one of its renban lines, then whichever it is
    has the 2 as well, and 2 leaves the rest of the box. What every case rules out is false.
    """
    board, listed = grid.board, Memo(partial(ways_of, grid))
    clues_at = Memo[Cell, list[Listed]](
        lambda cell: [(clue, listed[clue]) for clue in _clues_at(board).get(cell, ())]
    )
    follows = Memo(partial(_consequences, grid, clues_at))
    reach = Memo[Candidate, CandidateSet](
        lambda place: board.conflicts[place] | union([own for _, own in follows[place]])
    )
    for truth, places in grid.open_truths.items():
        victims = grid.live & ~places
        for place in each(places):
            victims &= reach[place]
            if not victims:
                break
        if victims and (victims := victims & ~grid.victims(places)):
            cases: dict[tuple[Premise, ...], CandidateSet] = {}
            for place in each(places):
                clues = _needed(follows[place], victims & ~board.conflicts[place])
                cases[clues] = cases.get(clues, 0) | 1 << place
            if 1 < (count := sum(map(len, cases))) <= _MOST_CASES:
                told = tuple([ClueCase(own, clues) for clues, own in cases.items()])
                work = _FOR_A_CLUE * count + places.bit_count()
                yield grid.finding(ClueCases(truth, told, victims), victims, length=work)


def _needed(follows: list[Follows], victims: CandidateSet) -> tuple[Premise, ...]:
    """The smallest clue that rules them all out, or else every clue that helps."""
    helping = [(clue, own) for clue, own in follows if own & victims]
    if enough := [clue for clue, own in helping if not victims & ~own]:
        return (min(enough, key=lambda clue: len(clue.cells)),)
    return tuple([clue for clue, _ in helping])


def _consequences(
    grid: Grid, clues_at: Memo[Cell, list[Listed]], place: Candidate
) -> list[Follows]:
    """What each clue through a candidate's cell rules out, if the candidate is true."""
    check_time()
    found = []
    for clue, ways in clues_at[grid.board.cell_of(place)]:
        if ways:
            found.append((clue, ways[0].ruled_out(ways[1] & ways[0].using[place], grid.live)))
        elif clue.constraint:
            lost, sure = narrowed(grid, clue, place)
            found.append((clue, lost | union(map(grid.victims, sure))))
    return found
