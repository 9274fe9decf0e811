"""How much work a solve is for a person."""

from collections.abc import Iterable

from grader.solving.solver import Round


def effort(rounds: Iterable[Round]) -> float:
    """Each round costs its rating, times the cells still open, over the moves on offer."""
    total = 0.0
    for grid, _, rating, _, places, removes in rounds:
        total += rating * grid.values.count(0) / (places | removes).bit_count()
    return round(total, 1)
