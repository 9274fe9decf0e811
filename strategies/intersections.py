"""Whatever conflicts with every place left for a digit in a house is false.

On a classic grid that happens where a box crosses a line. Under other rules it also happens
by a king's or a knight's move, or next to a consecutive digit.
"""

from functools import partial

from grader import Grid, strategy
from grader.toolkit import (
    Board,
    CandidateSet,
    Finding,
    Findings,
    Proof,
    Truth,
    each,
    listed,
    lowest,
    per_board,
)

from ._segments import confined_truths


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
    for truth in confined_truths(grid, in_boxes) if board.is_classic else _truths(board)[in_boxes]:
        places = board.truths[truth] & live
        if places & (places - 1) and (victims := board.common_conflicts[places] & live):
            for house_truth in board.truths_of[lowest(places)]:
                crossing = board.truths[house_truth]
                if crossing & places == places and (removes := victims & crossing):
                    victims ^= removes
                    yield Finding(partial(_locked, board, truth, places, house_truth), removes)
            if victims:
                proof = partial(_ruled_out, board, truth, places, victims)
                yield Finding(proof, victims, form="variant")


@per_board
def _truths(board: Board) -> dict[bool, list[Truth]]:
    by_kind: dict[bool, list[Truth]] = {True: [], False: []}
    for house, truths in board.house_truths.items():
        by_kind[house.kind == "box"] += truths
    return by_kind


def _locked(board: Board, truth: Truth, places: CandidateSet, crossing: Truth) -> Proof:
    house, other = board.house_of(truth), board.house_of(crossing)
    assert house and other
    digit = board.names.digit(board.digit_of(lowest(places)))
    cells = board.names.cells(board.cells_in(places), "or")
    text = (
        f"In {house}, {digit} can only go in {cells}, which lie in {other}. "
        f"That leaves no {digit} for the rest of {other}."
    )
    return Proof(text, (truth,), places, houses=(house, other))


def _ruled_out(board: Board, truth: Truth, places: CandidateSet, victims: CandidateSet) -> Proof:
    house = board.house_of(truth)
    assert house
    digit = board.names.digit(board.digit_of(lowest(places)))
    cells = board.names.cells(board.cells_in(places), "or")
    bonds = [board.bond(place, victim) for place in each(places) for victim in each(victims)]
    reasons = dict.fromkeys(f"by {bond.name}" if bond else "by taking the cell" for bond in bonds)
    text = (
        f"In {house}, {digit} can only go in {cells}. Wherever it goes, it rules out "
        f"{board.names.candidates(victims)}, {listed(reasons, 'or')}."
    )
    return Proof(text, (truth,), places, houses=(house,))
