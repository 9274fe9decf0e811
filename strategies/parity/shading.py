"""Two kinds of digit, and the chains of cells along which the rules fix who has which."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    CellSet,
    DigitSet,
    Relation,
    bitset,
    digit_range,
    each,
    per_board,
    per_grid,
)


class DigitClass(NamedTuple):
    name: str
    digits: DigitSet


Shades = tuple[DigitClass, DigitClass]


def odd_and_even(board: Board) -> Shades:
    return DigitClass("odd", bitset(board.digits[::2])), DigitClass(
        "even", bitset(board.digits[1::2])
    )


def low_and_high(board: Board) -> Shades:
    """A middle digit is neither."""
    half, size = board.size // 2, board.size
    return DigitClass("low", digit_range(1, half)), DigitClass(
        "high", digit_range(size - half + 1, size)
    )


class Tie(NamedTuple):
    """A rule by which two cells both have a shade: the same one, or else opposite ones."""

    relation: Relation
    opposite: bool


class ShadedChain(NamedTuple):
    """Tied cells. Those of one side all have one shade, and those of the other the other."""

    sides: tuple[CellSet, CellSet]
    ties: tuple[Tie, ...]

    @property
    def cells(self) -> CellSet:
        return self.sides[0] | self.sides[1]

    def turned(self) -> "ShadedChain":
        return ShadedChain(self.sides[::-1], self.ties)

    def against(self, grid: Grid, shades: Shades) -> CandidateSet:
        """The live candidates that go if the first side has the first shade."""
        board, (first, second) = grid.board, self.sides
        kept = board.block(first, shades[0].digits) | board.block(second, shades[1].digits)
        return grid.live & board.in_cells(self.cells) & ~kept

    def joining(self, cells: CellSet) -> "ShadedChain":
        """The part of it that joins these cells."""
        ties = list(self.ties)
        while True:
            ends = [cell for tie in ties for cell in (tie.relation.first, tie.relation.second)]
            loose = {cell for cell in ends if ends.count(cell) == 1 and not cells >> cell & 1}
            if not loose:
                kept = bitset(ends) | cells & self.cells
                return ShadedChain((self.sides[0] & kept, self.sides[1] & kept), tuple(ties))
            ties = [tie for tie in ties if not loose & {tie.relation.first, tie.relation.second}]


@per_board
def possible_ties(board: Board) -> dict[Shades, list[tuple[Tie, bool]]]:
    """For each pair of shades its ties, and whether each holds only without the middle digit."""
    return {
        shades: list(_ties(board, shades)) for shades in (odd_and_even(board), low_and_high(board))
    }


def _ties(board: Board, shades: Shades) -> Iterator[tuple[Tie, bool]]:
    side = {digit: n for n, shade in enumerate(shades) for digit in each(shade.digits)}
    patterns: dict[object, set[tuple[int | None, int | None]]] = {}
    for relation in board.relations:
        differ = board.peers[relation.first] >> relation.second & 1
        if (key := (relation.allows, differ)) not in patterns:
            pairs = (pair for pair in product(board.digits, repeat=2) if relation.allows(*pair))
            patterns[key] = {(side.get(x), side.get(y)) for x, y in pairs if x != y or not differ}
        shaded = {pair for pair in patterns[key] if None not in pair}
        if shaded in ({(0, 1), (1, 0)}, {(0, 0), (1, 1)}):
            yield Tie(relation, (0, 1) in shaded), shaded != patterns[key]


@per_grid
def _chains(grid: Grid) -> dict[Shades, list[ShadedChain]]:
    return {}


def chains_of(grid: Grid, shades: Shades) -> list[ShadedChain]:
    """Those with an open cell. The ties of each form a tree."""
    known = _chains(grid)
    if shades not in known:
        known[shades] = [
            c for c in _traced(grid, shades) if grid.live & grid.board.in_cells(c.cells)
        ]
    return known[shades]


def _traced(grid: Grid, shades: Shades) -> Iterator[ShadedChain]:
    middle = ~(shades[0].digits | shades[1].digits)
    tied: dict[Cell, list[tuple[Cell, Tie]]] = {}
    for tie, fears_middle in possible_ties(grid.board)[shades]:
        a, b = tie.relation.first, tie.relation.second
        if not (fears_middle and (grid.options[a] | grid.options[b]) & middle):
            tied.setdefault(a, []).append((b, tie))
            tied.setdefault(b, []).append((a, tie))
    side_of: dict[Cell, bool] = {}
    for start in tied:
        if start not in side_of:
            side_of[start], reached, ties = False, [start], []
            for cell in reached:
                for other, tie in tied[cell]:
                    if other not in side_of:
                        side_of[other] = side_of[cell] != tie.opposite
                        reached.append(other)
                        ties.append(tie)
            second = bitset(cell for cell in reached if side_of[cell])
            yield ShadedChain((bitset(reached) ^ second, second), tuple(ties))
