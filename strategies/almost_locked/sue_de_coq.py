"""Sue de Coq: cells of two crossing houses that have just enough digits to go round."""

from grader import Grid, strategy
from grader.kernel import sets
from grader.toolkit import CellSet, DigitSet, Finding, Findings, check_time

from .collection import SpareSets, spare_sets
from .reasons import Side, SueDeCoq


@strategy("sue-de-coq", costly=True)
def sue_de_coq(grid: Grid) -> Findings:
    """Look for two or three cells where a box crosses a line, with at least two more candidates
    than cells. Add cells from the line, and others from the box that share none of those digits
    with them, until there are as many cells as digits. No digit can appear twice, so every one
    appears once. The line's digits leave the rest of the line, the box's leave the rest of the
    box, and any others leave both.
    """
    return _crossings(grid, spare_sets(grid))


def _crossings(grid: Grid, spares: SpareSets) -> list[Finding]:
    """Tries each core: two or three open cells that two houses or cages share."""
    board = spares.flat.board
    found: list[Finding] = []
    open_cells = board.cells_of(spares.flat.live)
    for group in range(sets.length(board.groups)):
        check_time()
        for other in range(group + 1, sets.length(board.groups)):
            shared = board.groups[group] & board.groups[other] & open_cells
            if shared.bit_count() > 1:
                for core in _cores(shared):
                    found += _around(grid, spares, core, group, other)
    return found


def _cores(shared: CellSet) -> list[CellSet]:
    """Every two of these cells, and then every three."""
    cores: list[CellSet] = sets.new_list()
    for cell in sets.each(shared):
        core = sets.bit(cell)
        cores.append(core)
    larger: list[CellSet] = sets.new_list()
    for core in cores:  # grows as it is read: pairs, then triples
        for cell in sets.each(shared):
            if cell > sets.highest(core) and core.bit_count() < 3:
                cores.append(core | sets.bit(cell))
                larger.append(core | sets.bit(cell))
    return larger


def _around(grid: Grid, spares: SpareSets, core: CellSet, line: int, box: int) -> list[Finding]:
    """The ways to lock a core with a side in each of its two groups, such as a line and a box."""
    flat, groups = spares.flat, spares.flat.board.groups
    found: list[Finding] = []
    digits = 0
    for cell in sets.each(core):
        digits |= flat.digit_sets[cell]
    surplus = sets.count(digits) - core.bit_count()
    if surplus < 2:
        return found
    line_sides = _sides(spares, line, core, digits)
    if not line_sides:
        return found
    for box_side in _sides(spares, box, core, digits):
        box_cells = spares.cells[box][sets.first(box_side)]
        box_digits = spares.digits[box][sets.first(box_side)]
        for line_side in line_sides:
            line_digits = spares.digits[line][sets.first(line_side)]
            gain = sets.second(line_side) + sets.second(box_side)
            # There must be as many cells as digits, and no digit of the core on both sides.
            if gain != surplus or line_digits & box_digits & digits:
                continue
            line_cells = spares.cells[line][sets.first(line_side)]
            if line_cells & box_cells:
                continue
            removes = flat.block(
                groups[line] & ~(core | line_cells), line_digits | digits & ~box_digits
            ) | flat.block(groups[box] & ~(core | box_cells), box_digits | digits & ~line_digits)
            if removes:
                first = Side(grid.board.groups[line], sets.to_int(line_cells), line_digits)
                second = Side(grid.board.groups[box], sets.to_int(box_cells), box_digits)
                reason = SueDeCoq(sets.to_int(core), digits, first, second)
                found.append(grid.finding(reason, sets.to_int(removes)))
    return found


def _sides(spares: SpareSets, group: int, core: CellSet, digits: DigitSet) -> list[int]:
    """The sets that bring the core more cells than new digits. Each is a pair of its number and
    its gain, which is how many more."""
    all_cells, all_digits = spares.cells[group], spares.digits[group]
    sides: list[int] = sets.new_list()
    for n in range(sets.length(all_cells)):
        if not all_cells[n] & core:
            gain = all_cells[n].bit_count() - sets.count(all_digits[n] & ~digits)
            if gain > 0:
                sides.append(sets.pair(n, gain))
    return sides
