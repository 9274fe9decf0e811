"""The reasons for colouring, and how each is told."""

from collections.abc import Sequence
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    CandidateSet,
    Cell,
    Link,
    Proof,
    Truth,
    bitset,
    each,
    lowest,
)


class Colors(NamedTuple):
    first: CandidateSet
    second: CandidateSet
    links: tuple[Truth, ...]  # each with one candidate of either colour
    across_digits: bool

    def told(self, grid: Grid, outcome: str, weak: list[Link], *cells: Cell) -> Proof:
        names, first, second = grid.board.names, self.first, self.second
        where = "a cell or a house" if self.across_digits else "a house"
        text = (
            f"Give opposite colours to candidates that are the only two in {where}. "
            f"First colour: {names.candidates(first)}. Second colour: {names.candidates(second)}. "
            f"One colour is all true, the other all false. {outcome}"
        )
        pairs = (grid.board.truths[truth] for truth in self.links)
        links = *(Link(pair & first, pair & second, strong=True) for pair in pairs), *weak
        return Proof(text, self.links + cells, first, second, bitset(cells), links=links)


class ColorTrap(NamedTuple):
    colors: Colors
    trapped: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        outcome = f"Each colour rules out {grid.board.names.candidates(self.trapped)}."
        return self.colors.told(grid, outcome, sight(grid.board, self.colors[:2], self.trapped))


class ColorWrap(NamedTuple):
    """Two candidates of one colour conflict."""

    colors: Colors
    one: Candidate
    other: Candidate

    def proof(self, grid: Grid) -> Proof:
        (colors, one, other), names = self, grid.board.names
        bond = grid.board.bond(one, other)
        outcome = (
            f"But the {'first' if colors.first >> one & 1 else 'second'} colour has both "
            f"{names.candidate(one)} and {names.candidate(other)}, which "
            f"{bond.name if bond else 'one cell'} does not allow, so it is the false one."
        )
        return colors.told(grid, outcome, [Link(1 << one, 1 << other, strong=False)])


class EmptiedCell(NamedTuple):
    colors: Colors
    by_first: bool
    cell: Cell

    def proof(self, grid: Grid) -> Proof:
        (colors, by_first, cell), board = self, grid.board
        outcome = (
            f"But the {'first' if by_first else 'second'} colour would rule out every candidate "
            f"of {board.names.cell(cell)}, so it is the false one."
        )
        colour = colors.first if by_first else colors.second
        return colors.told(grid, outcome, sight(board, [colour], grid.open_truths[cell]), cell)


def sight(board: Board, colours: Sequence[CandidateSet], victims: CandidateSet) -> list[Link]:
    """A weak link to each victim from each colour."""
    return [
        Link(1 << lowest(colour & board.conflicts[victim]), 1 << victim, strong=False)
        for victim in each(victims)
        for colour in colours
    ]
