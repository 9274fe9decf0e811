"""What follows directly from a candidate, in the order that Sudoku Explainer draws it.

Its searches keep the first derivation of each fact, so this order shows in their sizes.
"""

from functools import partial

from grader import Grid
from grader.toolkit import Board, Candidate, Memo, Truth, each, per_board, per_grid


@per_board
def _in_order(board: Board) -> Memo[Candidate, list[Candidate]]:
    def conflicts(candidate: Candidate) -> list[Candidate]:
        by_truth = [c for truth in board.truths_of[candidate] for c in each(board.truths[truth])]
        ordered = dict.fromkeys([*by_truth, *each(board.conflicts[candidate])])
        return [other for other in ordered if other != candidate]

    return Memo(conflicts)


class Consequences:
    """The links of one position. With `one_digit` they are only those between equal digits."""

    def __init__(self, grid: Grid, one_digit: bool) -> None:
        board = grid.board
        self.members = {truth: each(members) for truth, members in grid.open_truths.items()}
        self.candidates = each(grid.live)
        live, in_order = set(self.candidates), _in_order(board)

        def weak(candidate: Candidate) -> list[Candidate]:
            others = [other for other in in_order[candidate] if other in live]
            digit = board.digit_of(candidate)
            return [c for c in others if board.digit_of(c) == digit] if one_digit else others

        # Each candidate's conflicts and truths: its cell, box, row and column, then any others.
        self.weak = Memo(weak)
        self.truths: dict[Candidate, list[Truth]] = {
            candidate: board.truths_of[candidate][1 if one_digit else 0 :] for candidate in live
        }

    def partners(self, candidate: Candidate, in_cell: bool = False) -> list[Candidate]:
        """The candidates that are true if this one is false."""
        truths = self.truths[candidate][: 1 if in_cell else None]
        pairs = (pair for truth in truths if len(pair := self.members[truth]) == 2)
        return list(dict.fromkeys(first + second - candidate for first, second in pairs))


@per_grid
def consequences(grid: Grid) -> Memo[bool, Consequences]:
    """A position's links, by `one_digit`."""
    return Memo(partial(Consequences, grid))
