"""Type 3: the extra digits of a deadly pattern act as one more cell in a subset."""

from grader import Grid
from grader.kernel import choices, sets
from grader.kernel.flat import FlatGrid
from grader.toolkit import CandidateSet, CellSet, DigitSet

from .reasons import RoofSubset


def naked_with(
    grid: Grid, house: int, some: CellSet, extras: DigitSet, size: int
) -> list[RoofSubset]:
    """The subsets of so many digits that remove something, given that a roof takes an extra."""
    flat, found = grid.flat, []
    board = flat.board
    others = board.houses[sets.as_index(house, sets.length(board.houses))]
    others ^= sets.as_cells(some, board.cell_count)
    members: list[DigitSet] = sets.new_list()
    for cell in board.house_cells[house]:
        own = flat.digit_sets[cell]
        members.append(own | extras if own & own - 1 and others >> cell & 1 else 0)
    for choice in choices.choices(members, size - 1, size):
        digits = sets.second(choice)
        if sets.count(digits) == size:
            cells = board.cells_at(board.house_cells[house], sets.first(choice))
            removes = flat.block(others ^ cells, digits)
            if removes:
                held = 0
                for cell in sets.each(cells):
                    held |= flat.digit_sets[cell]
                inside, lost = sets.to_int(cells), sets.to_int(removes)
                found.append(RoofSubset(grid.board.houses[house], some, inside, digits, held, lost))
    return found


def hidden_with(
    flat: FlatGrid, house: int, roofs: CellSet, pair: DigitSet, extras: DigitSet, size: int
) -> list[tuple[CellSet, DigitSet, CandidateSet]]:
    """The cells, digits and removals of each hidden subset that has the pair and no extra."""
    board, cell_sets, found = flat.board, flat.cell_sets(), []
    others = board.houses[house] ^ roofs
    digit_choices: list[DigitSet] = sets.new_list()
    digit_choices.append(pair)
    for _ in range(size - 2):
        wider: list[DigitSet] = sets.new_list()
        for digits in digit_choices:
            for digit in sets.digits_in(board.all_digits & ~pair & ~extras):
                if 1 << digit > digits ^ pair and cell_sets[digit] & others:
                    wider.append(digits | 1 << digit)
        digit_choices = wider
    for digits in digit_choices:
        cells = 0
        for digit in sets.digits_in(digits):
            cells |= cell_sets[digit] & others
        if cells.bit_count() == size - 1:
            removes = flat.block(cells, board.all_digits ^ digits)
            if removes:
                found.append((sets.to_int(cells), digits, sets.to_int(removes)))
    return found
