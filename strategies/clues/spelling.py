"""A clue's ways in words."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import chain
from operator import and_, itemgetter

from grader import Grid
from grader.toolkit import (
    Candidate,
    CandidateSet,
    Cell,
    Run,
    Sum,
    bitset,
    each,
    listed,
    lowest,
    union,
)

from ..basics.bonds import by, rules_between
from ..sums.arithmetic import as_a_set, either, in_a_row
from .clue import Premise
from .common_ground import in_common
from .fillings import Fillings
from .ways import WaySet, ways_of

_FEW = 4  # ways, which are written one by one
_MOST_LETTERS = 40  # in a list of ways that is quick to read


class Spelling(Fillings):
    @classmethod
    def after(cls, grid: Grid, clue: Premise, lost: CandidateSet, most: float) -> str:
        """What a clue can be once it has lost some candidates, unless that is too many ways."""
        if not (found := ways_of(grid, clue)):
            return ""
        own = cls(grid, clue, *found)
        ways = own.without(own.ways, lost)
        if not 0 < ways.bit_count() <= most:
            return ""
        return f"leaves only {own.spelled(ways, in_order=True)} for {own.cells}"

    def all_lost(self, other: "Spelling", ways: WaySet) -> str:
        """How each of another clue's ways takes all the ways of this one, after its subject."""
        common = reduce(and_, (other.table.conflicts[way] for way in each(ways)), self.candidates)
        using, needed = self.table.using, common
        for candidate in each(common):
            if not self.ways & ~union(using[own] for own in each(needed ^ 1 << candidate)):
                needed ^= 1 << candidate
        if self.ways & ~union(using[own] for own in each(needed)):
            by = other.by_rules(ways, self.candidates)
            return f"clashes with each of those ways to fill {self.cells}{by}"
        lost = self._grid.board.names.candidates(needed)
        return (
            f"leaves no way for {self.cells}, as it rules out {lost}{other.by_rules(ways, needed)}"
        )

    def way_set(self, ways: Iterable[CandidateSet]) -> WaySet:
        return union(reduce(and_, map(self.table.using.__getitem__, each(way))) for way in ways)

    @property
    def cells(self) -> str:
        """(r1c1, r1c2)"""
        grid = self._grid
        return in_a_row([grid.board.names.cell(c) for c in self.open_cells])

    @property
    def minding(self) -> str:
        """The rules between its cells that are not its own, as a clause: ", minding the X,"."""
        grid, own = self._grid, self.clue.brief(self._grid)
        ways = [1 << candidate for candidate in each(self.candidates)]
        rules = (rules_between(grid, [way], self.candidates) for way in ways)
        others = [rule for rule in dict.fromkeys(chain(*rules)) if rule not in own]
        return f", minding {listed(others)}," if others else ""

    def agreed(self, ways: WaySet, victims: CandidateSet) -> Iterator[str]:
        """Why all these ways rule out those of the victims that lie outside the clue."""
        used = self.used(ways)
        outside = victims & ~self.table.base
        subject = "Every way" if ways.bit_count() > 1 else "That"
        return in_common(
            self._grid, subject, used, lambda own: not self.without(ways, own), outside
        )

    def without(self, ways: WaySet, candidates: CandidateSet) -> WaySet:
        return ways & ~union(self.table.using[own] for own in each(candidates & self.table.base))

    def by_rules(self, ways: WaySet, victims: CandidateSet) -> str:
        """The rules that these ways need to rule out the victims, as the end of a sentence."""
        grid, victims = self._grid, victims & ~self.table.base
        causes = union(grid.board.conflicts[victim] for victim in each(victims))
        rules = (
            rules_between(grid, [1 << own for own in each(way)], victims)
            for way in dict.fromkeys(way & causes for way in self.listed(ways))
        )
        return by(dict.fromkeys(chain(*rules)))

    @property
    def _is_unordered(self) -> bool:
        return self.is_cage or isinstance(self.clue.constraint, Run)

    def spelled(self, ways: WaySet, in_order: bool = False) -> str:
        """These ways one by one if they are few, or else in blocks or by their combinations."""
        if ways.bit_count() <= _FEW and (in_order or not self._is_unordered):
            return self._in_blocks(ways, self.open_cells)
        if not in_order and (equations := self._as_equations(ways)):
            return equations
        combinations = (whole for whole in self.table.combinations(self.ways) if whole & ways)
        by_digits = listed((self._some_of(own, own & ways, in_order) for own in combinations), "or")
        if self._is_unordered and not in_order:
            return by_digits
        blocks = self._in_blocks(ways, self.open_cells)
        if self._is_unordered:
            return min(blocks, by_digits, key=len)
        return by_digits if len(blocks) > max(2 * len(by_digits), 3 * _MOST_LETTERS) else blocks

    def _as_equations(self, ways: WaySet) -> str:
        """An arrow's ways as 1+2+4 = 7, if these are all the ways to make each such sum."""
        board, clue = self._grid.board, self.clue.constraint
        if not isinstance(clue, Sum) or set(clue.weights) != {1, -1} or clue.total:
            return ""
        weights = dict(zip(clue.cells, clue.weights, strict=True))
        alike: dict[tuple[tuple[int, ...], ...], WaySet] = {}
        for way, own in zip(each(self.ways), self.listed(self.ways), strict=True):
            held = sorted(map(board.cell_and_digit, each(own)), key=itemgetter(1))
            sides = tuple([tuple([d for c, d in held if weights[c] == w]) for w in (1, -1)])
            alike[sides] = alike.get(sides, 0) | 1 << way
        if any(own & ways not in (0, own) for own in alike.values()):
            return ""
        sums = sorted((sum(sides[0]), sides) for sides, own in alike.items() if own & ways)
        sides_of = (("+".join(map(str, side)) for side in sides) for _, sides in sums)
        return listed(map(" = ".join, sides_of), "or")

    def _some_of(self, whole: WaySet, ways: WaySet, in_order: bool) -> str:
        """Some ways of one combination: its digits, and where they can go if that is not plain."""
        board, digits, used = self._grid.board, self._digits(whole), self.used(ways)
        held = bitset(map(board.digit_of, each(used)))
        free = self._grid.live & board.block(bitset(self.open_cells), held)
        if ways == whole and self._is_unordered and (used == free or not in_order):
            return digits
        slashes = in_a_row([self._slashed(each(used & board.in_cell[c])) for c in self.open_cells])
        forms = [slashes if ways.bit_count() <= 1 else f"{digits} as {slashes}"]
        if self._is_unordered:
            lost = (free if in_order else self.used(whole)) & ~used
            if self.without(whole, lost) == ways:
                forms.append(f"{digits} (with no {either(self._grid, lost)})")
            for own in (used & board.in_cell[cell] for cell in self.open_cells):
                if whole ^ self.without(whole, own) == ways != whole and not in_order:
                    forms.append(f"{digits} (with {either(self._grid, own)})")
        return min(forms, key=len)

    def used(self, ways: WaySet) -> CandidateSet:
        return bitset(self.table.candidates(ways)) & self._grid.live

    def _in_blocks(self, ways: WaySet, cells: list[Cell]) -> str:
        """These ways in some cells. Any choice among a block's slashed digits is one of them."""
        masks = [self._grid.board.in_cell[cell] for cell in cells]
        blocks = list(dict.fromkeys(way & union(masks) for way in self.listed(ways)))
        for mask in masks[::-1] if len(blocks) > _FEW else ():
            alike: dict[CandidateSet, CandidateSet] = {}
            for block in blocks:
                alike[block & ~mask] = alike.get(block & ~mask, 0) | block
            blocks = list(alike.values())
        rows = (in_a_row([self._slashed(each(own & mask)) for mask in masks]) for own in blocks)
        return listed(rows, "or")

    def picked(self, ways: WaySet, allowed: WaySet) -> str:
        """These ways, and no other but the allowed, as the subject of a sentence."""
        wholes = union(own for own in self.table.combinations(self.ways) if own & ways)
        if self._is_unordered and not wholes & ~allowed:
            return self.spelled(wholes)
        if len(exact := self.spelled(ways, in_order=True)) <= _MOST_LETTERS:
            return exact
        forms = [exact, self.spelled(ways)]
        if forbidden := self.ways & ~allowed:
            forms.append(f"any way with {', or '.join(self._by_cells(ways, forbidden))}")
        return min(forms, key=len)

    def in_full(self, ways: WaySet) -> str:
        """Just these ways: one by one, or where they are many, in the shortest form."""
        return self.spelled(ways, True) if ways.bit_count() <= _FEW else self.picked(ways, ways)

    def against(self, ways: WaySet, victims: CandidateSet) -> str:
        """These ways in full, or if that is long, only in the cells that rule out the victims."""
        board, whole = self._grid.board, self.spelled(ways)
        causes = self.used(ways) & union(board.conflicts[victim] for victim in each(victims))
        if len(whole) <= _MOST_LETTERS or not (cells := each(board.cells_in(causes))):
            return whole
        where = in_a_row([board.names.cell(cell) for cell in cells])
        return min(whole, f"{self._in_blocks(ways, list(cells))} in {where}", key=len)

    def _by_cells(self, ways: WaySet, forbidden: WaySet) -> list[str]:
        """Covers the ways with blocks of digits, growing each while it takes in no other way."""
        board, using, items = self._grid.board, self.table.using, []
        cells = self.open_cells
        choices = [each(self.candidates & board.in_cell[cell]) for cell in cells]

        def within(block: list[list[Candidate]]) -> WaySet:
            return reduce(and_, (union(map(using.__getitem__, c)) for c in block), self.ways)

        while ways:
            block = [[c for c in options if using[c] >> lowest(ways) & 1] for options in choices]
            wider = [*enumerate(choices), *((n, [c]) for n, cs in enumerate(choices) for c in cs)]
            for n, more in wider:
                grown = [*block[:n], sorted({*block[n], *more}), *block[n + 1 :]]
                if within(grown) != within(block) or more is choices[n]:
                    block = block if within(grown) & forbidden else grown
            ways &= ~within(block)
            pairs = zip(cells, block, choices, strict=True)
            named = (
                f"{self._slashed(b)} in {board.names.cell(c)}" for c, b, cs in pairs if b != cs
            )
            items.append(listed(named))
        return items

    def _slashed(self, candidates: Iterable[Candidate]) -> str:
        board = self._grid.board
        return "/".join(board.names.digit(board.digit_of(candidate)) for candidate in candidates)

    def _digits(self, ways: WaySet) -> str:
        """The digits that the ways of one combination share: 1+2+2, or in no sum {1, 2, 2}."""
        board, constraint = self._grid.board, self.clue.constraint
        digits = sorted(map(board.digit_of, each(self.used(ways & -ways))))
        if isinstance(constraint, Sum) and set(constraint.weights) == {1}:
            return "+".join(map(str, digits))
        return as_a_set(self._grid, digits)
