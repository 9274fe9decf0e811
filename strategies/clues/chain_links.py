"""The links of a clue chain, and the search that follows them from every candidate at once."""

from collections.abc import Sequence
from typing import Any

from grader.kernel import sets
from grader.kernel.flat import FlatGrid
from grader.kernel.narrowers import Narrower
from grader.toolkit import Candidate, CandidateSet, Cell, check_time

from .way_table import WaySet, WayTable

_MOST_IN_GROUP = 3  # candidates left in a cell or a house
BROKEN, NOTHING = 0, 1  # the loss of everything, by a link that cannot be met, and of none


class Losses:
    """The sets of candidates that links have ruled out in one position, each with a number."""

    def __init__(self, grid: FlatGrid) -> None:
        self.grid = grid
        self.all: list[CandidateSet] = sets.new_list()
        self._numbers: dict[CandidateSet, int] = sets.new_dict()
        limit = self.grid.board.limit
        self.number(sets.as_candidates((1 << limit) - 1, limit))
        self.number(sets.as_candidates(0, limit))

    def number(self, lost: CandidateSet) -> int:
        number = self._numbers.setdefault(lost, sets.length(self.all))
        if number == sets.length(self.all):
            self.all.append(lost)
        return number

    def numbered(self, number: int) -> CandidateSet:
        """As Python's set, in which BROKEN is -1."""
        lost = self.all[sets.as_index(number, sets.length(self.all))]
        return sets.to_int(lost) if number != BROKEN else -1


class LossLink:
    """Something that rules candidates out once it has lost some of its own."""

    def __init__(self, losses: Losses, source: Any, candidates: CandidateSet) -> None:
        self.losses, self.source = losses, source
        self.own = sets.as_candidates(candidates, self.losses.grid.board.limit)
        self._known: dict[int, int] = sets.new_dict()

    def fewest(self) -> int:
        """How many it must lose to be worth following."""
        return 1

    def after(self, places: int, lost: CandidateSet) -> int:
        """The number of the loss that follows. `places` has those of its own that are lost."""
        number = self._known.get(places, -1)
        if number < 0:
            number = self.work_out(self.own & lost)
            self._known[places] = number
        return number

    def work_out(self, lost: CandidateSet) -> int:
        raise NotImplementedError

    def rules_out(self, lost: CandidateSet) -> CandidateSet:
        own = self.own & sets.as_candidates(lost, self.losses.grid.board.limit)
        return self.losses.numbered(self.work_out(own)) if own.bit_count() >= self.fewest() else 0

    def among(self, lost: CandidateSet) -> CandidateSet:
        return lost & sets.to_int(self.own)


class TruthLink(LossLink):
    """A cell, or a digit in a house."""

    def fewest(self) -> int:
        return max(self.own.bit_count() - _MOST_IN_GROUP, 1)

    def work_out(self, lost: CandidateSet) -> int:
        left = self.own ^ lost
        return self.losses.number(self.losses.grid.victims(left)) if left else BROKEN


class WaysLink(LossLink):
    """A clue whose ways are listed. Its `reach` is all that any of them rules out."""

    def __init__(
        self,
        losses: Losses,
        clue: Any,
        candidates: CandidateSet,
        table: WayTable,
        ways: WaySet,
        reach: CandidateSet,
    ) -> None:
        LossLink.__init__(self, losses, clue, candidates)
        self._table = table
        self._ways = self._table.as_ways(ways)
        self._reach = sets.as_candidates(reach, self.losses.grid.board.limit)

    def work_out(self, lost: CandidateSet) -> int:
        ways = self._ways & ~self._table.using_any(lost)
        return self.losses.number(self._table.victims(ways, self._reach)) if ways else BROKEN


class NarrowingLink(LossLink):
    """A clue with too many ways to list. `possible` has its placed digits too."""

    def __init__(
        self,
        losses: Losses,
        clue: Any,
        possible: CandidateSet,
        cells: Sequence[Cell],
        narrower: Narrower,
    ) -> None:
        LossLink.__init__(self, losses, clue, possible)
        self._possible, self._narrower = self.own, narrower
        self.own &= self.losses.grid.live
        self._cells = sets.as_numbers(cells, self.losses.grid.board.cell_count)
        sets.as_index(self._narrower.count - sets.length(self._cells), 1)

    def work_out(self, lost: CandidateSet) -> int:
        grid, possible = self.losses.grid, self._possible ^ lost
        options = sets.zeros(sets.length(self._cells))
        for place in range(sets.length(options)):
            options[place] = possible >> grid.board.candidate(self._cells[place], 0) & (
                grid.board.all_digits
            )
            if not options[place]:
                return BROKEN
        self._narrower.narrow(options)
        victims = 0
        for place in range(sets.length(options)):
            if not options[place]:
                return BROKEN
            common = grid.live
            for digit in sets.digits_in(options[place]):
                common &= grid.board.conflicts[grid.board.candidate(self._cells[place], digit)]
            victims |= common
        return self.losses.number(victims)


class ChainSearch:
    """Chains that end in the same loss go on as one, with the set of their starts."""

    def __init__(self, losses: Losses, links: Sequence[LossLink]) -> None:
        self._losses, self._links = losses, list(links)
        self._start()

    def _start(self) -> None:
        grid = self._losses.grid
        self._links_at: list[list[int]] = sets.new_lists(grid.board.limit)
        self._fewest = sets.zeros(len(self._links))
        for number in range(len(self._links)):
            link = self._links[number]
            if link.losses is not self._losses:
                raise ValueError("a link is of another position")
            self._fewest[number] = link.fewest()
            place = 0
            for candidate in sets.each(link.own):
                self._links_at[candidate].append(sets.pair(number, place))
                place += 1  # noqa: SIM113  (compiled sets cannot be enumerated)
        # For each loss: those that follow it, and by which links; the starts of all chains that
        # have come to it; and the starts of those that have just come.
        self._onward: list[list[int]] = sets.new_lists(0)
        self._is_followed: list[int] = sets.new_list()
        self._seen: list[CandidateSet] = sets.new_list()
        self._fresh: list[CandidateSet] = sets.new_list()
        self._ends: list[int] = sets.new_list()
        self._spared = grid.live
        for start in sets.each(grid.live):
            starts = sets.bit(start)
            self._reach(self._first(start), starts)

    def _first(self, start: Candidate) -> int:
        grid = self._losses.grid
        return self._losses.number(grid.board.conflicts[start] & grid.live)

    def _make_room(self) -> None:
        for _ in range(sets.length(self._seen), sets.length(self._losses.all)):
            nothing = 0
            onward: list[int] = sets.new_list()
            self._seen.append(nothing)
            self._fresh.append(nothing)
            self._onward.append(onward)
            self._is_followed.append(0)

    def _reach(self, loss: int, starts: CandidateSet) -> None:
        self._make_room()
        added = starts & ~self._seen[loss]
        if added:
            if not self._fresh[loss]:
                self._ends.append(loss)
            self._seen[loss] |= added
            self._fresh[loss] |= added

    def onward(self, loss: int) -> list[int]:
        """Pairs of a greater loss that one link makes of this one, and the first such link."""
        self._make_room()
        if not self._is_followed[loss]:
            self._is_followed[loss] = 1
            lost, touched, known = self._losses.all[loss], 0, sets.new_dict()
            hits, places = sets.zeros(len(self._links)), sets.zeros(len(self._links))
            for candidate in sets.each(lost):
                for pair in self._links_at[candidate]:
                    number = sets.first(pair)
                    places[number] |= sets.bit(sets.second(pair))
                    hits[number] += 1
                    if hits[number] == self._fewest[number]:
                        touched |= sets.bit(number)
            for number in sets.each(touched):
                link = self._links[number]
                after = link.after(places[number], lost)
                is_greater = after != NOTHING and (self._losses.all[after] & ~lost).bit_length() > 0
                if is_greater and known.setdefault(after, number) == number:
                    self._onward[loss].append(sets.pair(after, number))
        return self._onward[loss]

    def lengthen(self) -> tuple[CandidateSet, int]:
        """Adds a link to every chain. Gives the starts newly shown false, and how many ends."""
        ends, refuted = self._ends, 0
        starts_of = sets.zeros(sets.length(ends))
        for n in range(sets.length(ends)):
            starts_of[n] = self._fresh[ends[n]]
            self._fresh[ends[n]] = 0
        self._ends = sets.new_list()
        for n in range(sets.length(ends)):
            if not n % 64:
                check_time()
            followers = self.onward(ends[n])
            for pair in followers:
                lost = self._losses.all[sets.first(pair)]
                refuted |= starts_of[n] & lost
                self._reach(sets.first(pair), starts_of[n] & ~lost)
        refuted &= self._spared
        self._spared ^= refuted
        return sets.to_int(refuted), sets.length(self._ends)

    def chain_from(self, start: Candidate) -> list[tuple[CandidateSet, LossLink]]:
        """A shortest chain that refutes it, from the last link back, each after what was lost."""
        queue = sets.zeros(1)
        queue[0] = self._first(sets.as_index(start, self._losses.grid.board.limit))
        came_by = sets.new_dict()
        came_by[queue[0]] = -1
        for loss in queue:
            followers = self.onward(loss)
            for pair in followers:
                after = sets.first(pair)
                if came_by.get(after, -2) == -2:
                    came_by[after] = sets.pair(loss, sets.second(pair))
                    queue.append(after)
                    if self._losses.all[after] >> start & 1:
                        chain = []
                        while came_by[after] >= 0:
                            way, after = came_by[after], sets.first(came_by[after])
                            chain.append(
                                (self._losses.numbered(after), self._links[sets.second(way)])
                            )
                        return chain
        raise ValueError("no chain refutes it")
