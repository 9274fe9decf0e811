"""A clue with the ways that are left to fill it, and those ways in words."""

from collections.abc import Callable, Iterable
from functools import cached_property, reduce
from operator import and_

from grader import Grid
from grader.toolkit import (
    Candidate,
    CandidateSet,
    Cell,
    Finding,
    Sum,
    bitset,
    each,
    listed,
    lowest,
    union,
)

from ..sums.arithmetic import added
from .clue import Premise, open_cells
from .ways import WaySet, WayTable, ways_of

_FEW, _MOST_ONE_BY_ONE = 4, 12
_MOST_LETTERS = 40  # in a list of ways that is quick to read


class Fillings:
    """A clue in one position, with the ways that are left to it."""

    def __init__(self, grid: Grid, clue: Premise, table: WayTable, ways: WaySet) -> None:
        self._grid = grid
        self.clue, self.table, self.ways = clue, table, ways
        self._found: dict[Search, list[Finding]] = {}
        self.is_cage = isinstance(clue.constraint, Sum) and clue.constraint.kind == "cage"
        used, conflicts = table.candidates(ways), grid.board.conflicts
        self.candidates = bitset(used) & grid.live
        # The live candidates that some way rules out.
        self.reach = union(conflicts[candidate] for candidate in used) & grid.live

    @classmethod
    def of(cls, grid: Grid, clue: Premise) -> "Fillings":
        found = ways_of(grid, clue)
        assert found, "a search has listed its ways"
        return cls(grid, clue, *found)

    @classmethod
    def after(cls, grid: Grid, clue: Premise, lost: CandidateSet, most: float) -> str:
        """What a clue can be once it has lost some candidates, unless that is too many ways."""
        if not (found := ways_of(grid, clue)):
            return ""
        own = cls(grid, clue, *found)
        ways = own.ways & ~union(map(own.table.using.__getitem__, each(lost)))
        if not 0 < ways.bit_count() <= most:
            return ""
        return f"leaves only {own.spelled(ways, in_order=True)} for {own.cells}"

    def ruled_out(self, ways: WaySet) -> CandidateSet:
        return self.table.ruled_out(ways, self.reach)

    def all_lost(self, other: "Fillings", ways: WaySet) -> str:
        """How each of another clue's ways takes all the ways of this one, after its subject."""
        common = reduce(and_, (other.table.conflicts[way] for way in each(ways)), self.candidates)
        using, needed = self.table.using, common
        for candidate in each(common):
            if not self.ways & ~union(using[own] for own in each(needed ^ 1 << candidate)):
                needed ^= 1 << candidate
        if self.ways & ~union(using[own] for own in each(needed)):
            return f"clashes with each of those ways to fill {self.cells}"
        lost = self._grid.board.names.candidates(needed)
        return f"leaves no way for {self.cells}, as it rules out {lost}"

    def listed(self, ways: WaySet) -> tuple[CandidateSet, ...]:
        """Each way as its candidates, which outlast the table."""
        return tuple(bitset(self.table.candidates(1 << way)) for way in each(ways))

    def way_set(self, ways: Iterable[CandidateSet]) -> WaySet:
        return union(reduce(and_, map(self.table.using.__getitem__, each(way))) for way in ways)

    def sparing(self, victims: CandidateSet) -> WaySet:
        """The ways that do not rule out all of these."""
        return union(self.ways & ~self.table.against[victim] for victim in each(victims))

    def count(self, ways: WaySet) -> int:
        """How many combinations these ways come to."""
        return len(list(self.table.combinations(ways)))

    @cached_property
    def combinations(self) -> int:
        return self.count(self.ways)

    @cached_property
    def open_cells(self) -> list[Cell]:
        return open_cells(self._grid, self.clue.cells)

    def work(self, cases: int) -> int:
        """To arrive at the clue, and to go through so many cases in its open cells."""
        return self.clue.work(self._grid) + cases * len(self.open_cells)

    def findings(self, search: "Search") -> list[Finding]:
        """A search's findings on this clue, kept for the scale's other rungs."""
        if search not in self._found:
            self._found[search] = list(search(self._grid, self))
        return self._found[search]

    @property
    def cells(self) -> str:
        """(r1c1, r1c2)"""
        grid = self._grid
        return _in_a_row([grid.board.names.cell(c) for c in self.open_cells])

    def spelled(self, ways: WaySet, in_order: bool = False) -> str:
        """These ways, or more: a slash offers digits that may not all go together."""
        if ways.bit_count() <= _MOST_ONE_BY_ONE and (in_order or not self.is_cage):
            return listed((self._in_cells(1 << way) for way in each(ways)), "or")
        items = []
        for whole in self.table.combinations(self.ways):
            if whole & ways == whole and self.is_cage and not in_order:
                items.append(self._added(whole))
            elif whole & ways:
                items.append(self._in_cells(whole & ways))
        return listed(items, "or")

    def in_full(self, ways: WaySet) -> str:
        """Just these ways: one by one, or where a cage has many, by its combinations."""
        if self.is_cage and ways.bit_count() > _FEW:
            return self.spelled(ways) if ways == self.ways else self.singled_out(ways)
        return self.spelled(ways, in_order=True)

    def against(self, ways: WaySet, victims: CandidateSet) -> str:
        """These ways in full, or if that is long, only in the cells that rule out the victims."""
        board, whole = self._grid.board, self.spelled(ways)
        used = bitset(self.table.candidates(ways)) & self._grid.live
        cells = board.cells_in(used & union(board.conflicts[victim] for victim in each(victims)))
        if len(whole) <= _MOST_LETTERS or not cells:
            return whole
        *firsts, last = (board.in_cell[cell] for cell in each(cells))
        lasts: dict[tuple[str, ...], CandidateSet] = {}
        for way in each(ways):
            own = bitset(self.table.candidates(1 << way))
            start = tuple(self._slashed(each(own & cell)) for cell in firsts)
            lasts[start] = lasts.get(start, 0) | own & last
        rows = (_in_a_row([*start, self._slashed(each(end))]) for start, end in lasts.items())
        where = _in_a_row([board.names.cell(cell) for cell in each(cells)])
        return min(whole, f"{listed(rows, 'or')} in {where}", key=len)

    def singled_out(self, ways: WaySet, allowed: WaySet = 0) -> str:
        """All these ways, and no other but the allowed, naming only the cells that matter."""
        forbidden, items = self.ways & ~ways & ~allowed, []
        by_cells = self._by_cells(ways, forbidden)
        for whole in self.table.combinations(self.ways) if self.is_cage else ():
            if whole & ways and not whole & forbidden:
                items.append(self._added(whole))
                ways &= ~whole
        items += self._by_cells(ways, forbidden)
        return listed(items if len(items) <= len(by_cells) else by_cells, "or")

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
            pairs = zip(block, choices, strict=True)
            row = ["any" if b == cs else self._slashed(b) for b, cs in pairs]
            named = [(cell, own) for cell, own in zip(cells, row, strict=True) if own != "any"]
            if len(named) == 1:
                items.append(f"{named[0][1]} in {board.names.cell(named[0][0])}")
            else:
                items.append(_in_a_row(row))
        return items

    def _slashed(self, candidates: Iterable[Candidate]) -> str:
        board = self._grid.board
        return "/".join(board.names.digit(board.digit_of(candidate)) for candidate in candidates)

    def _in_cells(self, ways: WaySet) -> str:
        used, in_cell = bitset(self.table.candidates(ways)), self._grid.board.in_cell
        cells = self.open_cells
        return _in_a_row([self._slashed(each(used & in_cell[cell])) for cell in cells])

    def _added(self, ways: WaySet) -> str:
        used = bitset(self.table.candidates(ways)) & self._grid.live
        return added([bitset(map(self._grid.board.digit_of, each(used)))])


Search = Callable[[Grid, Fillings], Iterable[Finding]]


def _in_a_row(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"({', '.join(items)})"
