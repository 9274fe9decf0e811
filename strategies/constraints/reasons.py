"""How a clue's own limits are told."""

from itertools import accumulate
from typing import NamedTuple

from grader import Grid
from grader.toolkit import CandidateSet, CellSet, Constraint, DigitSet, Proof, bitset

_MOST_TOLD = 400  # characters, which leaves room for the conclusion


def known_to(grid: Grid, clue: Constraint, with_candidates: bool) -> list[DigitSet]:
    """What each of a clue's cells may hold: by its candidates, or by the filled cells alone."""
    options, values, every = grid.options, grid.values, grid.board.all_digits
    return [options[cell] if with_candidates or values[cell] else every for cell in clue.cells]


class ClueLimits(NamedTuple):
    clue: Constraint
    removes: CandidateSet
    with_candidates: bool

    def proof(self, grid: Grid) -> Proof:
        clue, board = self.clue, grid.board
        layout, options = board.layout, known_to(grid, clue, self.with_candidates)
        alike: dict[tuple[DigitSet, str], CellSet] = {}
        for index, cell in enumerate(clue.cells):
            if lost := board.digits_at(self.removes, cell):
                key = lost, clue.why_not(options, index, lost, layout)
                alike[key] = alike.get(key, 0) | 1 << cell
        lines = [
            f"With {layout.any_of(lost)} in {board.names.cells(cells, 'or')}, {why}."
            for (lost, why), cells in alike.items()
        ]
        text = clue.demand(layout)
        fitting = sum(len(text) + end <= _MOST_TOLD for end in accumulate(map(len, lines)))
        if lines[(fitting := max(fitting, 1)) :]:
            lines[fitting:] = ["The same test rules out the rest."]
        if len(lines) == 1:
            text = f"{text} {lines.pop()}"
        truths = tuple(cell for cell in clue.cells if self.with_candidates or grid.values[cell])
        return Proof(text, truths, cells=bitset(clue.cells), lines=tuple(lines))
