"""The reason for a franken or mutant fish, and how it is told."""

from typing import NamedTuple

from grader import Grid
from grader.toolkit import Board, CandidateSet, Digit, House, Proof, capital, listed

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
        outcome = f"the {size} bases put their {digit}s in different covers, and use up all {size}"
        if self.fins:
            many = self.fins.bit_count() > 1
            one, every = ("a fin", "every fin") if many else ("the fin", "the fin")
            text += (
                f", apart from the fin{'s' * many} {names.cells(board.cells_in(self.fins))}: a "
                f"finned {species}. Unless {one} is {digit}, {outcome}. Either way, a cell that "
                f"sees {every} and lies in more covers than bases is not {digit}."
            )
            if shared := self._in_two_bases(board) & self.fins:
                cells = names.cells(board.cells_in(shared))
                text += f" A place in two bases, as in {cells}, counts as a fin."
        else:
            text += (
                f": a {species}. {capital(outcome)}, so a cell that lies in more covers than "
                f"bases is not {digit}."
            )
        truths = tuple(board.truth(base, self.digit) for base in self.bases)
        return Proof(text, truths, self.body, self.fins, houses=self.bases + self.covers)

    def _in_two_bases(self, board: Board) -> CandidateSet:
        once = twice = 0
        for base in self.bases:
            once, twice = once | base.cell_set, twice | once & base.cell_set
        return board.spots(twice, self.digit)
