"""The searches for wings. Each result ends with the candidates that it removes."""

from grader.base.bits import CandidateSet, Cell, CellSet, Digit, DigitSet, Truth
from grader.kernel import sets, subsets
from grader.kernel.flat import FlatBoard, FlatGrid


def pivot_wings(grid: FlatGrid, size: int) -> list[tuple[Cell, Cell, Cell, Digit, CandidateSet]]:
    """Each pivot with so many digits, its two pincers, and their z."""
    board, cell_sets, found = grid.board, grid.cell_sets(), []
    for pivot in range(board.cell_count):
        digits = grid.digit_sets[pivot]
        if sets.count(digits) != size:
            continue
        near = board.peers[pivot] & cell_sets[0]
        for z in sets.digits_in(digits if size == 3 else board.all_digits ^ digits):
            with_z = near & cell_sets[z]
            if with_z.bit_count() < 2:
                continue
            x, y = sets.lowest(digits & ~(1 << z)), sets.highest(digits & ~(1 << z))
            for first in sets.each(with_z & cell_sets[x]):
                for second in sets.each(with_z & cell_sets[y]):
                    removes = _seeing(grid, first, z) & _seeing(grid, second, z)
                    if size == 3:
                        removes &= _seeing(grid, pivot, z)
                    if removes:
                        found.append((pivot, first, second, z, sets.to_int(removes)))
    return found


def _seeing(grid: FlatGrid, cell: Cell, digit: Digit) -> CandidateSet:
    return grid.live & grid.board.conflicts[cell * grid.board.stride + digit]


def _twins(grid: FlatGrid, least: int) -> list[CellSet]:
    cell_sets = grid.cell_sets()
    twins: list[CellSet] = []
    left = cell_sets[0]
    while left:
        pair = grid.digit_sets[sets.lowest(left)]
        cells = left & cell_sets[sets.lowest(pair)] & cell_sets[sets.highest(pair)]
        left ^= cells
        if cells.bit_count() >= least:
            twins.append(cells)
    return twins


def twin_cells(grid: FlatGrid, least: int) -> list[CellSet]:
    """The sets of at least so many cells that have the same two candidates and no others."""
    return sets.to_list(_twins(grid, least))


# Two cells, x and z, a house's truth and its two places for x.
WWing = tuple[Cell, Cell, Digit, Digit, Truth, Cell, Cell, CandidateSet]


def w_wings(grid: FlatGrid) -> list[WWing]:
    found: list[WWing] = []
    for cells in _twins(grid, 2):
        pair = grid.digit_sets[sets.lowest(cells)]
        for first in sets.each(cells):
            for second in sets.each(cells & ~grid.board.peers[first]):  # or it is a naked pair
                for z in sets.digits_in(pair if second > first else 0):
                    found += _bridged(grid, first, second, sets.lowest(pair ^ 1 << z), z)
    return found


def _bridged(grid: FlatGrid, first: Cell, second: Cell, x: Digit, z: Digit) -> list[WWing]:
    """One for each house with two places for x, of which one sees each cell."""
    board = grid.board
    found: list[WWing] = []
    removes = _seeing(grid, first, z) & _seeing(grid, second, z)
    if not removes:
        return found
    fars = _seeing(grid, second, x) & ~board.truths[second]
    spot_sets = grid.spot_sets()
    for place in sets.each(_seeing(grid, first, x) & board.of_digit[x]):
        for truth in board.truths_of[place]:
            if truth >= board.cell_count and sets.count(spot_sets[truth]) == 2:
                far = board.truths[truth] & fars & board.conflicts[place]
                if far:
                    one, other = place // board.stride, sets.lowest(far) // board.stride
                    found.append((first, second, x, z, truth, one, other, sets.to_int(removes)))
    return found


def wxyz_wings(grid: FlatGrid) -> list[tuple[int, CellSet, Cell, Digit, Digit, CandidateSet]]:
    """Each group, three of its cells, the wing outside it, x and z."""
    board, digit_sets, cell_sets, found = grid.board, grid.digit_sets, grid.cell_sets(), []
    for group in range(sets.length(board.groups)):
        outside = cell_sets[0] & ~board.groups[group]
        for choice in subsets.choices(subsets.picked(digit_sets, board.group_cells[group]), 3, 4):
            digits = choice & board.all_digits
            holders = _within(grid, outside, digits)
            if not holders:
                continue
            cells = board.cells_at(board.group_cells[group], choice >> 32)
            for x in sets.digits_in(digits):
                near = _seeing_all(board, holders & cell_sets[x], cells & cell_sets[x])
                if not near:
                    continue
                for wing in sets.each(near):
                    z = sets.lowest(digit_sets[wing] ^ 1 << x)
                    with_z = cell_sets[z]
                    targets = _seeing_all(board, board.peers[wing] & with_z, cells & with_z)
                    if targets:
                        removes = grid.block(targets, 1 << z)
                        found.append((group, sets.to_int(cells), wing, x, z, sets.to_int(removes)))
    return found


def _within(grid: FlatGrid, cells: CellSet, digits: DigitSet) -> CellSet:
    """Those of these bivalue cells that have two of these digits."""
    cell_sets = grid.cell_sets()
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
