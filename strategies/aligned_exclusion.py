"""Tries every way to fill two or three cells, against the cells that see them all."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations, product

from grader import Grid, strategy
from grader.toolkit import (
    CandidateSet,
    Cell,
    CellSet,
    Digit,
    DigitSet,
    Finding,
    Findings,
    Proof,
    bitset,
    check_time,
    digits_in,
    each,
    listed,
    union,
)

Base = tuple[Cell, ...]
Apart = tuple[tuple[int, int], ...]  # the cells of a base that see each other, by index


@strategy(
    "aligned-pair-exclusion",
    options={"size": 2},
    lesson="""Take two cells, and list the ways to fill them. Strike out any that repeats a digit
    where they see each other, or that takes both candidates of a cell that sees them both. A
    candidate that appears in none of the remaining ways is false.""",
)
@strategy(
    "aligned-triple-exclusion",
    options={"size": 3},
    costly=True,
    lesson="""Take three cells, and list the ways to fill them. Strike out any that repeats a
    digit in cells that see each other, or that takes every candidate of a cell that sees all
    three. A candidate that appears in none of the remaining ways is false.""",
)
def aligned_exclusion(grid: Grid, size: int) -> Findings:
    board, digit_sets = grid.board, grid.digit_sets
    for base, witnesses in _bases(grid, size):
        choices = tuple([digit_sets[cell] for cell in base])
        offered = union(choices)
        limits = frozenset(
            [d for cell in each(witnesses) if not (d := digit_sets[cell]) & ~offered]
        )
        if limits and any(excluded := _excluded(choices, _apart(grid, base), limits)):
            removes = union(map(board.marks, base, excluded))
            yield Finding(partial(_proof, grid, base, witnesses, removes), removes)


def _bases(grid: Grid, size: int) -> Iterator[tuple[Base, CellSet]]:
    """Each set of cells with two or more *witnesses*: small cells that see all of them."""
    counts = [digits.bit_count() for digits in grid.digit_sets]
    small = bitset(cell for cell, count in enumerate(counts) if 1 < count <= size)
    seen = {cell: grid.board.peers[cell] & small for cell, count in enumerate(counts) if count > 1}
    tried: set[CellSet] = set()
    for second in seen:
        check_time()
        for first in (cell for cell in seen if cell < second):
            witnesses, pair = seen[first] & seen[second], 1 << first | 1 << second
            if witnesses.bit_count() < 2:
                continue
            if size == 2:
                yield (first, second), witnesses
                continue
            for third in each((seen[first] | seen[second]) & ~pair):
                common = witnesses & seen[third]
                if common.bit_count() > 1 and (cells := pair | 1 << third) not in tried:
                    tried.add(cells)
                    yield tuple(each(cells)), common


def _apart(grid: Grid, base: Base) -> Apart:
    return tuple(
        [(a, b) for a, b in combinations(range(len(base)), 2) if grid.sees(base[a], base[b])]
    )


@lru_cache(maxsize=8192)  # most bases are as they were in the position before
def _excluded(
    choices: tuple[DigitSet, ...], apart: Apart, limits: frozenset[DigitSet]
) -> list[DigitSet]:
    """For each cell, the digits that no possible filling gives it."""
    excluded = list(choices)
    for filling in product(*map(digits_in, choices)):
        used = bitset(filling)
        if all(limit & ~used for limit in limits) and all(
            filling[a] != filling[b] for a, b in apart
        ):
            excluded = [digits & ~(1 << d) for digits, d in zip(excluded, filling, strict=True)]
            if not any(excluded):
                break
    return excluded


def _proof(grid: Grid, base: Base, witnesses: CellSet, removes: CandidateSet) -> Proof:
    board, names, apart = grid.board, grid.board.names, _apart(grid, base)
    lines, needed = [], 0
    for candidate in each(removes):
        cell, digit = divmod(candidate, board.stride)
        choices = [(digit,) if c == cell else digits_in(grid.digit_sets[c]) for c in base]
        failures = []
        for filling in product(*choices):
            if all(filling[a] != filling[b] for a, b in apart):
                emptied = _emptied(grid, witnesses, filling)
                needed |= 1 << emptied
                written = "-".join(map(names.digit, filling))
                failures.append(f"{written} would empty {names.cell(emptied)}")
        why = listed(failures) or "every way repeats a digit"
        lines.append(f"With {names.candidate(candidate)}, {why}.")
    cells, them = bitset(base), "both" if len(base) == 2 else "all three"
    text = (
        f"List the ways to fill {names.cells(cells)}, with no digit twice in cells that see each "
        f"other. None may take all the candidates of a cell that sees {them}:"
    )
    pattern, accent = (board.block(c, board.all_digits) & grid.live for c in (cells, needed))
    return Proof(text, tuple(each(cells | needed)), pattern, accent, lines=tuple(lines))


def _emptied(grid: Grid, witnesses: CellSet, filling: tuple[Digit, ...]) -> Cell:
    return next(cell for cell in each(witnesses) if not grid.digit_sets[cell] & ~bitset(filling))
