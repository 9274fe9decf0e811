"""How much work a solve is for a person: the searching, more than the difficulty of a step.

Finding a move takes longer the more cells are open and the fewer moves there are to find. Nothing
here depends on the order of a scan, so a relabelled or reflected puzzle scores the same.
"""

from math import sqrt
from typing import NamedTuple

from grader.solving.solver import Solve


class Weights(NamedTuple):
    """The three numbers fitted to people's times; `benchmarks/effort.py` fits them again."""

    line: float = 0.6  # how easily a hidden single in a line is seen; one in a box counts 1
    naked: float = 0.05  # and a naked single
    stuck: float = 4.0  # the cost of a round without singles, for each point of its rating


FITTED = Weights()


def effort(solve: Solve, weights: Weights = FITTED) -> float:
    line, naked, stuck = weights
    left = solve.grid.puzzle.givens.count(0)
    total = 0.0
    for played in solve.rounds:
        filled = played.filled
        if filled and any(played.in_sight):
            cells, boxes, lines = played.in_sight
            in_sight = boxes + lines * line + cells * naked
            total += filled * left / in_sight
        else:
            total += stuck * played.rating * left / sqrt(filled + played.removes.bit_count())
        left -= filled
    return round(total, 1)
