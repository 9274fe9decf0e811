"""The reasons for the steps that list a clue's ways, and how each is told."""

from collections.abc import Iterator
from itertools import chain, repeat
from math import inf
from typing import NamedTuple, cast

from attrs import evolve

from grader import Grid
from grader.toolkit import (
    Candidate,
    CandidateSet,
    Cell,
    CellSet,
    Contains,
    DigitSet,
    Proof,
    Reason,
    Run,
    Stage,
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

from ..basics.bonds import by_rules
from ..sums.arithmetic import (
    MOST_LISTED,
    added,
    either,
    equation,
    fitting_combinations,
    no_repeats,
    weights_of,
)
from .clue import Premise, concluded, options_of
from .common_ground import all_that_goes, in_common
from .refuting import MOST_CASES, Refuter, unmet
from .spelling import Spelling
from .ways import WaySet, ways_of

_Pairs = list[tuple[WaySet, WaySet]]  # some ways of one clue, and those they leave another

_FEW_WAYS = 6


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
            if ways := Spelling.after(grid, self.clue, 0, 4 * _FEW_WAYS):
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


class Case(NamedTuple):
    """Some ways to fill one clue, and those that they leave for another."""

    ways: tuple[CandidateSet, ...]
    left: tuple[CandidateSet, ...]


class Blocker(NamedTuple):
    """A truth that some ways to fill a clue would leave empty."""

    truth: Truth
    ways: tuple[CandidateSet, ...]


class CluePair(NamedTuple):
    first: Premise
    second: Premise
    cases: tuple[Case, ...]
    victims: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        first, second, _, victims = self
        clue, other = Spelling.of(grid, first), Spelling.of(grid, second)
        premise = other.clue.proof(grid)
        if victims & ~clue.table.base or not victims & clue.candidates:
            text, lines = self._by_cases(grid, clue, other, premise.text)
        else:
            doomed, lines = clue.ways ^ clue.without(clue.ways, victims), []
            text = (
                f"With {either(grid, victims)}{clue.minding or ','} {clue.cells} could only be "
                f"{clue.spelled(doomed)}. {premise.text}"
            )
            if len(other.open_cells) > 1:
                text += f" So {other.cells} can only be {other.in_full(other.ways)}."
            by = other.by_rules(other.ways, clue.used(doomed))
            those = "each of those" if doomed.bit_count() > 1 else "that"
            text += f" Each of these clashes with {those}{by}."
        accent = other.candidates & ~clue.candidates
        meanings = "the first clue's candidates", "the other's"
        truths = premise.truths or ()
        told = concluded(grid, clue.clue, text, lines, truths, clue.candidates, accent, meanings)
        return evolve(told, cells=told.cells | premise.cells)

    def _by_cases(
        self, grid: Grid, clue: Spelling, other: Spelling, premise: str
    ) -> tuple[str, list[str]]:
        # Candidates of the other clue can only be in the ways that have them.
        victims, is_inner = self.victims, not self.victims & ~other.table.base
        wanted = other.ways ^ other.without(other.ways, victims) if is_inner else other.ways
        pairs = [
            (ways, clue.way_set(case.left))
            for case in self.cases
            if (ways := other.way_set(case.ways) & wanted)
        ]
        text = f"So{clue.minding} {clue.cells} can only be {clue.in_full(clue.ways)}. "
        text += f"{premise} Take each way to fill {other.cells}"
        text += f" that has {either(grid, victims)}:" if is_inner else ":"
        lines = list(map(capital, self._cases(grid, clue, other, pairs)))
        if pairs := [(ways, left) for ways, left in pairs if left]:
            lines += self._agreed(grid, clue, other, pairs)
        return text, lines

    def _cases(self, grid: Grid, clue: Spelling, other: Spelling, pairs: _Pairs) -> Iterator[str]:
        where, alone = f" in {other.cells}" * (len(other.open_cells) == 1), 0
        for ways, left in pairs:
            if not left:
                yield f"{other.in_full(ways)}{where} {clue.all_lost(other, ways)}."
            elif spared := union(self.victims & ~other.table.conflicts[way] for way in each(ways)):
                kept = "them all" if left == clue.ways else f"only {clue.against(left, spared)}"
                by = other.by_rules(ways, clue.candidates & ~clue.used(left))
                yield f"{other.in_full(ways)}{where} leaves {kept}{by}."
            else:
                alone |= ways
        if alone:
            goal = all_that_goes(grid, self.victims)
            yield f"{other.in_full(alone)}{where} rules out {goal} by itself."

    def _agreed(self, grid: Grid, clue: Spelling, other: Spelling, pairs: _Pairs) -> Iterator[str]:
        def is_sure(some: CandidateSet) -> bool:
            return not any(other.without(a, some) and clue.without(b, some) for a, b in pairs)

        used = union(other.used(ways) | clue.used(left) for ways, left in pairs)
        inside = self.victims & (clue.table.base | other.table.base)
        yield from in_common(grid, "Every case", used, is_sure, self.victims ^ inside)
        if inside:
            yield f"No case has {either(grid, inside)}."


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
        if clue.count(left) <= _FEW_WAYS and not clue.ruled_out(left) & ~self.victims:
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


class ClueLink(NamedTuple):
    """Once a clue, a cell or a house has lost some candidates, what is left rules out others."""

    clue: Premise | None
    truth: Truth | None
    lost: CandidateSet
    rules_out: CandidateSet  # none if nothing is left

    def told(self, grid: Grid, lemma: int) -> list[str]:
        """`lemma` is the number of the one that derives its clue, or 0."""
        if self.clue is None:
            return [self._of_truth(grid)]
        names, subject = grid.board.names, capital(self.clue.brief(grid))
        if lemma and isinstance(total := self.clue.constraint, Sum):
            subject = f"{equation(grid, weights_of(total), total.total)} (lemma {lemma})"
        refuter, left = Refuter(grid, self.clue), grid.possible & ~self.lost
        if not self.rules_out:
            return [f"{subject} then cannot be met.", *refuter.lines(refuter.within(left), ())]
        victims = names.candidates(self.rules_out, "from")
        cases = {own: refuter.supposing(own, left) for own in each(self.rules_out)}
        is_brief = sum(map(refuter.cases, cases.values())) <= MOST_CASES
        if ways := Spelling.after(grid, self.clue, self.lost, _FEW_WAYS * 2 if is_brief else inf):
            own = Spelling.of(grid, self.clue)
            by = own.by_rules(own.without(own.ways, self.lost), self.rules_out)
            return [f"{subject} then {ways}, which rules out {victims}{by}."]
        whys = (refuter.lines(rest, (own,)) for own, rest in cases.items())
        return [f"{subject} then rules out {victims}.", *chain.from_iterable(whys)]

    def ways(self, grid: Grid, lost: CandidateSet) -> tuple[CandidateSet, ...] | None:
        """What its clue or truth could be without these candidates, if that can be listed."""
        if self.truth is not None:
            return tuple([1 << own for own in each(grid.open_truths[self.truth] & ~lost)])
        if self.clue is None or not ways_of(grid, self.clue):
            return None
        clue = Spelling.of(grid, self.clue)
        return clue.listed(clue.without(clue.ways, lost))

    def stage(self, grid: Grid, text: str, lemma: int) -> Stage:
        if self.clue is None:
            assert self.truth is not None
            cells = grid.board.cells_in(grid.open_truths[self.truth])
        else:
            cells = bitset(self.clue.cells)
        out = self.rules_out
        return Stage(text, 0, out, cells=cells, removes=out, clash=0 if out else cells, lemma=lemma)

    def _of_truth(self, grid: Grid) -> str:
        board, names = grid.board, grid.board.names
        victims = names.candidates(self.rules_out, "from")
        assert self.truth is not None
        left = grid.open_truths[self.truth] & ~self.lost
        if house := board.house_of(self.truth):
            digit = names.digit(board.digit_of(lowest(self.lost)))
            if not left:
                return f"{capital(house.name)} then has no place for {digit}."
            places = names.cells(board.cells_in(left), "or")
            fact = f"{capital(house.name)} then has {digit} in {places}"
        elif left:
            digits = names.digits(board.digits_at(left, self.truth), "or")
            fact = f"{names.cell(self.truth)} is then {digits}"
        else:
            return f"{names.cell(self.truth)} then has no candidate."
        return f"{fact}, which rules out {victims}{by_rules(grid, [left], self.rules_out)}."


class ClueChain(NamedTuple):
    start: Candidate
    links: tuple[ClueLink, ...]
    likewise: CandidateSet = 0  # other starts that the same links rule out

    def along_with(self, grid: Grid, later: Reason) -> "ClueChain | None":
        """This chain, if it serves for a later one's start as well."""
        if not isinstance(later, ClueChain) or len(self.links) < 2:
            return None
        first, last, clashes = self.links[0], self.links[-1], grid.board.conflicts[later.start]
        ours, theirs = first.ways(grid, first.lost), first.ways(grid, clashes)
        ends = last.ways(grid, last.lost)
        if ours is None or theirs is None or ends is None or not {*theirs} <= {*ours}:
            return None
        is_alike = all(way & clashes for way in ends)
        return self._replace(likewise=self.likewise | 1 << later.start) if is_alike else None

    def proof(self, grid: Grid) -> Proof:
        start, links, likewise = self
        names = grid.board.names
        premises = [link.clue.proof(grid) for link in links if link.clue is not None]
        truths = [link.truth for link in links if link.truth is not None]
        truths += [truth for premise in premises for truth in premise.truths or ()]
        cell, digit = grid.board.cell_and_digit(start)
        text = f"Suppose that {names.cell(cell)} is {names.digit(digit)}"
        if elsewhere := links[0].lost & ~grid.board.in_cell[cell]:
            text += f", which rules out {names.candidates(elsewhere, 'from')}"
            text += by_rules(grid, [1 << start], elsewhere)
        text += ":"
        hidden = list(dict.fromkeys(own.clue for own in links if own.clue and own.clue.work(grid)))
        numbers = [hidden.index(own.clue) + 1 if own.clue in hidden else 0 for own in links]
        lines = [" ".join(own.told(grid, n)) for own, n in zip(links, numbers, strict=True)]
        first = links[0].lost
        stages = [Stage(text, 1 << start, first, places=1 << start, removes=first)]
        stages += map(ClueLink.stage, links, repeat(grid), lines, numbers)
        if likewise:
            lines.append(
                f"The same goes for {either(grid, likewise)}. Each allows nothing else in the "
                "first of these lines, and clashes with whatever the last one leaves."
            )
            stages.append(Stage(lines[-1], false=likewise))
        return Proof(
            text,
            tuple(dict.fromkeys(truths)),
            stages=tuple(stages),
            accent=union(link.lost for link in links) & ~(1 << start),
            cells=union(premise.cells for premise in premises),
            lines=tuple(lines),
            lemmas=tuple(_lemma(n, clue.proof(grid)) for n, clue in enumerate(hidden, 1)),
            meanings=("the pattern", "what the chain rules out on its way"),
        )


def _lemma(number: int, premise: Proof) -> Proof:
    return evolve(premise, text=f"Lemma {number}. {premise.text}")
