"""What a variant's clues remove in the course of a trial, in a form that the kernel can ask.

Each answer depends on a few cells' digits alone, so it is worked out once for all branches.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from grader import Grid
from grader.toolkit import (
    Board,
    Candidate,
    Cell,
    Constraint,
    DigitSet,
    HiddenSum,
    Memo,
    Reason,
    Relation,
    Sandwich,
    bitset,
    check_time,
    constraints_of,
    digits_in,
    each,
    nets,
    per_board,
    sums_of,
    union,
)

from ..clues.clue import Stated, stated_clues
from ..clues.reasons import NeededDigit
from ..lines.reasons import Effect, NoPartner
from ..sums.hidden_sums import all_hidden_sums
from ..sums.reasons import RuleOf45
from ..sums.sums import worked_out
from .reasons import Narrowing

Options = tuple[DigitSet, ...]
# How to tell a removal in a position; or the constraint that cannot be met.
Why = Callable[[Grid], Reason] | Constraint
Verdicts = Iterator[tuple[Sequence[Candidate], Why]]

# When a trial turns to a watch: in every sweep, once singles run out, or after intersections.
CLUE, PAIRING, PATTERN = range(3)


def watches_for(grid: Grid, level: int) -> list[nets.Watch]:
    """For a trial in our order."""
    board = grid.board
    if board.is_classic or level < nets.Trial.DYNAMIC:
        return []
    watches = clue_watches(board) + _pairing_watches(board)
    if level >= nets.Trial.PLUS:
        watches += _needed_watches(board)
        for found in all_hidden_sums(grid) if sums_of(board) else ():
            if len(found.sum.cells) <= (4 if found.sum.kind == "cage" else 3):
                watches.append(_hidden_watches(board)[found])
    return watches


@per_board
def clue_watches(board: Board) -> list[nets.Watch]:
    return [_watch(c.cells, CLUE, partial(_narrowed, board, c)) for c in constraints_of(board)]


@per_board
def _pairing_watches(board: Board) -> list[nets.Watch]:
    related: dict[Cell, dict[Cell, Relation]] = {}
    for relation in board.relations:
        if relation.kind != "apart":
            related.setdefault(relation.first, {}).setdefault(relation.second, relation)
            related.setdefault(relation.second, {}).setdefault(relation.first, relation)
    return [
        _watch((cell,), PAIRING, partial(_partnerless, board, cell, others))
        for cell, others in related.items()
    ]


@per_board
def _needed_watches(board: Board) -> list[nets.Watch]:
    return [
        _watch(clue.cells, PATTERN, partial(_needed, board, clue))
        for clue in stated_clues(board)
        if not isinstance(clue.constraint, Sandwich)  # a house in any case
    ]


@per_board
def _hidden_watches(board: Board) -> Memo[HiddenSum, nets.Watch]:
    return Memo(lambda found: _watch(found.sum.cells, PATTERN, partial(_hidden, board, found)), 512)


def _watch(
    cells: tuple[Cell, ...], tier: int, verdicts: Callable[[Options], Verdicts]
) -> nets.Watch:
    return nets.Watch(cells, tier, Memo(lambda options: tuple(verdicts(options)), 2048))


def _narrowed(board: Board, clue: Constraint, options: Options) -> Verdicts:
    check_time()
    if not all(options) or not all(kept := clue.narrow(options)):
        yield _marks(board, clue.cells, options), clue
    elif tuple(kept) != options:
        lost = (digits & ~own for digits, own in zip(options, kept, strict=True))
        yield _marks(board, clue.cells, lost), lambda _: Narrowing(clue)


def _hidden(board: Board, found: HiddenSum, options: Options) -> Verdicts:
    def why(position: Grid) -> Reason:
        return next(worked_out(position, RuleOf45(found), found.sum)).reason

    check_time()
    kept = found.sum.narrow(options)
    lost = [
        (digits & ~own if all(kept) else digits) if digits & digits - 1 else 0
        for digits, own in zip(options, kept, strict=True)
    ]
    if any(lost):
        yield _marks(board, found.sum.cells, lost), why


def _partnerless(
    board: Board, source: Cell, others: dict[Cell, Relation], options: Options
) -> Verdicts:
    victims = board.common_conflicts[board.marks(source, options[0])]
    for target, relation in others.items():
        if removes := victims & board.in_cell[target]:
            yield each(removes), partial(_no_partner, Effect(relation, source, target, removes))


def _no_partner(effect: Effect, position: Grid) -> Reason:
    return NoPartner(effect._replace(removes=effect.removes & position.live))


def _needed(board: Board, clue: Stated, options: Options) -> Verdicts:
    check_time()
    choices = [digits if digits & digits - 1 else 0 for digits in options]
    for digit in digits_in(union(choices)):
        cells = (c for c, own in zip(clue.cells, choices, strict=True) if own >> digit & 1)
        places = board.spots(bitset(cells), digit)
        if victims := board.common_conflicts[places]:
            without = [a ^ b & 1 << digit for a, b in zip(options, choices, strict=True)]
            if not all(clue.constraint.narrow(without)):
                yield each(victims), partial(_as_it_is, NeededDigit(clue, digit, places))


def _as_it_is(reason: Reason, _: Grid) -> Reason:
    return reason


def _marks(board: Board, cells: Iterable[Cell], digit_sets: Iterable[DigitSet]) -> list[Candidate]:
    pairs = zip(cells, digit_sets, strict=True)
    return [board.candidate(cell, digit) for cell, digits in pairs for digit in digits_in(digits)]
