"""The clues in a house must use different digits, and leave the other cells something to hold."""

from collections.abc import Iterator
from functools import partial
from math import prod

from grader import Grid, strategy
from grader.toolkit import (
    CandidateSet,
    CellSet,
    Finding,
    Findings,
    House,
    check_time,
    digits_in,
    each,
    union,
)

from ..totals.extremes import cheapest_digits
from .reasons import Combinations, Deal, Knot, SharedHouse
from .shares import Share, clues_by_house, share_of

_MOST_CLUES = 4
_CROWD = 10  # clues in a house. Of more, only pairs are tried
_MOST_PRODUCT = 1_500  # of the clues' numbers of combinations
_MOST_DEALS = 12  # in a step
_MOST_TRIED = 120  # deals, before the other cells are heeded or more clues are added


@strategy("house-combinations", applies_to=clues_by_house)
def house_combinations(grid: Grid) -> Findings:
    """When several cages, arrows or lines crowd into one house, list the sets of digits that each
    can use there. No two may share a digit, and the other cells must be able to take the rest.
    Often only a few ways to share the digits out are left. What all of them rule out is false.
    """
    for house, clues in clues_by_house(grid.board).items():
        shares = [share for clue in clues if (share := share_of(grid, clue, house))]
        most = _MOST_CLUES if len(shares) <= _CROWD else 2
        yield from _with_more(grid, house, (), [()], shares, most)


def _with_more(
    grid: Grid,
    house: House,
    taken: tuple[Share, ...],
    deals: list[Deal],
    shares: list[Share],
    most: int,
) -> Iterator[Finding]:
    for n, share in enumerate(shares):
        more = (*taken, share)
        if prod(len(own.ways) for own in more) > _MOST_PRODUCT:
            continue
        check_time()
        wider = [(*deal, own) for deal in deals for own in share.ways if not own & sum(deal)]
        is_several = len(more) > 1 or isinstance(share.clue, Knot)
        if (
            is_several
            and len(wider) <= _MOST_TRIED
            and (found := _shared(grid, house, more, wider))
        ):
            yield found
        elif len(more) < most:
            apart = [other for other in shares[n + 1 :] if not other.cells & share.cells]
            yield from _with_more(grid, house, more, wider, apart, most)


def _shared(
    grid: Grid, house: House, shares: tuple[Share, ...], deals: list[Deal]
) -> Finding | None:
    board = grid.board
    rest = house.cell_set & union(grid.cell_sets) & ~union(share.cells for share in shares)
    options = [grid.digit_sets[cell] for cell in each(rest)]
    removes, kept = grid.live, list[Deal]()
    for deal in deals:
        if not rest or cheapest_digits([own & ~sum(deal) for own in options], board.digits):
            kept.append(deal)
            doubtful = removes
            for share, digits in zip(shares, deal, strict=True):
                doubtful &= ~share.ruled_out(digits, doubtful)
            removes ^= doubtful
            if not removes or len(kept) > _MOST_DEALS:
                return None
    if not kept:
        return None
    work = sum(len(share.ways) * share.cells.bit_count() for share in shares)
    work += len(shares) * len(deals)
    reason = partial(_reason, house, shares, kept, rest if len(kept) < len(deals) else 0, removes)
    return grid.finding(reason, removes, length=work)


def _reason(
    house: House, shares: tuple[Share, ...], deals: list[Deal], rest: CellSet, removes: CandidateSet
) -> SharedHouse:
    clues = [Combinations(s.clue, s.cells, tuple(sorted(s.ways, key=digits_in))) for s in shares]
    in_order = sorted(deals, key=lambda deal: [digits_in(digits) for digits in deal])
    return SharedHouse(house, tuple(clues), tuple(in_order), rest, removes)
