"""The Junior Exocet: two target cells that must repeat the digits of two base cells."""

from collections.abc import Iterator
from itertools import combinations, permutations, product
from operator import or_
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    CellSet,
    Digit,
    Finding,
    Findings,
    House,
    Reason,
    bitset,
    digits_in,
    each,
    per_board,
    union,
)

from .covering import covers_of, filled_cells, in_order, smallest_covers
from .frames import Frame, cells_of, frames
from .reasons.exocet import Cover, DoubleExocet, Exocet, ExocetTarget, Known, Mirror, TooScarce


class _Site(NamedTuple):
    """Two cells that may be a base."""

    first: Cell
    second: Cell
    cross_line: House  # through the third cell of their line in their box
    band: CellSet
    targets: list[list[ExocetTarget]]  # the six of each other box


@per_board
def _sites(board: Board) -> list[_Site]:
    regular = [frame for frame in frames(board) if frame.is_three_by_three]
    return [site for own in regular for frame in (own, own.transposed()) for site in _in(frame)]


def _in(frame: Frame) -> Iterator[_Site]:
    for band in frame.bands:
        for line in band:
            others = [other for other in band if other is not line]
            targets = [
                [
                    ExocetTarget(own.cells[n], other.cells[n], frame.columns[n], own, neighbours)
                    for n in range(left, left + 3)
                    for own, other in permutations(others)
                    for neighbours in [bitset(own.cells[left : left + 3]) ^ 1 << own.cells[n]]
                ]
                for left in (0, 3, 6)
            ]
            for n, cross_line in enumerate(frame.columns):
                stack = n // 3
                first, second = (line.cells[m] for m in range(9) if m // 3 == stack and m != n)
                beside = targets[:stack] + targets[stack + 1 :]
                yield _Site(first, second, cross_line, cells_of(band), beside)


@strategy("exocet", applies_to=lambda board: board.size == 9)
def exocet(grid: Grid) -> Findings:
    """Look for two cells in one row of a box, the base, with three or four digits between them.
    In each other box of the band pick a target off that row, whose companion, the third cell of
    its column in the band, cannot hold a base digit. The cross lines are the targets' columns and
    the base box's third column. If each base digit fits at most twice in the cross lines outside
    the band, its third place must be a target. So the targets hold the same two digits as the
    base, and lose all others. Rows and columns can swap roles.
    """
    found = list(_exocets(grid))
    for own in found:
        yield from _findings(grid, _consequences(grid, own), own.size)
    if found:
        yield from _findings(grid, _doubles(grid, found), 2 * found[0].size)


def _findings(
    grid: Grid, results: Iterator[tuple[Reason, CandidateSet]], size: int
) -> Iterator[Finding]:
    done = ~grid.live
    for reason, removes in results:
        if removes & ~done:
            done |= removes
            yield grid.finding(reason, removes & grid.live, length=size)


def _exocets(grid: Grid) -> Iterator[Exocet]:
    board, digit_sets, options = grid.board, grid.digit_sets, grid.options
    suffice = covers_of(board).suffice
    possible = list(map(or_, grid.cell_sets, filled_cells(grid)))
    for first, second, cross_line, band, (near, far) in _sites(board):
        digits = digit_sets[first] | digit_sets[second]
        if not (3 <= digits.bit_count() <= 4 and digit_sets[first] and digit_sets[second]):
            continue
        near = [t for t in near if not options[t.companion] & digits and options[t.cell] & digits]
        far = near and [
            t for t in far if not options[t.companion] & digits and options[t.cell] & digits
        ]
        for targets in product(near, far):
            lines = cross_line, targets[0].cross_line, targets[1].cross_line
            outside = (lines[0].cell_set | lines[1].cell_set | lines[2].cell_set) & ~band
            if all(suffice(outside & possible[d], 2) for d in digits_in(digits)):
                covers = tuple(_covers(grid, outside, digit)[0] for digit in digits_in(digits))
                base = 1 << first | 1 << second
                yield Exocet(base, digits, targets, in_order(lines), outside, covers)


def _covers(grid: Grid, outside: CellSet, digit: Digit) -> list[Cover]:
    """The ways to hold a digit's places in these cells, filled or not, in two houses or fewer."""
    cells = outside & (grid.cell_sets[digit] | filled_cells(grid)[digit])
    return [Cover(digit, houses) for houses in smallest_covers(grid.board, cells, 2)]


def _consequences(grid: Grid, own: Exocet) -> Iterator[tuple[Reason, CandidateSet]]:
    board, options, targets = grid.board, grid.options, own.target_cells
    shared = own.digits & union(options[cell] for cell in each(targets))
    yield own, board.block(own.base | targets, board.all_digits ^ shared)
    for digit, houses in own.covers:
        if len(houses) < 2:
            yield TooScarce(own, digit), board.spots(own.base | targets, digit)
        elif shared >> digit & 1:
            yield from _if_known(grid, own, digit)
    for target, other in permutations(own.targets):
        if target.line == other.line:
            continue
        mirror = other.neighbours
        able = [cell for cell in each(mirror) if options[cell] & own.digits]
        digits = own.digits & options[target.cell] & union(options[cell] for cell in able)
        equal = 1 << target.cell | (bitset(able) if len(able) == 1 else 0)
        removes = board.block(equal, board.all_digits ^ digits)
        yield Mirror(own, target.cell, mirror, equal ^ 1 << target.cell), removes


def _if_known(grid: Grid, own: Exocet, digit: Digit) -> Iterator[tuple[Reason, CandidateSet]]:
    """A digit that must be in the base or a target is in both, and twice outside the band."""
    board = grid.board
    in_base, in_targets = (
        board.spots(cells, digit) & grid.possible for cells in (own.base, own.target_cells)
    )
    places = in_base | in_targets
    truths = (truth for place in each(places) for truth in board.truths_of[place])
    witness = next((t for t in truths if not board.truths[t] & grid.possible & ~places), None)
    if witness is None:
        return
    seen = grid.victims(in_base) | grid.victims(in_targets)
    for cover in _covers(grid, own.outside, digit):
        covers = tuple(cover if other.digit == digit else other for other in own.covers)
        rest = board.spots(cells_of(cover.houses) & ~own.outside, digit)
        yield Known(own._replace(covers=covers), digit, witness), seen | rest


def _doubles(grid: Grid, found: list[Exocet]) -> Iterator[tuple[Reason, CandidateSet]]:
    board = grid.board

    def is_apart(own: Exocet, other: Exocet) -> bool:
        return all(
            not other.base & ~board.peers[cell] or not other.target_cells & ~board.peers[cell]
            for cell in each(own.target_cells)
        )

    for first, second in combinations(found, 2):
        if first.digits != second.digits or first.digits.bit_count() < 4:
            continue
        if is_apart(first, second) or is_apart(second, first):
            groups = first.base | second.base, first.target_cells | second.target_cells
            places = (board.spots(cells, d) for cells in groups for d in digits_in(first.digits))
            yield DoubleExocet(first, second), union(map(grid.victims, places))
