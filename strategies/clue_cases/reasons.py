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
    compact_digits,
    each,
    listed,
    lowest,
    union,
)

from ..clues.clue import Premise
from ..clues.spelling import Spelling
from ..clues.ways import ways_of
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
            is_listed = all(ways_of(grid, clue) for clue in clues)
            for some in [own] if is_listed else [1 << place for place in each(own)]:
                said = listed(part for clue in clues for part in self._outcome(grid, clue, some))
                alike[said] = alike.get(said, 0) | some
        lines = []
        for said, own in sorted(alike.items(), key=lambda item: not item[0]):
            if house:
                start = f"If it is in {names.cells(board.cells_in(own), 'or')}"
            else:
                start = f"If it is {names.digits(board.digits_at(own, truth), 'or')}"
            lines.append(f"{start}, {said or 'no clue is needed'}.")
        cells = union(bitset(clue.cells) for case in cases for clue in case.clues)
        return Proof(
            text,
            (truth, *each(cells)),
            places,
            cells=cells,
            houses=(house,) if house else (),
            lines=(*lines, f"Every case rules out {names.candidates(removes)}."),
            shorthand=f"each of {compact(board, places)}",
        )

    def _outcome(self, grid: Grid, clue: Premise, places: CandidateSet) -> Iterator[str]:
        """What a clue is left with. Unless its ways can be listed, there is just one place."""
        board, names = grid.board, grid.board.names
        wanted = self.removes & ~grid.victims(places)
        if ways_of(grid, clue):
            own = Spelling.of(grid, clue)
            ways = own.ways & union(own.table.using[place] for place in each(places))
            cells = bitset(own.open_cells)
            used = [bitset(own.table.candidates(one)) for one in own.table.combinations(ways)]
            sets = [bitset(map(board.digit_of, each(one & grid.live))) for one in used]
            differ = all(cells & ~board.peers[cell] == 1 << cell for cell in each(cells))
            if not ways:
                yield f"{clue.brief(grid)} cannot be filled"
            elif differ and not any(
                wanted & ~union(grid.victims(board.spots(cells, d)) for d in each(digits))
                for digits in sets
            ):  # their order is no matter
                written = listed((compact_digits(board, digits) for digits in sets), "or")
                yield f"{clue.brief(grid)} has {written} in its open cells"
            else:
                told = own.against(ways, wanted)
                where = f" in {own.cells}" * (told == own.spelled(ways))
                yield f"{clue.brief(grid)} has {told}{where}"
            return
        lost, sure = narrowed(grid, clue, lowest(places))
        claims = []
        for one in sorted(sure, key=int.bit_count):
            if wanted & grid.victims(one) and (
                one.bit_count() == 1 or wanted & ~lost & grid.victims(one)
            ):
                claims.append(listed(map(names.candidate, each(one)), "or"))
                wanted &= ~grid.victims(one)
        if claims:
            yield f"{clue.brief(grid)} needs {listed(claims)}"
        if wanted & lost:
            subject = "it" if claims else clue.brief(grid)
            yield f"{subject} cannot be met with {names.candidates(wanted & lost)}"
