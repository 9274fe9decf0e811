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
    compact,
    each,
    listed,
    lowest,
)

_MOST_SIGHTS = 3


class Colors(NamedTuple):
    first: CandidateSet
    second: CandidateSet
    links: tuple[Truth, ...]  # each with one candidate of either colour
    across_digits: bool

    def told(self, grid: Grid, outcome: str, weak: list[Link], *cells: Cell) -> Proof:
        names, first, second = grid.board.names, self.first, self.second
        board, where = grid.board, "a cell or a house" if self.across_digits else "a house"
        text = (
            f"Where only two candidates are left in {where}, one is true and the other false, so "
            "give them opposite colours, and spread the colours along such pairs:"
        )
        pairs = [board.truths[truth] for truth in self.links]
        homes = (board.house_of(truth) or names.cell(truth) for truth in self.links[::-1])
        lines = (
            f"The pairs are in {listed(dict.fromkeys(homes))}.",
            f"First colour: {names.candidates(first)}.",
            f"Second colour: {names.candidates(second)}.",
            "Each candidate decides its partner, so one colour is all true, the other all false.",
            outcome,
        )
        links = *(Link(pair & first, pair & second, strong=True) for pair in pairs), *weak
        return Proof(
            text,
            self.links + cells,
            first,
            second,
            bitset(cells),
            links=links,
            lines=lines,
            meanings=("first colour", "second colour"),
            shorthand=f"[{compact(board, first)}] = [{compact(board, second)}]",
        )


class ColorTrap(NamedTuple):
    colors: Colors
    trapped: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        name, weak = grid.board.names.candidates, sight(grid.board, self.colors[:2], self.trapped)
        sights = [
            f"{name(first.end)} conflicts with both {name(first.start)} and {name(second.start)}"
            for first, second in zip(weak[::2], weak[1::2], strict=True)
        ]
        if len(sights) > _MOST_SIGHTS:
            sights[_MOST_SIGHTS - 1 :] = ["and likewise the others"]
        outcome = f"Whichever is true rules out what sees both colours: {'; '.join(sights)}."
        return self.colors.told(grid, outcome, weak)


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
