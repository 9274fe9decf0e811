"""The trial engine: suppose, follow the consequences, and record why.

What may be inferred is a `Trial`'s to say. In which order is a policy: see `sweeps.py` for ours,
and `explainer.py` for Sudoku Explainer's.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader import Grid
from grader.toolkit import Candidate, CandidateSet, Memo, Truth, bitset, each, union

from ..chains.consequences import consequences
from .reasons import Contradiction, Fact, Lemma

Claim = int  # a candidate is true; its complement, ~candidate, says that it is false


class Removal(NamedTuple):
    """What a pattern or a clue removes, once its premises have gone."""

    removes: CandidateSet
    premises: CandidateSet
    lemma: Lemma


Why = Claim | tuple[Truth] | Removal | None  # a conflict, a last candidate, or none: supposed
LastCandidate = tuple[Candidate, tuple[Truth], int]  # with its premises' support


class Trial:
    """What all the branches from one position share. A static one forgets what has gone."""

    def __init__(self, grid: Grid, one_digit: bool = False, dynamic: bool = True) -> None:
        self.grid, self.dynamic = grid, dynamic
        self.links = consequences(grid)[one_digit]
        self.denials = Memo[Candidate, list[Claim]](
            lambda c: [~other for other in self.links.weak[c]]
        )
        members = [self.links.members.get(t, ()) for t in range(len(grid.board.truths))]
        self.counts = list(map(len, members))
        self.sums = list(map(sum, members))  # with one candidate left, the sum names it


class Branch:
    """One supposition, up to its first clash: a fact whose opposite is known.

    A fact keeps its first derivation. Its *support* is the facts that it rests on and itself, as
    a set of their places in the order of derivation.
    """

    def __init__(self, trial: Trial, supposed: Claim) -> None:
        self.trial = trial
        self.supports: dict[Claim, int] = {}
        self.clash: Claim | None = None
        self.clash_size = 0
        # The facts whose consequences are still to be drawn.
        self.true: deque[Claim] = deque()
        self.false: deque[Claim] = deque()
        self._why: dict[Claim, Why] = {}
        self._counts, self._sums = trial.counts.copy(), trial.sums.copy()
        self.learn([supposed], None, 0)

    @property
    def gone(self) -> CandidateSet:
        return bitset(~claim for claim in self.supports if claim < 0)

    def learn(self, claims: Iterable[Claim], why: Why, premises: int) -> None:
        supports = self.supports
        for claim in claims if not self.clash_size else ():
            if claim not in supports:
                self._why[claim] = why
                if ~claim in supports:
                    self.clash = claim
                    self.clash_size = premises.bit_count() + 1 + supports[~claim].bit_count()
                    return
                supports[claim] = premises | 1 << len(supports)
                (self.true if claim >= 0 else self.false).append(claim)

    def place(self) -> None:
        """The next true fact rules out its conflicts."""
        claim = self.true.popleft()
        self.learn(self.trial.denials[claim], claim, self.supports[claim])

    def remove(self) -> list[LastCandidate]:
        """The next false fact leaves its truths. Gives the singles that this makes."""
        gone, links, supports = ~self.false.popleft(), self.trial.links, self.supports
        counts, sums, singles = self._counts, self._sums, []
        for truth in links.truths[gone]:
            if counts[truth] == 2 and (last := sums[truth] - gone) not in supports:
                premises = union([supports[~c] for c in links.members[truth] if c != last])
                singles.append((last, (truth,), premises))
            if self.trial.dynamic:
                counts[truth] -= 1
                sums[truth] -= gone
        return singles

    def apply(self, removals: Iterable[Removal]) -> bool:
        """Whether that leaves anything to follow."""
        for removal in removals:
            premises = union(self.supports[~c] for c in each(removal.premises))
            self.learn([~c for c in each(removal.removes)], removal, premises)
        return bool(self.true or self.false)

    def contradiction(self) -> Contradiction:
        """The clash, as a truth that has run out of candidates wherever it can be put so."""
        assert self.clash is not None
        true = max(self.clash, ~self.clash)
        if (why := self._why[true]) is None:
            return Contradiction(*self.facts([true, ~true]))
        assert isinstance(why, tuple) and not isinstance(why, Removal)
        return Contradiction(*self.facts([~c for c in self.trial.links.members[why[0]]]), why[0])

    def facts(self, ends: Sequence[Claim]) -> tuple[tuple[Fact, ...], tuple[int, ...]]:
        """These facts and all that they rest on, each after its premises; and where they are."""
        facts: list[Fact] = []
        places: dict[Claim, int] = {}
        stack = list(ends)[::-1]
        while stack:
            premises, truth, lemma = self._derivation(claim := stack[-1])
            if due := [premise for premise in premises if premise not in places]:
                stack += due[::-1]
            elif stack.pop() not in places:
                places[claim], rests_on = len(facts), tuple(map(places.__getitem__, premises))
                facts.append(Fact(max(claim, ~claim), claim >= 0, rests_on, truth, lemma))
        return tuple(facts), tuple(map(places.__getitem__, ends))

    def _derivation(self, claim: Claim) -> tuple[list[Claim], Truth | None, Lemma | None]:
        why = self._why[claim]
        if isinstance(why, Removal):
            return [~gone for gone in each(why.premises)], None, why.lemma
        if isinstance(why, tuple):
            return [~c for c in self.trial.links.members[why[0]] if c != claim], why[0], None
        return [] if why is None else [why], None, None
