"""A state machine unrolled over a line: a layer of moves for each place, and no dead ends."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from grader.base.bits import Digit, DigitSet, digits_in
from grader.base.clock import check_time

State = Any  # anything hashable but None
MoveSet = int  # moves by their place in a layer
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


class Layer(NamedTuple):
    by_digit: dict[Digit, MoveSet]
    # For each state before this layer: its moves in, which are the last layer's, and its moves out.
    states: list[tuple[MoveSet, MoveSet]]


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
    for arrivals in reversed(moves):
        futures: dict[State, set[tuple[Digit, int]]] = {}
        for after, number in numbers.items():
            for state, digit in arrivals[after]:
                futures.setdefault(state, set()).add((digit, number))
        kinds: dict[frozenset[tuple[Digit, int]], int] = {}
        numbers = {s: kinds.setdefault(frozenset(own), len(kinds)) for s, own in futures.items()}
        entering, after_leaving, leaving = [0] * max(len(leaving), 1), leaving, [0] * len(kinds)
        by_digit: dict[Digit, MoveSet] = defaultdict(int)
        move = 1
        for future, source in kinds.items():
            for digit, target in future:
                by_digit[digit] |= move
                leaving[source] |= move
                entering[target] |= move
                move <<= 1
        if layers:
            layers[-1].states.extend(zip(entering, after_leaving, strict=False))
        layers.append(Layer(by_digit, []))
    layers[-1].states.extend((1, out) for out in leaving)
    return layers[::-1]


def supported(diagram: Diagram, options: Sequence[DigitSet]) -> tuple[DigitSet, ...]:
    """For each place, the digits that lie on some way through the diagram."""
    reached, live = [], 1
    for (by_digit, states), digits in zip(diagram, options, strict=True):
        onward = allowed = 0
        entered = [state for state in states if state[0] & live]
        for _, leaving in entered:
            onward |= leaving
        for digit in digits_in(digits):
            allowed |= by_digit[digit]
        if not (live := onward & allowed):
            return (0,) * len(options)
        reached.append((by_digit, digits, entered, live))
    kept, useful = [], -1
    for by_digit, digits, entered, live in reversed(reached):
        live &= useful
        useful = 0
        for digit in digits_in(digits):
            if not by_digit[digit] & live:
                digits ^= 1 << digit
        kept.append(digits)
        for entering, leaving in entered:
            if leaving & live:
                useful |= entering
    return tuple(reversed(kept))
