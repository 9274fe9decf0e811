"""Follows every chain at once.

Each live candidate is an assumption: "suppose that this is true". A node carries the set of
assumptions that make it true, and one sweep over the links advances them all by a weak link and
a strong one. An assumption that makes true a node it conflicts with is false, and the sweep at
which that shows is the length of the shortest chain that says so.
"""

from collections.abc import Iterable

from grader.base.bits import Candidate, CandidateSet, CellSet, Digit
from grader.base.clock import check_time
from grader.kernel import sets
from grader.kernel.flat import FlatGrid

Node = CandidateSet  # true if any of its candidates is
Assumptions = CandidateSet
# Its nodes, whether it is a loop, what it removes, and the tag of each strong link.
FoundChain = tuple[tuple[Node, ...], bool, CandidateSet, tuple[int, ...]]


class LinkGraph:
    """Nodes joined by strong links, and the weak links between them. Nodes go by their numbers."""

    def __init__(self, grid: FlatGrid, weak: str = "any") -> None:
        """A weak link may join `any` two nodes, or only those of one `digit`, or of two `cells`."""
        self.grid = grid
        self._one_digit = weak == "digit"
        self._two_cells = weak == "cells"
        self._spared = self.grid.live
        self.numbers: dict[Node, int] = sets.new_dict()
        self.nodes: list[Node] = sets.new_list()
        self.victims: list[CandidateSet] = (
            sets.new_list()
        )  # the candidates that a weak link may join to a node
        self._strong: list[list[int]] = sets.new_list()
        self._tags: dict[int, int] = sets.new_dict()
        # For each half of a sweep, false and then true: the nodes that it reached, and for every
        # node the assumptions that it was the first to bring there.
        self.orders: list[list[int]] = sets.new_list()
        self.reached: list[list[Assumptions]] = sets.new_list()

    def link(self, first: Node, second: Node, tag: int) -> None:
        """Adds a strong link, unless it is known. The tag is the caller's: 0, or what gives it."""
        a, b = self._number(first), self._number(second)
        self._join(a, b, tag)

    def link_all(self, nodes: list[Node], tag: int) -> None:
        """Links every two."""
        numbers: list[int] = sets.new_list()
        for n in range(sets.length(nodes) if sets.length(nodes) > 1 else 0):
            numbers.append(self._number(nodes[n]))
        for n in range(sets.length(numbers)):
            for m in range(n + 1, sets.length(numbers)):
                self._join(numbers[n], numbers[m], tag)

    def _join(self, a: int, b: int, tag: int) -> None:
        if self.tag(a, b) < 0:
            self._tags[sets.pair(min(a, b), max(a, b))] = tag
            self._strong[a].append(b)
            self._strong[b].append(a)

    def tag(self, a: int, b: int) -> int:
        return self._tags.get(sets.pair(min(a, b), max(a, b)), -1)

    def link_pairs(self, pairs: Iterable[CandidateSet]) -> None:
        for pair in pairs:
            members = sets.as_candidates(pair, self.grid.board.limit)
            if members.bit_count() != 2:
                raise ValueError("a pair is two candidates")
            self._link_pair(members)

    def link_nodes(self, one: Node, other: Node, tag: int) -> None:
        """`link`, for Python."""
        first = sets.as_candidates(one, self.grid.board.limit)
        second = sets.as_candidates(other, self.grid.board.limit)
        if not first or not second:
            raise ValueError("a link joins two sets of candidates")
        self.link(first, second, sets.as_index(tag, 1 << 31))

    def link_truths(self, cells_only: bool) -> None:
        """The truths with two candidates left."""
        board, spot_sets = self.grid.board, self.grid.spot_sets()
        for truth in range(board.cell_count if cells_only else sets.length(spot_sets)):
            if sets.count(spot_sets[truth]) == 2:
                self._link_pair(board.truths[truth] & self.grid.live)

    def link_groups(self) -> None:
        """The ways to cut a digit's places in a house into two groups, each in another house."""
        board, cell_sets = self.grid.board, self.grid.cell_sets()
        for house in range(sets.length(board.houses)):
            for digit in range(1, board.stride):
                places = cell_sets[digit] & board.houses[house]
                if places.bit_count() < 3:
                    continue
                for cell in sets.each(places):
                    group = sets.bit(cell)
                    self._link_parts(group, places ^ group, digit)
                    for other in sets.each(board.houses_of[cell]):
                        group = board.houses[other] & places
                        if group != places and sets.lowest(group) == cell:
                            self._link_parts(group, places ^ group, digit)

    def sweep(self, number: int) -> bool:
        """Sweeps as far as this one, from 0. Says whether it makes anything true."""
        sets.as_index(number, 1 << 31)
        if not self.orders:
            self._start()
        while sets.length(self.orders) <= 2 * number + 1:
            check_time()
            if sets.length(self.orders) > 1:
                self._spread(self.weak, self._not_yet_false)
            self._spread(self._strong, self._not_yet_true)
        return sets.length(self.orders[2 * number + 1]) > 0

    def chains(self, sweep: int) -> list[FoundChain]:
        """A chain for each candidate that this sweep refutes, and that no earlier chain removes."""
        self.sweep(sweep)
        true, found = self.reached[2 * sweep + 1], []
        for end in self.orders[2 * sweep + 1]:
            false = true[end] & self.victims[end] & self._spared
            while false:
                found.append(self._chain(self.path(sets.lowest(false), end, sweep)))
                false &= self._spared
        return found

    def path(self, assumption: Candidate, end: int, sweep: int) -> list[int]:
        """The way back from a node that this sweep made true to one that the assumption denies."""
        path: list[int] = sets.new_list()
        path.append(end)
        for half in range(2 * sweep, -1, -1):
            links = self._strong
            if half & 1:
                links = self.weak
            for other in links[end]:
                if self.reached[half][other] >> assumption & 1:
                    end = other
                    break
            path.append(end)
        return path

    def nodes_on(self, path: list[int]) -> tuple[Node, ...]:
        nodes = []
        for n in range(sets.length(path) - 1, -1, -1):
            nodes.append(sets.to_int(self.nodes[path[n]]))
        return tuple(nodes)

    def tags_on(self, path: list[int]) -> tuple[int, ...]:
        tags = []
        for n in range(sets.length(path) - 1, 0, -2):
            tags.append(self.tag(path[n], path[n - 1]))
        return tuple(tags)

    def _chain(self, path: list[int]) -> FoundChain:
        last = sets.length(path) - 1
        removes = self.victims[path[0]] & self.victims[path[last]]
        more = removes
        if not self.nodes[path[last]] & ~self.victims[path[0]]:  # a loop
            for n in range(1, last, 2):
                more |= self.victims[path[n]] & self.victims[path[n + 1]]
        self._spared &= ~more
        return self.nodes_on(path), more != removes, sets.to_int(more), self.tags_on(path)

    def _link_pair(self, members: CandidateSet) -> None:
        last = sets.bit(sets.highest(members))
        self.link(members ^ last, last, 0)

    def _link_parts(self, group: CellSet, rest: CellSet, digit: Digit) -> None:
        board = self.grid.board
        if rest.bit_count() == 1 or board.houses_holding(rest).bit_count() > 1:
            if sets.highest(group) > sets.highest(rest):
                group, rest = rest, group
            self.link(board.places(group, digit), board.places(rest, digit), 0)

    def _number(self, node: Node) -> int:
        if self.orders:
            raise ValueError("no link can be added after the first sweep")
        number = self.numbers.setdefault(node, sets.length(self.nodes))
        if number == sets.length(self.nodes):
            self.nodes.append(node)
            self.victims.append(self.victims_of(node))
            no_links: list[int] = sets.new_list()
            self._strong.append(no_links)
        return number

    def victims_of(self, node: Node) -> CandidateSet:
        board, victims = self.grid.board, self.grid.victims(node)
        if self._one_digit:
            victims &= board.of_digit[board.digit_of(sets.highest(node))]
        if self._two_cells:
            victims &= ~board.truths[board.cell_of(sets.highest(node))]
        return victims

    def _start(self) -> None:
        self._find_weak_links()
        self._not_yet_true: list[Assumptions] = sets.new_list()
        self._not_yet_false: list[Assumptions] = sets.new_list()
        order: list[int] = sets.new_list()
        for number in range(sets.length(self.nodes)):
            self._not_yet_true.append(self.grid.live)
            self._not_yet_false.append(self.grid.live ^ self.victims[number])
            if self.victims[number]:
                order.append(number)
        self.orders.append(order)
        self.reached.append(self.victims)

    def _find_weak_links(self) -> None:
        # The nodes that start at each candidate, threaded from `first_at` through `later`.
        count = sets.length(self.nodes)
        first_at = sets.zeros(sets.length(self.grid.board.conflicts))
        later = sets.zeros(count + 1)
        is_lone = sets.zeros(count)
        starts = 0
        for number in range(count, 0, -1):
            start = sets.lowest(self.nodes[number - 1])
            later[number], first_at[start] = first_at[start], number
            is_lone[number - 1] = start == sets.highest(self.nodes[number - 1])
            starts |= sets.bit(start)
        self.weak: list[list[int]] = sets.new_list()
        alike: dict[CandidateSet, int] = sets.new_dict()
        for number in range(count):
            victims = self.victims[number]
            twin = alike.setdefault(victims, number)
            if twin < number:
                within = self.weak[twin]
            else:
                within = sets.new_list()
                for start in sets.each(victims & starts):
                    other = first_at[start]
                    while other:
                        if is_lone[other - 1] or not self.nodes[other - 1] & ~victims:
                            within.append(other - 1)
                        other = later[other]
            self.weak.append(within)

    def _spread(self, links: list[list[int]], not_yet: list[Assumptions]) -> None:
        half = sets.length(self.orders) - 1
        before = self.reached[half]
        after = sets.zeros(sets.length(self.nodes))
        order: list[int] = sets.new_list()
        is_listed = sets.zeros(sets.length(self.nodes))
        for number in self.orders[half]:
            assumptions = before[number]
            for other in links[number]:
                if is_listed[other]:
                    after[other] |= assumptions
                elif assumptions & not_yet[other]:
                    after[other] = assumptions
                    is_listed[other] = 1
                    order.append(other)
        for number in order:
            after[number] &= not_yet[number]
            not_yet[number] ^= after[number]
        self.orders.append(order)
        self.reached.append(after)
