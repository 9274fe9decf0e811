"""Which two digits go together. Each test is made once, as a board tabulates each function."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from grader.base.bits import Cell, Digit, DigitSet, bitset
from grader.puzzle.clauses import Relation, RelationKind, Restriction
from grader.puzzle.layout import Layout

Allows = Callable[[Digit, Digit], bool]

_shared = lru_cache(maxsize=256)


@_shared
def rising_by(gap: int) -> Allows:
    """The second digit is at least this much larger."""
    return lambda first, second: second - first >= gap


@_shared
def at_least_apart(gap: int) -> Allows:
    return lambda first, second: abs(first - second) >= gap


@_shared
def at_most_apart(gap: int) -> Allows:
    return lambda first, second: abs(first - second) <= gap


@_shared
def differing_by(difference: int) -> Allows:
    return lambda first, second: abs(first - second) == difference


@_shared
def in_ratio(ratio: int) -> Allows:
    return lambda first, second: first == ratio * second or second == ratio * first


@_shared
def adding_to(total: int) -> Allows:
    return lambda first, second: first + second == total


@_shared
def none_of(*tests: Allows) -> Allows:
    return lambda first, second: not any(test(first, second) for test in tests)


@_shared
def grouped(groups: tuple[DigitSet, ...], together: bool) -> Allows:
    """The digits are in one of these groups, or are not."""
    return lambda first, second: any(g >> first & g >> second & 1 for g in groups) == together


@_shared
def both_or_neither(digit: Digit, other: Digit) -> Allows:
    return lambda first, second: (first == digit) == (second == other)


@_shared
def not_both(digit: Digit) -> Allows:
    return lambda first, second: not first == second == digit


def related(
    name: str, kind: RelationKind, pair: Sequence[Cell], allows: Allows, layout: Layout
) -> Relation | Restriction:
    """The clause for two places on a line, which are one cell where it meets itself."""
    first, second = pair
    if first == second:
        return Restriction(first, bitset(d for d in layout.digits if allows(d, d)))
    return Relation(name, kind, first, second, allows)
