"""Sets as integers: member n is bit n."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Annotated

from grader.base.caches import Memo

# All are ints. The labels tell what a reason's fields hold, when it is written out as data.
Cell = Annotated[int, "cell"]  # from 0, in reading order
Digit = Annotated[int, "digit"]  # from 1
Candidate = Annotated[int, "candidate"]  # a digit in a cell; see Board.candidate
Truth = Annotated[int, "truth"]  # an index into Board.truths; a cell's own has the cell's number

CellSet = Annotated[int, "cells"]
DigitSet = Annotated[int, "digits"]
CandidateSet = Annotated[int, "candidates"]


def each(bits: int) -> list[int]:
    """The members of a set, smallest first."""
    members = []
    while bits:
        top = bits.bit_length() - 1
        members.append(top)
        bits ^= 1 << top
    members.reverse()
    return members


def lowest(bits: int) -> int:
    """The smallest member of a set that has one."""
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    """The largest member of a set that has one."""
    return bits.bit_length() - 1


def bitset(members: Iterable[int]) -> int:
    bits = 0
    for member in members:
        bits |= 1 << member
    return bits


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def digit_range(low: Digit, high: Digit) -> DigitSet:
    """The digits from low to high, both included."""
    low = max(low, 1)
    return (2 << high) - (1 << low) if low <= high else 0


# `each` by table, for sets that are small and recur: digits, and spots in a house.
digits_in = Memo[DigitSet, tuple[Digit, ...]](lambda digits: tuple(each(digits))).__getitem__
