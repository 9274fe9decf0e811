"""List the ways to fill a clue, strike out those that cannot be, and see what the rest agree on."""

from collections.abc import Iterator
from functools import partial
from math import prod

from grader import Grid, strategy
from grader.toolkit import (
    Candidate,
    CandidateSet,
    Cell,
    DigitSet,
    Finding,
    Findings,
    Proof,
    Truth,
    bitset,
    check_time,
    digits_in,
    each,
    listed,
    lowest,
    union,
)

from ._clues import concluded, open_cells
from ._fillings import Fillings
from ._listed import drawn_clues, listed_clues
from ._sum_words import MOST_LISTED, any_of
from ._ways import WaySet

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
            yield Finding(partial(_agreed, grid, clue, removes), removes)
        elif removes := bitset(c for c in each(removes) if long or _is_quick(grid, clue, c)):
            yield Finding(partial(_tried, grid, clue, removes), removes)


def _agreed(grid: Grid, clue: Fillings, removes: CandidateSet) -> Proof:
    if not clue.ways:
        return concluded(grid, clue.clue, "There is no way to fill these cells.")
    text = f"Given the rules between them, {clue.cells} can only be "
    text += f"{clue.spelled(clue.ways, in_order=True)}."
    if outside := removes & ~clue.table.base:
        text += f" Each of these rules out {grid.board.names.candidates(outside)}."
    return concluded(grid, clue.clue, text, pattern=clue.candidates)


def _left_by(grid: Grid, clue: Fillings, candidate: Candidate) -> dict[Cell, DigitSet]:
    """The digits that a candidate leaves to each open cell of a clue."""
    board = grid.board
    left = grid.live & ~board.conflicts[candidate]
    cells = open_cells(grid, clue.clue.cells)
    return {cell: left >> cell * board.stride & board.all_digits for cell in cells}


def _is_quick(grid: Grid, clue: Fillings, candidate: Candidate) -> bool:
    counts = sorted(digits.bit_count() for digits in _left_by(grid, clue, candidate).values())
    return prod(counts[:-1]) <= _MOST_TO_TRY  # the last cell needs no trying


def _tried(grid: Grid, clue: Fillings, removes: CandidateSet) -> Proof:
    board, names, lines = grid.board, grid.board.names, []
    for victim in each(removes):
        cells_with: dict[DigitSet, list[str]] = {}
        for cell, digits in _left_by(grid, clue, victim).items():
            if digits != grid.digit_sets[cell] and cell != board.cell_of(victim):
                cells_with.setdefault(digits, []).append(names.cell(cell))
        left = "; ".join(
            f"{any_of(digits_in(digits), names.digit) or 'nothing'} for {listed(cells)}"
            for digits, cells in cells_with.items()
        )
        leaves = f"only {left}, and so " if left else ""
        lines.append(f"{names.candidate(victim)} would leave {leaves}no way to fill them all.")
    text = "Heed every rule between these cells" + (":" if len(lines) > 1 else ".")
    return concluded(grid, clue.clue, text, lines, pattern=clue.candidates)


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


def _blocked(
    grid: Grid, clue: Fillings, blockers: dict[Truth, WaySet], sparing: dict[int, WaySet]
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
        ways = clue.singled_out(blockers[truth] & unexplained, blockers[truth])
        lines.append(f"{ways} would leave {result}.")
        truths.append(truth)
        unexplained &= ~blockers[truth]
    left = clue.ways & ~union(blockers[truth] for truth in truths)
    ending = f"Every other way rules out {names.candidates(bitset(sparing))}"
    if 0 < clue.count(left) <= MOST_LISTED // 2:
        ending = f"That leaves {clue.against(left, bitset(sparing))}"
        if outside := bitset(sparing) & ~clue.table.base:
            ending += f", which rules out {names.candidates(outside)}"
    accent = union(grid.open_truths[truth] for truth in truths)
    text = f"Some ways to fill {clue.cells} are blocked:"
    pattern = clue.candidates & ~accent
    return concluded(grid, clue.clue, text, [*lines, f"{ending}."], truths, pattern, accent)
