"""The propagator of a state machine, once it has been unrolled into a layer for each digit read."""

from collections.abc import Sequence

from grader.base.bits import DigitSet
from grader.kernel import sets
from grader.kernel.narrowers import Narrower

MoveSet = int  # moves by their place in a layer
# The moves of each digit; and of each state, those in from the last layer, and those out.
Layer = tuple[Sequence[MoveSet], Sequence[MoveSet], Sequence[MoveSet]]


class DiagramNarrower(Narrower):
    """`path` has the place of each layer's cell, or -1 for a break, which reads as the digit 0."""

    def __init__(self, layers: Sequence[Layer], path: Sequence[int]) -> None:
        self.count = max(path) + 1
        self._path = sets.as_numbers([place + 1 for place in path], self.count + 1)
        self._is_exact = len([place for place in path if place >= 0]) == self.count
        self._by_digit: list[list[MoveSet]] = sets.new_lists(0)
        self._entering: list[list[MoveSet]] = sets.new_lists(0)
        self._leaving: list[list[MoveSet]] = sets.new_lists(0)
        for (by_digit, entering, leaving), _ in zip(layers, path, strict=True):
            if len(entering) != len(leaving):
                raise ValueError("each state needs its moves in and its moves out")
            limit = max([own.bit_length() for own in (1, *by_digit, *entering, *leaving)])
            self._by_digit.append(sets.as_cell_sets(by_digit, limit))
            self._entering.append(sets.as_cell_sets(entering, limit))
            self._leaving.append(sets.as_cell_sets(leaving, limit))

    def narrow(self, options: list[DigitSet]) -> bool:
        """Keeps the digits that lie on some way from the first layer to the last."""
        length = sets.length(self._path)
        lives = sets.zeros(length + 1)  # the moves that can be made into each layer
        lives[0] = 1
        entered: list[list[int]] = sets.new_lists(length)
        for layer in range(length):
            entering, leaving = self._entering[layer], self._leaving[layer]
            onward = 0
            allowed = 0
            for state in range(sets.length(entering)):
                if entering[state] & lives[layer]:
                    onward |= leaving[state]
                    entered[layer].append(state)
            for digit in sets.digits_in(self._digits(layer, options)):
                allowed |= self._by_digit[layer][digit]
            lives[layer + 1] = onward & allowed
        useful = lives[length]
        for layer in range(length - 1, -1, -1):
            entering, leaving = self._entering[layer], self._leaving[layer]
            live, kept = lives[layer + 1] & useful, 0
            for digit in sets.digits_in(self._digits(layer, options)):
                if self._by_digit[layer][digit] & live:
                    kept |= 1 << digit
            if self._path[layer]:
                options[self._path[layer] - 1] = kept
            useful = 0
            for state in entered[layer]:
                if leaving[state] & live:
                    useful |= entering[state]
        return self._is_exact

    def _digits(self, layer: int, options: list[DigitSet]) -> DigitSet:
        digits = options[self._path[layer] - 1] if self._path[layer] else 1
        return digits & (1 << sets.length(self._by_digit[layer])) - 1
