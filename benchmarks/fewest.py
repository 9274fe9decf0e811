"""`explain --fewest` against the short path, on the first expert and diabolical random puzzles."""

from itertools import islice
from statistics import mean, median
from time import process_time

import grader
from benchmarks.data import puzzles
from grader.steps.fewest import is_basic

GROUP = 60  # the search's limits were chosen on the first group, and not on the second


def beyond_basics(explanation: grader.Explanation) -> int:
    return sum(not (step.is_single or is_basic(step.strategy)) for step in explanation.steps)


def main() -> None:
    every = puzzles("classic-random.csv")
    hard = (puzzle for puzzle in every if grader.grade(puzzle).grade in ("expert", "diabolical"))
    for group in ("first", "next"):
        short, fewest, times = [], [], []
        for puzzle in islice(hard, GROUP):
            short.append(beyond_basics(grader.explain(puzzle)))
            started = process_time()
            fewest.append(beyond_basics(grader.explain(puzzle, fewest=True)))
            times.append(process_time() - started)
        longer = sum(few > usual for few, usual in zip(fewest, short, strict=True))
        print(
            f"The {group} {GROUP}: short path {mean(short):.2f}, fewest {mean(fewest):.2f}, "
            f"{longer} longer; median {median(times):.2f} s of CPU, most {max(times):.1f} s"
        )


if __name__ == "__main__":
    main()
