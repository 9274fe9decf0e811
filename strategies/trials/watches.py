# cython: nonecheck=False
"""How a branch heeds clues that are not pairwise: it asks each one whose cells have changed."""

from collections.abc import Callable, Sequence
from typing import Any

from grader.kernel import sets
from grader.kernel.arguments import Argument
from grader.kernel.branch import Branch
from grader.kernel.inferences import Inferrer
from grader.toolkit import CandidateSet, DigitSet

TIERS = 3


class Watch:
    """The higher its tier, the later a trial turns to it. `why` takes a removal and its grounds.

    With `open_only`, it removes nothing from a cell that has one digit left.
    """

    def __init__(
        self, inferrer: Inferrer, tier: int, why: Callable[..., Any], open_only: bool
    ) -> None:
        if inferrer is None:
            raise TypeError("a watch needs an inferrer")
        self.inferrer, self.why, self.open_only = inferrer, why, open_only
        self.cells = sets.to_list(self.inferrer.cells)
        self.tier = sets.as_index(tier, TIERS)


class Watches:
    """Sets of watches are by their places in `watches`."""

    def __init__(self, branch: Branch, watches: Sequence[Watch]) -> None:
        self.branch, self.watches = branch, list(watches)
        self.noted = 0  # a place on the trail
        self._index()

    def _index(self) -> None:
        net = self.branch.net
        self.of_cell, self.of_tier = sets.zeros(net.cell_count), sets.zeros(TIERS)
        self.digits, self.first_digits = sets.zeros(net.cell_count), sets.zeros(net.cell_count)
        self.options: list[list[DigitSet]] = sets.new_lists(len(self.watches))  # of each one
        for n in range(len(self.watches)):
            watch = self.watches[n]
            if watch is None or watch.inferrer.board.limit != net.limit:
                raise TypeError("expected a watch on this board")
            self.of_tier[watch.tier] |= sets.bit(n)
            for cell in watch.inferrer.cells:
                self.of_cell[cell] |= sets.bit(n)
                self.options[n].append(0)

    def prepare(self) -> None:
        """For a new position, with the trail empty."""
        if not self.watches:
            return
        net = self.branch.net
        self.live = 0
        for n in range(net.live_count):
            self.live |= sets.bit(net.live[n])
        for n in range(net.cell_count):
            self.first_digits[n] = net.options[n] & ~1
        self.restless = 0  # those that remove something from the start
        self.begin()
        for tier in range(TIERS):
            self.due = self.of_tier[tier]
            for argument in self.ask(tier):
                self.restless |= sets.bit(argument.parts[0])

    def begin(self) -> None:
        if self.watches:
            self.due, self.left, self.noted = self.restless, self.live, self.branch.start
            for cell in range(sets.length(self.digits)):
                self.digits[cell] = self.first_digits[cell]

    def ask(self, tier: int) -> list[Argument]:
        branch, net = self.branch, self.branch.net
        found: list[Argument] = []
        if not self.watches:
            return found
        for place in range(self.noted, branch.end):
            candidate = branch.facts[place] >> 1
            if not branch.facts[place] & 1 and self.left >> candidate & 1:
                self.left ^= sets.bit(candidate)
                self.digits[net.cells[candidate]] ^= 1 << net.digits[candidate]
                self.due |= self.of_cell[net.cells[candidate]]
        self.noted = branch.end
        asked = self.due & self.of_tier[tier]
        self.due ^= asked
        removals: list[CandidateSet] = sets.new_list()
        for n in sets.each(asked):
            before = sets.length(removals)
            self._infer(self.watches[n], self.options[n], removals)
            for place in range(before, sets.length(removals), 2):
                if removals[place]:
                    found.append(self._argument(n, removals[place], removals[place + 1]))
        return found

    def _infer(self, watch: Watch, options: list[DigitSet], removals: list[CandidateSet]) -> None:
        cells, among = watch.inferrer.cells, self.left
        for place in range(sets.length(cells)):
            options[place] = self.digits[cells[place]]
            if watch.open_only and sets.count(options[place]) < 2:
                among &= ~watch.inferrer.board.truths[cells[place]]
        watch.inferrer.infer(options, among, removals)

    def _argument(self, number: int, victims: CandidateSet, grounds: CandidateSet) -> Argument:
        watch, removes = self.watches[number], []
        for candidate in sets.each(victims):
            removes.append(candidate)
        parts = number, watch.why, sets.to_int(grounds) if grounds else 0
        return Argument("clue", parts, watch.cells, removes)
