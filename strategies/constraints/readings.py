"""The ways to read a line that follows a pattern, with the digits that act alike kept together."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeGuard

from grader import Grid
from grader.toolkit import (
    Automaton,
    Constraint,
    DigitSet,
    Machine,
    Memo,
    check_time,
    digits_in,
    each,
    highest,
    lowest,
    union,
)

Reading = tuple[DigitSet, ...]  # along the path; any choice of one digit from each will do

_MOST_READINGS, _MOST_STATES = 24, 2_000
_MOST_INSIDE = 9  # cells of a stretch that is at neither end of its line
_SMALL = 100  # states
_MOST_TO_TRY = 6  # cells that a reader can hold against a pattern unaided


class _TooManyError(Exception):
    pass


class Stretch(NamedTuple):
    """Part of a machine's path. Away from the line's ends, any part of a pattern may fall on it."""

    start: int
    stop: int

    def first_state(self, clue: Machine) -> object:
        return _anywhere(clue) if self.start else clue.reader.start

    def may_end(self, clue: Machine, state: object) -> bool:
        return self.stop < len(clue.path) or clue.reader.result(state) == clue.goal

    def ends(self, grid: Grid, clue: Machine) -> str:
        """from r1c1 to r1c4"""
        cells = [clue.cells[place] for place in clue.path[self.start : self.stop] if place >= 0]
        first, last = grid.board.names.cell(cells[0]), grid.board.names.cell(cells[-1])
        return f"from {first} to {last}" if len(cells) > 1 else f"at {first}"


def is_pattern(clue: Constraint) -> TypeGuard[Machine]:
    """Whether it is a setter's own pattern or state machine, rather than a rule with a name."""
    return isinstance(clue, Machine) and isinstance(clue.reader, Automaton)


@lru_cache(maxsize=64)
def _anywhere(clue: Machine) -> int:
    """The states that a pattern may be in after some digit."""
    assert isinstance(clue.reader, Automaton)
    return union(after for moves in clue.reader.moves for after in moves.values())


def stretches(clue: Machine) -> Iterator[Stretch]:
    """The shortest first. Only a pattern can be read in parts, and a large one from its start."""
    count, is_small = len(clue.path), is_pattern(clue) and _anywhere(clue).bit_count() <= _SMALL
    for length in range(1, count + 1) if is_pattern(clue) else [count]:
        starts = range(count - length + 1) if length <= _MOST_INSIDE else {0, count - length}
        for start in sorted(starts) if is_small else [0]:
            if max(clue.path[start : start + length]) >= 0:  # not only breaks
                yield Stretch(start, start + length)


@lru_cache(maxsize=64)
def _moves(clue: Machine) -> Memo[tuple[Any, DigitSet], dict[Any, DigitSet]]:
    """From a state and a cell's digits, the states that follow and the digits that lead to each."""

    def moves(key: tuple[Any, DigitSet]) -> dict[Any, DigitSet]:
        found: dict[Any, DigitSet] = {}
        for digit in each(key[1]):
            if (after := clue.reader(key[0], digit)) is not None:
                found[after] = found.get(after, 0) | 1 << digit
        return found

    return Memo(moves, 4_096)


def readings_of(clue: Machine, options: Sequence[DigitSet], part: Stretch) -> list[Reading] | None:
    """None if they are too many to list."""
    along, moves = clue.unrolled.on_path(options), _moves(clue)

    @cache
    def endings(place: int, state: object) -> list[Reading]:
        if place == part.stop:
            return [()] if part.may_end(clue, state) else []
        check_time()
        firsts: dict[Reading, DigitSet] = {}
        for after, digits in moves[state, along[place]].items():
            for rest in endings(place + 1, after):
                firsts[rest] = firsts.get(rest, 0) | digits
        if len(firsts) > _MOST_READINGS or endings.cache_info().currsize > _MOST_STATES:
            raise _TooManyError
        return [(first, *rest) for rest, first in firsts.items()]

    try:
        return endings(part.start, part.first_state(clue))
    except _TooManyError:
        return None


def written(grid: Grid, reading: Reading) -> str:
    """4/7, 1, any, 4-9, not 4/7"""
    names, words = grid.board.names, []
    for digits in reading:
        if digits == grid.board.all_digits:
            words.append("any")
        elif (grid.board.all_digits ^ digits).bit_count() < min(3, digits.bit_count() - 2):
            words.append("not " + "/".join(map(names.digit, each(grid.board.all_digits ^ digits))))
        elif digits.bit_count() == highest(digits) - lowest(digits) + 1 > 3:
            words.append(f"{names.digit(lowest(digits))}-{names.digit(highest(digits))}")
        else:
            words.append("/".join(map(names.digit, digits_in(digits))) if digits > 1 else "|")
    return ", ".join(words)


def _fits(clue: Machine, along: Sequence[DigitSet], part: Stretch) -> bool:
    """A pattern's states are sets, so all its readings can be followed at once."""
    state, moves = part.first_state(clue), _moves(clue)
    for digits in along[slice(*part)]:
        if not (state := union(moves[state, digits])):
            return False
    return part.may_end(clue, state)


def no_reading(grid: Grid, clue: Machine, options: Sequence[DigitSet]) -> str:
    """The shortest stretch that no reading fits, as a clause. A long one is called a search."""
    whole, along = Stretch(0, len(clue.path)), clue.unrolled.on_path(options)
    part = next((own for own in stretches(clue) if not _fits(clue, along, own)), whole)
    which = "start" if not part.start else "end" if part.stop == whole.stop else "part"
    text = "the pattern would not fit" if part == whole else f"no {which} of the pattern would fit"
    text += f" {part.ends(grid, clue)}, which would read ({written(grid, along[slice(*part)])})"
    if part.stop - part.start > _MOST_TO_TRY:
        text += ", as a search of all its readings shows"
    return text
