"""List the ways to fill a clue, strike out those that cannot be, and see what the rest agree on."""

from collections.abc import Iterator
from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    CandidateSet,
    Finding,
    Findings,
    Proof,
    Truth,
    bitset,
    capital,
    check_time,
    each,
    lowest,
    union,
)

from ._clues import concluded, open_cells
from ._listed import Listed, drawn_clues, listed_clues
from ._sum_words import MOST_LISTED
from ._ways import WaySet


@strategy("arrangements", applies_to=drawn_clues)
def arrangements(grid: Grid, *, hidden: bool = False) -> Findings:
    """Write out the ways to fill a cage, an arrow or a line, minding which of its cells see each
    other. A candidate that clashes with every way is false, whether it is in the clue or outside.
    A whisper cell whose two neighbours see each other cannot be 4, as both would need the 9.
    """
    for clue in listed_clues(grid, hidden):
        if removes := clue.table.ruled_out(
            clue.ways, clue.reach if clue.ways else _own(grid, clue)
        ):
            form = "" if clue.count(clue.ways) <= MOST_LISTED else "many"
            yield Finding(partial(_agreed, grid, clue, removes), removes, form=form)


def _own(grid: Grid, clue: Listed) -> CandidateSet:
    return grid.live & clue.table.base


def _agreed(grid: Grid, clue: Listed, removes: CandidateSet) -> Proof:
    board, names = grid.board, grid.board.names
    used = bitset(clue.table.candidates(clue.ways)) & grid.live
    if not clue.ways:
        return concluded(grid, clue.clue, "There is no way to fill these cells.")
    if clue.count(clue.ways) <= MOST_LISTED:
        text = f"Minding which cells see each other, {clue.cells} can only be "
        text += f"{clue.spelled(clue.ways, in_order=True)}."
        if outside := removes & ~clue.table.base:
            text += f" Each of these rules out {names.candidates(outside)}."
        return concluded(grid, clue.clue, text, pattern=used)
    lines = []
    for victim in each(removes):
        cells = [c for c in open_cells(grid, clue.clue.cells) if c != board.cell_of(victim)]
        left = grid.live & board.block(bitset(cells), board.all_digits) & ~board.conflicts[victim]
        rest = names.candidates(left, "for") or "nothing"
        lines.append(f"{names.candidate(victim)} leaves only {rest}, and these cannot all fit.")
    return concluded(grid, clue.clue, "Mind which cells see each other.", lines, pattern=used)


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
            sparing = {victim: clue.ways & ~table.against[victim] for victim in each(victims)}
            sparing = {
                v: ways for v, ways in sparing.items() if 0 < clue.count(ways) <= MOST_LISTED
            }
            if sparing:
                proof = partial(_blocked, grid, clue, blockers, sparing)
                yield Finding(proof, bitset(sparing))


def _blockers(grid: Grid, clue: Listed) -> Iterator[tuple[Truth, WaySet]]:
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


def _blocked(
    grid: Grid, clue: Listed, blockers: dict[Truth, WaySet], sparing: dict[int, WaySet]
) -> Proof:
    board, names = grid.board, grid.board.names
    lines, truths = [], []
    unexplained = union(sparing.values())
    while unexplained:
        truth = max(blockers, key=lambda truth: (blockers[truth] & unexplained).bit_count())
        if house := board.house_of(truth):
            digit = names.digit(board.digit_of(lowest(board.truths[truth])))
            result = f"no place for {digit} in {house}"
        else:
            result = f"no candidate in {names.cell(truth)}"
        lines.append(
            f"{capital(clue.spelled(blockers[truth] & unexplained))} would leave {result}."
        )
        truths.append(truth)
        unexplained &= ~blockers[truth]
    victims = names.candidates(bitset(sparing))
    text = f"Every way to fill {clue.cells} that allows {victims} is blocked:"
    accent = union(grid.open_truths[truth] for truth in truths)
    return concluded(grid, clue.clue, text, lines, truths, accent=accent)
