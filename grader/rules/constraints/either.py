"""Or: at least one of several branches holds, and a branch is any clauses together."""

from collections.abc import Iterable, Sequence
from typing import Self

from attrs import field, frozen

from grader.base.bits import DigitSet
from grader.base.caches import Memo
from grader.base.clock import check_time
from grader.base.words import capital, listed
from grader.puzzle.clauses import Clause, Constraint, Relation, Restriction
from grader.puzzle.layout import House, Layout
from grader.rules.constraints.count import Occurrences
from grader.rules.constraints.machine import Machine, Passing

_MOST_TOLD = 150  # characters

Part = tuple[Constraint, tuple[int, ...]]  # and the places of its cells among all the cells


@frozen(cache_hash=True)
class Alternative:
    """One branch. A call narrows the cells' candidates, or gives None if the branch fails."""

    parts: tuple[Part, ...]

    def __call__(self, options: Sequence[DigitSet]) -> list[DigitSet] | None:
        kept, changed = list(options), True
        while changed:
            changed = False
            for part, places in self.parts:
                for place, digits in zip(
                    places, part.narrow([kept[place] for place in places]), strict=True
                ):
                    if not digits:
                        return None
                    if digits != kept[place]:
                        kept[place], changed = digits, len(self.parts) > 1
        return kept

    def fault(self, options: Sequence[DigitSet]) -> str:
        """Names the clauses that make this branch impossible."""
        for part, places in self.parts:
            if not all(part.narrow([options[place] for place in places])):
                return part.name
        return " with ".join(dict.fromkeys(part.name for part, _ in self.parts))


@frozen(cache_hash=True)
class Alternatives:
    """All the branches. A call keeps each candidate that at least one branch allows."""

    branches: tuple[Alternative, ...]

    def __call__(self, options: tuple[DigitSet, ...]) -> tuple[DigitSet, ...]:
        check_time()
        kept = (0,) * len(options)
        for branch in self.branches:
            if left := branch(options):
                kept = tuple([a | b for a, b in zip(kept, left, strict=True)])
                if kept == options:
                    break
        return kept


@frozen(cache_hash=True)
class Or(Constraint):
    needs: str  # as a sentence would go on: "5 in r1c1 or 5 in r1c2"
    branches: Alternatives = field(repr=False)

    @classmethod
    def of(
        cls, branches: Iterable[Iterable[Clause]], layout: Layout, name: str, needs: str
    ) -> Self:
        each = [[_as_constraint(clause, layout) for clause in branch] for branch in branches]
        cells = tuple(sorted({cell for parts in each for part in parts for cell in part.cells}))
        place = {cell: index for index, cell in enumerate(cells)}.__getitem__
        made = [
            Alternative(tuple((p, tuple(map(place, p.cells))) for p in parts)) for parts in each
        ]
        return cls(name, cells, needs, Alternatives(tuple(made)))

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[self.branches, tuple(options)]

    def demand(self, layout: Layout) -> str:
        return f"{capital(self.name)} needs {self.needs}."

    def why_not(
        self, options: Sequence[DigitSet], index: int, digits: DigitSet, layout: Layout
    ) -> str:
        before, after, every = options[:index], options[index + 1 :], self.branches.branches
        left = [branch for branch in every if branch(options)]
        faults = listed(dict.fromkeys(own.fault([*before, digits, *after]) for own in left))
        if not 0 < len(faults) <= _MOST_TOLD:
            return super().why_not(options, index, digits, layout)
        rest = ", and no other way is left" if len(left) < len(every) else ""
        return f"{faults} would be impossible{rest}"


_narrowed: Memo[tuple[Alternatives, tuple[DigitSet, ...]], tuple[DigitSet, ...]] = Memo(
    lambda key: key[0](key[1])
)


def _as_constraint(clause: Clause, layout: Layout) -> Constraint:
    match clause:
        case House():
            return Occurrences(clause.name, clause.cells, "", (0b11,) * layout.size)
        case Restriction():
            name = f"{layout.any_of(clause.digits) or 'no digit'} in {layout.names[clause.cell]}"
            return _Among(name, (clause.cell,), clause.digits)
        case Relation():
            pair = clause.first, clause.second
            return Machine.along(pair, layout, clause.name, "", Passing(clause.allows))
    return clause


@frozen(cache_hash=True)
class _Among(Constraint):
    digits: DigitSet

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return (options[0] & self.digits,)
