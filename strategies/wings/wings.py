"""Wings: a few cells with few candidates, one of which must hold a certain digit, z."""

from grader import Grid, strategy
from grader.kernel import choices, sets
from grader.kernel.flat import FlatBoard, FlatGrid
from grader.toolkit import Cell, CellSet, Digit, DigitSet, Finding, Findings

from .reasons import Wing, WWing, WXYZWing


@strategy(
    "xy-wing",
    options={"pivot_size": 2},
    lesson="""Look for a pivot cell with two candidates, x and y, that sees two pincers: one with
    only x and z, the other with only y and z. Whichever digit the pivot takes, one pincer is
    forced to z. So z leaves every cell that sees both pincers.""",
)
@strategy(
    "xyz-wing",
    options={"pivot_size": 3},
    lesson="""Look for a pivot cell with three candidates, x, y and z, that sees two pincers: one
    with only x and z, the other with only y and z. Either the pivot is z, or it forces one
    pincer to z. So z leaves every cell that sees all three.""",
)
def pivot_wings(grid: Grid, pivot_size: int) -> Findings:
    return _pivot_wings(grid, grid.flat, pivot_size)


def _pivot_wings(grid: Grid, flat: FlatGrid, size: int) -> list[Finding]:
    board, cell_sets, found = flat.board, flat.cell_sets(), []
    for pivot in range(board.cell_count):
        digits = flat.digit_sets[pivot]
        if sets.count(digits) != size:
            continue
        near = board.peers[pivot] & flat.bivalue()
        for z in sets.digits_in(digits if size == 3 else board.all_digits ^ digits):
            with_z = near & cell_sets[z]
            if with_z.bit_count() < 2:
                continue
            x, y = sets.lowest(digits & ~(1 << z)), sets.highest(digits & ~(1 << z))
            for first in sets.each(with_z & cell_sets[x]):
                for second in sets.each(with_z & cell_sets[y]):
                    removes = flat.seeing(first, z) & flat.seeing(second, z)
                    if size == 3:
                        removes &= flat.seeing(pivot, z)
                    if removes:
                        wing = Wing(pivot, (first, second), z)
                        found.append(grid.finding(wing, sets.to_int(removes)))
    return found


@strategy("w-wing")
def w_wing(grid: Grid) -> Findings:
    """Look for two cells with the same two candidates, x and z, and a house with just two places
    for x, one of which sees each cell. One of those places is x, which forces the cell that it
    sees to z. So z leaves every cell that sees both of the cells.
    """
    return _w_wings(grid, grid.flat)


def _w_wings(grid: Grid, flat: FlatGrid) -> list[Finding]:
    found: list[Finding] = []
    for cells in twins(flat, 2):
        pair = flat.digit_sets[sets.lowest(cells)]
        for first in sets.each(cells):
            for second in sets.each(cells & ~flat.board.peers[first]):  # or it is a naked pair
                for z in sets.digits_in(pair if second > first else 0):
                    found += _bridged(grid, flat, first, second, sets.lowest(pair ^ 1 << z), z)
    return found


def _bridged(
    grid: Grid, flat: FlatGrid, first: Cell, second: Cell, x: Digit, z: Digit
) -> list[Finding]:
    """One for each house with two places for x, of which one sees each cell."""
    board = flat.board
    found: list[Finding] = []
    removes = flat.seeing(first, z) & flat.seeing(second, z)
    if not removes:
        return found
    fars = flat.seeing(second, x) & ~board.truths[second]
    spot_sets = flat.spot_sets()
    for place in sets.each(flat.seeing(first, x) & board.of_digit[x]):
        for truth in board.truths_of[place]:
            if truth >= board.cell_count and sets.count(spot_sets[truth]) == 2:
                far = board.truths[truth] & fars & board.conflicts[place]
                if far:
                    one, other = board.cell_of(place), board.cell_of(sets.lowest(far))
                    wing = WWing(first, second, x, z, truth, one, other)
                    found.append(grid.finding(wing, sets.to_int(removes)))
    return found


def twins(flat: FlatGrid, least: int) -> list[CellSet]:
    """The sets of at least so many cells that have the same two candidates and no others."""
    cell_sets = flat.cell_sets()
    found: list[CellSet] = sets.new_list()
    left = flat.bivalue()
    while left:
        pair = flat.digit_sets[sets.lowest(left)]
        cells = left & cell_sets[sets.lowest(pair)] & cell_sets[sets.highest(pair)]
        left ^= cells
        if cells.bit_count() >= least:
            found.append(cells)
    return found


@strategy("wxyz-wing")
def wxyz_wing(grid: Grid) -> Findings:
    """Look for three cells of a house with four candidates between them, and a cell outside it
    with just two of those, x and z, that sees every x among the three. Either that cell is z, or
    it is x and the three cells must take the other three digits, z among them. So z leaves every
    cell that sees all the places for z in the four.
    """
    return _wxyz_wings(grid, grid.flat)


def _wxyz_wings(grid: Grid, flat: FlatGrid) -> list[Finding]:
    board, digit_sets, cell_sets, found = flat.board, flat.digit_sets, flat.cell_sets(), []
    for group in range(sets.length(board.groups)):
        outside = flat.bivalue() & ~board.groups[group]
        for choice in choices.choices(choices.picked(digit_sets, board.group_cells[group]), 3, 4):
            digits = sets.second(choice)
            holders = _within(flat, outside, digits)
            if not holders:
                continue
            cells = board.cells_at(board.group_cells[group], sets.first(choice))
            for x in sets.digits_in(digits):
                near = _seeing_all(board, holders & cell_sets[x], cells & cell_sets[x])
                if not near:
                    continue
                for wing in sets.each(near):
                    z = sets.lowest(digit_sets[wing] ^ 1 << x)
                    with_z = cell_sets[z]
                    targets = _seeing_all(board, board.peers[wing] & with_z, cells & with_z)
                    if targets:
                        reason = WXYZWing(grid.board.groups[group], sets.to_int(cells), wing, x, z)
                        found.append(grid.finding(reason, sets.to_int(flat.block(targets, 1 << z))))
    return found


def _within(flat: FlatGrid, cells: CellSet, digits: DigitSet) -> CellSet:
    """Those of these bivalue cells that have two of these digits."""
    cell_sets = flat.cell_sets()
    once = 0
    twice = 0
    for digit in sets.digits_in(digits):
        twice |= once & cell_sets[digit]
        once |= cell_sets[digit]
    return cells & twice


def _seeing_all(board: FlatBoard, cells: CellSet, others: CellSet) -> CellSet:
    while cells and others:
        other = sets.highest(others)
        cells &= board.peers[other]
        others ^= sets.bit(other)
    return cells
