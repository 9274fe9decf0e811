"""Why some cells cannot make a total, with the arithmetic that shows it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from grader import Grid
from grader.toolkit import (
    CandidateSet,
    Cell,
    CellSet,
    DigitSet,
    Sum,
    bitset,
    capital,
    digits_in,
    each,
    highest,
    lowest,
    totals_of,
    union,
)

from .arithmetic import (
    Weights,
    added,
    any_of,
    combinations_of,
    either,
    open_part,
    rest_of_side,
    side,
    weights_of,
    written_out,
)

Options = Mapping[Cell, DigitSet]


def crowded(grid: Grid, options: Options) -> str:
    """Cells that must differ have too few digits: the fewest cells that show it, as a clause."""
    names, few = grid.board.names, dict(options)
    for cell in options:
        if (others := {c: own for c, own in few.items() if c != cell}) and not can_differ(others):
            few = others
    cells, digits = names.cells(bitset(few)), names.digits(union(few.values()))
    if not digits:
        return f"{cells} would have no digit"
    if len(few) == 2:
        return f"{cells} would both be {digits}"
    return f"{cells} would have only {digits} between them"


def can_differ(options: Options) -> bool:
    return all(options.values()) and bool(totals_of(tuple(options.values())))


def misfit(grid: Grid, options: Options, digits: DigitSet) -> str:
    """Why these cells cannot take one each of these digits, as a clause."""
    if missing := digits & ~union(options.values()):
        return f"{grid.board.names.digit(lowest(missing))} would have no cell"
    left = {cell: own & digits for cell, own in options.items()}
    return "the other digits would not fit" if can_differ(left) else crowded(grid, left)


def misfits(
    grid: Grid, cells: Iterable[Cell], sets: Mapping[DigitSet, str], removes: CandidateSet
) -> list[str]:
    """Why each candidate fits none of the named sets of digits that the open cells may take."""
    board, alike = grid.board, dict[str, CandidateSet]()
    for candidate in each(removes):
        cell, digit = board.cell_and_digit(candidate)
        others = {c: grid.digit_sets[c] for c in cells if c != cell and grid.digit_sets[c]}
        faults = (
            f"in {name}, " * (len(sets) > 1) + misfit(grid, others, digits ^ 1 << digit)
            for digits, name in sets.items()
            if digits >> digit & 1
        )
        if why := "; ".join(faults):
            alike[why] = alike.get(why, 0) | 1 << candidate
    return [
        f"{capital(either(grid, own))} {'does not fit:' if len(sets) > 1 else 'would mean that'} "
        f"{why}."
        for why, own in alike.items()
    ]


def without_room(grid: Grid, pool: DigitSet, count: int, total: int) -> Iterator[str]:
    """Why some of these digits are in no combination, for a cage with too many to list."""
    for digit in digits_in(pool):
        others, wanted = digits_in(pool ^ 1 << digit), total - digit
        if len(others) >= count - 1 and not _makes([pool] * (count - 1), digit, wanted):
            least, most = others[: count - 1], others[::-1][: count - 1]
            why = f"no {count - 1} of the others make that"
            if not sum(least) <= wanted <= sum(most):
                end, own = ("least", least) if wanted < sum(least) else ("most", most)
                why = f"it is at {end} {written_out([(1, other) for other in own])}"
            name = grid.board.names.digit(digit)
            yield f"Beside {name}, the rest would have to be {wanted}, but {why}."


def out_of_reach(grid: Grid, clue: Sum, removes: CandidateSet) -> list[str]:
    """What the digits that go would ask of the other cells. Cells that are alike share a line."""
    board = grid.board
    alike: dict[tuple[DigitSet, str], CellSet] = {}
    for cell in clue.cells:
        for lost, asked in _asked_of_others(grid, clue, cell, board.digits_at(removes, cell)):
            alike[lost, asked] = alike.get((lost, asked), 0) | 1 << cell
    return [
        f"With {any_of(digits_in(lost), board.names.digit)} in {board.names.cells(cells, 'or')}, "
        f"{asked}."
        for (lost, asked), cells in alike.items()
    ]


def _asked_of_others(
    grid: Grid, clue: Sum, cell: Cell, lost: DigitSet
) -> Iterator[tuple[DigitSet, str]]:
    """The digits that fail for each reason, and that reason."""
    if not lost:
        return
    weights, total = open_part(grid, weights_of(clue), clue.total)
    rest = {other: weight for other, weight in weights.items() if other != cell}
    wanted = {digit: total - weights[cell] * digit for digit in digits_in(lost)}
    if min(rest.values()) * max(rest.values()) > 0:
        sign = 1 if min(rest.values()) > 0 else -1
        others = rest_of_side(grid, weights, rest, cell)
    else:
        sign = -1 if sum(wanted.values()) < 0 else 1
        others = _difference(grid, {other: weight * sign for other, weight in rest.items()})
    options = {other: grid.digit_sets[other] for other in rest}
    mates = next(run for _, run in clue.runs if clue.cells.index(cell) in run)
    reach, alike = _Reach(grid, clue, options, sign), dict[str, DigitSet]()
    for digit, amount in wanted.items():
        if sign * amount in reach.totals:
            fewer = {
                other: digits & ~(1 << digit) if clue.cells.index(other) in mates else digits
                for other, digits in options.items()
            }
            why = _Reach(grid, clue, fewer, sign).why_not(sign * amount)
            why = f"without another {grid.board.names.digit(digit)}, {why}"
        else:
            why = reach.why_not(sign * amount)
        alike[why] = alike.get(why, 0) | 1 << digit
    for why, digits in alike.items():
        amounts = any_of(sign * wanted[digit] for digit in digits_in(digits))
        yield digits, f"{others} would have to be {amounts}, but {why}"


def shortfall(grid: Grid, clue: Sum, options: Sequence[DigitSet]) -> str:
    """Why a sum cannot be met with these digits left in its cells, as a clause of a sentence."""
    left = dict(zip(clue.cells, options, strict=True))
    weights, total = weights_of(clue), clue.total
    unknown = {cell: digits for cell, digits in left.items() if digits & digits - 1}
    for _, run in clue.runs:
        own = {clue.cells[index]: options[index] for index in run}
        if not can_differ(own):
            return crowded(grid, own)
        # A settled digit counts against the cells that must differ from it.
        taken = union(digits for digits in own.values() if digits.bit_count() == 1)
        unknown |= {cell: unknown[cell] & ~taken for cell in own if cell in unknown}
    if not unknown:
        last = next((cell for cell in reversed(clue.cells) if not grid.values[cell]), clue.cells[0])
        unknown = {last: left[last]}
    total -= sum(weights[cell] * lowest(left[cell]) for cell in left.keys() - unknown)
    sign = -1 if total < 0 or all(weights[cell] < 0 for cell in unknown) else 1
    sign = 1 if all(weights[cell] > 0 for cell in unknown) else sign
    subject = _difference(grid, {cell: weights[cell] * sign for cell in unknown})
    why = _Reach(grid, clue, unknown, sign).why_not(sign * total)
    return f"{subject} would have to be {sign * total}, but {why}"


def _difference(grid: Grid, weights: Weights) -> str:
    """r1c1 + r1c2 - r2c2"""
    taken = (side(grid, {cell: weight}, -1) for cell, weight in weights.items() if weight < 0)
    return " - ".join([side(grid, weights, 1), *taken])


class _Reach:
    """What some cells of a sum can come to, with their weights turned by a sign."""

    def __init__(self, grid: Grid, clue: Sum, options: Options, sign: int) -> None:
        self._grid, self._options = grid, options
        runs = ((sign * w, [clue.cells[n] for n in run]) for w, run in clue.runs)
        kept = [(weight, [cell for cell in run if cell in options]) for weight, run in runs]
        # Those that are added come first, as `_difference` has them.
        self._runs = sorted(((w, run) for w, run in kept if run), key=lambda own: own[0] < 0)
        self.totals = self._totals(bitset(options))

    def _totals(self, cells: CellSet) -> set[int]:
        totals = {0}
        for weight, run in self._runs:
            if own := tuple([self._options[cell] for cell in run if cells >> cell & 1]):
                totals = {a + weight * b for b in each(totals_of(own)) for a in totals}
        return totals

    def why_not(self, amount: int) -> str:
        grid, options, totals = self._grid, self._options, self.totals
        for _, run in self._runs:
            if not can_differ(own := {cell: options[cell] for cell in run}):
                return crowded(grid, own)
        if len(options) == 1 and (len(totals) < 3 or min(totals) < amount < max(totals)):
            return f"it can only be {any_of(totals)}"
        if amount < min(totals):
            return f"it is at least {self._extreme(-1)}"
        if amount > max(totals):
            return f"it is at most {self._extreme(1)}"
        if len(options) == 2:
            return "no two of their candidates make that"
        pool, (weight, _) = union(options.values()), self._runs[0]
        if len(self._runs) == weight == 1:
            if not _makes([pool] * len(options), 0, amount):
                return f"no {len(options)} of {grid.board.names.digits(pool)} make that"
            if len(found := combinations_of(pool, len(options), amount)) == 1:
                return f"that takes {added(found)}, and {misfit(grid, options, found[0])}"
        return f"it can only be {any_of(totals)} ({self._cell_by_cell()})"

    def _extreme(self, way: int) -> str:
        """The most, or the least, with a digit for each cell that gives it: 21 (8+5+8)"""
        terms = {}
        for weight, run in self._runs:
            left = [self._options[cell] for cell in run]
            best = (highest if weight * way > 0 else lowest)(totals_of(tuple(left)))
            for cell in run:
                digits, *left = left
                fitting = [d for d in digits_in(digits)[::-way] if _makes(left, d, best - d)]
                if not fitting:  # past 16 digits, the totals are only bounds
                    return str(way * max(way * total for total in self.totals))
                left, best = [own & ~(1 << fitting[0]) for own in left], best - fitting[0]
                terms[cell] = weight, fitting[0]
        return written_out(sorted(map(terms.__getitem__, self._options), key=lambda t: t[0] < 0))

    def _cell_by_cell(self) -> str:
        """r1c1 + r1c2 is 2, 4 or 6; adding r2c3 gives 3, 5 or 7; then take away r3c3"""
        grid, parts = self._grid, []
        terms = [(cell, weight) for weight, run in self._runs for cell in run]
        for count, (cell, weight) in enumerate(terms[1:], 2):
            so_far = any_of(self._totals(bitset(cell for cell, _ in terms[:count])))
            term = side(grid, {cell: abs(weight)}, 1)
            if count == 2:
                parts.append(f"{_difference(grid, dict(terms[:2]))} is {so_far}")
            elif count < len(terms):
                parts.append(f"{'adding' if weight > 0 else 'taking away'} {term} gives {so_far}")
            else:
                parts.append(f"then {'add' if weight > 0 else 'take away'} {term}")
        return "; ".join(parts)


def _makes(options: list[DigitSet], beside: int, total: int) -> bool:
    """Whether different digits, none of them that one, make the total."""
    left = tuple([own & ~(1 << beside) for own in options])
    return total >= 0 and bool((totals_of(left) if left else 1) >> total & 1)
