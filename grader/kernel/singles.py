"""Finding and placing singles, all at once, by arithmetic on a position's lanes."""

from collections.abc import Sequence

from grader.base.bits import Candidate, CandidateSet, Digit, bitset
from grader.kernel import sets
from grader.kernel.lanes import LaneBits, Lanes

InSight = tuple[int, int, int]  # how many singles are in cells, in boxes, and in other houses


class Singles:
    """For one board."""

    def __init__(self, lanes: Lanes, kinds: Sequence[LaneBits]) -> None:
        self._lanes = lanes
        self._size, self._width = lanes.size, lanes.full.bit_length()
        self._cell_lanes = sets.as_lanes(kinds[0], self._width)
        self._box_lanes = sets.as_lanes(kinds[1], self._width)
        self._guards = sets.as_lanes(lanes.guards, self._width)
        candidates = [lanes.candidate_at.get(bit, 0) for bit in range(self._width)]
        self._candidate_at = sets.as_numbers(candidates, self._width)
        self._bits_of = sets.as_number_lists(lanes.bits_of, self._width)
        # The masks of as many candidates as there is room for, each in the slot that is its own.
        self._room = lanes.room
        self._in_slot = sets.zeros(self._room)
        self._placing = sets.zeros(self._room)

    def find(self, position: LaneBits) -> LaneBits | None:
        """The bits that are alone in an open lane, or None if an open lane is empty."""
        lanes = sets.as_lanes(position, self._width)
        singles = self._find(lanes)
        return None if singles & 1 else sets.to_int(singles)

    def in_sight(self, found: LaneBits) -> InSight:
        singles = sets.as_lanes(found, self._width)
        return self._in_sight(singles)

    def given(self, position: LaneBits, digits: Sequence[Digit]) -> LaneBits | None:
        """With a digit placed in each cell that has one, or None if one cannot go there."""
        lanes = sets.as_lanes(position, self._width)
        first = 0
        for digit in digits:
            if digit:
                if not lanes >> first + sets.as_index(digit, self._size + 1) & 1:
                    return None
                slot = self._slot(first + digit)
                lanes &= self._placing[slot]
            first += self._size + 1
        return sets.to_int(lanes)

    def after(
        self, position: LaneBits, places: CandidateSet, removes: CandidateSet
    ) -> tuple[LaneBits, LaneBits] | None:
        """The next lanes and their singles, or None if they plainly have no solution."""
        lanes = sets.as_lanes(position, self._width)
        placed = sets.as_candidates(places, sets.length(self._bits_of))
        removed = sets.as_candidates(removes, sets.length(self._bits_of))
        for candidate in sets.each(placed):
            slot = self._slot(candidate)
            lanes &= self._placing[slot]
        for candidate in sets.each(removed):
            for bit in self._bits_of[candidate]:
                if lanes >> bit & 1:
                    lanes ^= sets.bit(bit)
        for candidate in sets.each(placed):
            if not lanes >> candidate & 1:
                return None
        singles = self._find(lanes)
        return None if singles & 1 else (sets.to_int(lanes), sets.to_int(singles))

    def settle(self, position: LaneBits) -> tuple[LaneBits | None, int]:
        """The lanes once no single is left, or None at a contradiction, and the steps it took."""
        lanes = sets.as_lanes(position, self._width)
        steps = 0
        while True:
            steps += 4
            singles = self._find(lanes)
            if singles & 1:
                return None, steps
            if not singles:
                return sets.to_int(lanes), steps
            placed = 0
            for bit in sets.each(singles):
                candidate = self._candidate_at[bit]
                if not placed >> candidate & 1:
                    placed |= sets.bit(candidate)
                    slot = self._slot(candidate)
                    lanes &= self._placing[slot]
                    steps += 1
            if lanes & singles != singles:
                return None, steps

    def _find(self, lanes: LaneBits) -> LaneBits:
        """As `find`, but it tells of an empty lane by setting bit 0, which is in none."""
        guards = lanes & self._guards
        ones = guards >> self._size
        borrowed = lanes - ones  # only an empty lane has to borrow its guard
        if borrowed & guards != guards:
            return lanes | sets.bit(0)
        lone = guards ^ ((lanes & borrowed) - ones) & guards
        return lanes & lone - (lone >> self._size)

    def _is_last_in_house(self, lanes: LaneBits, bit: int) -> bool:
        """Whether the open lane that has this bit is for the only digit that a house lacks."""
        stride, start = self._size + 1, sets.length(self._bits_of)
        if bit < start:
            return False
        span, lacking = self._size * stride, 0
        first = bit - (bit - start) % span
        for digit in range(1, stride):
            lacking += lanes >> first + digit * stride & 1
            if lacking > 1:
                return False
        return True

    def _in_sight(self, singles: LaneBits) -> InSight:
        cells = (singles & self._cell_lanes).bit_count()
        boxes = (singles & self._box_lanes).bit_count()
        return cells, boxes, singles.bit_count() - cells - boxes

    def _slot(self, candidate: Candidate) -> int:
        slot = sets.as_index(candidate - 1, self._width)
        if slot >= self._room:
            slot %= self._room
        if self._in_slot[slot] != candidate:
            self._placing[slot] = sets.as_lanes(self._lanes.after_placing[candidate], self._width)
            self._in_slot[slot] = candidate
        return slot

    def play(
        self, position: LaneBits, filters: Sequence["SinglesIn"], log: list[LaneBits] | None = None
    ) -> "Played":
        """Round after round, places the singles of the first filter that sees any.

        The `log` gets the lanes before each round. Of two singles that conflict only one is
        placed, which leaves the other's lane empty.
        """
        lanes = sets.as_lanes(position, self._width)
        played = Played()
        while True:
            singles = self._find(lanes)
            seen: list[int] = sets.new_list()
            number = -1
            for sees in () if singles & 1 else filters:
                number += 1
                sees.gather(lanes, singles, seen)
                if seen:
                    break
            if not seen:
                played.lanes = sets.to_int(lanes) if played.filled else position
                played.singles = None if singles & 1 else sets.to_int(singles)
                return played
            if log is not None:
                log.append(sets.to_int(lanes))
            filled = 0
            placed = 0
            for bit in seen:
                candidate = self._candidate_at[bit]
                if lanes >> candidate & 1 and not placed >> candidate & 1:
                    placed |= sets.bit(candidate)
                    slot = self._slot(candidate)
                    lanes &= self._placing[slot]
                    filled += 1
            cells, boxes, lines = self._in_sight(singles)
            played.add(number, filled, cells, boxes, lines)


class Played:
    """Rounds of singles, as the figures that a grade needs."""

    def __init__(self) -> None:
        self.lanes: LaneBits = 0  # after the last
        self.singles: LaneBits | None = None  # what `find` gives for those
        self.totals: dict[int, int] = {}  # the cells that each filter filled
        self.filled = 0
        self._figures: list[int] = sets.new_list()

    def add(self, number: int, filled: int, cells: int, boxes: int, lines: int) -> None:
        """A round: the filter that was used, the cells filled, and the singles in sight."""
        self._figures.append(number)
        self._figures.append(filled)
        self._figures.append(cells)
        self._figures.append(boxes)
        self._figures.append(lines)
        self.totals[number] = self.totals.get(number, 0) + filled
        self.filled += filled

    def rounds(self) -> list[tuple[int, int]]:
        """Each one's filter, and the cells that it filled."""
        figures = sets.to_list(self._figures)
        return list(zip(figures[::5], figures[1::5], strict=True))

    def searching(self, total: float, left: int, line: float, naked: float) -> float:
        """Adds to a total, for each digit, the cells left open over the singles in sight.

        A single in a box counts 1, and the others as these weights say.
        """
        figures = self._figures
        for n in range(0, sets.length(figures), 5):
            filled, cells, boxes, lines = (
                figures[n + 1],
                figures[n + 2],
                figures[n + 3],
                figures[n + 4],
            )
            total += filled * left / (boxes + lines * line + cells * naked)
            left -= filled
        return total


class SinglesIn:
    """A filter that sees the singles in some lanes.

    With `last_in_house`, if there are any there, it sees those that are all that a house lacks.
    """

    def __init__(self, board: Singles, mask: LaneBits, last_in_house: bool = False) -> None:
        self._board = board
        self._mask = sets.as_lanes(mask, self._board._width)
        self._last_in_house = last_in_house

    def apply(self, position: LaneBits, found: LaneBits) -> LaneBits:
        lanes = sets.as_lanes(position, self._board._width)
        singles = sets.as_lanes(found, self._board._width)
        seen: list[int] = sets.new_list()
        self.gather(lanes, singles, seen)
        return bitset(sets.to_list(seen))

    def gather(self, lanes: LaneBits, singles: LaneBits, seen: list[int]) -> None:
        """Adds the bits of those that it sees."""
        if not self._last_in_house:
            for bit in sets.each(singles & self._mask):
                seen.append(bit)
        elif singles & self._mask:
            for bit in sets.each(singles):
                if self._board._is_last_in_house(lanes, bit):
                    seen.append(bit)
