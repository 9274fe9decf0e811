"""Which two digits go together. Each test is made once, as a board tabulates each function."""

from collections.abc import Callable
from functools import lru_cache

from grader.base.bits import Digit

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
