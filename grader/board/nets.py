"""A position as the trial engine takes it."""

from grader.board.board import Board, per_board
from grader.board.position import Position
from grader.kernel.net import Net, whole_net


def net_of(position: Position, one_digit: bool = False) -> Net:
    """Its links, for a chain or a trial. With `one_digit`, only those between equal digits."""
    return _empty_net(position.board).at(position.options, position.digit_sets, one_digit)


@per_board
def _empty_net(board: Board) -> Net:
    kinds = ["cell" for _ in board.cells] + [h.kind for h in board.houses for _ in board.digits]
    truths = board.truths
    return whole_net(board.size, board.is_classic, kinds, truths, board.truths_of, board.conflicts)
