"""How well `effort` orders people's solving times, with its weights cross-validated."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import product
from statistics import correlation

from benchmarks.data import column, puzzles
from grader.reports.grading import solve_entry
from grader.solving.effort import Weights, effort
from grader.solving.ladder import ladder_for, read_settings
from grader.solving.solver import Solve

FOLDS = 5
CHOICES = [Weights(*w) for w in product((0.2, 0.4, 0.6, 0.8), (0.05, 0.1, 0.2), (1, 2, 4, 8))]


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> list[int]:
        ordered = sorted(values)
        return [bisect_left(ordered, value) + bisect_right(ordered, value) for value in values]

    return correlation(ranks(first), ranks(second))


def held_out(efforts: Mapping[Weights, Sequence[float]], times: Sequence[float]) -> float:
    """The mean over the folds, each judged with the weights that suit the other folds best."""

    def fit(weights: Weights, rows: Sequence[int]) -> float:
        return spearman([efforts[weights][n] for n in rows], [times[n] for n in rows])

    rows, total = random.Random(0).sample(range(len(times)), len(times)), 0.0
    for fold in range(FOLDS):
        training = [n for index, n in enumerate(rows) if index % FOLDS != fold]
        best = max(efforts, key=lambda weights: fit(weights, training))
        total += fit(best, rows[fold::FOLDS])
    return total / FOLDS


def report(logs: Sequence[Solve], times: Sequence[float], choices: Sequence[Weights]) -> None:
    efforts = {weights: [effort(log, weights) for log in logs] for weights in choices}
    best = max(efforts, key=lambda weights: spearman(efforts[weights], times))
    print(f"Spearman of effort on {len(logs):,} puzzles")
    print(f"  held out, mean of {FOLDS} folds: {held_out(efforts, times):.3f}")
    print(f"  shipped weights, all puzzles: {spearman([effort(log) for log in logs], times):.3f}")
    print(f"  best weights on all puzzles: {best}")


def main() -> None:
    timed, ladder = puzzles("human-times.csv"), ladder_for(read_settings())
    logs = [solve for p in timed if (solve := solve_entry(p, ladder, None)[1])]
    report(logs, [float(column(puzzle, "mean_seconds")) for puzzle in timed], CHOICES)


if __name__ == "__main__":
    main()
