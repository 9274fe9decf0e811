"""Digits that add up to a total: cages, arrows, little killers and region sum lines."""

from collections.abc import Iterable, Sequence
from typing import Literal

from attrs import field, frozen

from grader.base.bits import Cell, CellSet, DigitSet, bitset, digits_in, highest, union
from grader.base.caches import Memo
from grader.base.words import capital
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import Layout
from grader.rules.constraints.combinations import MOST_DIGITS, by_total, fill, trace_back

SumKind = Literal["cage", "arrow", "diagonal", "line", "hidden"]  # hidden: it follows from others
Totals = int  # a set of totals
Options = tuple[DigitSet, ...]


@frozen(cache_hash=True)
class Sum(Constraint):
    """The digits, each times its cell's weight, add up to the total. In a cage they differ too."""

    weights: tuple[int, ...]
    total: int
    kind: SumKind
    # Sets of cells, no two overlapping, in which other rules keep digits from repeating.
    apart: tuple[CellSet, ...] = ()
    # The cells by their index, in runs that have one weight and no digit twice.
    runs: tuple[tuple[int, tuple[int, ...]], ...] = field(init=False, eq=False, repr=False)

    @runs.default
    def _runs(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        apart = (bitset(self.cells),) if self.kind == "cage" else self.apart
        runs: dict[tuple[int, CellSet], list[int]] = {}
        for index, (cell, weight) in enumerate(zip(self.cells, self.weights, strict=True)):
            group = next((cells for cells in apart if cells >> cell & 1), 1 << cell)
            runs.setdefault((weight, group), []).append(index)
        return tuple((weight, tuple(indices)) for (weight, _), indices in runs.items())

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        return _narrowed[self.runs, self.total, tuple(options)]

    def demand(self, layout: Layout) -> str:
        terms = zip(self.cells, self.weights, strict=True)
        return f"{capital(self.name)} needs {equation(terms, self.total, layout)}."


def equation(terms: Iterable[tuple[Cell, int]], total: int, layout: Layout) -> str:
    """r1c1 + 2 * r1c2 - r1c3 = 4"""
    words = [
        f"{'+-'[weight < 0]} {f'{abs(weight)} * ' * (abs(weight) != 1)}{layout.names[cell]}"
        for cell, weight in terms
    ]
    return f"{' '.join(words).removeprefix('+ ')} = {total}"


def _narrow(key: tuple[tuple[tuple[int, tuple[int, ...]], ...], int, Options]) -> Options:
    runs, total, options = key
    parts = [(weight, tuple([options[index] for index in run])) for weight, run in runs]
    reachable = [(weight, totals_of(part)) for weight, part in parts]
    kept = [0] * len(options)
    for (_, run), (_, part), totals in zip(runs, parts, balanced(reachable, total), strict=True):
        for index, digits in zip(run, making((part, totals)), strict=True):
            kept[index] = digits
    return tuple(kept)


def balanced(terms: list[tuple[int, Totals]], total: int) -> list[Totals]:
    """Of each term's values, those with which the weighted sum can come to the total."""
    zero = sum(-weight * values.bit_length() for weight, values in terms if weight < 0)
    stages = [1 << zero]
    # The shifts are spelt out, as a call for each value slows this by over a half.
    for weight, values in terms:
        before, after = stages[-1], 0
        for value in digits_in(values):
            after |= before << weight * value if weight > 0 else before >> -weight * value
        stages.append(after)
    if total + zero < 0 or not stages.pop() >> total + zero & 1:
        return [0] * len(terms)
    goal, kept = 1 << total + zero, []
    for (weight, values), before in zip(reversed(terms), reversed(stages), strict=True):
        sources = useful = 0
        for value in digits_in(values):
            source = goal >> weight * value if weight > 0 else goal << -weight * value
            if source := source & before:
                sources |= source
                useful |= 1 << value
        goal = sources
        kept.append(useful)
    return kept[::-1]


def _totals_of(options: Options) -> Totals:
    """What different digits in these cells can add up to. Past 16 digits it may say too much."""
    if len(options) == 1:
        return options[0]
    top = max(highest(union(options)), 0)
    if top <= MOST_DIGITS:
        reached = fill(options, top)[-1]
        return bitset(total for total, family in enumerate(by_total(top)) if family & reached)
    options = _without_settled(options)
    pool, totals = digits_in(union(options)), 1
    for digits in options:
        totals = union(totals << digit for digit in digits_in(digits))
    least, most = sum(pool[: len(options)]), sum(pool[-len(options) :])
    return totals & (2 << most) - (1 << least) if len(pool) >= len(options) else 0


def _making(key: tuple[Options, Totals]) -> Options:
    """The digits with which these cells, all different, can make one of the totals."""
    options, totals = key
    if len(options) == 1:
        return (options[0] & totals,)
    top = max(highest(union(options)), 0)
    if top <= MOST_DIGITS:
        goal = union(family for total, family in enumerate(by_total(top)) if totals >> total & 1)
        return tuple(trace_back(options, top, fill(options, top), goal)[0])
    options = _without_settled(options)
    rests = [options[:index] + options[index + 1 :] for index in range(len(options))]
    return tuple(
        bitset(digit for digit in digits_in(digits) if totals_of(rest) << digit & totals)
        for digits, rest in zip(options, rests, strict=True)
    )


def _without_settled(options: Options) -> Options:
    settled = [digits for digits in options if digits.bit_count() == 1]
    taken = union(settled)
    if taken.bit_count() < len(settled):
        return (0,) * len(options)
    return tuple(digits if digits.bit_count() == 1 else digits & ~taken for digits in options)


_narrowed = Memo(_narrow, 32_768)
totals_of = Memo(_totals_of, 32_768).__getitem__
making = Memo(_making, 32_768).__getitem__
