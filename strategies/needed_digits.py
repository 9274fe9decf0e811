"""A clue that cannot do without a digit holds it somewhere, just as a house does."""

from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    CandidateSet,
    Digit,
    Finding,
    Findings,
    Proof,
    Sandwich,
    Sum,
    bitset,
    check_time,
    digits_in,
    union,
)

from ._clues import Clue, concluded, stated_clues
from ._hidden_clues import hidden_clues
from ._sum_words import added, fitting_combinations, no_repeats


@strategy("needed-digit", applies_to=stated_clues)
def needed_digit(grid: Grid, *, hidden: bool = False) -> Findings:
    """If every combination of a cage has a certain digit, the cage must hold it: three cells that
    add up to 8 always have a 1. So the digit leaves any cell that sees all its places in the cage.
    The same goes for a renban line, a quadruple, an arrow, or a sum from the rule of 45.
    """
    board = grid.board
    for clue in hidden_clues(grid) if hidden else stated_clues(board):
        if not clue.constraint or isinstance(clue.constraint, Sandwich):  # a house in any case
            continue
        check_time()
        cells, digit_sets, options = bitset(clue.cells), grid.digit_sets, grid.options
        for digit in digits_in(union(digit_sets[cell] for cell in clue.cells)):
            places = board.spots(cells & grid.cell_sets[digit], digit)
            is_single = places.bit_count() == 1
            if is_single or grid.victims(places):
                without = [options[cell] ^ digit_sets[cell] & 1 << digit for cell in clue.cells]
                if not all(clue.constraint.narrow(without)):
                    proof = partial(_needed, grid, clue, digit, places)
                    if is_single:
                        yield Finding(proof, places=places)
                    else:
                        yield Finding(proof, grid.victims(places))


def _needed(grid: Grid, clue: Clue, digit: Digit, places: CandidateSet) -> Proof:
    board, total = grid.board, clue.constraint
    name = board.names.digit(digit)
    text = f"The open cells cannot do that without {name}"
    if isinstance(total, Sum):
        text = f"{no_repeats(grid, total)} {text}".strip()
        if total.kind == "cage" and (found := fitting_combinations(grid, total)):
            text = f"The candidates allow only {added(found)}, so there must be {name} among them"
    text += f", and it can only go in {board.names.cells(board.cells_in(places), 'or')}."
    if places.bit_count() > 1:
        text += f" Each of these rules out {board.names.candidates(grid.victims(places))}."
    return concluded(grid, clue, text, pattern=places)
