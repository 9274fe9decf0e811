"""Whatever conflicts with every place left for a digit in a house is false.

On a classic grid that happens where a box crosses a line. Under other rules it also happens
by a king's or a knight's move, or next to a consecutive digit.
"""

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    Findings,
    Truth,
    lowest,
    per_board,
)

from .reasons import Cornered, LockedCandidates
from .segments import Segments


@strategy(
    "pointing",
    options={"in_boxes": True},
    lesson="""If all the places for a digit in a box lie on one line, the digit must go on that
    line inside the box, so it leaves the rest of the line. In a variant, the places may instead
    all rule out a candidate by some other rule, such as a knight's move.""",
)
@strategy(
    "claiming",
    options={"in_boxes": False},
    lesson="""If all the places for a digit on a line lie in one box, the digit must go in that
    box on the line, so it leaves the rest of the box. In a variant, the places may instead all
    rule out a candidate by some other rule, and the line may be a diagonal or a window.""",
)
def intersections(grid: Grid, in_boxes: bool) -> Findings:
    board, live = grid.board, grid.live
    for truth in _truths_to_try(grid, in_boxes):
        places = board.truths[truth] & live
        if places.bit_count() > 1 and (victims := grid.victims(places)):
            house, digit = board.house_of(truth), board.digit_of(lowest(places))
            assert house
            for other in board.truths_of[lowest(places)]:
                crossing = board.truths[other]
                if crossing & places == places and (removes := victims & crossing):
                    victims ^= removes
                    second = board.house_of(other) or house
                    yield grid.finding(LockedCandidates((house, second), digit, places), removes)
            if victims:
                yield grid.finding(Cornered(house, digit, places, victims), victims, form="variant")


def _truths_to_try(grid: Grid, in_boxes: bool) -> list[Truth]:
    board = grid.board
    if not board.is_classic:
        houses = (house for house in board.houses if (house.kind == "box") == in_boxes)
        return [truth for house in houses for truth in board.house_truths[house]]
    rows, columns = _segments(board)
    truths = rows.confined(grid.flat, in_boxes) + columns.confined(grid.flat, in_boxes)
    return truths and sorted(set(truths))


@per_board
def _segments(board: Board) -> list[Segments]:
    return [Segments(board.flat, kind, board.layout.box) for kind in ("row", "column")]
