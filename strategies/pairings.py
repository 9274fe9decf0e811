"""Rules between two cells: a digit that no candidate of the other cell allows is false."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    Cell,
    DigitSet,
    Finding,
    Findings,
    Proof,
    Relation,
    bitset,
    digits_in,
    each,
    highest,
    listed,
    lowest,
    per_board,
    union,
)

from ._sum_words import any_of


class _Effect(NamedTuple):
    """What one cell's candidates remove from another cell."""

    relation: Relation
    source: Cell
    target: Cell
    removes: CandidateSet


@per_board
def _related(board: Board) -> dict[str, dict[Cell, list[tuple[Cell, Relation]]]]:
    related: dict[str, dict[Cell, list[tuple[Cell, Relation]]]] = {"order": {}, "pairing": {}}
    for relation in board.relations:
        if relation.kind in related:
            related[relation.kind].setdefault(relation.first, []).append(
                (relation.second, relation)
            )
            related[relation.kind].setdefault(relation.second, []).append(
                (relation.first, relation)
            )
    return related


def _effects(grid: Grid, kind: str) -> Iterator[_Effect]:
    in_cell = grid.board.in_cell
    for source, others in _related(grid.board)[kind].items():
        if (candidates := grid.live & in_cell[source]) and (victims := grid.victims(candidates)):
            for target, relation in others:
                if removes := victims & in_cell[target]:
                    yield _Effect(relation, source, target, removes)


@strategy("order-bounds", applies_to=lambda board: _related(board)["order"])
def order_bounds(grid: Grid) -> Findings:
    """Where a thermometer or a sign says that one cell is larger than another, the larger cell
    must beat the smallest candidate of the other, and the smaller must stay under the largest.
    Along a thermometer the gaps add up: its fourth cell is at least 4.
    """
    by_clue: dict[str, list[_Effect]] = {}
    for effect in _effects(grid, "order"):
        kept = grid.board.marks(effect.target, _allowed(grid, effect))
        if removes := effect.removes & ~kept:
            by_clue.setdefault(effect.relation.name, []).append(effect._replace(removes=removes))
    for effects in by_clue.values():
        removes = union(effect.removes for effect in effects)
        yield Finding(partial(_bounds, grid, effects), removes)


def _allows(effect: _Effect, source: int, target: int) -> bool:
    if effect.source == effect.relation.first:
        return effect.relation.allows(source, target)
    return effect.relation.allows(target, source)


def _allowed(grid: Grid, effect: _Effect) -> DigitSet:
    """The digits that the relation alone leaves to the target."""
    sources = digits_in(grid.digit_sets[effect.source])
    return bitset(y for y in grid.digits if any(_allows(effect, x, y) for x in sources))


def _bounds(grid: Grid, effects: list[_Effect]) -> Proof:
    names = grid.board.names
    lines, sources, done = [], [], 0
    for effect in sorted(effects, key=lambda effect: (effect.target, -effect.removes.bit_count())):
        if effect.removes & ~done:
            done |= effect.removes
            sources.append(effect.source)
            rising = _allows(effect, 1, grid.board.size)
            limit, end = ("at least", lowest) if rising else ("at most", highest)
            known, allowed = end(grid.digit_sets[effect.source]), _allowed(grid, effect)
            result = f"is {limit} {names.digit(end(allowed))}" if allowed else "has no digit left"
            source, target = names.cell(effect.source), names.cell(effect.target)
            lines.append(f"{source} is {limit} {names.digit(known)}, so {target} {result}.")
    cells = bitset(cell for effect in effects for cell in (effect.source, effect.target))
    truths, name = tuple(dict.fromkeys(sources)), effects[0].relation.name
    if len(lines) == 1:
        return Proof(f"By {name}, {lines[0]}", truths, cells=cells)
    return Proof(f"Each cell on {name} limits the others:", truths, cells=cells, lines=tuple(lines))


@strategy("pairing", applies_to=lambda board: _related(board)["pairing"])
def pairing(grid: Grid) -> Findings:
    """A dot, a line or a rule about neighbours lets only some digits go together. Look for a
    candidate that has no partner left in the other cell: 5 can never be beside a black dot, and
    under the non-consecutive rule a cell with only 4 and 6 rules 5 out of its neighbours.
    """
    return partnerless(grid, ["pairing"])


def partnerless(grid: Grid, kinds: Iterable[str] = ("order", "pairing")) -> list[Finding]:
    return [
        Finding(partial(_no_partner, grid, effect), effect.removes)
        for kind in kinds
        for effect in _effects(grid, kind)
    ]


def _no_partner(grid: Grid, effect: _Effect) -> Proof:
    board, names = grid.board, grid.board.names
    candidates = grid.live & board.in_cell[effect.source]
    bonds = (board.bond(a, b) for a in each(candidates) for b in each(effect.removes))
    reasons = dict.fromkeys(bond.name for bond in bonds if isinstance(bond, Relation))
    digits = digits_in(grid.digit_sets[effect.source])
    text = f"{names.cell(effect.source)} can only be "
    if grid.digit_sets[effect.source] == board.all_digits:
        text = f"Whatever {names.cell(effect.source)} holds, it cannot go with "
    else:
        text += f"{any_of(digits, names.digit)}, and so cannot go with "
    lost = effect.removes >> effect.target * board.stride
    text += f"{names.digits(lost, 'or')} in {names.cell(effect.target)}"
    text += f", because of {listed(reasons or [effect.relation.name])}"
    if lost & _allowed(grid, effect) and grid.sees(effect.source, effect.target):
        text += ", and because the two cells must differ"
    return Proof(f"{text}.", (effect.source,), candidates, cells=1 << effect.target)
