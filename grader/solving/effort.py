"""How much work a solve is for a person: the searching, more than the difficulty of a step.

Finding a move takes longer the more cells are open and the fewer moves there are to find. Nothing
here depends on the order of a scan, so a relabelled or reflected puzzle scores the same.
"""

from math import sqrt
from typing import NamedTuple

from grader.board.board import Board
from grader.rules.constraints.sums import Sum
from grader.solving.solver import Solve


class Weights(NamedTuple):
    """The three numbers fitted to people's times; `benchmarks/effort.py` fits them again."""

    line: float = 0.6  # how easily a hidden single in a line is seen; one in a box counts 1
    naked: float = 0.05  # and a naked single
    stuck: float = 4.0  # the cost of a round without singles, for each point of its rating


FITTED = Weights()
_HALVING_FOOTHOLDS = 6


def effort(solve: Solve, weights: Weights = FITTED) -> float:
    line, naked, stuck = weights
    board = solve.grid.board
    per_cell = _cage_work(board) if board.constraints else 0
    if per_cell:
        naked = 1  # a Killer is solved with pencil marks, in which they stand out
    left = solve.grid.puzzle.givens.count(0)
    total = 0.0
    for played in solve.rounds:
        filled = played.filled
        if filled and any(played.in_sight):
            cells, boxes, lines = played.in_sight
            in_sight = boxes + lines * line + cells * naked
            total += filled * left / in_sight
        elif per_cell:
            changed = board.cells_in(played.places | played.removes).bit_count()
            total += per_cell * played.rating * changed
        else:
            changed = filled + played.removes.bit_count() + len(played.learns)
            total += stuck * played.rating * left / sqrt(changed)
        left -= filled
    return round(total, 1)


def _cage_work(board: Board) -> float:
    """For each cell that a step changes, or 0 if there are no cages. See docs/variant-grades.md."""
    cages = [clue for clue in board.constraints if isinstance(clue, Sum) and clue.kind == "cage"]
    footholds = sum(has_one_combination(len(cage.cells), cage.total, board.size) for cage in cages)
    return len(board.cells) / (1 + footholds / _HALVING_FOOTHOLDS) if cages else 0


def has_one_combination(cells: int, total: int, size: int) -> bool:
    least = cells * (cells + 1) // 2
    most = cells * (size + 1) - least
    return cells in (1, size - 1) or total <= least + 1 or total >= most - 1
