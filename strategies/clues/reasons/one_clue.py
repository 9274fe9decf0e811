"""The reasons for the steps that list the ways to fill one clue."""

from typing import NamedTuple, cast

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    CellSet,
    Contains,
    DigitSet,
    Proof,
    Reason,
    Run,
    Sum,
    Truth,
    bitset,
    capital,
    digit_range,
    digits_in,
    each,
    highest,
    listed,
    lowest,
    union,
)

from ...basics.bonds import by_rules
from ...sums.arithmetic import (
    MOST_LISTED,
    added,
    either,
    fitting_combinations,
    no_repeats,
)
from ..clue import Premise, concluded, options_of
from ..refuting import Refuter, unmet
from ..spelling import Spelling
from ..ways import WaySet

FEW_WAYS = 6


class Tied(NamedTuple):
    """A clue made of pairwise rules."""

    rules: tuple[str, ...]
    cells: tuple[Cell, ...]

    @property
    def constraint(self) -> None:
        return None

    def work(self, grid: Grid) -> int:
        return 0

    def brief(self, grid: Grid) -> str:
        return self.rules[0] if len(self.rules) == 1 else f"the cluster of {listed(self.rules)}"

    def proof(self, grid: Grid) -> Proof:
        rules, cells = self
        return Proof(f"Look at {listed(rules)}.", cells, cells=bitset(cells))


class LoneCell(NamedTuple):
    """A cell, taken as a clue."""

    cells: tuple[Cell]

    @property
    def constraint(self) -> None:
        return None

    def work(self, grid: Grid) -> int:
        return 0

    def brief(self, grid: Grid) -> str:
        return grid.board.names.cell(self.cells[0])

    def proof(self, grid: Grid) -> Proof:
        cells = self.cells
        (cell,) = cells
        names = grid.board.names
        text = f"{names.cell(cell)} can only be {names.digits(grid.digit_sets[cell], 'or')}."
        return Proof(text, (cell,), cells=1 << cell)


class NeededDigit(NamedTuple):
    clue: Premise
    digits: DigitSet
    places: CandidateSet

    @classmethod
    def of(cls, grid: Grid, clue: Premise, places: list[CandidateSet]) -> "NeededDigit":
        return cls(clue, bitset(grid.board.digit_of(lowest(own)) for own in places), union(places))

    def proof(self, grid: Grid) -> Proof:
        clue, digits, places = self
        board, names = grid.board, grid.board.names
        with_places, victims = dict[CellSet, DigitSet](), 0
        for digit in digits_in(digits):
            spots = places & board.spots(bitset(clue.cells), digit)
            cells, victims = board.cells_in(spots), victims | grid.victims(spots)
            with_places[cells] = with_places.get(cells, 0) | 1 << digit
        where = "; ".join(
            f"{names.digits(own)} can only go in {names.cells(cells, 'or')}"
            for cells, own in with_places.items()
        )
        text = f"{self._why(grid)} Here {where}"
        if places.bit_count() > 1 and digits.bit_count() == 1:
            text += f". Each of these rules out {names.candidates(victims)}"
        elif places.bit_count() > 1:
            text += ". Whatever clashes with every place of one of them is false"
        if places.bit_count() > 1:
            sets = (places & board.spots(bitset(clue.cells), digit) for digit in each(digits))
            text += by_rules(grid, sets, victims)
        return concluded(grid, clue, f"{text}.".strip(), pattern=places)

    def _why(self, grid: Grid) -> str:
        constraint, names = self.clue.constraint, grid.board.names
        assert constraint
        if isinstance(constraint, Contains):
            return ""
        needed = names.digits(self.digits)
        if isinstance(constraint, Run):
            return f"Its cells can only take {runs_of(grid, constraint)}, so it holds {needed}."
        start = no_repeats(grid, constraint) if isinstance(constraint, Sum) else ""
        is_cage = isinstance(constraint, Sum) and constraint.kind == "cage"
        if is_cage and (found := fitting_combinations(grid, cast(Sum, constraint))):
            return f"The candidates allow only {added(found)}, so the cells hold {needed}."
        if not isinstance(constraint, Sum):
            if ways := Spelling.after(grid, self.clue, 0, 4 * FEW_WAYS):
                return f"That {ways}, and each has {needed}."
            return f"The open cells cannot do that without {needed}."
        for digit in digits_in(self.digits):
            options = [grid.options[c] ^ grid.digit_sets[c] & 1 << digit for c in constraint.cells]
            why = unmet(grid, constraint, options) if all(options) else "a cell would be empty"
            start += f" With no {names.digit(digit)} in its open cells, {why}."
        return start.strip()


def runs_of(grid: Grid, clue: Run) -> str:
    """2 to 4 or 3 to 5"""
    return listed((span_of(grid, run) for run in fitting_runs(grid, clue)), "or") or "no run"


def span_of(grid: Grid, run: DigitSet) -> str:
    return " to ".join(grid.board.names.digit(end(run)) for end in (lowest, highest))


def fitting_runs(grid: Grid, clue: Run) -> list[DigitSet]:
    options, count = options_of(grid, clue.cells), len(clue.cells)
    runs = (digit_range(low, low + count - 1) for low in range(1, grid.board.size - count + 2))
    return [run for run in runs if all(clue.narrow([digits & run for digits in options]))]


class Blocker(NamedTuple):
    """A truth that some ways to fill a clue would leave empty."""

    truth: Truth
    ways: tuple[CandidateSet, ...]


class Agreement(NamedTuple):
    """Every way to fill a clue rules these out."""

    clue: Premise
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        clue, removes = Spelling.of(grid, self.clue), self.removes
        if not clue.ways:
            return concluded(grid, clue.clue, "There is no way to fill these cells.")
        text = (
            f"So{clue.minding} {clue.cells} can only be {clue.spelled(clue.ways, in_order=True)}."
        )
        lines = list(clue.agreed(clue.ways, removes))
        return concluded(grid, clue.clue, text, lines, pattern=clue.candidates)


class NoWayLeft(NamedTuple):
    """Each of these would leave no way to fill a clue."""

    clue: Premise
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        refuter = Refuter(grid, self.clue)
        lines = [
            line
            for victim in each(self.removes)
            for line in refuter.lines(refuter.supposing(victim), (victim,))
        ]
        total = self.clue.constraint
        text = no_repeats(grid, total) if isinstance(total, Sum) else ""
        pattern = Spelling.of(grid, self.clue).candidates
        return concluded(grid, self.clue, text, lines, pattern=pattern)


class BlockedCombination(NamedTuple):
    clue: Premise
    blockers: tuple[Blocker, ...]
    victims: CandidateSet

    def along_with(self, grid: Grid, later: Reason) -> "BlockedCombination | None":
        """One reason for this step and a later one on its clue, if both hold here."""
        if not isinstance(later, BlockedCombination) or later.clue != self.clue:
            return None
        clue, victims = Spelling.of(grid, self.clue), self.victims | later.victims
        found = clue.table.blockers(grid.flat, clue.ways, clue.reach)
        truths = dict.fromkeys(own.truth for own in (*self.blockers, *later.blockers))
        blocked = {truth: found[truth] for truth in truths if truth in found}
        if clue.sparing(victims) & ~union(blocked.values()):
            return None
        blockers = tuple(Blocker(truth, clue.listed(ways)) for truth, ways in blocked.items())
        return BlockedCombination(self.clue, blockers, victims)

    def proof(self, grid: Grid) -> Proof:
        """From all the clue's ways, unless it is shorter to take those that a victim allows."""
        clue = Spelling.of(grid, self.clue)
        left = clue.ways & ~union(clue.way_set(own.ways) for own in self.blockers)
        if not 0 < clue.count(left) <= MOST_LISTED:
            return self._told(grid, clue, 0)
        whole = self._told(grid, clue, left)
        if clue.count(left) <= FEW_WAYS and not clue.ruled_out(left) & ~self.victims:
            return whole
        return min(
            whole, self._told(grid, clue, 0), key=lambda own: len(own.text + "".join(own.lines))
        )

    def _told(self, grid: Grid, clue: Spelling, left: WaySet) -> Proof:
        board, names, victims, is_whole = grid.board, grid.board.names, self.victims, bool(left)
        blockers = {truth: clue.way_set(ways) for truth, ways in self.blockers}
        doomed, lines = clue.ways ^ left if is_whole else clue.sparing(victims), []
        unexplained = doomed
        for truth, ways in blockers.items():
            if house := board.house_of(truth):
                digit = names.digit(board.digit_of(lowest(board.truths[truth])))
                result = f"no place for {digit} in {house}"
            else:
                result = f"no candidate in {names.cell(truth)}"
            if own := ways & unexplained:
                is_all = own == doomed and not is_whole
                subject = "But that" if is_all else capital(clue.picked(own, ways))
                by = clue.by_rules(own, grid.open_truths[truth])
                lines.append(f"{subject} would leave {result}{by}.")
            unexplained &= ~ways
        if is_whole:
            text = f"So{clue.minding} {clue.cells} can only be {clue.spelled(clue.ways)}, "
            text += "and some are blocked:"
            lines += [f"That leaves {clue.against(left, victims)}."]
            lines += clue.agreed(left, victims)
        else:
            text = f"With {either(grid, victims)}{clue.minding or ','} {clue.cells} could only be "
            text += f"{clue.spelled(doomed)}." + " Each is blocked:" * (len(lines) > 1)
        accent = union(grid.open_truths[truth] for truth in blockers)
        meanings = "the clue's candidates", "what a blocked way would wipe out"
        pattern = clue.candidates & ~accent
        return concluded(grid, clue.clue, text, lines, blockers, pattern, accent, meanings)
