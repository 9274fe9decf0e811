"""A state machine unrolled over a line: a layer of moves for each place, and no dead ends."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from grader.base.bits import Digit, DigitSet, digits_in
from grader.base.clock import check_time
from grader.kernel.diagrams import Layer, MoveSet

_DIGITS = 26  # from 0, for a break, to the most that a grid has

State = Any  # anything hashable but None
Arrivals = dict[State, list[tuple[State, Digit]]]  # for each state, the moves that lead to it


class Reader(ABC):
    """Reads a line's digits one by one. Subclasses are frozen, so equal ones share their work."""

    __slots__ = ()

    @property
    def start(self) -> State:
        return ()

    @abstractmethod
    def __call__(self, state: State, digit: Digit) -> State | None:
        """The state after one more digit, or None if the line cannot go on so."""

    def result(self, state: State) -> Hashable:
        """What the whole line comes to."""
        return True


Diagram = list[Layer]


def explore(reader: Reader, options: tuple[DigitSet, ...], budget: int) -> list[Arrivals] | None:
    """Every move that these digits allow. None if that takes more tries than the budget."""
    layers: list[Arrivals] = []
    states: Arrivals = {reader.start: []}
    for digits in map(digits_in, options):
        check_time()
        if (budget := budget - len(states) * len(digits)) < 0:
            return None
        before, states = states, {}
        for state in before:
            for digit in digits:
                if (after := reader(state, digit)) is not None:
                    states.setdefault(after, []).append((state, digit))
        layers.append(states)
    return layers


explored = lru_cache(maxsize=4)(explore)  # clues of one kind differ only in their goals


def diagram_to(goal: Hashable, reader: Reader, moves: list[Arrivals]) -> Diagram:
    """The moves that lead to the goal. States with the same future are made one."""
    numbers = {state: 0 for state in moves[-1] if reader.result(state) == goal}
    layers: Diagram = []
    leaving: list[MoveSet] = []
    digits: list[MoveSet] = []
    for arrivals in reversed(moves):
        futures: dict[State, set[tuple[Digit, int]]] = {}
        for after, number in numbers.items():
            for state, digit in arrivals[after]:
                futures.setdefault(state, set()).add((digit, number))
        kinds: dict[frozenset[tuple[Digit, int]], int] = {}
        numbers = {s: kinds.setdefault(frozenset(own), len(kinds)) for s, own in futures.items()}
        entering = [0] * max(len(leaving), 1)
        if digits:  # the next layer's, whose moves in are this one's
            layers.append((digits, entering, leaving or [0]))
        digits, leaving, move = [0] * _DIGITS, [0] * len(kinds), 1
        for future, source in kinds.items():
            for digit, target in future:
                digits[digit] |= move
                leaving[source] |= move
                entering[target] |= move
                move <<= 1
    layers.append((digits, [1] * len(leaving), leaving))
    return layers[::-1]
