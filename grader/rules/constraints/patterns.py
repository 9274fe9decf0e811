"""Regular expressions over digits, compiled to state machines within stated limits."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, NoReturn

from grader.base.bits import Digit, DigitSet, bitset, digit_range, each, union
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import SYMBOLS
from grader.rules.constraints.automata import Automaton, StateSet

MAX_PATTERN = 1_000  # characters
MAX_NESTING = 30
MAX_PATTERN_DIGITS = 1_000  # once its repeats are written out

_TOKEN = re.compile(r"\[\^?[^\]]*\]|\{[0-9]{1,6}(?:,[0-9]{0,6})?\}|.")
_REPEATS = {"*": "{0,}", "+": "{1,}", "?": "{0,1}"}


@lru_cache(maxsize=64)
def from_pattern(pattern: str, size: int) -> Automaton:
    """The machine of a regular expression over digits."""
    if len(pattern) > MAX_PATTERN:
        raise InputError(f"the pattern is past the limit of {MAX_PATTERN:,} characters")
    return _Pattern(pattern, size).automaton()


class _Fragment(NamedTuple):
    """Part of a pattern. Each of the pattern's digits is a state: that of having just read it."""

    first: StateSet = 0
    last: StateSet = 0
    may_be_empty: bool = True


class _Pattern:
    """Glushkov's construction. A repeat is written out by reading its tokens again."""

    def __init__(self, pattern: str, size: int) -> None:
        self._pattern, self._size = pattern, size
        self._tokens = [*_TOKEN.findall("".join(pattern.upper().split())), ""]
        self._at = self._work = 0
        self._digits: list[DigitSet] = [0]  # state 0 is the start
        self._next: list[StateSet] = [0]

    def automaton(self) -> Automaton:
        whole = self._then(_Fragment(0, 1, False), self._choice(0))
        if self._tokens[self._at]:
            self._fail("has a ) with no (")
        reading = {
            digit: bitset(state for state, own in enumerate(self._digits) if own >> digit & 1)
            for digit in range(1, self._size + 1)
        }
        moves = [{d: onward & own for d, own in reading.items()} for onward in self._next]
        return Automaton(1, whole.last, moves)

    def _choice(self, depth: int) -> _Fragment:
        pieces = [_Fragment()]
        while (token := self._tokens[self._at]) not in ("", ")"):
            if token == "|":
                self._at += 1
                pieces.append(_Fragment())
            else:
                pieces[-1] = self._then(pieces[-1], self._repeated(depth, len(self._tokens)))
        firsts, lasts, empties = zip(*pieces, strict=True)
        return _Fragment(union(firsts), union(lasts), any(empties))

    def _repeated(self, depth: int, end: int) -> _Fragment:
        """One atom, under those of its quantifiers that stand before `end`."""
        start = self._at
        piece = self._atom(depth)
        while self._at < end and (token := self._tokens[self._at])[:1] in (*_REPEATS, "{"):
            here, (fewest, most) = self._at, self._bounds(token)
            copies = [piece][: most if most is not None else 1]
            while len(copies) < (max(fewest, 1) if most is None else most):
                self._at = start
                copies.append(self._repeated(depth + 1, here))
            if most is None:
                self._then(copies[-1], copies[-1])
            piece = _Fragment()
            for number, copy in enumerate(copies):
                piece = self._then(piece, copy if number < fewest else _Fragment(*copy[:2]))
            self._at = here + 1
        return piece

    def _bounds(self, token: str) -> tuple[int, int | None]:
        if token == "{":
            self._fail("has a { that is not like {2}, {2,} or {2,5}")
        fewest, comma, most = _REPEATS.get(token, token)[1:-1].partition(",")
        if most and int(most) < int(fewest):
            self._fail(f"has {token}, which runs backwards")
        return int(fewest), int(most) if most else None if comma else int(fewest)

    def _atom(self, depth: int) -> _Fragment:
        token = self._tokens[self._at]
        self._at += 1
        self._work += 1
        if depth > MAX_NESTING:
            self._fail(f"is nested past the limit of {MAX_NESTING} levels")
        if self._work > MAX_PATTERN_DIGITS:
            self._fail(f"is past the limit of {MAX_PATTERN_DIGITS:,} parts, with repeats counted")
        if token == "(":
            piece = self._choice(depth + 1)
            if not self._tokens[self._at]:
                self._fail("has a ( with no )")
            self._at += 1
            return piece
        every = digit_range(1, self._size)
        if token.startswith("[") and len(token) > 1:
            named = union(self._ranges(token[1:-1].removeprefix("^")))
            self._digits.append(every & ~named if token[1] == "^" else named)
        else:
            self._digits.append(every if token == "." else 1 << self._digit(token))
        self._next.append(0)
        state = 1 << len(self._next) - 1
        return _Fragment(state, state, False)

    def _ranges(self, text: str) -> Iterator[DigitSet]:
        for low, high in re.findall("(.)(?:-(.))?", text):
            if not (digits := digit_range(self._digit(low), self._digit(high or low))):
                self._fail(f"has {low}-{high}, which runs backwards")
            yield digits

    def _digit(self, symbol: str) -> Digit:
        if len(symbol) != 1 or symbol not in SYMBOLS[: self._size]:
            self._fail(f"has {quoted(symbol)} where a digit should be")
        return SYMBOLS.index(symbol) + 1

    def _then(self, before: _Fragment, after: _Fragment) -> _Fragment:
        for state in each(before.last):
            self._next[state] |= after.first
        return _Fragment(
            before.first | after.first * before.may_be_empty,
            after.last | before.last * after.may_be_empty,
            before.may_be_empty and after.may_be_empty,
        )

    def _fail(self, fault: str) -> NoReturn:
        raise InputError(f"the pattern {quoted(self._pattern)} {fault}")
