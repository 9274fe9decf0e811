"""What a clue removes, given the digits that its cells have left. See board/inferences.py."""

from collections.abc import Sequence

from grader.base.bits import CandidateSet, Cell, DigitSet
from grader.kernel import combinations, sets
from grader.kernel.flat import FlatBoard
from grader.kernel.narrowers import Narrower


class Inferrer:
    """Each removal is two sets in a row: the candidates that go, and their *grounds*."""

    def __init__(self, board: FlatBoard, cells: Sequence[Cell]) -> None:
        self.board = board
        self.cells = sets.as_numbers(cells, self.board.cell_count)

    def infer(
        self, options: list[DigitSet], among: CandidateSet, found: list[CandidateSet]
    ) -> None:
        """It may change the options."""
        raise NotImplementedError

    def removals(
        self, options: Sequence[DigitSet], among: CandidateSet
    ) -> list[tuple[CandidateSet, CandidateSet]]:
        own, live = combinations.as_options(options), sets.as_candidates(among, self.board.limit)
        if sets.length(own) != sets.length(self.cells) or (
            combinations.pool_of(own) & ~self.board.all_digits
        ):
            raise ValueError("these are not the digits of its cells")
        found: list[CandidateSet] = sets.new_list()
        self.infer(own, live, found)
        both = sets.to_list(found)
        return list(zip(both[::2], both[1::2], strict=True))


class ClueInferrer(Inferrer):
    def __init__(self, board: FlatBoard, cells: Sequence[Cell], narrower: Narrower) -> None:
        Inferrer.__init__(self, board, cells)
        self.narrower = narrower
        if self.narrower.count != sets.length(self.cells):
            raise ValueError("the narrower does not fit the cells")

    def can_be_met(self, options: list[DigitSet]) -> bool:
        """Narrows the options as it finds out."""
        if _any_empty(options):
            return False
        self.narrower.narrow(options)
        return not _any_empty(options)


class LimitInferrer(ClueInferrer):
    """There are grounds only if the clue cannot be met: then all that its cells have goes."""

    def infer(
        self, options: list[DigitSet], among: CandidateSet, found: list[CandidateSet]
    ) -> None:
        is_met, lost = self.can_be_met(options), 0
        for place in range(sets.length(options)):
            first = self.board.candidate(self.cells[place], 0)
            digits = among >> first & self.board.all_digits
            for digit in sets.digits_in(digits & ~options[place] if is_met else digits):
                lost |= sets.bit(first + digit)
        if lost or not is_met:
            found.append(lost)
            lost = sets.bit(0)
            if is_met:
                lost = 0
            found.append(lost)


class NeedInferrer(ClueInferrer):
    """The grounds are the open places of a digit that the clue cannot do without."""

    def infer(
        self, options: list[DigitSet], among: CandidateSet, found: list[CandidateSet]
    ) -> None:
        choices, pool = _copy(options), 0
        for place in range(sets.length(options)):
            if sets.count(options[place]) < 2:
                choices[place] = 0
            pool |= choices[place]
        for digit in sets.digits_in(pool):
            victims = among
            places = 0
            for place in range(sets.length(options)):
                if choices[place] >> digit & 1:
                    candidate = self.board.candidate(self.cells[place], digit)
                    places |= sets.bit(candidate)
                    victims &= self.board.conflicts[candidate]
            if victims:
                without = _copy(options)
                for place in range(sets.length(options)):
                    without[place] ^= choices[place] & 1 << digit
                if not self.can_be_met(without):
                    found.append(victims)
                    found.append(places)


class PartnerInferrer(Inferrer):
    """One cell, and the `others` that it is related to. The grounds have the other's place."""

    def __init__(self, board: FlatBoard, cell: Cell, others: Sequence[Cell]) -> None:
        Inferrer.__init__(self, board, [cell])
        self._others = sets.as_numbers(others, self.board.cell_count)

    def infer(
        self, options: list[DigitSet], among: CandidateSet, found: list[CandidateSet]
    ) -> None:
        victims = among
        for digit in sets.digits_in(options[0]):
            victims &= self.board.conflicts[self.board.candidate(self.cells[0], digit)]
        if victims:
            for place in range(sets.length(self._others)):
                removes = victims & self.board.truths[self._others[place]]
                if removes:
                    grounds = sets.bit(place)
                    found.append(removes)
                    found.append(grounds)


def _any_empty(options: list[DigitSet]) -> bool:
    is_empty = False
    for digits in options:
        is_empty |= not digits
    return is_empty


def _copy(options: list[DigitSet]) -> list[DigitSet]:
    copy = sets.zeros(sets.length(options))
    for place in range(sets.length(options)):
        copy[place] = options[place]
    return copy
