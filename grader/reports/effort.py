"""How much work a solve is for a person: the searching, more than the difficulty of a step.

Finding a move takes longer the more cells are open and the fewer moves there are to find. Nothing
here depends on the order of a scan, so a relabelled or reflected puzzle scores the same.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from grader.solving.solver import Round


class Weights(NamedTuple):
    """The three numbers fitted to people's times; `benchmarks/effort.py` fits them again."""

    line: float = 0.6  # how easily a hidden single in a line is seen; one in a box counts 1
    naked: float = 0.05  # and a naked single
    stuck: float = 4.0  # the cost of a round without singles, for each point of its rating


def effort(rounds: Sequence[Round], weights: Weights = Weights()) -> float:  # noqa: B008
    if not rounds:
        return 0.0
    start = rounds[0].grid
    cells, boxes, lines = start.board.lane_kinds
    line, naked, stuck = weights
    left = start.open_count
    total = 0.0
    for grid, technique, rating, _, places, removes in rounds:
        singles, filled = grid.singles, places.bit_count()
        if technique.rung.effortless:
            pass
        elif singles and filled:
            in_sight = (
                (singles & boxes).bit_count()
                + (singles & lines).bit_count() * line
                + (singles & cells).bit_count() * naked
            )
            total += filled * left / in_sight
        else:
            total += stuck * rating * left / sqrt(filled + removes.bit_count())
        left -= filled
    return round(total, 1)
