"""The reasons for singles, intersections and subsets, and how each is told."""

from collections.abc import Iterator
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
        (truth, candidate), board, names = self, grid.board, grid.board.names
        cell, digit = board.cell_and_digit(candidate)
        if house := board.house_of(truth):
            text = f"{names.cell(cell)} is the only place left for {names.digit(digit)} in {house}"
            empty = board.spots(house.cell_set & ~board.cells_in(grid.placed), digit)
            causes = _ruled_out_of_house(grid, empty ^ 1 << candidate)
        else:
            text = f"Every digit but {names.digit(digit)} is ruled out of {names.cell(cell)}"
            causes = _ruled_out_of_cell(grid, board.in_cell[cell] ^ 1 << candidate)
        because = "; ".join(causes)
        text += f": {because}." if because else "."
        return Proof(text, (truth,), 1 << candidate, houses=(house,) if house else ())


def _ruled_out_of_house(grid: Grid, others: CandidateSet) -> Iterator[str]:
    board, names, blockers = grid.board, grid.board.names, 0
    placed = each(grid.placed)
    while best := max(placed, key=lambda c: (board.conflicts[c] & others).bit_count(), default=0):
        if not board.conflicts[best] & others:
            break
        blockers, others = blockers | 1 << best, others & ~board.conflicts[best]
    if blockers:
        verb, rest = "rule" + "s" * (blockers.bit_count() == 1), "some" if others else "the other"
        yield f"{listed(map(names.candidate, each(blockers)))} {verb} out {rest} empty cells"
    for cause, own in _by_other_means(grid, others):
        yield f"{cause} ruled out {names.cells(board.cells_in(own))}"


def _ruled_out_of_cell(grid: Grid, others: CandidateSet) -> Iterator[str]:
    """The fewest houses and rules that account for the digits, those that give most first."""
    board, names = grid.board, grid.board.names
    cell, by_bond = board.cell_of(lowest(others)), dict[str, CandidateSet]()
    for other in each(others):
        for placed in each(board.conflicts[other] & grid.placed):
            bond = board.bond(placed, other)
            assert bond
            means = f"{bond} has" if isinstance(bond, House) else f"{bond.name} forbids"
            by_bond[means] = by_bond.get(means, 0) | 1 << other
    while gains := {means: own & others for means, own in by_bond.items() if own & others}:
        means = max(gains, key=lambda means: gains[means].bit_count())
        yield f"{means} {names.digits(board.digits_at(gains[means], cell))}"
        others ^= gains[means]
    for cause, own in _by_other_means(grid, others):
        yield f"{cause} removed {names.digits(board.digits_at(own, cell))}"


def _by_other_means(grid: Grid, gone: CandidateSet) -> list[tuple[str, CandidateSet]]:
    board, marks = grid.board, grid.puzzle.marks or ()
    erased = sum(board.marks(cell, board.all_digits & ~own) for cell, own in enumerate(marks))
    if erased & grid.possible:  # this solve did not start from the player's marks
        erased = 0
    causes = (
        ("the clues have", gone & ~grid.clues),
        ("your pencil marks have", gone & grid.clues & erased),
        ("earlier steps have", gone & grid.clues & ~erased),
    )
    return [(cause, own) for cause, own in causes if own]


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
        from .bonds import by_rules  # which grading should not have to load

        house, cells, digits, beyond = self
        board = grid.board
        pattern = board.block(cells, digits) & grid.live
        names, number = board.names, _NUMBERS[cells.bit_count()]
        text = (
            f"In {house}, {names.cells(cells)} can only hold {names.digits(digits, 'or')}. "
            f"These {number} cells use up those {number} digits"
        )
        by = by_rules(grid, (pattern & board.spots(cells, d) for d in digits_in(digits)), beyond)
        if beyond & ~board.block(board.cells_in(beyond), digits):
            text += (
                f", and whatever clashes with all of one digit's places among them is false{by}."
            )
        elif beyond:
            text += ", so no other cell can hold one if it sees all that digit's places among them"
            text += f"{by}."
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
        lost, meanings = removes & board.truths[truth], ("the pattern", "the places that it takes")
        return Proof(text, truths, pattern.pattern, lost, houses=houses, meanings=meanings)
