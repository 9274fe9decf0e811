"""The rule of 45: whole houses, less the sum clues in them, leave a few cells with a known sum."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from grader.base.bits import CandidateSet, Cell, CellSet, bitset, each, union
from grader.base.caches import Memo
from grader.base.clock import check_time
from grader.board.board import Board, per_board
from grader.board.implied import constraints_of, sum_over, sums_of
from grader.board.regions import regions_of
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import House
from grader.rules.constraints.sums import Sum

_MOST_MIXED = 9  # cells; longer sums are of innies alone or of outies alone
_MOST_CHOICES = 2_000  # of clues to take or leave in a region; only piles of overlaps come near

Terms = tuple[tuple[Cell, int], ...]  # cells and their weights


class HiddenSum(NamedTuple):
    """What is left when clues are taken from houses."""

    sum: Sum  # over the open cells
    houses: tuple[House, ...]
    clues: tuple[tuple[Sum, int], ...]  # each with a sign: -1 takes an arrow by its circle

    def in_full(self) -> tuple[dict[Cell, int], int]:
        """The weights and the total, with the filled cells still in."""
        return _left_by(self.houses, self.clues)


class _Part(NamedTuple):
    """A clue that reaches into a region."""

    clue: Sum
    sign: int
    inside: CellSet  # the cells that it accounts for
    others: CellSet  # the cells that it brings into the sum
    number: int  # among those of its region


def hidden_sums(board: Board, placed: CandidateSet, houses: int, cells: int) -> list[HiddenSum]:
    """The sums of at most so many open cells that follow from at most so many houses.

    Each comes once, from the fewest houses and then clues, and none repeats a clue.
    """
    houses = min(houses, len(board.houses))
    return _finder(board).found[placed, houses, cells] if sums_of(board) else []


@per_board
def implied_constraints(board: Board) -> tuple[Constraint, ...]:
    """The constraints at their strongest, and the small sums that follow from them."""
    hidden = hidden_sums(board, 0, len(board.houses), 4)
    return (*constraints_of(board), *(found.sum for found in hidden))


class _Finder:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._regions = regions_of(board)
        self._parts = Memo(self._parts_in)
        self._bare = ~union(cells for _, cells, _ in _sides(board))  # cells that are in no sum
        self._sums = Memo[tuple[Terms, int], Sum](
            lambda key: sum_over(board, "the hidden sum", dict(key[0]), key[1])
        )
        self._left = Memo(self._left_in, 4096)
        self.found = Memo(self._find, 16)

    def _find(self, key: tuple[CandidateSet, int, int]) -> list[HiddenSum]:
        placed, most_houses, most_cells = key
        board = self._board
        values = dict(map(board.cell_and_digit, each(placed)))
        unfilled = ~bitset(values)
        clues = sums_of(board)
        seen = {
            _reduced(dict(zip(c.cells, c.weights, strict=True)), c.total, values) for c in clues
        }
        found: dict[tuple[Terms, int], tuple[tuple[int, int], HiddenSum]] = {}
        for region, houses in self._regions.items():
            if len(houses) > most_houses:
                break
            if (region & unfilled & self._bare).bit_count() > most_cells:
                continue
            check_time()
            for parts in _choices(self._parts[region], region, unfilled, most_cells):
                left = self._left[region, sum([1 << part.number for part in parts])]
                terms, size = _reduced(*left, values), (len(houses), len(parts))
                is_wanted = parts and 0 < len(terms[0]) <= most_cells and terms not in seen
                if is_wanted and (terms not in found or size < found[terms][0]):
                    taken = tuple([(part.clue, part.sign) for part in parts])
                    taken += _filled(self._parts[region], parts, unfilled)
                    found[terms] = size, HiddenSum(self._sums[terms], houses, taken)
        return [hidden for _, hidden in found.values()]

    def _left_in(self, key: tuple[CellSet, int]) -> tuple[dict[Cell, int], int]:
        """What a region is left with by a set of its parts, whichever cells are filled."""
        region, numbers = key
        taken = [(own.clue, own.sign) for own in self._parts[region] if numbers >> own.number & 1]
        weights, total = _left_by(self._regions[region], tuple(taken))
        return {cell: weight for cell, weight in weights.items() if weight}, total

    def _parts_in(self, region: CellSet) -> list[_Part]:
        """A clue counts by the side that has most cells in the region, or by either if they tie."""
        parts: list[_Part] = []
        for clue, cells, sides in _sides(self._board):
            if cells & region and (most := max((side & region).bit_count() for _, side in sides)):
                for sign, side in sides:
                    if (inside := side & region).bit_count() == most:
                        parts.append(_Part(clue, sign, inside, cells ^ inside, len(parts)))
        return sorted(parts, key=lambda part: -part.inside.bit_count())


_finder = per_board(_Finder)


@per_board
def _sides(board: Board) -> list[tuple[Sum, CellSet, list[tuple[int, CellSet]]]]:
    """Each sum, its cells, and those that count once on each side of its equals sign."""

    def side(clue: Sum, sign: int) -> tuple[int, CellSet]:
        return sign, bitset(c for c, w in zip(clue.cells, clue.weights, strict=True) if w == sign)

    return [(clue, bitset(clue.cells), [side(clue, 1), side(clue, -1)]) for clue in sums_of(board)]


def _choices(
    parts: list[_Part], region: CellSet, unfilled: CellSet, most: int
) -> Iterator[tuple[_Part, ...]]:
    """Each set of clues to take that leaves few enough open cells, in the region and out of it.

    A clue that lies inside is always taken, unless it overlaps another: then each has its turn.
    """
    left = region & unfilled
    if (left & ~union(part.inside for part in parts)).bit_count() > most:
        return
    contested = _shared(parts) & unfilled
    whole, optional, crossing = [], [], []
    for part in parts:
        inside, others = part.inside & unfilled, part.others & unfilled
        if inside and others and most > _MOST_MIXED:
            crossing.append(part)
        elif inside & contested or (inside and others):
            optional.append((part, inside, others))
        elif inside:
            whole.append(part)
            left ^= inside
    reachable = [union(part.inside for part in crossing)]  # by the clues still to come
    for _, inside, _ in reversed(optional):
        reachable.append(reachable[-1] | inside)
    reachable.pop()
    choices: list[tuple[tuple[_Part, ...], CellSet, CellSet]] = [(tuple(whole), left, 0)]
    for part, inside, others in optional:
        beyond = ~reachable.pop()
        choices += [
            ((*t, part), i ^ inside, o | others) for t, i, o in choices if i & inside == inside
        ]
        choices = [c for c in choices if (c[1] & beyond | c[2]).bit_count() <= most]
        if not 0 < len(choices) <= _MOST_CHOICES:
            return
    for taken, rest, _ in choices:
        if not any(rest & inside == inside and not others for _, inside, others in optional):
            yield taken
            if crossing:
                yield (*taken, *crossing)


def _shared(parts: list[_Part]) -> CellSet:
    once = twice = 0
    for part in parts:
        twice |= once & part.inside
        once |= part.inside
    return twice


def _filled(
    parts: list[_Part], taken: tuple[_Part, ...], unfilled: CellSet
) -> tuple[tuple[Sum, int], ...]:
    """The finished clues inside a region, whose totals are quicker to add than their digits."""
    found, passed = [], unfilled | union(part.inside for part in taken)
    for part in parts:
        if not part.others and not part.inside & passed:
            found.append((part.clue, part.sign))
            passed |= part.inside
    return tuple(found)


def _left_by(
    houses: tuple[House, ...], clues: tuple[tuple[Sum, int], ...]
) -> tuple[dict[Cell, int], int]:
    weights: dict[Cell, int] = Counter([cell for house in houses for cell in house.cells])
    total = len(houses) * sum(range(len(houses[0].cells) + 1))
    for clue, sign in clues:
        total -= sign * clue.total
        for cell, weight in zip(clue.cells, clue.weights, strict=True):
            weights[cell] = weights.get(cell, 0) - sign * weight
    return weights, total


def _reduced(weights: dict[Cell, int], total: int, values: dict[Cell, int]) -> tuple[Terms, int]:
    """The sum over its open cells, signed so that equal sums look alike."""
    terms = []
    for cell, weight in weights.items():
        if weight and cell in values:
            total -= weight * values[cell]
        elif weight:
            terms.append((cell, weight))
    terms.sort()
    if terms and (sum(weight for _, weight in terms), total, terms[0][1]) < (0, 0, 0):
        return tuple([(cell, -weight) for cell, weight in terms]), -total
    return tuple(terms), total
