# cython: infer_types=True, nonecheck=False
"""What every order of trial shares: the inferences of each level, and how an argument is made.

| Level | A branch may use |
|---|---|
| `NISHIO` | Singles of one digit |
| `STATIC` | The links of the position, as it was at the start |
| `DYNAMIC` | Singles, and clues |
| `PLUS` | Also intersections, pairs and X-wings |
| 2 and up | Also *lemmas*: what lower levels find in the position that it has reached |
"""

from collections.abc import Sequence

from grader.kernel.arguments import Argument, NetSearch
from grader.kernel.branch import Branch
from grader.kernel.net import Net, ints

from .branch_patterns import Patterns
from .watches import Watch, Watches


class Trial(NetSearch):
    """A policy adds the order in which a branch is followed, and what it takes from it."""

    NISHIO, STATIC, DYNAMIC, PLUS = range(-2, 2)

    def __init__(self, net: Net, level: int, watches: Sequence[Watch], explainer: bool) -> None:
        NetSearch.__init__(self, net, level)
        self.branch = Branch(net, level != Trial.STATIC)
        self.watches = Watches(self.branch, watches if level >= Trial.DYNAMIC else ())
        self.patterns = Patterns(self.branch, explainer)
        self.inner_net = Net(net.wiring, net.room) if level > Trial.PLUS else net
        self.ends, self.end_count = ints(net.size + 2), 0  # of the argument in hand
        self.marks = ints(net.truth_count)

    def replay(self, step: Argument) -> list[int]:
        """The places of a step's ends: the two facts that clash, or each case's conclusion."""
        raise NotImplementedError

    def prepare(self) -> None:
        """For whatever position the net now has."""
        self.branch.clear()
        self.watches.prepare()
        self.patterns.prepare()

    def load_inner(self) -> None:
        """Gives the searches for lemmas the position that the branch has reached."""
        branch, net = self.branch, self.net
        for cell in range(net.cell_count):
            is_filled = net.options[cell] & 1
            if branch.counts[cell] == 1:
                is_filled = branch.knows(2 * branch.sums[cell] + 1)
            self.inner_net.options[cell] = branch.options(cell) | is_filled
        self.inner_net.load(net)

    def argued(self, kind: str, cases: list[int], source: int, conclusion: int) -> Argument:
        """The argument that `ends` complete."""
        branch, candidate = self.branch, conclusion >> 1
        removes = self.net.cell_mates(candidate) if conclusion & 1 else [candidate]
        argument = Argument(kind, cases, [], removes)
        argument.level, argument.source, argument.conclusion = self.level, source, conclusion
        self._rest(argument, source)
        for n in range(self.end_count):
            argument.note(-1)
            for k in range(branch.walk(self.ends[n])):
                place = branch.walked[k]
                argument.note(branch.facts[place])
                self._rest(argument, branch.whys[place])
                if branch.used and (used := branch.argument_at(place)) is not None:
                    for truth in used.truths:
                        self._rest(argument, truth)
        for truth in argument.truths:
            self.marks[truth] = 0
        return argument

    def _rest(self, argument: Argument, truth: int) -> None:
        if truth >= 0 and not self.marks[truth]:
            self.marks[truth] = 1
            argument.truths.append(truth)
