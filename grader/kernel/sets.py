"""What a compiled file needs beyond operators, so that its ints and lists can be compiled.

A .pxd gives each variable one of the types in sets.pxd. Compiled, those are C++ values that behave
as ints, lists and dicts do, at any width. The `as_` functions bring Python's values in, and
`to_int` and `to_list` take them out. `~` may only follow `&`, and `1 << n` is only for digits.
"""

from collections.abc import Iterable
from math import sqrt
from typing import Any

from grader.base.bits import digits_in, each, highest, lowest

__all__ = ["digits_in", "each", "highest", "lowest", "sqrt"]

bit = (1).__lshift__  # the set with one member
count = int.bit_count  # for a set of digits or spots; wider sets have the method
length = len
to_int = int
new_list: type[list[Any]] = list
new_dict: type[dict[Any, int]] = dict


def as_index(number: int, limit: int) -> int:
    if not 0 <= number < limit:
        raise IndexError(f"{number} is not below {limit}")
    return number


def as_cells(members: int, limit: int) -> int:
    """Compiled, this and those below refuse anything but members from 0 to below the limit."""
    return members


def as_numbers(items: Iterable[Any], limit: int) -> list[Any]:
    return list(items)


as_candidates = as_family = as_lanes = as_tally = as_cells
as_number_lists = as_cell_sets = as_candidate_sets = as_numbers


def pair(first: int, second: int) -> int:
    """Two small numbers as one. Pairs sort by the first, and `|` joins them half by half."""
    return first << 32 | second


def first(pair: int) -> int:
    return pair >> 32


def second(pair: int) -> int:
    return pair & 0xFFFFFFFF


def new_lists(count: int) -> list[list[Any]]:
    return [[] for _ in range(count)]


def to_list(items: list[int]) -> list[int]:
    return items


def zeros(count: int) -> list[int]:
    return [0] * count


def split(bits: int, width: int, count: int) -> list[int]:
    """The first `count` runs of `width` bits."""
    run, span = (1 << width) - 1, 9 * width
    shifts, piece = range(0, span, width), (1 << span) - 1
    # Shifting the whole integer for every run would cost the square of its width.
    pieces = [bits >> start & piece for start in range(0, count * width, span)]
    return [own >> shift & run for own in pieces for shift in shifts][:count]


def add_times(reals: list[float], others: list[float], times: float) -> None:
    reals[:] = [own + times * other for own, other in zip(reals, others, strict=True)]


def add_first(reals: list[float], others: list[float], times: float, count: int) -> None:
    """`add_times`, for only the first so many."""
    reals[:count] = [own + times * other for own, other in zip(reals[:count], others, strict=False)]


def turn(first: list[float], second: list[float], cosine: float, sine: float) -> None:
    pairs = list(zip(first, second, strict=True))
    first[:] = [cosine * a + sine * b for a, b in pairs]
    second[:] = [cosine * b - sine * a for a, b in pairs]
