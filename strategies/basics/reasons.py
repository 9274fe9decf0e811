"""The reasons for singles, intersections and subsets, and how each is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    CellSet,
    Digit,
    DigitSet,
    House,
    Proof,
    Reason,
    Truth,
    capital,
    digits_in,
    each,
    listed,
    lowest,
)

_NUMBERS = {2: "two", 3: "three", 4: "four"}


class Single(NamedTuple):
    truth: Truth
    candidate: Candidate

    def proof(self, grid: Grid) -> Proof:
        truth, candidate = self
        board = grid.board
        cell = board.names.cell(board.cell_of(candidate))
        digit = board.names.digit(board.digit_of(candidate))
        if house := board.house_of(truth):
            text = f"{cell} is the only place left for {digit} in {house}."
            return Proof(text, (truth,), 1 << candidate, houses=(house,))
        return Proof(f"Every digit but {digit} is ruled out of {cell}.", (truth,), 1 << candidate)


class FullHouse(NamedTuple):
    truth: Truth
    candidate: Candidate

    def proof(self, grid: Grid) -> Proof:
        truth, candidate = self
        board = grid.board
        house = board.house_of(truth)
        assert house
        cell = board.names.cell(board.cell_of(candidate))
        digit = board.names.digit(board.digit_of(candidate))
        text = f"{capital(house.name)} lacks only {digit}, and {cell} is its last empty cell."
        others = tuple(other for other in house.cells if other != board.cell_of(candidate))
        return Proof(text, (truth, *others), 1 << candidate, houses=(house,))


class LockedCandidates(NamedTuple):
    houses: tuple[House, House]  # the digit's places in the first all lie in the second
    digit: Digit
    places: CandidateSet

    def truths(self, board: Board) -> tuple[Truth, ...]:
        return (board.truth(self.houses[0], self.digit),)

    def proof(self, grid: Grid) -> Proof:
        board, (house, other) = grid.board, self.houses
        digit = board.names.digit(self.digit)
        cells = board.names.cells(board.cells_in(self.places), "or")
        text = (
            f"In {house}, {digit} can only go in {cells}, which lie in {other}. "
            f"That leaves no {digit} for the rest of {other}."
        )
        return Proof(text, self.truths(board), self.places, houses=self.houses)


class Cornered(NamedTuple):
    """Every place for a digit in a house rules out the victims, by some rule of a variant."""

    house: House
    digit: Digit
    places: CandidateSet
    victims: CandidateSet

    def truths(self, board: Board) -> tuple[Truth, ...]:
        return (board.truth(self.house, self.digit),)

    def proof(self, grid: Grid) -> Proof:
        board, names, (house, digit, places, victims) = grid.board, grid.board.names, self
        bonds = [board.bond(place, victim) for place in each(places) for victim in each(victims)]
        means = dict.fromkeys(f"by {bond.name}" if bond else "by taking the cell" for bond in bonds)
        text = (
            f"In {house}, {names.digit(digit)} can only go in "
            f"{names.cells(board.cells_in(places), 'or')}. Wherever it goes, it rules out "
            f"{names.candidates(victims)}, {listed(means, 'or')}."
        )
        return Proof(text, self.truths(board), places, houses=(house,))


class NakedSubset(NamedTuple):
    house: House
    cells: CellSet
    digits: DigitSet
    beyond: CandidateSet  # what it removes outside the house

    def truths(self, board: Board) -> tuple[Truth, ...]:
        return tuple(each(self.cells))

    def proof(self, grid: Grid) -> Proof:
        house, cells, digits, beyond = self
        board = grid.board
        pattern = board.block(cells, digits) & grid.live
        names, number = board.names, _NUMBERS[cells.bit_count()]
        text = (
            f"In {house}, {names.cells(cells)} can only hold {names.digits(digits, 'or')}. "
            f"These {number} cells use up those {number} digits"
        )
        if beyond:
            text += ", so no other cell can hold one if it sees all that digit's places among them."
        else:
            text += f", leaving none for the rest of {house}."
        return Proof(text, self.truths(board), pattern, houses=(house,))


class HiddenSubset(NamedTuple):
    house: House
    cells: CellSet
    digits: DigitSet

    def truths(self, board: Board) -> tuple[Truth, ...]:
        return tuple(board.truth(self.house, digit) for digit in digits_in(self.digits))

    def proof(self, grid: Grid) -> Proof:
        house, cells, digits = self
        board = grid.board
        names, number = board.names, _NUMBERS[cells.bit_count()]
        text = (
            f"In {house}, the digits {names.digits(digits)} can only go in {names.cells(cells)}. "
            f"These {number} digits fill those {number} cells, leaving no room for any other."
        )
        truths = self.truths(board)
        return Proof(text, truths, board.block(cells, digits) & grid.live, houses=(house,))


class Direct(NamedTuple):
    """A pattern whose removals leave a hidden single."""

    first: Reason
    removes: CandidateSet
    truth: Truth
    last: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        first, removes, truth, last = self
        board, pattern = grid.board, first.proof(grid)
        house = board.house_of(truth)
        assert house
        cell, digit = board.cell_and_digit(lowest(last))
        text = (
            f"{pattern.text} Then {board.names.cell(cell)} is the only place left for "
            f"{board.names.digit(digit)} in {house}."
        )
        truths = (*(pattern.truths or ()), truth)
        houses = tuple(dict.fromkeys((*pattern.houses, house)))
        return Proof(text, truths, pattern.pattern, removes & board.truths[truth], houses=houses)
