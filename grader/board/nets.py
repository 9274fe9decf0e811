"""The kernel's trial engine and Explainer's searches, and the position as they take it."""

from grader.board.board import Board, per_board
from grader.board.position import Position
from grader.kernel.aligned import AlignedCells, Exclusion
from grader.kernel.arguments import Argument, Lemmas
from grader.kernel.explainer import ExplainerTrial
from grader.kernel.net import Net, whole_net
from grader.kernel.simple_chains import SimpleChains
from grader.kernel.sweeps import SweepTrial
from grader.kernel.trial import Trial
from grader.kernel.watches import Watch

__all__ = [
    "Argument",
    "ExplainerTrial",
    "Lemmas",
    "SimpleChains",
    "SweepTrial",
    "Trial",
    "Watch",
    "aligned_exclusions",
    "net_of",
]


def net_of(position: Position, one_digit: bool = False) -> Net:
    """Its links, for a chain or a trial. With `one_digit`, only those between equal digits."""
    return _empty_net(position.board).at(position.options, position.digit_sets, one_digit)


def aligned_exclusions(position: Position, size: int) -> list[Exclusion]:
    """Sets of so many cells, the small cells that see them all, and the digits that each loses."""
    return AlignedCells(position.digit_sets, _sees(position.board), size).exclusions()


@per_board
def _empty_net(board: Board) -> Net:
    kinds = ["cell" for _ in board.cells] + [h.kind for h in board.houses for _ in board.digits]
    truths = board.truths
    return whole_net(board.size, board.is_classic, kinds, truths, board.truths_of, board.conflicts)


@per_board
def _sees(board: Board) -> bytes:
    return bytes(peers >> cell & 1 for peers in board.peers for cell in board.cells)
