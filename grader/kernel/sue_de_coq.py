"""The search for Sue de Coq: a core where two groups cross, and a wing in each of them."""

from grader.base.bits import CandidateSet, CellSet, DigitSet
from grader.base.clock import check_time
from grader.kernel import sets
from grader.kernel.almost_locked import LooseSets

Wing = tuple[int, CellSet, DigitSet]  # in a group
SueDeCoq = tuple[CellSet, DigitSet, Wing, Wing, CandidateSet]


def sue_de_coqs(loose: LooseSets) -> list[SueDeCoq]:
    """Each core, its digits, the two wings, and what they remove."""
    board = loose.grid.board
    found: list[SueDeCoq] = []
    open_cells = 0
    for cell in range(board.cell_count):
        if loose.grid.digit_sets[cell]:
            open_cells |= sets.bit(cell)
    for group in range(sets.length(board.groups)):
        check_time()
        for other in range(group + 1, sets.length(board.groups)):
            shared = board.groups[group] & board.groups[other] & open_cells
            if shared.bit_count() > 1:
                for core in _cores(shared):
                    found += _around(loose, core, group, other)
    return found


def _cores(shared: CellSet) -> list[CellSet]:
    """Every two of these cells, and then every three."""
    cores: list[CellSet] = []
    for cell in sets.each(shared):
        core = sets.bit(cell)
        cores.append(core)
    larger: list[CellSet] = []
    for core in cores:
        for cell in sets.each(shared):
            if cell > sets.highest(core) and core.bit_count() < 3:
                cores.append(core | sets.bit(cell))
                larger.append(core | sets.bit(cell))
    return larger


def _around(loose: LooseSets, core: CellSet, group: int, other: int) -> list[SueDeCoq]:
    grid, groups = loose.grid, loose.grid.board.groups
    found: list[SueDeCoq] = []
    digits = 0
    for cell in sets.each(core):
        digits |= grid.digit_sets[cell]
    surplus = sets.count(digits) - core.bit_count()
    if surplus < 2:
        return found
    firsts = _wings(loose, group, core, digits)
    if not firsts:
        return found
    for second in _wings(loose, other, core, digits):
        second_cells = loose.cells[other][second >> 5]
        second_digits = loose.digits[other][second >> 5]
        for first in firsts:
            first_digits = loose.digits[group][first >> 5]
            if (first & 31) + (second & 31) != surplus or first_digits & second_digits & digits:
                continue
            first_cells = loose.cells[group][first >> 5]
            if first_cells & second_cells:
                continue
            removes = grid.block(
                groups[group] & ~(core | first_cells), first_digits | digits & ~second_digits
            ) | grid.block(
                groups[other] & ~(core | second_cells), second_digits | digits & ~first_digits
            )
            if removes:
                wing = group, sets.to_int(first_cells), first_digits
                other_wing = other, sets.to_int(second_cells), second_digits
                found.append((sets.to_int(core), digits, wing, other_wing, sets.to_int(removes)))
    return found


def _wings(loose: LooseSets, group: int, core: CellSet, wanted: DigitSet) -> list[int]:
    """The sets that bring the core more cells than new digits: 32 times each one's number, plus
    how many more.
    """
    all_cells, all_digits = loose.cells[group], loose.digits[group]
    wings: list[int] = []
    for n in range(sets.length(all_cells)):
        if not all_cells[n] & core:
            gain = all_cells[n].bit_count() - sets.count(all_digits[n] & ~wanted)
            if gain > 0:
                wings.append(n << 5 | gain)
    return wings
