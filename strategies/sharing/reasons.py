"""How the sharing of a house is told: each clue's combinations, and those that go together."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product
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
    digits_in,
    each,
    listed,
    union,
)

from ..clues.clue import Premise
from ..clues.common_ground import all_that_goes
from ..clues.spelling import Spelling
from ..sums.arithmetic import MOST_LISTED, as_a_set
from ..sums.reach import can_differ, crowded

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
            f"{listed((_dealt(grid, [digits]) for digits in own.digits), 'or')}."
            for own in clues
        ]
        lines += self._too_greedy(grid) if rest else []
        if rest or len(clues) > 1:
            ways = "; ".join(_dealt(grid, deal) for deal in deals)
            lines.append(f"As no digit is used twice, that leaves only {ways}.")
        lines += self._orders(grid)
        every = "Each of these rules out" if len(deals) > 1 else "That rules out"
        lines.append(f"{every} {all_that_goes(grid, removes)}.")
        cells = union(bitset(own.clue.cells) for own in clues)
        shorthand = " + ".join(compact_cells(board, own.cells) for own in clues)
        return Proof(
            f"{capital(house.name)} must share out its digits:",
            tuple(each(cells | rest)),
            cells=cells | rest,
            houses=(house,),
            lines=tuple(lines),
            shadings=tuple([Shading(own.clue.brief(grid), own.cells) for own in clues]),
            shorthand=f"{shorthand} = {'/'.join('+'.join(written(deal)) for deal in deals)}",
        )

    def _orders(self, grid: Grid) -> Iterator[str]:
        """Where a clue's digits can lie, if that matters as well as which they are."""
        board, inside = grid.board, self.house.cell_set
        for n, own in enumerate(self.clues):
            clue, needs = Spelling.of(grid, own.clue), dict[DigitSet, CandidateSet]()
            for deal in self.deals:
                plain = union(
                    board.block(inside & ~one.cells, digits)
                    | board.block(one.cells, board.all_digits ^ digits)
                    for one, digits in zip(self.clues, deal, strict=True)
                )
                needs[deal[n]] = needs.get(deal[n], 0) | self.removes & ~plain
            for digits, victims in needs.items():
                ways = clue.without(clue.ways, board.block(own.cells, board.all_digits ^ digits))
                if victims := clue.table.ruled_out(ways, victims):
                    told = clue.against(ways, victims)
                    where = f" in {clue.cells}" * (told == clue.spelled(ways))
                    by = clue.by_rules(ways, victims)
                    yield (
                        f"{_dealt(grid, [digits])} means {told}{where}, "
                        f"which rules out {board.names.candidates(victims)}{by}."
                    )

    def _too_greedy(self, grid: Grid) -> Iterator[str]:
        """Why the other cells forbid some deals, by as few of the clues as it takes."""
        options = {cell: grid.digit_sets[cell] for cell in each(self.rest)}
        faults, failed = dict[str, list[str]](), list[set[tuple[int, DigitSet]]]()
        offers = [[(n, digits) for digits in own.digits] for n, own in enumerate(self.clues)]
        for count in range(1, len(offers) + 1):
            for deal in chain.from_iterable(product(*some) for some in combinations(offers, count)):
                sets = [digits for _, digits in deal]
                left = {cell: own & ~union(sets) for cell, own in options.items()}
                is_new = sum(sets) == union(sets) and not any(own <= {*deal} for own in failed)
                if is_new and not can_differ(left):
                    failed.append({*deal})
                    faults.setdefault(crowded(grid, left), []).append(_dealt(grid, sets))
        if len(faults) > MOST_LISTED:
            yield f"{grid.board.names.cells(self.rest)} must be able to take the other digits."
        else:
            yield from (f"After {', or '.join(own)}, {why}." for why, own in faults.items())


def _dealt(grid: Grid, sets: Iterable[DigitSet]) -> str:
    return " with ".join(as_a_set(grid, digits_in(digits)) for digits in sets)
