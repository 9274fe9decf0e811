"""How much work a solve is for a person: the searching, more than the difficulty of a step.

Finding a move takes longer the more cells are open and the fewer moves there are to find. Nothing
here depends on the order of a scan, so a relabelled or reflected puzzle scores the same.
"""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from grader.kernel.singles import Played
from grader.solving.rounds import Round, SinglesRun
from grader.solving.scale import has_clues
from grader.solving.solver import Solve


class Weights(NamedTuple):
    """The numbers fitted to people's times, which `benchmarks/` fits again."""

    line: float = 0.6  # how easily a hidden single in a line is seen; one in a box counts 1
    naked: float = 0.05  # and a naked single
    stuck: float = 4.0  # the cost of a round without singles, for each point of its rating
    power: float = 3.0  # with clues: how steeply the cost of being stuck rises with the rating


FITTED = Weights()


def effort(solve: Solve, weights: Weights = FITTED) -> float:
    line, naked, stuck, power = weights
    left, total = solve.grid.puzzle.givens.count(0), 0.0
    if is_clued := has_clues(solve.grid.board):
        naked = 1  # clues are solved with pencil marks, in which they stand out
        for hardest in _breakthroughs(solve.log):
            total += max(hardest.rating - 1, 0) ** power * hardest.grid.live.bit_count()
    for played in solve.log:
        if isinstance(played, SinglesRun):
            total = played.figures.searching(total, left, line, naked)
        elif played.filled and any(in_sight := played.in_sight):
            alone = Played()
            alone.add(0, played.filled, *in_sight)
            total = alone.searching(total, left, line, naked)
        elif not is_clued:
            changed = played.filled + played.removes.bit_count() + len(played.learns)
            total += stuck * played.rating * left / sqrt(changed)
        left -= played.filled
    return round(total, 1)


def _breakthroughs(rounds: list[Round | SinglesRun]) -> Iterator[Round]:
    """The hardest round on the way to each new digit. The bookkeeping beside it costs little."""
    hardest = None
    for played in rounds:
        if isinstance(played, Round) and not played.technique.is_single:
            hardest = played if not hardest or played.rating > hardest.rating else hardest
        if hardest and (played.filled or played is rounds[-1]):
            yield hardest
            hardest = None
