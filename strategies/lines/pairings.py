"""Rules between two cells: a digit that no candidate of the other cell allows is false."""

from collections.abc import Iterator

from grader import Grid, strategy
from grader.toolkit import (
    HARDER,
    Digit,
    DigitSet,
    Findings,
    bitset,
    digits_in,
    lowest,
    partners_of,
    union,
)

from .reasons import Effect, NoPartner, OrderBounds, Unpaired, allows, left_to_target


def _effects(grid: Grid, kind: str) -> Iterator[Effect]:
    for partners in partners_of(grid.board, (kind,)):
        (source,) = partners.cells
        for removes, _, relation, _ in partners.at(grid) if grid.digit_sets[source] else ():
            if relation:
                yield Effect(relation, source, grid.board.cell_of(lowest(removes)), removes)


@strategy("order-bounds", applies_to=lambda board: partners_of(board, ("order",)), routine=True)
def order_bounds(grid: Grid) -> Findings:
    """Where a thermometer or a sign says that one cell is larger than another, the larger cell
    must beat the smallest candidate of the other, and the smaller must stay under the largest.
    Along a thermometer the gaps add up: its fourth cell is at least 4.
    """
    by_clue: dict[str, list[Effect]] = {}
    for effect in _effects(grid, "order"):
        kept = grid.board.marks(effect.target, left_to_target(grid, effect))
        if removes := effect.removes & ~kept:
            by_clue.setdefault(effect.relation.name, []).append(effect._replace(removes=removes))
    for effects in by_clue.values():
        yield grid.finding(OrderBounds(tuple(effects)), union(e.removes for e in effects))


@strategy("pairing", applies_to=lambda board: partners_of(board, ("pairing",)), routine=True)
def pairing(grid: Grid) -> Findings:
    """A dot, a line or a rule about neighbours lets only some digits go together. Look for a
    candidate that has no partner left in the other cell: 5 can never be beside a black dot, and
    under the non-consecutive rule a cell with only 4 and 6 rules 5 out of its neighbours.
    """
    effects, board = list(_effects(grid, "pairing")), grid.board
    alike: dict[tuple[object, DigitSet], list[Effect]] = {}
    for effect in effects:
        lost = digits_in(board.digits_at(effect.removes, effect.target))
        if any(_is_unpaired(grid, effect, digit) for digit in lost):
            digits = bitset(digit for digit in grid.digits if _is_unpaired(grid, effect, digit))
            own = effect._replace(removes=effect.removes & board.marks(effect.target, digits))
            alike.setdefault((effect.relation.allows, digits), []).append(own)
    for (_, digits), same in alike.items():
        yield grid.finding(Unpaired(tuple(same), digits), union(own.removes for own in same))
    yield HARDER
    for effect in effects:
        yield grid.finding(NoPartner(effect), effect.removes)


def _is_unpaired(grid: Grid, effect: Effect, digit: Digit) -> bool:
    return not any(allows(effect, other, digit) for other in grid.digits)
