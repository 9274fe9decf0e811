"""Ways to compute a thing only once, and only if it is needed."""

import re
from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, cast, overload

Key = TypeVar("Key")
Value = TypeVar("Value")

_set = object.__setattr__  # it passes a frozen class, and is quicker than making a `__dict__`


class Memo(dict[Key, Value]):
    """A table that fills itself. It is emptied when full, which bounds its memory."""

    __slots__ = ("_compute", "_limit")

    def __init__(self, compute: Callable[[Key], Value], limit: int = 8192) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class lazy(Generic[Value]):  # noqa: N801
    """`functools.cached_property` without the lock that makes it slow in Python 3.11."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute
        self._name = compute.__name__
        self.__doc__ = compute.__doc__

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None) -> Value: ...
    def __get__(self, instance: object, owner: type | None = None) -> Value | Self:
        if instance is None:
            return self
        value = self._compute(instance)
        _set(instance, self._name, value)
        return value


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """`re.compile`, put off until the first use. A run uses few of the readers' many patterns."""
    return cast("re.Pattern[str]", _Regex(pattern, flags))


class _Regex:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        method = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return method
