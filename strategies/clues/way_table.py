"""Every way to fill a clue's cells, with what each way and each candidate rule out of the other."""

from collections.abc import Callable, Iterator, Sequence

from grader.kernel import sets
from grader.kernel.flat import FlatBoard, FlatGrid
from grader.toolkit import Candidate, CandidateSet, Cell, DigitSet, Memo, Truth

WaySet = int  # ways by their place in a table
Completions = Callable[[tuple[int, ...]], DigitSet]  # from the first cells' digits to the next's

MOST_WAYS = 1_500


class TooManyWaysError(Exception):
    pass


class WayTable:
    """The ways that meet a clue and break no rule between its cells."""

    def __init__(
        self, board: FlatBoard, cells: Sequence[Cell], possible: CandidateSet, nexts: Completions
    ) -> None:
        self._board, self.base = board, possible
        self._cells = sets.as_numbers(cells, self._board.cell_count)
        self._base = sets.as_candidates(possible, self._board.limit)
        self._ways: list[CandidateSet] = sets.new_list()
        self._list(0, self._base, (), nexts)
        self._index()
        self.every: WaySet = (1 << sets.to_int(sets.length(self._ways))) - 1
        # The ways that a candidate anywhere rules out, and the other way round.
        self.against = Memo(self._tell_against, 512)
        self.conflicts = Memo(self._tell_conflicts, 256)

    def _list(
        self, index: int, free: CandidateSet, chosen: tuple[int, ...], nexts: Completions
    ) -> None:
        if index == sets.length(self._cells):
            if sets.length(self._ways) == MOST_WAYS:
                raise TooManyWaysError
            self._ways.append(free)
            return
        board, cell = self._board, self._cells[index]
        wanted = nexts(chosen)
        for digit in sets.digits_in(free >> cell * board.stride & (wanted & board.all_digits)):
            left = free & ~board.conflicts[board.candidate(cell, digit)]
            self._list(index + 1, left, (*chosen, digit), nexts)

    def _index(self) -> None:
        self._using = sets.zeros(self._board.limit)
        self._conflicts = sets.zeros(sets.length(self._ways))
        for way in range(sets.length(self._ways) - 1, -1, -1):
            for candidate in sets.each(self._ways[way]):
                self._using[candidate] |= sets.bit(way)
                self._conflicts[way] |= self._board.conflicts[candidate]
        self._against, self._is_known = sets.zeros(self._board.limit), sets.zeros(self._board.limit)
        self.using: dict[Candidate, WaySet] = {}
        for candidate in sets.each(self._base):
            self.using[candidate] = sets.to_int(self._using[candidate])

    def using_any(self, candidates: CandidateSet) -> WaySet:
        ways = 0
        for candidate in sets.each(candidates):
            ways |= self._using[candidate]
        return ways

    def struck_by(self, candidate: Candidate) -> WaySet:
        if not self._is_known[candidate]:
            self._is_known[candidate] = 1
            self._against[candidate] = self.using_any(self._board.conflicts[candidate] & self._base)
        return self._against[candidate]

    def victims(self, ways: WaySet, doubtful: CandidateSet) -> CandidateSet:
        """Those of the candidates that every one of the ways rules out."""
        victims = 0
        while doubtful:
            candidate = sets.highest(doubtful)
            sparing = ways & ~self.struck_by(candidate)
            if sparing:
                doubtful &= self._conflicts[sets.highest(sparing)]
            else:
                victims |= sets.bit(candidate)
                doubtful ^= sets.bit(candidate)
        return victims

    def as_ways(self, ways: WaySet) -> WaySet:
        return sets.as_cells(ways, sets.length(self._ways))

    def _tell_against(self, candidate: Candidate) -> WaySet:
        return sets.to_int(self.struck_by(sets.as_index(candidate, self._board.limit)))

    def _tell_conflicts(self, way: int) -> CandidateSet:
        return sets.to_int(self._conflicts[sets.as_index(way, sets.length(self._ways))])

    def ruled_out(self, ways: WaySet, doubtful: CandidateSet) -> CandidateSet:
        """`victims`, for Python to call."""
        own, among = self.as_ways(ways), sets.as_candidates(doubtful, self._board.limit)
        return sets.to_int(self.victims(own, among))

    def within(self, possible: CandidateSet) -> WaySet:
        """The ways that use only these candidates."""
        gone = self._base & ~sets.as_candidates(possible, self._board.limit)
        return self.every ^ sets.to_int(self.using_any(gone))

    def touching(self, ways: WaySet, grid: FlatGrid) -> tuple[CandidateSet, CandidateSet]:
        """The live candidates that any of these ways uses, and those that any rules out."""
        own, used, reach = self.as_ways(ways), 0, 0
        for candidate in sets.each(self._base):
            if self._using[candidate] & own:
                used |= sets.bit(candidate)
                reach |= self._board.conflicts[candidate]
        return sets.to_int(used & grid.live), sets.to_int(reach & grid.live)

    def candidates(self, ways: WaySet) -> list[Candidate]:
        """The candidates that any of these ways uses."""
        own, used = self.as_ways(ways), []
        for candidate in sets.each(self._base):
            if self._using[candidate] & own:
                used.append(candidate)
        return used

    def ruled_out_with(
        self,
        ways: WaySet,
        reach: CandidateSet,
        other: "WayTable",
        others: WaySet,
        live: CandidateSet,
    ) -> CandidateSet:
        """The live candidates that are false however these ways and another clue's go together."""
        own, theirs = self.as_ways(ways), other.as_ways(others)
        within = sets.as_candidates(reach, self._board.limit)
        victims = sets.as_candidates(live, min(self._board.limit, other._board.limit))
        for way in sets.each(theirs):
            left = own
            for candidate in sets.each(other._ways[way]):
                left &= ~self.struck_by(sets.as_index(candidate, self._board.limit))
            if left:
                spared = victims & ~other._conflicts[way]
                victims ^= spared ^ self.victims(left, spared & within)
                if not victims:
                    break
        return sets.to_int(victims)

    def blockers(self, grid: FlatGrid, ways: WaySet, reach: CandidateSet) -> dict[Truth, WaySet]:
        """Each truth that some of these ways would leave empty, and those ways."""
        own, within = self.as_ways(ways), sets.as_candidates(reach, self._board.limit)
        found = {}
        for truth in range(sets.length(self._board.truths)):
            members = self._board.truths[truth] & grid.live
            if members and not members & ~within:
                emptying = own
                for member in sets.each(members):
                    emptying &= self.struck_by(member)
                if emptying:
                    found[truth] = sets.to_int(emptying)
        return found

    def combinations(self, ways: WaySet) -> Iterator[WaySet]:
        """These ways, grouped by the digits that they use, whatever the order."""
        own, numbers = self.as_ways(ways), sets.new_dict()
        groups: list[WaySet] = sets.new_list()
        keys = []
        for way in sets.each(own):
            tally = self._tally(self._ways[way])
            number = numbers.setdefault(tally, sets.length(groups))
            if number == sets.length(groups):
                groups.append(own ^ own)
                keys.append((sorted(self._digits(self._ways[way])), number))
            groups[number] |= sets.bit(way)
        ordered = []
        for _, number in sorted(keys):
            ordered.append(sets.to_int(groups[number]))
        return iter(ordered)

    def _tally(self, way: CandidateSet) -> int:
        """The same for two ways if they have the same digits, each as often."""
        tally = 0
        for candidate in sets.each(way):
            place = self._board.digit_of(candidate)
            while tally >> place & 1:
                place += self._board.stride
            tally |= sets.bit(place)
        return tally

    def _digits(self, way: CandidateSet) -> list[int]:
        digits = []
        for candidate in sets.each(way):
            digits.append(self._board.digit_of(candidate))
        return digits
