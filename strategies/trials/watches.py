# cython: infer_types=True, nonecheck=False
"""How a branch heeds clues that are not pairwise: it asks each one whose cells have changed."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from grader.kernel.arguments import Argument
from grader.kernel.branch import Branch
from grader.kernel.net import ints

TIERS = 3


class Watch(NamedTuple):
    """What some cells' digits remove: for each tuple of digit sets, the candidates and why."""

    cells: tuple[int, ...]
    tier: int  # the higher, the later a trial turns to it
    verdicts: Mapping[tuple[int, ...], Sequence[tuple[Sequence[int], Any]]]


class Watches:
    def __init__(self, branch: Branch, watches: Sequence[Watch]) -> None:
        self.branch, self.watches = branch, list(watches)
        self.tiers = ints(len(watches) + 1, -1)
        self.of_cell: list[list[int]] = [[] for _ in range(self.branch.net.cell_count)]
        for n, watch in enumerate(watches):
            self.tiers[n] = watch.tier
            for cell in watch.cells:
                self.of_cell[cell].append(n)
        self.due = ints(len(watches) + 1)
        self.restless = ints(len(watches) + 1)  # those that remove something from the start
        self.noted = 0  # a place on the trail

    def prepare(self) -> None:
        """For a new position, with the trail empty."""
        self.noted = 0
        for n in range(len(self.watches)):
            self.due[n], self.restless[n] = 1, 0
        for tier in range(TIERS):
            for argument in self.ask(tier):
                self.restless[argument.parts[0]] = 1

    def begin(self) -> None:
        if self.watches:
            self.due[:] = self.restless
            self.noted = self.branch.start

    def ask(self, tier: int) -> list[Argument]:
        branch, net = self.branch, self.branch.net
        found: list[Argument] = []
        if not self.watches:
            return found
        for place in range(self.noted, branch.end):
            if not branch.facts[place] & 1:
                for n in self.of_cell[net.cells[branch.facts[place] >> 1]]:
                    self.due[n] = 1
        self.noted = branch.end
        for n in range(len(self.watches)):
            if self.due[n] and self.tiers[n] == tier:
                self.due[n] = 0
                cells, _, verdicts = self.watches[n]
                for removes, why in verdicts[tuple([branch.options(cell) for cell in cells])]:
                    if left := self._left(removes):
                        found.append(Argument("clue", (n, why), list(cells), left))
        return found

    def _left(self, candidates: Sequence[int]) -> list[int]:
        branch, left = self.branch, []
        for candidate in candidates:
            if branch.net.is_live[candidate] and branch.place_of[2 * candidate] < branch.start:
                left.append(candidate)
        return left
