"""One supposition, followed as Sudoku Explainer follows it."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from grader import Grid
from grader.toolkit import Candidate, CandidateSet, Truth, bitset, union

from ._consequences import consequences
from ._trial_words import Fact

Claim = int  # a candidate is true; its complement, ~candidate, says that it is false


class Pattern(NamedTuple):
    """Removals that open up once some candidates have gone."""

    removes: list[Candidate]
    premises: list[Candidate]
    truths: tuple[Truth, ...]
    text: str


Patterns = Callable[[CandidateSet], Iterable[Pattern]]  # given the candidates that have gone
Reason = Claim | tuple[Truth] | Pattern | None  # a conflict, a last candidate, or none: supposed


class Trial:
    """What all the branches from one position share."""

    def __init__(
        self, grid: Grid, one_digit: bool, dynamic: bool, patterns: Patterns | None = None
    ) -> None:
        self.links = consequences(grid)[one_digit]
        self.dynamic = dynamic
        self.patterns = patterns
        self.denials = {c: [~other for other in self.links.weak[c]] for c in self.links.candidates}
        members = [self.links.members.get(t, ()) for t in range(len(grid.board.truths))]
        self.counts = list(map(len, members))
        self.sums = list(map(sum, members))  # with one candidate left, the sum names it


class Branch:
    """True facts are followed before false ones, and all stops at the first clash.

    A fact keeps its first derivation. Its *support* is the facts that it rests on and itself, as
    a set of their places in the order of derivation.
    """

    def __init__(self, trial: Trial, supposed: Claim) -> None:
        self._trial = trial
        self.supports: dict[Claim, int] = {supposed: 1}
        self._reasons: dict[Claim, Reason] = {supposed: None}
        self.clash: tuple[Claim, Reason] | None = None  # a fact whose opposite was known
        self.clash_size = 0
        self._true: deque[Claim] = deque()
        self._false: deque[Claim] = deque()
        (self._true if supposed >= 0 else self._false).append(supposed)
        self._follow()

    def _follow(self) -> None:
        trial, supports, true, false = self._trial, self.supports, self._true, self._false
        counts, sums = trial.counts, trial.sums
        if trial.dynamic:
            counts, sums = counts.copy(), sums.copy()
        while not self.clash and (true or false or self._look_for_patterns()):
            if true:
                claim = true.popleft()
                self._learn(trial.denials[claim], claim, supports[claim], false)
                continue
            gone = ~false.popleft()
            for truth in trial.links.truths[gone]:
                if counts[truth] == 2 and (last := sums[truth] - gone) not in supports:
                    premises = union(supports[~c] for c in trial.links.members[truth] if c != last)
                    self._learn((last,), (truth,), premises, true)
                    if self.clash:
                        return
                if trial.dynamic:
                    counts[truth] -= 1
                    sums[truth] -= gone

    def _learn(
        self, claims: Iterable[Claim], reason: Reason, premises: int, queue: deque[Claim]
    ) -> None:
        supports = self.supports
        for claim in claims:
            if claim not in supports:
                if ~claim in supports:
                    self.clash = claim, reason
                    self.clash_size = premises.bit_count() + 1 + supports[~claim].bit_count()
                    return
                supports[claim] = premises | 1 << len(supports)
                self._reasons[claim] = reason
                queue.append(claim)

    def _look_for_patterns(self) -> bool:
        if not self._trial.patterns:
            return False
        for pattern in self._trial.patterns(bitset(~c for c in self.supports if c < 0)):
            premises = union(self.supports[~c] for c in pattern.premises)
            self._learn((~c for c in pattern.removes), pattern, premises, self._false)
            if self.clash:
                return False
        return bool(self._false)

    def facts(self) -> dict[Claim, Fact]:
        """Every fact with its premises, to be put into words. The clashing one comes last."""
        facts: dict[Claim, Fact] = {}
        for claim, reason in [*self._reasons.items(), *filter(None, [self.clash])]:
            candidate, true = max(claim, ~claim), claim >= 0
            if reason is None:
                facts[claim] = Fact(candidate, true)
            elif isinstance(reason, int):
                facts[claim] = Fact(candidate, true, [facts[reason]])
            elif isinstance(reason, Pattern):
                premises = [facts[~gone] for gone in reason.premises]
                facts[claim] = Fact(candidate, true, premises, reason.truths, reason.text)
            else:
                others = [c for c in self._trial.links.members[reason[0]] if c != candidate]
                facts[claim] = Fact(candidate, true, [facts[~gone] for gone in others], reason)
        return facts
