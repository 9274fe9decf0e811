"""Constraints on how often each digit stands in some cells."""

from collections.abc import Sequence

from attrs import field, frozen

from grader.base.bits import Digit, DigitSet, bitset, each, highest, lowest, union
from grader.base.words import capital, counted
from grader.kernel.narrowers import balanced
from grader.puzzle.clauses import Constraint, briefly
from grader.puzzle.layout import Layout, spans

Times = int  # a set of counts: bit n is set if a digit may appear n times
Split = tuple[int, ...]  # sets of places in `cells`, which cover them; in each no digit repeats


@frozen(cache_hash=True)
class Occurrences(Constraint):
    """Limits how often each digit appears in the cells."""

    needs: str  # as a sentence would go on: "exactly two 5s"
    times: tuple[Times, ...] = field(repr=False)  # for each digit, from 1
    splits: tuple[Split, ...] = field(default=(), repr=False)

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        kept = list(options)
        for digit, times in enumerate(balanced(self._open_times(options), len(options)), 1):
            if not times:
                return [0] * len(options)
            _hold_to(times, digit, options, kept)
        return kept

    def demand(self, layout: Layout) -> str:
        return f"{capital(self.name)} needs {self.needs}."

    def why_not(
        self, options: Sequence[DigitSet], index: int, digits: DigitSet, layout: Layout
    ) -> str:
        faults = []
        for supposed in each(digits):
            trial = [*options[:index], 1 << supposed, *options[index + 1 :]]
            times = self._open_times(trial)
            if not all(times):
                digit = times.index(0) + 1
                found, wanted = _reach(digit, trial, self.splits), self.times[digit - 1]
                name, too_many = layout.symbols[digit - 1], lowest(found) > highest(wanted)
                faults.append(
                    f"{name} would be in {counted(lowest(found), 'cell')}"
                    if too_many
                    else f"{name} would fit in only {spans([highest(found)])} of the cells"
                )
            elif not all(balanced(times, len(options))):
                faults.append(f"no choice of digits would fill exactly {len(options)} cells")
            else:
                return super().why_not(options, index, digits, layout)
        return ", or ".join(dict.fromkeys(faults))

    def _open_times(self, options: Sequence[DigitSet]) -> list[Times]:
        return [own & _reach(d, options, self.splits) for d, own in enumerate(self.times, 1)]


@frozen(cache_hash=True)
class SameDigits(Constraint):
    """Two lists of cells hold each digit equally often. `cells` is one, then the other."""

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        half = len(options) // 2
        sides = options[:half], options[half:]
        kept = [list(side) for side in sides]
        digits = each(union(options))
        terms = [_reach(digit, sides[0]) & _reach(digit, sides[1]) for digit in digits]
        for digit, times in zip(digits, balanced(terms, half), strict=True):
            if not times:
                return [0] * len(options)
            for side, own in zip(sides, kept, strict=True):
                _hold_to(times, digit, side, own)
        return kept[0] + kept[1]

    def demand(self, layout: Layout) -> str:
        half = len(self.cells) // 2
        one, other = briefly(self.cells[:half], layout), briefly(self.cells[half:], layout)
        return f"{capital(self.name)} needs {one} to hold the same digits as {other}."


def splits_of(cells: Sequence[int], layout: Layout) -> tuple[Split, ...]:
    """The cells by row, by column and by box."""
    splits = []
    for kind in ("row", "column", "box"):
        houses = [house.cell_set for house in layout.houses if house.kind == kind]
        parts = [bitset(n for n, cell in enumerate(cells) if house >> cell & 1) for house in houses]
        homeless = (1 << len(cells)) - 1 & ~union(parts)
        splits.append((*filter(None, parts), *(1 << place for place in each(homeless))))
    return tuple(splits)


def _reach(digit: Digit, options: Sequence[DigitSet], splits: Sequence[Split] = ()) -> Times:
    """The counts that a digit can still have: from its placements to the most that fit."""
    only, places = 1 << digit, 0
    for place, digits in enumerate(options):
        if digits & only:
            places |= 1 << place
    fewest, most = options.count(only), places.bit_count()
    for split in splits:
        most = min(most, len([part for part in split if part & places]))
    return (2 << max(most, fewest)) - (1 << fewest)


def _hold_to(times: Times, digit: Digit, options: Sequence[DigitSet], kept: list[DigitSet]) -> None:
    """Removes the digit if it is placed often enough, and places it if every place is needed."""
    only = 1 << digit
    places = [place for place, digits in enumerate(options) if digits & only]
    if highest(times) == options.count(only):
        for place in places:
            if options[place] != only:
                kept[place] &= ~only
    elif lowest(times) == len(places):
        for place in places:
            kept[place] &= only
