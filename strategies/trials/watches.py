# cython: nonecheck=False
"""How a branch heeds clues that are not pairwise: it asks each one whose cells have changed."""

from collections.abc import Callable, Sequence
from typing import Any

from grader.kernel import sets
from grader.kernel.arguments import Argument
from grader.kernel.branch import Branch
from grader.kernel.inferences import Inferrer
from grader.toolkit import CandidateSet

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
        for n in range(len(self.watches)):
            watch = self.watches[n]
            if watch is None or watch.inferrer.board.limit != net.limit:
                raise TypeError("expected a watch on this board")
            self.of_tier[watch.tier] |= sets.bit(n)
            for cell in watch.inferrer.cells:
                self.of_cell[cell] |= sets.bit(n)

    def prepare(self) -> None:
        """For a new position, with the trail empty."""
        if not self.watches:
            return
        net = self.branch.net
        self.live = 0
        for n in range(net.live_count):
            self.live |= sets.bit(net.live[n])
        self.noted, self.left = 0, self.live
        self.restless = 0  # those that remove something from the start
        for tier in range(TIERS):
            self.due = self.of_tier[tier]
            for argument in self.ask(tier):
                self.restless |= sets.bit(argument.parts[0])

    def begin(self) -> None:
        if self.watches:
            self.due, self.left, self.noted = self.restless, self.live, self.branch.start

    def ask(self, tier: int) -> list[Argument]:
        branch, net = self.branch, self.branch.net
        found: list[Argument] = []
        if not self.watches:
            return found
        for place in range(self.noted, branch.end):
            candidate = branch.facts[place] >> 1
            if not branch.facts[place] & 1 and self.left >> candidate & 1:
                self.left ^= sets.bit(candidate)
                self.due |= self.of_cell[net.cells[candidate]]
        self.noted = branch.end
        asked = self.due & self.of_tier[tier]
        self.due ^= asked
        for n in sets.each(asked):
            self._ask(n, found)
        return found

    def _ask(self, number: int, found: list[Argument]) -> None:
        watch, among = self.watches[number], self.left
        cells, board = watch.inferrer.cells, watch.inferrer.board
        options = sets.zeros(sets.length(cells))
        for place in range(sets.length(cells)):
            options[place] = self.branch.options(cells[place])
            if watch.open_only and sets.count(options[place]) < 2:
                among &= ~board.truths[cells[place]]
        removals: list[CandidateSet] = sets.new_list()
        watch.inferrer.infer(options, among, removals)
        for n in range(0, sets.length(removals), 2):
            if removals[n]:
                removes = []
                for candidate in sets.each(removals[n]):
                    removes.append(candidate)
                parts = number, watch.why, sets.to_int(removals[n + 1])
                found.append(Argument("clue", parts, sets.to_list(cells), removes))
