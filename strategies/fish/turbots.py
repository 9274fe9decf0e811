"""Two houses that are short of places for one digit, joined so that one of two ends holds it."""

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    Finding,
    Findings,
    Truth,
    lowest,
    per_grid,
)

from .digit_maps import suspect_digits
from .reasons import Arm, EmptyRectangle, Turbot

_LINES = ("row", "column")


@strategy(
    "skyscraper",
    options={"shape": "skyscraper"},
    lesson="""Look for two rows with just two places each for a digit, where one place of each
    lies in the same column. That column can take the digit only once, so at least one of the two
    other places, the tips, holds it. The digit leaves every cell that sees both tips. Rows and
    columns can swap roles.""",
)
@strategy(
    "two-string-kite",
    options={"shape": "kite"},
    lesson="""Look for a row and a column with just two places each for a digit, where one place
    of each lies in the same box. That box can take the digit only once, so at least one of the
    two other places, the tips, holds it. The digit leaves every cell that sees both tips.""",
)
@strategy(
    "turbot-fish",
    options={"shape": None},
    lesson="""Look for any two houses with just two places each for a digit, where a place of one
    sees a place of the other. Those cannot both hold the digit, so at least one of the two other
    places, the tips, does. The digit leaves every cell that sees both tips. Skyscrapers and
    two-string kites are the kinds that use only rows and columns.""",
)
def turbot_fish(grid: Grid, shape: str | None) -> Findings:
    return [finding for own, finding in _turbots(grid) if shape in (None, own)]


@per_grid
def _turbots(grid: Grid) -> list[tuple[str, Finding]]:
    board = grid.board
    turbots = []
    for found in suspect_digits(grid):
        for one, other, removes in found.arms.turbots():
            first, second = _arm(board, *one), _arm(board, *other)
            finding = grid.finding(Turbot(first, second), removes)
            turbots.append((_shape(board, first, second), finding))
    return turbots


def _arm(board: Board, truth: Truth, base: CandidateSet, tip: CandidateSet) -> Arm:
    house = board.house_of(truth)
    assert house
    return Arm(truth, house, base, tip)


def _shape(board: Board, first: Arm, second: Arm) -> str:
    kinds = {first.house.kind, second.house.kind}
    joints = _kinds_holding(board, first.base | second.base)
    if kinds == {*_LINES}:
        return "kite" if "box" in joints else ""
    if kinds < {*_LINES} and (crossing := {*_LINES} - kinds) <= joints:
        is_x_wing = crossing <= _kinds_holding(board, first.tip | second.tip)
        return "" if is_x_wing else "skyscraper"
    return ""


def _kinds_holding(board: Board, places: CandidateSet) -> set[str]:
    cells = board.cells_in(places)
    return {group.kind for group in board.groups_of[lowest(cells)] if not cells & ~group.cell_set}


@strategy("empty-rectangle")
def empty_rectangle(grid: Grid) -> Findings:
    """Look for a box in which a digit's places all lie on one row and one column, and a line
    elsewhere with just two places for it, one of them on that row. Either the line's other place
    holds the digit, or the one on the row does and pushes the box's digit into the column. So the
    digit leaves the cell of that column that sees the line's other place. Rows and columns can
    swap roles.
    """
    board = grid.board
    for found in suspect_digits(grid):
        for line, box, removes in found.arms.empty_rectangles():
            yield grid.finding(EmptyRectangle(_arm(board, *line), _arm(board, *box)), removes)
