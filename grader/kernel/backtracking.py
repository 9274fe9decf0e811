"""The walk of a search tree: try a candidate, and when that is exhausted, go on without it."""

from grader.base.bits import CandidateSet, Truth
from grader.base.clock import check_time
from grader.kernel import sets
from grader.kernel.dlx import DancingLinks

_FIRST_WEIGHT = 256
_RECENCY = 200  # each contradiction weighs more than the one before by one part in this many
_HEAVIEST = 1 << 40
_NODE_WORK = 30
_WORK_BETWEEN_CLOCKS = 2_000


class Blame:
    """A weight for each truth, which grows with the contradictions that it has had a part in."""

    def __init__(self, truths: int) -> None:
        self.weights = sets.as_numbers([_FIRST_WEIGHT] * truths, _HEAVIEST)
        self._bump = _FIRST_WEIGHT

    def add(self, chosen: Truth, culprits: list[Truth]) -> None:
        self._bump += self._bump // _RECENCY
        self.weights[chosen] += self._bump
        for truth in culprits:
            self.weights[truth] += self._bump
        if self._bump > _HEAVIEST:
            self._bump >>= 20
            for truth in range(sets.length(self.weights)):
                self.weights[truth] = (self.weights[truth] >> 20) + 1


class Walk:
    """Branches on the truth with the fewest candidates for its blame.

    With a `seed` other than 0, it takes each truth's candidates in random order.
    """

    def __init__(self, links: DancingLinks, blame: Blame, seed: int) -> None:
        self._links, self._blame, self._seed = links, blame, sets.as_index(seed, 1 << 31)
        if sets.length(self._blame.weights) != sets.length(self._links.sizes):
            raise ValueError("the weights are not those of this board")
        # For each choice on the way here: the rows that were out before it, its truth and its row.
        self._moves = sets.zeros(self._links.board.cell_count + 1)
        self._truths = sets.zeros(sets.length(self._moves))
        self._rows = sets.zeros(sets.length(self._moves))
        self._depth = 0
        self._at_solution = False
        self.is_over = not links.settle()
        self.dead_ends = 0  # since the last solution

    def advance(self, most_work: int, most_dead_ends: int) -> CandidateSet:
        """The next solution. 0 if the walk is over, or has reached one of the limits."""
        links, clock = self._links, self._links.work
        if self._at_solution:
            self._at_solution, self.dead_ends = False, 0
            self._back_up()
        while not self.is_over and links.work <= most_work and self.dead_ends <= most_dead_ends:
            if links.work >= clock:
                check_time()
                clock = links.work + _WORK_BETWEEN_CLOCKS
            truth = self._choose()
            if truth < 0:
                self._at_solution = True
                return sets.to_int(links.possible)
            row = links.row(truth, self._draw() % links.sizes[truth])
            self._moves[self._depth] = links.moves
            self._truths[self._depth], self._rows[self._depth] = truth, row
            self._depth += 1
            links.select(row)
            if not self._survives(truth):
                self._back_up()
        return 0

    def _choose(self) -> Truth:
        sizes, weights = self._links.sizes, self._blame.weights
        best, size, weight = -1, 1, 0
        for truth in range(sets.length(sizes)):
            if sizes[truth] > 1 and sizes[truth] * weight < size * weights[truth]:
                best, size, weight = truth, sizes[truth], weights[truth]
        self._links.work += _NODE_WORK
        return best

    def _draw(self) -> int:
        self._seed = self._seed * 48271 % 2147483647  # Lehmer's generator, which stays at 0
        return self._seed >> 8

    def _survives(self, truth: Truth) -> bool:
        if self._links.settle():
            return True
        self.dead_ends += 1
        self._blame.add(truth, self._links.culprits())
        return False

    def _back_up(self) -> None:
        while self._depth:
            self._depth -= 1
            self._links.rewind(self._moves[self._depth])
            self._links.discard(self._rows[self._depth])
            if self._survives(self._truths[self._depth]):
                return
        self.is_over = True

    def abandon(self) -> CandidateSet:
        """Ends the walk, and gives what is possible once its finished branches are left out."""
        if self._depth:
            self._links.rewind(self._moves[0])
        self.is_over = True
        return sets.to_int(self._links.possible)
