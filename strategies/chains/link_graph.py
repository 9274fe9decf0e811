"""Follows every chain at once.

Each live candidate is an assumption: "suppose that this is true". A node carries the set of
assumptions that make it true, and one sweep over the links advances them all by a weak link and
a strong one. An assumption that makes true a node it conflicts with is false, and the sweep at
which that shows is the length of the shortest chain that says so.
"""

from collections.abc import Callable, Iterable, Iterator

from grader.toolkit import Candidate, CandidateSet, check_time, each, lowest

from .reasons import Node

Assumptions = CandidateSet


class LinkGraph:
    """Nodes joined by strong links, and the weak links between them."""

    def __init__(
        self, strong_links: Iterable[tuple[Node, Node]], victims: Callable[[Node], CandidateSet]
    ) -> None:
        """`victims` gives the candidates that a weak link may join to a node."""
        numbers: dict[Node, int] = {}
        pairs = [
            (numbers.setdefault(a, len(numbers)), numbers.setdefault(b, len(numbers)))
            for a, b in strong_links
        ]
        self.nodes = list(numbers)
        self.victims = [victims(node) for node in self.nodes]
        self._strong: list[list[int]] = [[] for _ in numbers]
        for a, b in pairs:
            self._strong[a].append(b)
            self._strong[b].append(a)
        self.weak = self._weak_links()
        # For each sweep, the assumptions that it was the first to make each node false, or true.
        self._false: list[dict[int, Assumptions]] = []
        self._true: list[dict[int, Assumptions]] = []

    def sweeps(self, assumptions: Assumptions) -> Iterator[dict[int, Assumptions]]:
        """After each sweep, the assumptions that newly make each node true, by its number."""
        not_yet_true = [assumptions] * len(self.nodes)
        not_yet_false = [assumptions ^ victims for victims in self.victims]
        false = {number: victims for number, victims in enumerate(self.victims) if victims}
        while true := _spread(false, self._strong, not_yet_true):
            self._false.append(false)
            self._true.append(true)
            yield true
            check_time()
            false = _spread(true, self.weak, not_yet_false)

    def chain(self, assumption: Candidate, end: int) -> list[Node]:
        """The shortest chain from a node that the assumption makes false to one it makes true."""
        bit = 1 << assumption
        sweep = next(n for n, true in enumerate(self._true) if true.get(end, 0) & bit)
        path = [end]
        while True:
            path.append(_carrying(bit, self._strong[path[-1]], self._false[sweep]))
            if not sweep:
                return [self.nodes[number] for number in reversed(path)]
            sweep -= 1
            path.append(_carrying(bit, self.weak[path[-1]], self._true[sweep]))

    def _weak_links(self) -> list[list[int]]:
        starting_at: dict[Candidate, list[int]] = {}
        starts = 0
        for number, node in enumerate(self.nodes):
            first = lowest(node)
            starting_at.setdefault(first, []).append(number)
            starts |= 1 << first
        nodes = self.nodes
        within = {
            victims: [
                number
                for first in each(victims & starts)
                for number in starting_at[first]
                if nodes[number] & victims == nodes[number]
            ]
            for victims in set(self.victims)
        }
        return [within[victims] for victims in self.victims]


def _spread(
    fresh: dict[int, Assumptions], links: list[list[int]], not_yet: list[Assumptions]
) -> dict[int, Assumptions]:
    reached: dict[int, Assumptions] = {}
    for number, assumptions in fresh.items():
        for other in links[number]:
            if new := assumptions & not_yet[other]:
                not_yet[other] ^= new
                reached[other] = reached.get(other, 0) | new
    return reached


def _carrying(assumption: int, numbers: list[int], sweep: dict[int, Assumptions]) -> int:
    return next(number for number in numbers if sweep.get(number, 0) & assumption)
