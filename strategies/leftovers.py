"""The law of leftovers: where lines and regions nearly coincide, the rest hold the same digits."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    CellSet,
    Digit,
    Finding,
    Findings,
    House,
    Proof,
    bands,
    capital,
    check_time,
    each,
    per_board,
    union,
)

from ._sum_words import several


class _Leftovers(NamedTuple):
    """`inner` holds the digits of `outer`, and one more of each digit if `extra` is 1."""

    houses: tuple[House, ...]
    others: tuple[House, ...]
    inner: CellSet  # in `houses` only
    outer: CellSet  # in `others` only
    extra: int


@per_board
def _leftovers(board: Board) -> list[_Leftovers]:
    kinds = ["extra"] if board.layout.regions is None else ["extra", "box"]
    families = [[house for house in board.houses if house.kind == kind] for kind in kinds]
    found: dict[tuple[CellSet, CellSet], _Leftovers] = {}
    for lines in sorted(bands(board), key=len) if any(families) else ():
        band = union(line.cell_set for line in lines)
        for regions in families:
            for chosen in _covers(band, len(lines), regions):
                cover = union(region.cell_set for region in chosen)
                inner, outer, extra = band & ~cover, cover & ~band, len(lines) - len(chosen)
                small = 0 < max(inner.bit_count(), outer.bit_count()) <= board.size
                if small and cover.bit_count() == len(chosen) * board.size:
                    found.setdefault((inner, outer), _Leftovers(lines, chosen, inner, outer, extra))
                    found.setdefault(
                        (outer, inner), _Leftovers(chosen, lines, outer, inner, -extra)
                    )
    return list(found.values())


def _covers(band: CellSet, count: int, regions: list[House]) -> Iterator[tuple[House, ...]]:
    """About as many regions as the band has lines: those that lie furthest inside it."""
    shares = [(region.cell_set & band).bit_count() for region in regions]
    for least in sorted(set(shares) - {0}):
        chosen = tuple(r for r, share in zip(regions, shares, strict=True) if share >= least)
        if abs(len(chosen) - count) <= 1:
            yield chosen


@strategy("law-of-leftovers", applies_to=_leftovers)
def law_of_leftovers(grid: Grid) -> Findings:
    """In a jigsaw, take some neighbouring rows and as many regions that nearly cover them. Both
    hold each digit equally often, so the cells left over in the rows hold the same digits as the
    cells that stick out. A digit that one group cannot have leaves the other, and a digit that one
    group has must be in the other.
    """
    board = grid.board
    for law in _leftovers(board):
        check_time()
        for digit in board.digits:
            inner, outer = board.spots(law.inner, digit), board.spots(law.outer, digit)
            if places := inner & grid.live:
                placed = (inner & grid.placed).bit_count() - law.extra
                if placed >= (outer & grid.possible).bit_count():
                    yield Finding(partial(_no_room, grid, law, digit), places)
                elif placed < (outer & grid.placed).bit_count():
                    proof = partial(_owed, grid, law, digit, places)
                    if places.bit_count() == 1:
                        yield Finding(proof, places=places)
                    elif victims := grid.victims(places):
                        yield Finding(proof, victims)


def _law(grid: Grid, law: _Leftovers, text: str, pattern: CandidateSet) -> Proof:
    names = grid.board.names
    more, fewer = (law.inner, law.outer) if law.extra >= 0 else (law.outer, law.inner)
    if not law.extra:
        result = f"{names.cells(more)} must hold the same digits as {names.cells(fewer)}"
    else:  # then the smaller side has no cells
        result = f"{names.cells(more)} must hold every digit once"
    opening = (
        f"Compare {several(law.houses)} with {several(law.others)}. Each house holds every digit "
        f"once, so without the cells that they share, {result}."
    )
    cells = law.inner | law.outer
    houses = law.houses + law.others
    return Proof(
        f"{opening} {capital(text)}", tuple(each(cells)), pattern, cells=cells, houses=houses
    )


def _no_room(grid: Grid, law: _Leftovers, digit: Digit) -> Proof:
    board, names = grid.board, grid.board.names
    placed = board.spots(law.inner, digit) & grid.placed
    matches = board.spots(law.outer, digit) & grid.possible
    if not placed:
        text = f"there is no place for {names.digit(digit)} in {names.cells(law.outer, 'or')}."
    else:
        text = f"there is already {names.candidates(placed)}"
        text += f", and only {names.candidates(matches)} to match." if matches else "."
    return _law(grid, law, text, placed | matches)


def _owed(grid: Grid, law: _Leftovers, digit: Digit, places: CandidateSet) -> Proof:
    board, names = grid.board, grid.board.names
    placed = board.spots(law.outer, digit) & grid.placed
    cells = names.cells(board.cells_in(places), "or")
    text = f"{names.digit(digit)} can only go in {cells}."
    if placed:
        text = f"to match {names.candidates(placed)}, {text}"
    if places.bit_count() > 1:
        text += f" Each of these rules out {names.candidates(grid.victims(places))}."
    return _law(grid, law, text, places | placed)
