"""The reason for a step that follows a supposition from clue to clue."""

from itertools import chain, repeat
from math import inf
from typing import NamedTuple

from attrs import evolve

from grader import Grid
from grader.toolkit import (
    Candidate,
    CandidateSet,
    Proof,
    Reason,
    Stage,
    Sum,
    Truth,
    bitset,
    capital,
    each,
    lowest,
    union,
)

from ...basics.bonds import by_rules
from ...sums.arithmetic import (
    either,
    equation,
    weights_of,
)
from ..clue import Premise
from ..refuting import MOST_CASES, Refuter
from ..spelling import Spelling
from ..ways import ways_of
from .one_clue import FEW_WAYS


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
        if ways := Spelling.after(grid, self.clue, self.lost, FEW_WAYS * 2 if is_brief else inf):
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
