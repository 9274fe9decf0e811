"""The reason for a step that sets the ways of one clue against those of another."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Proof,
    capital,
    each,
    union,
)

from ...sums.arithmetic import (
    either,
)
from ..clue import Premise, concluded
from ..common_ground import all_that_goes, in_common
from ..spelling import Spelling
from ..ways import WaySet

_Pairs = list[tuple[WaySet, WaySet]]  # some ways of one clue, and those they leave another


class Case(NamedTuple):
    """Some ways to fill one clue, and those that they leave for another."""

    ways: tuple[CandidateSet, ...]
    left: tuple[CandidateSet, ...]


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
