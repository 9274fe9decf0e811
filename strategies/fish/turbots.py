"""Two houses that are short of places for one digit, joined so that one of two ends holds it."""

from collections.abc import Iterator
from itertools import combinations

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    Finding,
    Findings,
    lowest,
    per_grid,
)

from .digit_maps import DigitMap, suspect_digits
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
        arms = [arm for arm in _arms(board, found) if grid.victims(arm.tip) & found.suspects]
        for first, second in combinations(arms, 2):
            if (
                board.common_conflicts[first.base] & second.base
                and not (first.base | first.tip) & (second.base | second.tip)
                and (removes := board.common_conflicts[first.tip | second.tip] & found.places)
            ):
                finding = grid.finding(Turbot(first, second), removes)
                turbots.append((_shape(board, first, second), finding))
    return turbots


def _arms(board: Board, found: DigitMap) -> Iterator[Arm]:
    for truth, places in found.houses.items():
        if places.bit_count() == 2 and (house := board.house_of(truth)):
            one = places & -places
            yield Arm(truth, house, one, places ^ one)
            yield Arm(truth, house, places ^ one, one)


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
        boxes = [
            (truth, house, places)
            for truth, places in found.houses.items()
            if (house := board.house_of(truth)) and house.kind == "box"
        ]
        for line in _arms(board, found):
            targets = board.common_conflicts[line.tip] & found.suspects
            if not targets or line.house.kind == "box":
                continue
            seen = board.common_conflicts[line.base]
            for truth, box, places in boxes:
                base, tip = places & seen, places & ~seen
                if not base or not tip or places & (line.base | line.tip):
                    continue
                if removes := board.common_conflicts[tip] & targets & ~places:
                    reason = EmptyRectangle(line, Arm(truth, box, base, tip))
                    yield grid.finding(reason, removes)
