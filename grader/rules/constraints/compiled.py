"""Constraints whose propagator is in the kernel, where the search calls it at full speed."""

from abc import abstractmethod
from collections.abc import Sequence

from grader.base.bits import DigitSet
from grader.base.caches import Memo
from grader.kernel import COMPILED, combinations
from grader.kernel.narrowers import Narrower, Options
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


class _Remembering(Narrower):
    """Uncompiled, it is quicker to look an answer up than to work it out again."""

    def __init__(self, narrower: Narrower) -> None:
        self.count, self._narrower = narrower.count, narrower

    def narrow(self, options: list[DigitSet]) -> bool:
        is_exact = combinations.is_exact(combinations.pool_of(options))
        options[:] = _narrowed[self._narrower, tuple(options)]
        return is_exact


def narrower_of(constraint: Constraint) -> Narrower:
    if not isinstance(constraint, KernelConstraint):
        return Narrower(len(constraint.cells), constraint.narrow)
    return constraint.narrower if COMPILED else _Remembering(constraint.narrower)
