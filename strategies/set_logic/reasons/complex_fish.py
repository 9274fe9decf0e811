"""The reason for a franken or mutant fish, and how it is told."""

from itertools import combinations
from typing import NamedTuple

from grader import Grid
from grader.toolkit import CandidateSet, CellSet, Digit, House, Proof, capital, listed, union

from ..frames import cells_of

SPECIES = {2: "X-wing", 3: "swordfish", 4: "jellyfish", 5: "squirmbag", 6: "whale"}


class ComplexFish(NamedTuple):
    digit: Digit
    bases: tuple[House, ...]
    covers: tuple[House, ...]
    body: CandidateSet
    fins: CandidateSet

    @property
    def breed(self) -> str:
        """Plain: rows against columns. Franken: the same with boxes. Mutant: any other mixture."""
        sides = [{house.kind for house in houses} for houses in (self.bases, self.covers)]
        for across, down in (sides, sides[::-1]):
            if across <= {"row", "box"} and down <= {"column", "box"}:
                return "franken" if "box" in across | down else "plain"
        return "mutant"

    def proof(self, grid: Grid) -> Proof:
        board, names = grid.board, grid.board.names
        digit, size = names.digit(self.digit), len(self.bases)
        species = f"{self.breed} {SPECIES[size]}"
        text = (
            f"The bases are {listed(self.bases)}. Their places for {digit} all lie in the "
            f"covers, {listed(self.covers)}"
        )
        outcome = f"each base puts its {digit} in a different cover, so all are used up"
        if self.fins:
            many = self.fins.bit_count() > 1
            one, every = ("a fin", "every fin") if many else ("the fin", "the fin")
            text += (
                f", apart from the fin{'s' * many} {names.cells(board.cells_in(self.fins))}: a "
                f"finned {species}. Unless {one} is {digit}, {outcome}. Either way, {digit} leaves "
                f"the rest of the covers wherever it sees {every}."
            )
        else:
            text += f": a {species}. {capital(outcome)}, and none is left for another {digit}."
        if shared := board.cells_in(self.fins) & _in_two(self.bases):
            text += f" A place in two bases, as in {names.cells(shared)}, counts as a fin."
        if shared := board.cells_in(self.body & grid.victims(self.fins)) & _in_two(self.covers):
            text += f" In {names.cells(shared, 'or')}, it would use up two covers for one base."
        truths = tuple(board.truth(base, self.digit) for base in self.bases)
        houses = self.bases + self.covers
        return Proof(
            text,
            truths,
            self.body,
            self.fins,
            cells_of(self.bases),
            houses,
            meanings=("the fish", "a fin"),
        )


def _in_two(houses: tuple[House, ...]) -> CellSet:
    return union(first.cell_set & second.cell_set for first, second in combinations(houses, 2))
