"""The least total that some cells can make if their digits all differ."""

from collections.abc import Sequence

from grader.kernel import sets
from grader.toolkit import DigitSet

RankSet = int  # digits by their place in some order, from 0


class Seating:
    """Gives different digits to cells as they come, all as early in their order as can be.

    Each new cell adds one digit to those taken, though the others may have to move along.
    """

    def __init__(self) -> None:
        self.taken: RankSet = 0
        self.pool: RankSet = (1 << 31) - 1  # no cell has any other
        self._holder = sets.zeros(32)  # the options of the cell that has each digit
        self._mover = sets.zeros(32)  # the digit whose cell would move to it

    def seat(self, options: RankSet, from_top: bool) -> int:
        """The digit that one more cell adds, or -1 if there is none."""
        reach, waiting, free = options, options & self.taken, self.pool & ~self.taken
        best = sets.highest(free) if from_top else sets.lowest(free)
        while waiting and best >= 0 and not reach >> best & 1:
            rank = sets.lowest(waiting)
            further = self._holder[rank] & ~reach
            for other in sets.digits_in(further):
                self._mover[other] = rank
            reach |= further
            waiting = waiting & waiting - 1 | further & self.taken
        if not reach & ~self.taken:
            return -1
        added = sets.highest(reach & ~self.taken) if from_top else sets.lowest(reach & ~self.taken)
        rank = added
        while not options >> rank & 1:
            self._holder[rank] = self._holder[self._mover[rank]]
            rank = self._mover[rank]
        self._holder[rank] = options
        self.taken |= 1 << added
        return added


def ranked(digits: DigitSet, order: list[int]) -> RankSet:
    ranks = 0
    for rank in range(sets.length(order)):
        ranks |= (digits >> order[rank] & 1) << rank
    return ranks


def cheapest_digits(options: Sequence[DigitSet], order: Sequence[int]) -> DigitSet:
    """A digit for each cell, as early in `order` as can be; none if there is no way."""
    cells, digits = sets.as_numbers(options, 1 << 31), sets.as_numbers(order, 31)
    sets.as_index(sets.length(digits), 32)
    seating, chosen = Seating(), 0
    for own in cells:
        rank = seating.seat(ranked(own, digits), False)
        if rank < 0:
            return 0
        chosen |= 1 << digits[rank]
    return chosen
