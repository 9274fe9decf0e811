"""The reasons for the law of leftovers, and how each is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import CandidateSet, CellSet, Digit, House, Proof, capital, each


class Leftovers(NamedTuple):
    """`inner` holds the digits of `outer`, and one more of each digit if `extra` is 1."""

    houses: tuple[House, ...]
    others: tuple[House, ...]
    inner: CellSet  # in `houses` only
    outer: CellSet  # in `others` only
    extra: int

    @property
    def size(self) -> int:
        return (self.inner | self.outer).bit_count()


class NoRoom(NamedTuple):
    law: Leftovers
    digit: Digit

    def proof(self, grid: Grid) -> Proof:
        law, digit = self
        board, names = grid.board, grid.board.names
        placed = board.spots(law.inner, digit) & grid.placed
        matches = board.spots(law.outer, digit) & grid.possible
        if not placed:
            text = f"there is no place for {names.digit(digit)} in {names.cells(law.outer, 'or')}."
        else:
            text = f"there is already {names.candidates(placed)}"
            text += f", and only {names.candidates(matches)} to match." if matches else "."
        return _law(grid, law, text, placed | matches)


class Owed(NamedTuple):
    law: Leftovers
    digit: Digit
    places: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        law, digit, places = self
        board, names = grid.board, grid.board.names
        placed = board.spots(law.outer, digit) & grid.placed
        cells = names.cells(board.cells_in(places), "or")
        text = f"{names.digit(digit)} can only go in {cells}."
        if placed:
            text = f"to match {names.candidates(placed)}, {text}"
        if places.bit_count() > 1:
            text += f" Each of these rules out {names.candidates(grid.victims(places))}."
        return _law(grid, law, text, places | placed)


def _law(grid: Grid, law: Leftovers, text: str, pattern: CandidateSet) -> Proof:
    names = grid.board.names
    more, fewer = (law.inner, law.outer) if law.extra >= 0 else (law.outer, law.inner)
    if not law.extra:
        result = f"{names.cells(more)} must hold the same digits as {names.cells(fewer)}"
    else:  # then the smaller side has no cells
        result = f"{names.cells(more)} must hold every digit once"
    opening = (
        f"Compare {names.houses(law.houses)} with {names.houses(law.others)}. Each house holds "
        f"every digit once, so without the cells that they share, {result}."
    )
    cells = law.inner | law.outer
    houses = law.houses + law.others
    return Proof(
        f"{opening} {capital(text)}", tuple(each(cells)), pattern, cells=cells, houses=houses
    )
