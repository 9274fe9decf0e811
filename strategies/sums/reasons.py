"""The reasons for sums, and how each is told."""

from collections.abc import Iterator
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    DigitSet,
    HiddenSum,
    Proof,
    Sum,
    bitset,
    capital,
    counted,
    digits_in,
    highest,
    listed,
    lowest,
    union,
)

from ..clues.clue import Premise, Stated, concluded, open_cells
from .arithmetic import (
    Weights,
    added,
    combinations_of,
    equation,
    filled_in,
    fitting_combinations,
    no_repeats,
    open_part,
    rest_of_side,
    sides_around,
    weights_of,
    written_out,
)
from .reach import misfits, out_of_reach, without_room

_MOST_NAMED = 3
_QUICKLY_ADDED = 3  # open cells; more are sooner checked by their combinations
_FOR_A_CLUE, _FOR_A_HOUSE = 2, 4  # the work of adding each in
_ENDS = "at least", "at most"


class RuleOf45(NamedTuple):
    """A clue: what is left when sums are taken from houses."""

    found: HiddenSum

    @property
    def constraint(self) -> Sum:
        return self.found.sum

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.constraint.cells

    def work(self, grid: Grid) -> int:
        unfinished = sum(bool(open_cells(grid, clue.cells)) for clue, _ in self.found.clues)
        return _FOR_A_CLUE * unfinished + _FOR_A_HOUSE * len(self.found.houses)

    def brief(self, grid: Grid) -> str:
        houses = grid.board.names.houses(self.found.houses)
        return f"{_stated(grid, self.constraint)} (from the total of {houses})"

    def proof(self, grid: Grid) -> Proof:
        found = self.found
        board, houses = grid.board, found.houses
        one = sum(board.digits)
        if len(houses) == 1:
            text = f"{capital(houses[0].name)} adds up to {one}"
        else:
            text = capital(board.names.houses(houses))
            text += f" add up to {len(houses)} * {one} = {len(houses) * one}"
        plain = [clue for clue, _ in found.clues if set(clue.weights) == {1}]
        plain.sort(key=lambda clue: min(clue.cells))
        if plain:
            totals = " + ".join(str(clue.total) for clue in plain)
            totals += f" = {sum(clue.total for clue in plain)}" if len(plain) > 1 else ""
            text += f", and {_named(grid, plain)} to {totals}"
        text += "."
        for clue, _ in found.clues:
            if clue not in plain:
                text += f" By {clue.name}, {_stated(grid, clue)}."
        weights, total = found.in_full()
        weights = {cell: weights[cell] for cell in sorted(weights) if weights[cell]}
        inside = union(house.cell_set for house in houses)
        result = "Taking one from the other gives" if plain else "Putting these together gives"
        if len(plain) == len(found.clues) and not bitset(weights) & inside:
            result = "The excess is in the cells that stick out:"
        elif len(plain) == len(found.clues) and set(weights.values()) == {1}:
            result = "The rest is in the cells left over:"
        text += f" {result} {equation(grid, weights, total)}."
        text += filled_in(grid, weights, total)
        return Proof(text, tuple(weights), cells=bitset(weights), houses=houses)


def _stated(grid: Grid, total: Sum) -> str:
    return equation(grid, weights_of(total), total.total)


def _named(grid: Grid, clues: list[Sum]) -> str:
    if len(clues) > _MOST_NAMED and all(
        c.kind == "cage" and c in grid.board.constraints for c in clues
    ):
        return f"the cages at {listed(grid.board.names.cell(min(clue.cells)) for clue in clues)}"
    return listed(clue.name for clue in clues)


def splitting_work(grid: Grid, pieces: tuple[Premise, ...]) -> int:
    return _FOR_A_CLUE + sum(_FOR_A_CLUE + piece.work(grid) for piece in pieces)


class Split(NamedTuple):
    """A clue: what is left when smaller sums are taken from a sum."""

    whole: Premise
    pieces: tuple[Premise, ...]
    constraint: Sum

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.constraint.cells

    def work(self, grid: Grid) -> int:
        return splitting_work(grid, self.pieces)

    def brief(self, grid: Grid) -> str:
        pieces = listed(piece.brief(grid) for piece in self.pieces)
        return f"{_stated(grid, self.constraint)} ({self.whole.brief(grid)}, less {pieces})"

    def proof(self, grid: Grid) -> Proof:
        whole, pieces, constraint = self
        premises = [clue.proof(grid) for clue in (*pieces, whole)]
        text = " ".join(premise.text for premise in premises)
        text += f" Subtracting leaves {_stated(grid, constraint)}."
        return Proof(
            text,
            tuple(truth for premise in premises for truth in premise.truths or ()),
            cells=union(premise.cells for premise in premises),
            houses=tuple(dict.fromkeys(house for premise in premises for house in premise.houses)),
        )


class LastInSum(NamedTuple):
    clue: Premise

    def proof(self, grid: Grid) -> Proof:
        clue = self.clue
        return concluded(grid, clue)


class CageCombinations(NamedTuple):
    cage: Sum
    pool: DigitSet
    others: tuple[Sum, ...] = ()  # with as many open cells, the same digits and as much to make

    def proof(self, grid: Grid) -> Proof:
        cage, pool, others = self
        weights, total = open_part(grid, weights_of(cage), cage.total)
        board, count = grid.board, len(weights)
        digits = "different digits"
        if pool != board.all_digits:
            digits += f" out of {board.names.digits(pool)}"
        if found := combinations_of(pool, count, total):
            text = f"With {digits}, that can only be {added(found)}."
        else:
            text = " ".join([f"They are {digits}.", *without_room(grid, pool, count, total)])
        if not others:
            return concluded(grid, Stated(cage), text)
        cages = cage, *others
        cells = tuple(cell for own in cages for cell in own.cells)
        start = f"{capital(listed(own.name for own in cages))} each need {total}"
        text = f"{start} from {counted(count, 'open cell')}. {text}"
        return Proof(text, cells, cells=bitset(cells))


class OutOfReach(NamedTuple):
    clue: Premise
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        clue, removes = self
        total = clue.constraint
        assert isinstance(total, Sum)
        text = no_repeats(grid, total)
        if total.kind != "cage" or not (found := fitting_combinations(grid, total)):
            return concluded(grid, clue, text, out_of_reach(grid, total, removes))
        removes &= grid.board.block(bitset(total.cells), union(found))
        lines = out_of_reach(grid, total, removes)
        if len(open_cells(grid, total.cells)) > _QUICKLY_ADDED:
            by_sets = misfits(grid, total.cells, {own: added([own]) for own in found}, removes)
            lines = min(lines, by_sets, key=lambda lines: sum(map(len, lines)))
        return concluded(grid, clue, f"{text} Their candidates allow only {added(found)}.", lines)


class Bound(NamedTuple):
    """The range of one cell, from the ranges of the rest of its side and of the other side."""

    cell: Cell
    low: int
    high: int
    beside: tuple[int, int]
    facing: tuple[int, int]

    def limits(self, grid: Grid, clue: Sum) -> Iterator[tuple[str, str]]:
        """Each limit that costs the cell a digit, and the facts behind it."""
        weights, digits = open_part(grid, weights_of(clue), 0)[0], grid.digit_sets[self.cell]
        beside, facing = sides_around(weights, self.cell)
        for end, binds in enumerate([lowest(digits) < self.low, highest(digits) > self.high]):
            facts = " and ".join(
                f"{rest_of_side(grid, weights, part, self.cell)} is {_ENDS[which]} "
                + written_out(_end_of(grid, clue, part, which))
                for part, which in ((facing, end), (beside, 1 - end))
                if part
            )
            if binds:
                yield f"{_ENDS[end]} {self.high if end else self.low}", facts


def _end_of(grid: Grid, clue: Sum, weights: Weights, end: int) -> list[tuple[int, int]]:
    """Weights and digits that make the least, or the most, of some cells of a sum."""
    terms = []
    for _, run in clue.runs:
        if cells := [clue.cells[index] for index in run if clue.cells[index] in weights]:
            options = [grid.digit_sets[cell] for cell in cells]
            different = digits_in(union(options))[:: -1 if end else 1][: len(cells)]
            own = [(highest if end else lowest)(digits) for digits in options]
            terms += [
                (weights[cells[0]], d) for d in (min if end else max)(own, different, key=sum)
            ]
    return terms


class SumBounds(NamedTuple):
    clue: Sum
    bounds: tuple[Bound, ...]
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        clue, bounds, _ = self
        alike: dict[tuple[str, str], list[str]] = {}
        for bound in bounds:
            for claim in bound.limits(grid, clue):
                alike.setdefault(claim, []).append(grid.board.names.cell(bound.cell))
        lines = []
        for (limit, facts), cells in alike.items():
            subject = f"Each of {listed(cells)}" if len(cells) > 1 else cells[0]
            lines.append(f"{subject} is {limit}, as {facts}.")
        text = no_repeats(grid, clue) if len(open_cells(grid, clue.cells)) > 2 else ""
        return concluded(grid, Stated(clue), text, lines)
