"""How well `effort` orders people's solving times, with its weights cross-validated."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import product
from statistics import correlation

from benchmarks.data import column, puzzles
from grader.reports.grading import solve_entry
from grader.solving.effort import Weights, effort
from grader.solving.ladder import ladder_for, read_settings

FOLDS = 5
CHOICES = [Weights(*w) for w in product((0.2, 0.4, 0.6, 0.8), (0.05, 0.1, 0.2), (1, 2, 4, 8))]


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> list[int]:
        ordered = sorted(values)
        return [bisect_left(ordered, value) + bisect_right(ordered, value) for value in values]

    return correlation(ranks(first), ranks(second))


def main() -> None:
    timed = puzzles("human-times.csv")
    seconds = [float(column(puzzle, "mean_seconds")) for puzzle in timed]
    ladder = ladder_for(read_settings())
    logs = [solve for p in timed if (solve := solve_entry(p, ladder, None)[1])]
    efforts = {weights: [effort(log, weights) for log in logs] for weights in CHOICES}

    def fit(weights: Weights, rows: Sequence[int]) -> float:
        return spearman([efforts[weights][n] for n in rows], [seconds[n] for n in rows])

    rows = random.Random(0).sample(range(len(timed)), len(timed))
    held_out = []
    for fold in range(FOLDS):
        training = [n for index, n in enumerate(rows) if index % FOLDS != fold]
        best = max(CHOICES, key=lambda weights: fit(weights, training))
        held_out.append(fit(best, rows[fold::FOLDS]))
    shipped = spearman([effort(log) for log in logs], seconds)
    print(f"Spearman on {len(timed):,} puzzles")
    print(f"  held out, mean of {FOLDS} folds: {sum(held_out) / FOLDS:.3f}")
    print(f"  shipped weights, all puzzles: {shipped:.3f}")
    print(f"  best weights on all puzzles: {max(CHOICES, key=lambda w: fit(w, rows))}")


if __name__ == "__main__":
    main()
