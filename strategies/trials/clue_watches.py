"""What a variant's clues remove in the course of a trial, and how each removal is told."""

from collections.abc import Callable
from functools import partial

from grader import Grid
from grader.toolkit import (
    Board,
    Cell,
    Constraint,
    HiddenSum,
    Inference,
    Limits,
    Memo,
    Needs,
    Reason,
    Removal,
    Sandwich,
    constraints_of,
    lowest,
    partners_of,
    per_board,
    sums_of,
)

from ..clues.clue import Stated, stated_clues
from ..clues.reasons import NeededDigit
from ..lines.reasons import Effect, NoPartner
from ..sums.hidden_sums import all_hidden_sums
from ..sums.reasons import RuleOf45
from ..sums.sums import worked_out
from .reasons import Narrowing
from .trial import Trial
from .watches import Watch

# How to tell a removal in a position; or the constraint that cannot be met.
Why = Callable[[Grid], Reason] | Constraint

# When a trial turns to a watch: in every sweep, once singles run out, or after intersections.
CLUE, PAIRING, PATTERN = range(3)


def watches_for(grid: Grid, level: int) -> list[Watch]:
    """For a trial in our order."""
    board = grid.board
    if board.is_classic or level < Trial.DYNAMIC:
        return []
    watches = clue_watches(board) + _pairing_watches(board)
    if level >= Trial.PLUS:
        watches += _needed_watches(board)
        for found in all_hidden_sums(grid) if sums_of(board) else ():
            if len(found.sum.cells) <= (4 if found.sum.kind == "cage" else 3):
                watches.append(_hidden_watches(board)[found])
    return watches


@per_board
def clue_watches(board: Board) -> list[Watch]:
    return [_watch(Limits(board, c), CLUE, partial(_narrowing, c)) for c in constraints_of(board)]


@per_board
def _pairing_watches(board: Board) -> list[Watch]:
    return [_watch(own, PAIRING, partial(_no_partner, own.cells[0])) for own in partners_of(board)]


@per_board
def _needed_watches(board: Board) -> list[Watch]:
    return [
        _watch(Needs(board, clue.constraint), PATTERN, partial(_needed, clue))
        for clue in stated_clues(board)
        if not isinstance(clue.constraint, Sandwich)  # a house in any case
    ]


@per_board
def _hidden_watches(board: Board) -> Memo[HiddenSum, Watch]:
    return Memo(
        # A hidden sum is told by what it does to the cells that still have a choice.
        lambda own: _watch(Limits(board, own.sum), PATTERN, partial(_hidden, own), open_only=True),
        512,
    )


def _watch(
    inference: Inference, tier: int, why: Callable[[Removal], Why], open_only: bool = False
) -> Watch:
    return Watch(inference.inferrer, tier, lambda *sets: why(inference.removal(*sets)), open_only)


def _narrowing(clue: Constraint, removal: Removal) -> Why:
    return clue if removal.is_unmet else lambda _: Narrowing(clue)


def _hidden(found: HiddenSum, _: Removal) -> Why:
    return lambda grid: next(worked_out(grid, RuleOf45(found), found.sum)).reason


def _no_partner(source: Cell, removal: Removal) -> Why:
    def why(grid: Grid) -> Reason:
        assert removal.relation
        target = grid.board.cell_of(lowest(removal.candidates))
        return NoPartner(Effect(removal.relation, source, target, removal.candidates & grid.live))

    return why


def _needed(clue: Stated, removal: Removal) -> Why:
    return lambda grid: NeededDigit.of(grid, clue, [removal.places])
