"""The search for complex fish, which grows the bases and the covers in turn."""

from grader.kernel import sets
from grader.toolkit import (
    CellSet,
    check_time,
)

from .covering import Covers

Groups = int  # a set of the board's houses and cages


class FishSearch:
    """Houses that need a digit, have no place for it in common, and lie in one group fewer."""

    def __init__(self, covers: Covers, size: int) -> None:
        self._covers, self._size, self._steps = covers, size, 0
        self._places: list[CellSet] = sets.new_list()
        self._found: list[tuple[Groups, Groups]] = []

    def among(self, some: CellSet) -> list[tuple[Groups, Groups]]:
        """The bases and the covers, where the digit has these places."""
        board, self._found = self._covers.board, []
        cells = sets.as_cells(some, board.cell_count)
        none = 0
        lacking, every = none, none
        self._places = sets.zeros(sets.length(board.groups))
        for group in range(sets.length(board.groups)):
            self._places[group] = board.groups[group] & cells
            every |= sets.bit(group)
            if board.group_house[group] >= 0 and self._places[group]:
                lacking |= sets.bit(group)
        self._add_base(none, none, none, none, lacking, lacking, every)
        return self._found

    def _add_base(
        self, bases: Groups, covers: Groups, held: CellSet, hidden: CellSet, choices: Groups,
        free_bases: Groups, free_covers: Groups,
    ) -> None:  # fmt: skip
        """`held` are the places in the bases, and `hidden` those in the covers."""
        self._steps += 1
        if not self._steps % 1024:
            check_time()
        for group in sets.each(choices & free_bases):
            own, places = bases | sets.bit(group), self._places[group]
            free_bases ^= sets.bit(group)
            if not places & held:
                self._add_cover(own, covers, held | places, hidden, free_bases, free_covers & ~own)

    def _add_cover(
        self, bases: Groups, covers: Groups, held: CellSet, hidden: CellSet,
        free_bases: Groups, free_covers: Groups,
    ) -> None:  # fmt: skip
        loose, count = held & ~hidden, covers.bit_count()
        if loose:
            if count < self._size - 1:
                for group in sets.each(self._covers.through[sets.lowest(loose)] & free_covers):
                    own, more = covers | sets.bit(group), hidden | self._places[group]
                    free_covers ^= sets.bit(group)
                    self._add_cover(bases, own, held, more, free_bases & ~own, free_covers)
        elif bases.bit_count() <= count:
            # A cover that serves one base is of no use, so the next base must meet it.
            more = hidden
            for group in sets.each(covers):
                if (self._places[group] & held).bit_count() == 1:
                    more = self._places[group]
                    break
            own = 0
            for cell in sets.each(more & ~held):
                own |= self._covers.through[cell]
            self._add_base(bases, covers, held, hidden, own, free_bases, free_covers)
        elif bases.bit_count() == self._size:
            self._found.append((sets.to_int(bases), sets.to_int(covers)))
