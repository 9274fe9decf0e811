"""How the sharing of a house is told: each clue's combinations, and those that go together."""

from collections.abc import Iterable
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    CellSet,
    Constraint,
    DigitSet,
    House,
    Proof,
    Shading,
    bitset,
    capital,
    compact_cells,
    compact_digits,
    each,
    listed,
    union,
)

from ..clues.clue import Premise

Deal = tuple[DigitSet, ...]  # the digits of each clue


class Knot(NamedTuple):
    """A clue made of some that share cells, such as two arrows from one circle."""

    clues: tuple[Premise, ...]
    cells: tuple[Cell, ...]
    constraint: Constraint | None

    def work(self, grid: Grid) -> int:
        return 0

    def brief(self, grid: Grid) -> str:
        return listed(dict.fromkeys(clue.brief(grid) for clue in self.clues))

    def proof(self, grid: Grid) -> Proof:
        text = " ".join(clue.proof(grid).text for clue in self.clues)
        return Proof(text, self.cells, cells=bitset(self.cells))


class Combinations(NamedTuple):
    clue: Premise
    cells: CellSet  # in the house
    digits: tuple[DigitSet, ...]


class SharedHouse(NamedTuple):
    """`rest` has the house's other open cells, if they rule out any deal."""

    house: House
    clues: tuple[Combinations, ...]
    deals: tuple[Deal, ...]
    rest: CellSet
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        house, clues, deals, rest, removes = self
        board, names = grid.board, grid.board.names

        def written(sets: Iterable[DigitSet]) -> list[str]:
            return [compact_digits(board, digits) for digits in sets]

        lines = [
            f"By {own.clue.brief(grid)}, {names.cells(own.cells)} hold "
            f"{listed(written(own.digits), 'or')}."
            for own in clues
        ]
        needs = ["No digit is used twice"] * (len(clues) > 1)
        needs += [f"{names.cells(rest)} must take the rest"] * bool(rest)
        ways = listed(("|".join(written(deal)) for deal in deals), "or")
        if needs:
            need = ", and ".join(needs)
            lines.append(f"{need}, which leaves only {ways}.")
        every = "Each of these rules out" if len(deals) > 1 else "That rules out"
        lines.append(f"{every} {names.candidates(removes)}.")
        cells = union(bitset(own.clue.cells) for own in clues)
        shorthand = " + ".join(compact_cells(board, own.cells) for own in clues)
        return Proof(
            f"{capital(house.name)} must share out its digits, listed here in no order:",
            tuple(each(cells | rest)),
            cells=cells | rest,
            houses=(house,),
            lines=tuple(lines),
            shadings=tuple([Shading(own.clue.brief(grid), own.cells) for own in clues]),
            shorthand=f"{shorthand} = {'/'.join('+'.join(written(deal)) for deal in deals)}",
        )
