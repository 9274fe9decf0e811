"""Settle which cells are odd, or low, along a chain, in a house or in a sum."""

from collections.abc import Iterator
from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Board,
    CellSet,
    Finding,
    Findings,
    House,
    Sum,
    bitset,
    check_time,
    each,
    hidden_sums,
    sums_of,
    union,
)

from ..clues.clue import Premise, Stated
from ..sums.reasons import RuleOf45
from .reasons import Alternation, OddOrEvenSum, ShadeCount
from .shading import ShadedChain, Shades, chains_of, low_and_high, odd_and_even, possible_ties

_MOST_HOUSES, _MOST_CELLS = 3, 12  # behind a hidden sum, and in it


def _has_parity(board: Board) -> bool:
    return bool(sums_of(board) or (board.relations and possible_ties(board)[odd_and_even(board)]))


def _has_polarity(board: Board) -> bool:
    return bool(board.relations and possible_ties(board)[low_and_high(board)])


@strategy("parity", applies_to=_has_parity)
def parity(grid: Grid, *, counting: bool = True, hidden: bool = False) -> Findings:
    """Ask only whether digits are odd or even. A white dot or a V joins one of each, and an X two
    alike, so one known cell settles a whole chain. A house has room for just so many of each kind.
    And a sum is odd exactly when an odd number of its digits are, which can settle its last cell.
    """
    shades = odd_and_even(grid.board)
    if hidden:
        for found in hidden_sums(grid.board, grid.placed, _MOST_HOUSES, _MOST_CELLS):
            yield from _in_sum(grid, RuleOf45(found), found.sum, shades)
        return
    yield from _along_chains(grid, shades)
    if counting:
        yield HARDER
        for total in sums_of(grid.board):
            yield from _in_sum(grid, Stated(total), total, shades)
        yield from _in_houses(grid, shades)


@strategy("polarity", applies_to=_has_polarity)
def polarity(grid: Grid, *, counting: bool = True) -> Findings:
    """Ask only whether digits are low or high. They alternate along a whisper line and across an X,
    so one known cell settles the whole line. And a house has only four of each: if one way to
    shade a line would put too many in a row, a column or a box, the other way is right.
    """
    shades = low_and_high(grid.board)
    yield from _along_chains(grid, shades)
    if counting:
        yield HARDER
        yield from _in_houses(grid, shades)


def _along_chains(grid: Grid, shades: Shades) -> Iterator[Finding]:
    """One cell's shade gives the others'. To settle just one is plain pairing."""
    board = grid.board
    for whole in chains_of(grid, shades):
        for chain in (whole, whole.turned()):
            pairs = zip(chain.sides, shades, strict=True)
            known = [
                c for side, own in pairs for c in each(side) if not grid.options[c] & ~own.digits
            ]
            removes = chain.against(grid, shades) if known else 0
            if all(chain.sides) and (changed := board.cells_in(removes).bit_count()) > 1:
                cells = board.cells_in(removes)
                reason = partial(Alternation.shortest, shades, chain, known, cells)
                yield grid.finding(reason, removes, length=changed)


def _in_houses(grid: Grid, shades: Shades) -> Iterator[Finding]:
    chains = chains_of(grid, shades)
    unfilled = union(grid.cell_sets)
    for house in grid.houses if chains else ():
        check_time()
        cells = house.cell_set & unfilled
        crossing = [
            chain
            for chain in chains
            if (own := chain.cells & cells)
            and all(grid.options[cell] & shade.digits for cell in each(own) for shade in shades)
        ]
        if any((chain.cells & cells).bit_count() > 1 for chain in crossing):
            for order in (shades, (shades[1], shades[0])):
                yield from _counted(grid, house, cells, crossing, order)


def _counted(
    grid: Grid, house: House, cells: CellSet, chains: list[ShadedChain], shades: Shades
) -> Iterator[Finding]:
    """Whatever would bring a house more digits of the first shade than it has room for is false."""
    board, digits = grid.board, shades[0].digits
    loose = cells & ~union(chain.cells for chain in chains)
    sure = bitset(cell for cell in each(loose) if not grid.options[cell] & ~digits)
    room = (digits & ~bitset(grid.values[cell] for cell in house.cells)).bit_count()

    def share(chain: ShadedChain) -> int:
        return (chain.sides[0] & cells).bit_count()

    # Each is turned to bring the fewest.
    chains = [min(chain, chain.turned(), key=share) for chain in chains]
    spare = room - sure.bit_count() - sum(map(share, chains))
    if spare < 0:
        return
    sharing = tuple(chain for chain in chains if share(chain))
    count = partial(ShadeCount, shades, house, room, sure)
    if sharing and not spare and (removes := board.block(loose ^ sure, digits) & grid.live):
        yield grid.finding(count(sharing, None), removes, length=cells.bit_count())
    for chain in chains:
        is_too_many = share(chain.turned()) - share(chain) > spare
        if is_too_many and (sharing or share(chain.turned()) > 1):
            others = tuple(other for other in sharing if other is not chain)
            removes = chain.against(grid, shades) & board.in_cells(cells)
            reason = count(others, chain.joining(cells))
            yield grid.finding(reason, removes, length=cells.bit_count())


def _in_sum(grid: Grid, clue: Premise, total: Sum, shades: Shades) -> Iterator[Finding]:
    """The total settles a cell or a chain, if all the rest is known to be odd or even."""
    odd, even = (shade.digits for shade in shades)
    options, due, doubtful = grid.options, total.total, 0
    for cell, weight in zip(total.cells, total.weights, strict=True):
        if weight % 2 and options[cell] & odd:
            due += not options[cell] & even
            doubtful |= bool(options[cell] & even) << cell
    if not doubtful or sum(not grid.values[cell] for cell in total.cells) < 2:
        return
    chains = [chain for chain in chains_of(grid, shades) if chain.cells & doubtful]
    loose = doubtful & ~union(chain.cells for chain in chains)
    if loose.bit_count() > 1:
        return
    chains += [ShadedChain((loose, 0), ())] if loose else []
    # An even number of a chain's cells has as many odd digits either way, give or take two.
    settled = [chain for chain in chains if not (chain.cells & doubtful).bit_count() % 2]
    if len(chains) - len(settled) == 1:
        (last,) = (chain for chain in chains if chain not in settled)
        due += sum((chain.sides[0] & doubtful).bit_count() for chain in chains)
        last = last.turned() if due % 2 else last
        reason = OddOrEvenSum(shades, clue, doubtful, tuple(settled), last.joining(doubtful))
        removes = last.against(grid, shades) & grid.board.in_cells(doubtful)
        yield grid.finding(reason, removes, length=len(total.cells))
