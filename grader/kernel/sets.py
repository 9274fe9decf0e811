"""What a kernel file needs beyond operators, so that its ints and lists can be compiled.

A .pxd gives each variable one of the types in sets.pxd. Compiled, those are C++ values that behave
as ints, lists and dicts do, at any width. Assigning a Python int or list converts it; `to_int` and
`to_list` go the other way. `~` may only follow `&`, and `1 << n` is only for digits and spots.
"""

from grader.base.bits import digits_in, each, highest, lowest

__all__ = ["digits_in", "each", "highest", "lowest"]

bit = (1).__lshift__  # the set with one member
count = int.bit_count  # for a set of digits or spots; wider sets have the method
length = len
to_int = int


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
