"""The law of leftovers: where lines and regions nearly coincide, the rest hold the same digits."""

from collections.abc import Iterator

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CellSet,
    Findings,
    House,
    bands,
    check_time,
    per_board,
    union,
)

from .reasons.leftovers import Leftovers, NoRoom, Owed


@per_board
def _leftovers(board: Board) -> list[Leftovers]:
    kinds = ["extra"] if board.layout.regions is None else ["extra", "box"]
    families = [[house for house in board.houses if house.kind == kind] for kind in kinds]
    found: dict[tuple[CellSet, CellSet], Leftovers] = {}
    for lines in sorted(bands(board), key=len) if any(families) else ():
        band = union(line.cell_set for line in lines)
        for regions in families:
            for chosen in _covers(band, len(lines), regions):
                cover = union(region.cell_set for region in chosen)
                inner, outer, extra = band & ~cover, cover & ~band, len(lines) - len(chosen)
                small = 0 < max(inner.bit_count(), outer.bit_count()) <= board.size
                if small and cover.bit_count() == len(chosen) * board.size:
                    found.setdefault((inner, outer), Leftovers(lines, chosen, inner, outer, extra))
                    found.setdefault((outer, inner), Leftovers(chosen, lines, outer, inner, -extra))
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
                    yield grid.finding(NoRoom(law, digit), places)
                elif placed < (outer & grid.placed).bit_count():
                    reason = Owed(law, digit, places)
                    if places.bit_count() == 1:
                        yield grid.finding(reason, places=places)
                    elif victims := grid.victims(places):
                        yield grid.finding(reason, victims)
