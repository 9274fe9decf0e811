"""State machines that setters write, and the keys in which Interactive Sudoku Solver keeps them."""

import re
from base64 import urlsafe_b64decode
from functools import lru_cache

from attrs import frozen

from grader.base.bits import Digit, each, union
from grader.base.errors import InputError
from grader.rules.constraints.diagram import Reader

MAX_KEY = 200_000  # characters
MAX_STATES = 4_096

StateSet = int


@frozen(eq=False)
class Automaton(Reader):
    """A nondeterministic state machine. It reads the digit 0 at a break in the line."""

    starts: StateSet
    accepting: StateSet
    moves: list[dict[Digit, StateSet]]  # for each state

    @property
    def start(self) -> StateSet:
        return self.starts

    def __call__(self, state: StateSet, digit: Digit) -> StateSet | None:
        return union(self.moves[own].get(digit, 0) for own in each(state)) or None

    def result(self, state: StateSet) -> bool:
        return bool(state & self.accepting)


@lru_cache(maxsize=64)
def from_key(key: str, size: int) -> Automaton:
    """The machine in the key of an NFA item of Interactive Sudoku Solver."""
    if len(key) > MAX_KEY:
        raise InputError(f"the state machine's key is past the limit of {MAX_KEY:,} characters")
    if not re.fullmatch(r"[\w-]*", key, re.ASCII) or len(key) % 4 == 1:
        raise InputError("the state machine's key is damaged")
    bits = _Bits("".join(f"{byte:08b}" for byte in urlsafe_b64decode(key + "==")))
    if not key:
        return Automaton(0, 0, [])
    packing, width, symbols = bits.take(2), bits.take(4) + 1, bits.take(4) + 1
    if packing > 1:
        raise InputError("the state machine's key is in an unknown format")
    starts, others = bits.take(width), bits.take(width)
    accepting = bits.take(starts) | (1 << others) - 1 << starts
    opening = symbols if packing else bits.take(4)  # the width of a mask, or of a count
    moves: list[dict[Digit, StateSet]] = []
    while opening and bits.left >= opening:
        head = bits.take(opening)
        moves.append({})
        for symbol in each(head) if packing else range(head):
            symbol = symbol if packing else bits.take((symbols - 1).bit_length())
            digit = 0 if symbol == size else symbol + 1
            moves[-1][digit] = moves[-1].get(digit, 0) | 1 << _state(bits.take(width))
        _state(len(moves) - 8)  # the padding may read as a few more
    _state(starts + others - 1)
    return Automaton((1 << starts) - 1, accepting, moves + [{}] * (MAX_STATES - len(moves)))


def _state(number: int) -> int:
    if number >= MAX_STATES:
        raise InputError(f"the state machine is past the limit of {MAX_STATES:,} states")
    return number


class _Bits:
    def __init__(self, text: str) -> None:
        self._text = text
        self.left = len(text)

    def take(self, count: int) -> int:
        if count > self.left:
            raise InputError("the state machine's key is cut short")
        start = len(self._text) - self.left
        self.left -= count
        return int(self._text[start : start + count] or "0", 2)
