"""How the cases are told, each with what its clue is left with."""

from collections.abc import Iterator
from typing import NamedTuple

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Proof,
    Truth,
    bitset,
    compact,
    digits_in,
    each,
    listed,
    lowest,
    union,
)

from ..basics.bonds import by_rules
from ..clues.clue import Premise
from ..clues.common_ground import all_that_goes
from ..clues.refuting import MOST_CASES, Refuter, unmet
from ..clues.spelling import Spelling
from ..clues.ways import ways_of
from ..sums.arithmetic import as_a_set, either
from .narrowing import narrowed


class ClueCase(NamedTuple):
    places: CandidateSet
    clues: tuple[Premise, ...]  # none if those rule out enough by themselves


class ClueCases(NamedTuple):
    truth: Truth
    cases: tuple[ClueCase, ...]
    removes: CandidateSet

    def proof(self, grid: Grid) -> Proof:
        board, (truth, cases, removes) = grid.board, self
        names, house, places = board.names, board.house_of(truth), board.truths[truth] & grid.live
        if house:
            text = f"Ask where {names.digit(board.digit_of(lowest(places)))} goes in {house.name}:"
        else:
            text = f"Ask which digit {names.cell(truth)} is:"
        alike: dict[str, CandidateSet] = {}
        for own, clues in cases:
            is_listed = all(_has_ways(grid, clue, own) for clue in clues)
            for some in [own] if is_listed else [1 << place for place in each(own)]:
                said = "; ".join(part for clue in clues for part in self._outcome(grid, clue, some))
                alike[said] = alike.get(said, 0) | some
        lines = []
        for said, own in sorted(alike.items(), key=lambda item: not item[0]):
            if house:
                start = f"If it is in {names.cells(board.cells_in(own), 'or')}"
            else:
                start = f"If it is {names.digits(board.digits_at(own, truth), 'or')}"
            alone = f"that is enough with no clue{by_rules(grid, [own], removes)}"
            lines.append(f"{start}, {said or alone}.")
        cells = union(bitset(clue.cells) for case in cases for clue in case.clues)
        return Proof(
            text,
            (truth, *each(cells)),
            places,
            cells=cells,
            houses=(house,) if house else (),
            lines=(*lines, f"Every case rules out {all_that_goes(grid, removes)}."),
            shorthand=f"each of {compact(board, places)}",
        )

    def _outcome(self, grid: Grid, clue: Premise, places: CandidateSet) -> Iterator[str]:
        """What a clue is left with. Unless its ways can be listed, there is just one place."""
        board, subject = grid.board, clue.brief(grid)
        wanted = self.removes & ~grid.victims(places)
        if ways_of(grid, clue):
            own = Spelling.of(grid, clue)
            ways = own.ways & union(own.table.using[place] for place in each(places))
            cells = bitset(own.open_cells)
            used = [bitset(own.table.candidates(one)) for one in own.table.combinations(ways)]
            sets = [bitset(map(board.digit_of, each(one & grid.live))) for one in used]
            differ = all(cells & ~board.peers[cell] == 1 << cell for cell in each(cells))
            by = own.by_rules(ways, wanted)
            if not ways:
                refuter, place = Refuter(grid, clue), lowest(places)
                left = refuter.supposing(place)
                cases = refuter.lines(left, (place,)) if refuter.cases(left) <= MOST_CASES else ()
                yield f"{subject} cannot be filled. {' '.join(cases)}".rstrip(". ")
            elif differ and not any(
                wanted & ~union(grid.victims(board.spots(cells, d)) for d in each(digits))
                for digits in sets
            ):  # their order is no matter
                written = listed((as_a_set(grid, digits_in(digits)) for digits in sets), "or")
                yield f"{subject} has {written} in its open cells{by}"
            else:
                told = own.against(ways, wanted)
                where = f" in {own.cells}" * (told == own.spelled(ways))
                yield f"{subject} has {told}{where}{by}"
            return
        lost, sure = narrowed(grid, clue, lowest(places))
        left = grid.possible & ~board.conflicts[lowest(places)]
        if not sure:
            yield f"{subject} cannot be met{_unmet(grid, clue, left)}"
            return
        for one in sorted(sure, key=int.bit_count):
            if wanted & grid.victims(one) and (
                one.bit_count() == 1 or wanted & ~lost & grid.victims(one)
            ):
                why = _unmet(grid, clue, left & ~one, "or else ")
                yield f"{subject} needs {either(grid, one)}{why}"
                wanted, subject = wanted & ~grid.victims(one), "it"
        for cell in each(board.cells_in(wanted & lost)):
            gone = wanted & lost & board.in_cell[cell]
            why = _unmet(grid, clue, left & ~board.in_cell[cell] | gone)
            yield f"{subject} cannot have {either(grid, gone)}{why}"
            subject = "it"


def _has_ways(grid: Grid, clue: Premise, places: CandidateSet) -> bool:
    found = ways_of(grid, clue)
    return bool(found and found[1] & union(found[0].using[place] for place in each(places)))


def _unmet(grid: Grid, clue: Premise, left: CandidateSet, lead: str = "") -> str:
    """Why a clue fails with only these candidates, in brackets, unless a cell has none."""
    options = [grid.board.digits_at(left, cell) for cell in clue.cells]
    assert clue.constraint
    is_plain = not all(options) or all(clue.constraint.narrow(options))
    return "" if is_plain else f" ({lead}{unmet(grid, clue.constraint, options)})"
