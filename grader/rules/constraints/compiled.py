"""Constraints whose propagator is in the kernel, where the search calls it at full speed."""

from abc import abstractmethod
from collections.abc import Sequence

from grader.base.bits import DigitSet
from grader.base.caches import Memo
from grader.kernel.narrowers import Narrower, Options, Remembering
from grader.puzzle.clauses import Constraint


class KernelConstraint(Constraint):
    __slots__ = ()

    @property
    @abstractmethod
    def narrower(self) -> Narrower:
        """The same one for all clues of the same shape, so that they share its answers."""

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[self.narrower, tuple(options)]


_narrowed = Memo[tuple[Narrower, Options], Options](lambda key: key[0].narrowed(key[1]), 32_768)


def narrower_of(constraint: Constraint) -> Narrower:
    if isinstance(constraint, KernelConstraint):
        return _remembering[constraint.narrower]
    return Remembering(Narrower(len(constraint.cells), constraint.narrow))


_remembering = Memo[Narrower, Narrower](Remembering, 256)
