"""What the roofs of a deadly pattern may lead to, given that one of them takes an extra digit."""

from grader.base.bits import CandidateSet, CellSet, Digit, DigitSet
from grader.kernel import sets, subsets
from grader.kernel.flat import FlatGrid

Subset = tuple[CellSet, DigitSet, CandidateSet]  # and what it removes


def naked_with(
    grid: FlatGrid, house: int, roofs: CellSet, extras: DigitSet, size: int
) -> list[Subset]:
    """The useful subsets of so many digits, in which the roofs' extra digits act as one cell."""
    board, found = grid.board, []
    others = roofs
    others ^= board.houses[house]
    members: list[DigitSet] = []
    for cell in board.house_cells[house]:
        own = grid.digit_sets[cell]
        members.append(own | extras if own & own - 1 and others >> cell & 1 else 0)
    for choice in subsets.choices(members, size - 1, size):
        digits = choice & board.all_digits
        if sets.count(digits) == size:
            cells = board.cells_at(board.house_cells[house], choice >> 32)
            removes = grid.block(others ^ cells, digits)
            if removes:
                found.append((sets.to_int(cells), digits, sets.to_int(removes)))
    return found


def hidden_with(
    grid: FlatGrid, house: int, roofs: CellSet, pair: DigitSet, extras: DigitSet, size: int
) -> list[Subset]:
    """The useful hidden subsets of so many digits, with the pair among them and no extra."""
    board, cell_sets, found = grid.board, grid.cell_sets(), []
    others = roofs
    others ^= board.houses[house]
    digit_choices: list[DigitSet] = []
    digit_choices.append(pair)
    for _ in range(size - 2):
        wider: list[DigitSet] = []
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
            removes = grid.block(cells, board.all_digits ^ digits)
            if removes:
                found.append((sets.to_int(cells), digits, sets.to_int(removes)))
    return found


def confining(grid: FlatGrid, digit: Digit, cells: CellSet) -> int:
    """A house in which a digit has no places but these cells, or else -1."""
    elsewhere = grid.cell_sets()[digit] & ~cells
    for house in sets.each(grid.board.houses_holding(cells)):
        if not grid.board.houses[house] & elsewhere:
            return house
    return -1


def confining_house(grid: FlatGrid, digit: Digit, places: CellSet) -> int:
    """The same, for Python."""
    cells = places
    return confining(grid, digit, cells)


def grave_surplus(grid: FlatGrid, most_cells: int) -> CandidateSet:
    """The candidates without which the position would be all pairs, if there are any such."""
    board, spot_sets = grid.board, grid.spot_sets()
    crowded = 0
    for cell in range(board.cell_count):
        if sets.count(spot_sets[cell]) > 2:
            crowded |= board.truths[cell]
            most_cells -= 1
            if most_cells < 0:
                return 0
    surplus = 0
    for truth in range(board.cell_count, sets.length(spot_sets)):
        if sets.count(spot_sets[truth]) > 2:
            suspects = board.truths[truth] & grid.live & crowded
            if not suspects:
                return 0
            if suspects.bit_count() == 1:
                surplus |= suspects
    core = grid.live ^ surplus
    for truth in range(sets.length(spot_sets)):
        if spot_sets[truth] and (board.truths[truth] & core).bit_count() != 2:
            return 0
    return sets.to_int(surplus)
